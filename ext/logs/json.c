#include "embedded.h"
#include "logs/logs.h"

// ---- One JSON value as a record of a table. SQLite checks it and takes it apart.

typedef struct {
    Call *call;
    Table *table;
    const NamedColumns *named;
    sqlite3_stmt *members, *nested_values;
    Buffer standard_json;
} JsonRecords;

// Close them even if this fails.
static bool json_records_open(JsonRecords *records, Call *call, const NamedColumns *named,
                              Table *table) {
    // A record that is no object is a game's moves.
    static const char members[] =
        "SELECT key, value, type FROM json_each(?1) WHERE typeof(key) = 'text'"
        " UNION ALL SELECT 'moves', json_extract(?1, '$'), NULL"
        " WHERE substr(?1, 1, 1) <> '{'";
    static const char nested_values[] =
        "SELECT ?2 || replace(substr(fullkey, 2), '\"', ''), value, type = 'text'"
        " FROM json_tree(?1) WHERE fullkey <> '$'";
    *records = (JsonRecords){call, table, named, .standard_json.callbacks = table->text.callbacks};
    table->keeps_json = table->has_header = true;
    records->members = db_query(call, members, NULL);
    records->nested_values = db_query(call, nested_values, NULL);
    return !call->failed;
}

static void json_records_close(JsonRecords *records) {
    db_close(records->call, records->members);
    db_close(records->call, records->nested_values);
    buffer_free(&records->standard_json);
}

static Span text_or_empty(Call *call, sqlite3_stmt *row, int column) {
    const Span text = db_text(call, row, column);
    return text.at ? text : span_of("");
}

static bool keep_member(JsonRecords *records, Span key, Span value) {
    Fault *fault = &records->call->fault;
    const int column = key_set_add(&records->table->names, key.at, span_size(key));
    if (column < 0) return FAIL_MEMORY(fault);
    if (column >= MAX_COLUMNS)
        return FAIL(fault, FAULT_INPUT, "the log has more than %d columns", MAX_COLUMNS);
    if (span_size(value) > MAX_FIELD_BYTES)
        return FAIL(fault, FAULT_INPUT, "a field is over the limit of 1 MiB");
    table_add_member(records->table, column, span_of(value.at)); // up to any \u0000
    return true;
}

// A list may be long, so it is opened only for a path such as players[0].name in `columns`.
static bool is_worth_opening(const JsonRecords *records, Span key, Span type) {
    if (strcmp(type.at, "object") == 0) return true;
    for (int i = 0; strcmp(type.at, "array") == 0 && i < records->named->count; i++) {
        Span path = records->named->at[i].name;
        if (path.at && span_equals(scan_field(&path, '['), key) && span_size(path) > 0) return true;
    }
    return false;
}

static void keep_nested_values(JsonRecords *records, Span key, Span json) {
    Call *call = records->call;
    sqlite3_stmt *rows = records->nested_values;
    db_bind(call, rows, VALUES(as_span(json), as_span(key)));
    while (db_next(call, rows)) {
        const Span path = text_or_empty(call, rows, 0);
        if (is_wanted_path(path, sqlite3_column_int(rows, 2), records->named))
            call_require(call, keep_member(records, path, text_or_empty(call, rows, 1)));
    }
}

// Kaggle's episodes of ConnectX have this member.
static bool is_episode_setup(Span key, Span value) {
    if (!span_is_one_of(key, "configuration")) return false;
    for (Token token; (token = scan_token(&value)).kind != TOKEN_END;)
        if (span_is_one_of(token.text, "inarow")) return true;
    return false;
}

static bool keep_members(JsonRecords *records, Span json) {
    Call *call = records->call;
    sqlite3_stmt *rows = records->members;
    bool is_episode = false;
    db_bind(call, rows, VALUES(as_span(json)));
    while (db_next(call, rows)) {
        const Span key = text_or_empty(call, rows, 0), value = text_or_empty(call, rows, 1);
        call_require(call, keep_member(records, key, value));
        if (is_worth_opening(records, key, text_or_empty(call, rows, 2)))
            keep_nested_values(records, key, value);
        is_episode |= *key.at == 'c' && is_episode_setup(key, value);
    }
    rows = is_episode ? db_query(call, SQL_LOGS_EPISODE, VALUES(as_span(json))) : NULL;
    while (db_next(call, rows))
        call_require(
            call, keep_member(records, text_or_empty(call, rows, 0), text_or_empty(call, rows, 1)));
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

// Malformed JSON becomes a damaged record.
static bool json_records_add(JsonRecords *records, Span json, int line) {
    Call *call = records->call;
    Table *table = records->table;
    json = replace_non_numbers(json, &records->standard_json);
    if (records->standard_json.failed) return FAIL_MEMORY(&call->fault);
    table_start_record(table, line);
    table_add_field(table, json);
    if (!keep_members(records, json)) {
        if (call->code == SQLITE_OK) return FAIL_AT(&call->fault, "line %d", line);
        if (table->records.failed || !db_forgive_error(call)) return false;
        table_drop_record(table);
        table_start_record(table, line);
        table_add_field(table, span_of("{}"));
        table_mark_damage(table, DAMAGE_BAD_JSON);
    }
    return table_end_record(table, &call->fault);
}

// ---- Finds where one record ends and the next begins, so that each has its line and its own
// errors.

typedef struct {
    JsonRecords records;
    LineCounter lines;
} JsonReader;

static void skip_json_spaces(Span *rest) {
    while (rest->at < rest->end && (uint8_t)*rest->at <= ' ') rest->at++;
}

static bool opens_with(Span text, char bracket) {
    skip_json_spaces(&text);
    return span_size(text) > 0 && *text.at == bracket;
}

static bool read_json_record(JsonReader *reader, Span json) {
    skip_json_spaces(&json);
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

static bool has_role_name(Span key, FieldRole role) {
    const PlainName name = plain_name(key);
    return field_fit(&name, role) >= FIT_LIKELY;
}

// The longest list of objects or lists among an object's members. An object that has moves of its
// own is a game, and not a wrapper, and so is an episode of ConnectX.
static bool find_wrapped_list(Span object, Span *list) {
    *list = (Span){object.at, object.at};
    do {
        object.at++;
        Span member = scan_item(&object);
        const Token key = scan_token(&member);
        if (has_role_name(key.text, FIELD_MOVES) || is_episode_setup(key.text, member))
            return false;
        scan_field(&member, ':');
        skip_json_spaces(&member);
        if (!opens_with(member, '[')) continue;
        const Span inside = {member.at + 1, member.end};
        const bool has_records =
            opens_with(inside, '{') || opens_with(inside, '[') || opens_with(inside, '"');
        if (has_records && span_size(member) > span_size(*list)) *list = member;
    } while (opens_with(object, ','));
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
    JsonReader reader = {.lines = {text.at, 1}};
    skip_json_spaces(&text);
    *is_json = looks_like_json_log(text);
    if (!*is_json) return true;
    const bool succeeded =
        json_records_open(&reader.records, call, named, table) && read_json_text(&reader, text);
    json_records_close(&reader.records);
    return succeeded;
}
