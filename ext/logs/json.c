// Reads a log in JSON or JSON Lines as a table. SQLite says whether a record is valid, and
// core/log/json.c takes it apart.
#include "embedded.h"
#include "logs/logs.h"

// ---- One JSON value as a record of a table.

typedef struct {
    Call *call;
    Table *table;
    const NamedColumns *named;
    sqlite3_stmt *validation;
    Buffer standard_json, scratch;
    char path[256]; // of the value at hand, such as info.players[0].name
} JsonRecords;

static bool keep_member(JsonRecords *records, Span key, Span value) {
    Fault *fault = &records->call->fault;
    const int column = key_set_add(&records->table->names, key.at, span_size(key));
    if (column < 0) return FAIL_MEMORY(fault);
    if (column >= MAX_COLUMNS)
        return FAIL(fault, FAULT_INPUT, "the log has more than %d columns", MAX_COLUMNS);
    if (span_size(value) > MAX_FIELD_BYTES)
        return FAIL(fault, FAULT_INPUT, "a field is over the limit of 1 MiB");
    table_add_member(records->table, column, value);
    return true;
}

// A list may be long, so it is opened only for a path such as players[0].name in `columns`.
static bool is_named_list(const NamedColumns *named, Span path) {
    for (int i = 0; i < named->count; i++) {
        const Span name = named->at[i].name;
        if (span_size(name) > span_size(path) && name.at[span_size(path)] == '[' &&
            span_equals((Span){name.at, name.at + span_size(path)}, path))
            return true;
    }
    return false;
}

// Each member of a record is a column, and so is a nested value that could get a role.
static bool keep_members(JsonRecords *records, Span json, size_t parent_size) {
    const bool is_list = *json.at == '[';
    char *const end = records->path + parent_size;
    const int room = (int)(sizeof records->path - parent_size);
    Span key, value;
    for (int i = 0; is_list ? scan_json_item(&json, &value) : scan_json_member(&json, &key, &value);
         i++) {
        if (is_list) {
            sqlite3_snprintf(room, end, "[%d]", i);
        } else {
            key = json_text(key, &records->scratch);
            sqlite3_snprintf(room, end, parent_size ? ".%.*s" : "%.*s", (int)span_size(key),
                             key.at);
        }
        const Span path = span_of(records->path);
        if ((parent_size == 0 || is_wanted_path(path, value, records->named)) &&
            !keep_member(records, path, json_text(value, &records->scratch)))
            return false;
        const bool is_opened =
            *value.at == '{' || (*value.at == '[' && is_named_list(records->named, path));
        if (is_opened && span_size(path) > parent_size &&
            !keep_members(records, value, span_size(path)))
            return false;
    }
    return true;
}

// One of Kaggle's episodes, of ConnectX or of the Game Arena.
static bool is_episode(Span object) {
    for (Span key, value; scan_json_member(&object, &key, &value);)
        for (Span setting;
             span_equals(key, span_of("\"configuration\"")) && scan_json_item(&value, &setting);)
            if (span_is_one_of(scan_token(&setting).text, "inarow openSpielGameName")) return true;
    return false;
}

// A record that is no object is a game's moves.
static bool keep_record(JsonRecords *records, Span json) {
    Call *call = records->call;
    if (*json.at != '{')
        return keep_member(records, span_of("moves"), json_text(json, &records->scratch));
    if (!is_episode(json)) return keep_members(records, json, 0);
    records->table->states_kind = true;
    sqlite3_stmt *rows = db_query(call, SQL_LOGS_EPISODE, VALUES(as_span(json)));
    while (db_next(call, rows))
        call_require(call, keep_member(records, db_text(call, rows, 0), db_text(call, rows, 1)));
    return db_close(call, rows);
}

static size_t size_of_non_number(Span rest) {
    static const char *const words[] = {"NaN", "Infinity", "-Infinity"};
    for (int i = 0; i < COUNT(words); i++) {
        const size_t size = strlen(words[i]);
        if (span_size(rest) >= size && memcmp(rest.at, words[i], size) == 0) return size;
    }
    return 0;
}

// Python writes NaN and Infinity where JSON has only null.
static Span replace_non_numbers(Span json, Buffer *copy) {
    const char *copied = json.at;
    bool is_in_string = false;
    copy->size = 0;
    for (const char *at = json.at; at < json.end; at++) {
        if (*at == '"') is_in_string = !is_in_string;
        if (*at == '\\' && at + 1 < json.end) at++;
        if (is_in_string || (*at != 'N' && *at != 'I' && *at != '-')) continue;
        const size_t size = size_of_non_number((Span){at, json.end});
        if (size == 0) continue;
        buffer_append(copy, copied, (size_t)(at - copied));
        buffer_append(copy, "null", strlen("null"));
        copied = at + size;
        at = copied - 1;
    }
    if (copied == json.at) return json;
    buffer_append(copy, copied, (size_t)(json.end - copied));
    return copy->failed ? json : (Span){copy->bytes, copy->bytes + copy->size};
}

// Malformed JSON becomes a damaged record. json_valid is as strict in every version of SQLite,
// where the other functions have learned JSON5.
static bool json_records_add(JsonRecords *records, Span json, int line) {
    Call *call = records->call;
    Table *table = records->table;
    json = replace_non_numbers(json, &records->standard_json);
    db_bind(call, records->validation, VALUES(as_span(json)));
    if (!db_next(call, records->validation)) return false;
    const bool is_valid = sqlite3_column_int(records->validation, 0);
    table_start_record(table, line);
    table_add_field(table, is_valid ? json : span_of("{}"));
    if (!is_valid) table_mark_damage(table, DAMAGE_BAD_JSON);
    if (is_valid && !keep_record(records, json)) return FAIL_AT(&call->fault, "line %d", line);
    if (records->standard_json.failed || records->scratch.failed) return FAIL_MEMORY(&call->fault);
    return table_end_record(table, &call->fault);
}

// ---- Finds where one record ends and the next begins, so that each has its line and its own
// errors.

typedef struct {
    JsonRecords records;
    LineCounter lines;
} JsonReader;

static bool opens_with(Span text, char bracket) {
    skip_json_spaces(&text);
    return span_size(text) > 0 && *text.at == bracket;
}

static bool read_json_record(JsonReader *reader, Span json) {
    json = trim_field(json);
    if (span_size(json) == 0) return true;
    return json_records_add(&reader->records, json, line_counter_advance(&reader->lines, json.at));
}

// `rest` starts at the opening bracket.
static bool read_json_array(JsonReader *reader, Span *rest) {
    do {
        rest->at++;
        if (!read_json_record(reader, scan_item(rest))) return false;
    } while (opens_with(*rest, ','));
    if (opens_with(*rest, ']')) return true;
    return FAIL(&reader->records.call->fault, FAULT_INPUT,
                "line %d: malformed JSON: the list is not closed", reader->lines.line);
}

// One value, from its opening bracket to its closing one.
static Span scan_json_value(Span *rest) {
    const char *start = rest->at;
    do {
        rest->at++;
        scan_item(rest);
    } while (opens_with(*rest, ','));
    if (rest->at < rest->end) rest->at++;
    return (Span){start, rest->at};
}

static bool has_own_moves(Span object, int depth) {
    for (Span key, value; scan_json_member(&object, &key, &value);) {
        const PlainName name = plain_name(key);
        if (field_fit(&name, FIELD_MOVES) >= FIT_LIKELY && (depth == 0 || *value.at == '['))
            return true;
        if (*value.at == '{' && depth == 0 && has_own_moves(value, depth + 1)) return true;
    }
    return false;
}

// The longest list of objects or lists among an object's members. An object that has moves of its
// own is a game, and not a wrapper, and so is an episode.
static bool find_wrapped_list(Span object, Span *list) {
    *list = (Span){object.at, object.at};
    if (is_episode(object) || has_own_moves(object, 0)) return false;
    for (Span key, member; scan_json_member(&object, &key, &member);) {
        const Span inside = {member.at + 1, member.end};
        const bool has_records =
            opens_with(inside, '{') || opens_with(inside, '[') || opens_with(inside, '"');
        if (*member.at == '[' && has_records && span_size(member) > span_size(*list))
            *list = member;
    }
    return span_size(*list) > 0;
}

// Up to the next line that starts with the bracket that the text starts with.
static Span up_to_next_record(Span text) {
    Span rest = text;
    do scan_line(&rest);
    while (span_size(rest) > 0 && *rest.at != *text.at);
    return (Span){text.at, rest.at};
}

// A record that is cut off would swallow the later ones. So from the first damaged record on, a
// line that starts with a bracket starts a record.
static bool read_json_sequence(JsonReader *reader, Span rest) {
    const Table *table = reader->records.table;
    for (bool goes_by_lines = false; span_size(rest) > 0; skip_json_spaces(&rest)) {
        const Span before = rest;
        const bool has_brackets = *rest.at == '{' || *rest.at == '[';
        if (has_brackets && goes_by_lines) rest = up_to_next_record(rest);
        if (!read_json_record(reader, has_brackets ? scan_json_value(&rest) : scan_line(&rest)))
            return false;
        rest.end = before.end;
        if (has_brackets && table_record(table, table_count(table) - 1)->damage != DAMAGE_NONE) {
            const char *next_record = up_to_next_record((Span){before.at, rest.at}).end;
            if (next_record < rest.at) rest.at = next_record;
            goes_by_lines = true;
        }
        if (span_size(rest) > 0 && *rest.at == ',') rest.at++;
    }
    return true;
}

static bool read_json_text(JsonReader *reader, Span text) {
    Span rest = text, list;
    const Span first = scan_json_value(&rest);
    skip_json_spaces(&rest);
    if (span_size(rest) == 0 && *first.at == '[') return read_json_array(reader, &text);
    if (span_size(rest) == 0 && find_wrapped_list(first, &list))
        return read_json_array(reader, &list);
    return read_json_sequence(reader, text);
}

// A line such as [4, 0, 8] or [[1, 1], [0, 2]] is a game, and the reader of text takes it as it is.
static bool looks_like_json_log(Span text) {
    if (opens_with(text, '{')) return true;
    if (!opens_with(text, '[')) return false;
    Span rest = text;
    scan_json_value(&rest);
    skip_json_spaces(&rest);
    if (span_size(rest) > 0) return false;
    const Span inside = {text.at + 1, text.end};
    Span first = inside;
    first = span_trim(scan_item(&first));
    if (opens_with(first, '{') || opens_with(inside, ']')) return true;
    if (opens_with(first, '[')) return span_count(first, ",") != 1;
    return opens_with(first, '"') && span_length(first) > (int)sizeof "\"A10\"";
}

bool json_log_read(void *call, Span text, const NamedColumns *named, Table *table, bool *is_json) {
    const Buffer empty = {.callbacks = table->text.callbacks};
    JsonReader reader = {{call, table, named, .standard_json = empty, .scratch = empty},
                         {text.at, 1}};
    skip_json_spaces(&text);
    *is_json = looks_like_json_log(text);
    if (!*is_json) return true;
    table->keeps_json = table->has_header = true;
    // Some versions answer 0 when an allocation fails, so a refusal is asked for again.
    reader.records.validation = db_query(call, "SELECT json_valid(?1) OR json_valid(?1)", NULL);
    const bool succeeded = read_json_text(&reader, text);
    buffer_free(&reader.records.standard_json);
    buffer_free(&reader.records.scratch);
    return db_close(call, reader.records.validation) && succeeded;
}
