// Reads a log in JSON or JSON Lines as a table. SQLite says whether a record is valid, and
// core/log/json.c takes it apart.
#include "embedded.h"
#include "logs/logs.h"

// ---- One JSON value as a record of a table.

typedef struct {
    Call *call; // which remembers a failure
    Table *table;
    const NamedColumns *named;
    LineCounter lines;
    sqlite3_stmt *validation;
    Buffer standard_json;
    char path[256]; // of the value at hand, such as info.players[0].name
} JsonReader;

static void keep_member(Table *table, Span key, Span value) {
    const int column =
        table->names.count > MAX_COLUMNS ? MAX_COLUMNS : key_set_add(&table->names, key);
    if (column >= 0) table_add_field(table, column, value);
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
static void keep_members(JsonReader *reader, Span json, size_t parent_size) {
    const bool is_list = *json.at == '[';
    const char *const key_format = parent_size ? ".%.*s" : "%.*s";
    char *const end = reader->path + parent_size;
    const int room = (int)(sizeof reader->path - parent_size);
    Buffer *scratch = &reader->table->scratch;
    Span key, value;
    for (int i = 0; is_list ? scan_json_item(&json, &value) : scan_json_member(&json, &key, &value);
         i++) {
        if (is_list) {
            sqlite3_snprintf(room, end, "[%d]", i);
        } else {
            key = json_text(key, scratch);
            sqlite3_snprintf(room, end, key_format, (int)span_size(key), key.at);
        }
        const Span path = span_of(reader->path);
        if (parent_size == 0 || is_wanted_path(path, value, reader->named))
            keep_member(reader->table, path, json_text(value, scratch));
        const bool is_opened =
            *value.at == '{' || (*value.at == '[' && is_named_list(reader->named, path));
        if (is_opened && span_size(path) > parent_size)
            keep_members(reader, value, span_size(path));
    }
}

// One of Kaggle's episodes, of ConnectX or of the Game Arena.
static bool is_episode(Span object) {
    for (Span key, value, setting; scan_json_member(&object, &key, &value);)
        while (span_equals(key, span_of("\"configuration\"")) && scan_json_item(&value, &setting))
            if (span_is_one_of(scan_token(&setting).text, "inarow openSpielGameName")) return true;
    return false;
}

// A record that is no object is a game's moves.
static void keep_record(JsonReader *reader, Span json) {
    Call *call = reader->call;
    if (*json.at != '{') {
        keep_member(reader->table, span_of("moves"), json_text(json, &reader->table->scratch));
    } else if (is_episode(json)) {
        sqlite3_stmt *rows = db_query(call, SQL_LOGS_EPISODE, VALUES(as_span(json)));
        while (db_next(call, rows))
            keep_member(reader->table, db_text(call, rows, 0), db_text(call, rows, 1));
        db_close(call, rows);
        reader->table->states_kind = true;
    } else {
        keep_members(reader, json, 0);
    }
}

// Python writes NaN and Infinity where JSON has only null.
static Span replace_non_numbers(Span json, Buffer *copy) {
    const char *copied = json.at;
    bool is_in_string = false;
    copy->size = 0;
    for (const char *at = json.at; at < json.end; at++) {
        if (*at == '"') is_in_string = !is_in_string;
        if (*at == '\\' && at + 1 < json.end) at++;
        const char *word = *at == 'N' ? "NaN" : *at == '-' ? "-Infinity" : "Infinity";
        if (is_in_string || *at != *word || !starts_with_bytes((Span){at, json.end}, word))
            continue;
        buffer_append(copy, (Span){copied, at});
        buffer_append(copy, span_of("null"));
        copied = at + strlen(word);
        at = copied - 1;
    }
    if (copied == json.at) return json;
    buffer_append(copy, (Span){copied, json.end});
    return buffered_text(copy);
}

// Malformed JSON becomes a damaged record, and gives false. json_valid is as strict in every
// version of SQLite, where the other functions have learned JSON5.
static bool read_json_record(JsonReader *reader, Span json) {
    Call *call = reader->call;
    json = trim_field(json);
    if (span_size(json) == 0) return true;
    const int line = line_counter_advance(&reader->lines, json.at);
    json = replace_non_numbers(json, &reader->standard_json);
    db_bind(call, reader->validation, VALUES(as_span(json)));
    const bool is_valid =
        db_next(call, reader->validation) && sqlite3_column_int(reader->validation, 0);
    table_add_field(reader->table, JSON_COLUMN, is_valid ? json : span_of("{}"));
    if (!is_valid) reader->table->next.damage = "malformed JSON";
    if (is_valid) keep_record(reader, json);
    if (!call->failed) call_require(call, table_end_record(reader->table, line, &call->fault));
    return is_valid;
}

// ---- Finds where one record ends and the next begins, so that each has its line and its own
// errors.

static void skip_json_spaces(Span *rest) {
    while (rest->at < rest->end && (uint8_t)*rest->at <= ' ') rest->at++;
}

static bool opens_with(Span text, const char *brackets) {
    skip_json_spaces(&text);
    return span_size(text) > 0 && strchr(brackets, *text.at);
}

// Takes one value, from its opening bracket to its closing one, and the spaces after it.
static Span scan_json_value(Span *rest) {
    const char *start = rest->at;
    do {
        rest->at++;
        scan_item(rest);
    } while (opens_with(*rest, ","));
    if (rest->at < rest->end) rest->at++;
    const Span value = {start, rest->at};
    skip_json_spaces(rest);
    return value;
}

static void read_json_array(JsonReader *reader, Span rest) {
    do {
        rest.at++;
        read_json_record(reader, scan_item(&rest));
    } while (opens_with(rest, ",") && !reader->call->failed);
    if (!opens_with(rest, "]"))
        CALL_FAIL(reader->call, FAULT_INPUT, "line %d: malformed JSON: the list is not closed",
                  reader->lines.line);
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

// The longest list of objects, lists or texts among an object's members, if there is one. An object
// that has moves of its own is a game, and not a wrapper, and so is an episode.
static Span find_wrapped_list(Span object) {
    Span list = {0};
    if (is_episode(object) || has_own_moves(object, 0)) return list;
    for (Span key, member; scan_json_member(&object, &key, &member);)
        if (*member.at == '[' && opens_with((Span){member.at + 1, member.end}, "{[\"") &&
            span_size(member) > span_size(list))
            list = member;
    return list;
}

// The next line that starts with the bracket that the text starts with, or else its end.
static const char *find_next_record(Span text) {
    const char bracket = *text.at;
    do scan_line(&text);
    while (span_size(text) > 0 && *text.at != bracket);
    return text.at;
}

// A record that is cut off would swallow the later ones. So from the first damaged record on, a
// line that starts with a bracket starts a record.
static void read_json_sequence(JsonReader *reader, Span rest) {
    for (bool goes_by_lines = false; span_size(rest) > 0 && !reader->call->failed;
         skip_json_spaces(&rest)) {
        const bool has_brackets = opens_with(rest, "{[");
        Span part = {rest.at, has_brackets && goes_by_lines ? find_next_record(rest) : rest.end};
        const Span record = has_brackets ? scan_json_value(&part) : scan_line(&part);
        const bool is_damaged = !read_json_record(reader, record) && has_brackets;
        goes_by_lines |= is_damaged;
        rest.at = is_damaged ? find_next_record(record) : part.at;
        if (span_size(rest) > 0 && *rest.at == ',') rest.at++;
    }
}

// A line such as [4, 0, 8] or [[1, 1], [0, 2]] is a game, and the reader of text takes it as it is.
static bool is_list_of_records(Span list) {
    const Span inside = {list.at + 1, list.end},
               first = span_trim(scan_item(&(Span){inside.at, inside.end}));
    if (opens_with(first, "[")) return span_count(first, ",") != 1;
    return opens_with(inside, "{]") ||
           (opens_with(first, "\"") && span_length(first) > (int)sizeof "\"A10\"");
}

bool json_log_read(void *call, Span text, Log *log) {
    JsonReader reader = {
        call, &log->table, &log->named, {text.at, 1}, .standard_json.arena = &log->arena};
    skip_json_spaces(&text);
    if (!opens_with(text, "{[")) return true;
    Span rest = text;
    const Span first = scan_json_value(&rest);
    if (*text.at == '[' && (span_size(rest) > 0 || !is_list_of_records(first))) return true;
    const Span list = span_size(rest) > 0 ? (Span){0}
                      : *text.at == '['   ? first
                                          : find_wrapped_list(first);
    log->table.is_json = log->table.has_header = true;
    // Some versions answer 0 when an allocation fails, so a refusal is asked for again.
    reader.validation = db_query(call, "SELECT json_valid(?1) OR json_valid(?1)", NULL);
    if (list.at) read_json_array(&reader, list);
    if (!list.at) read_json_sequence(&reader, text);
    return db_close(call, reader.validation);
}
