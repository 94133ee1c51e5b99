// SQLite checks and takes apart each record. The lexer only finds where one ends and the next
// begins, so that each can be given its line.
#include "logs/json_log.h"

#include "glue/statement.h"
#include "log/lines.h"
#include "text/field_names.h"

#include <string.h>

typedef struct {
    Call *call;
    Table *table;
    sqlite3_stmt *members;
    LineCounter lines;
} JsonReader;

static void skip_json_spaces(Span *rest) {
    while (rest->at < rest->end && (uint8_t)*rest->at <= ' ') rest->at++;
}

static bool opens_with(Span text, char bracket) {
    skip_json_spaces(&text);
    return span_size(text) > 0 && *text.at == bracket;
}

static bool keep_member(JsonReader *reader) {
    Call *call = reader->call;
    Span key, value;
    if (!statement_text(call, reader->members, 0, &key)) return false;
    if (!statement_text(call, reader->members, 1, &value)) return false;
    const int column = key_set_add(&reader->table->names, key.at, span_size(key));
    if (column < 0) return FAIL_MEMORY(&call->fault);
    if (column >= MAX_COLUMNS)
        return FAIL(&call->fault, FAULT_INPUT, "the log has more than %d columns", MAX_COLUMNS);
    if (span_size(value) > MAX_FIELD_BYTES)
        return FAIL(&call->fault, FAULT_INPUT, "a field is over the limit of 1 MiB");
    table_add_member(reader->table, column, span_of(value.at)); // up to any \u0000
    return true;
}

static bool add_json_record(JsonReader *reader, Span json) {
    Call *call = reader->call;
    statement_rewind(reader->members);
    if (!statement_bind_text(call, reader->members, 1, json)) return false;
    table_start_record(reader->table, reader->lines.line);
    table_add_field(reader->table, json);
    for (bool has_row = true; has_row;) {
        if (!statement_step(call, reader->members, &has_row)) return false;
        if (has_row && !keep_member(reader)) return false;
    }
    return table_end_record(reader->table, &call->fault);
}

static bool read_json_record(JsonReader *reader, Span json) {
    skip_json_spaces(&json);
    if (span_size(json) == 0) return true;
    const int line = line_counter_advance(&reader->lines, json.at);
    if (add_json_record(reader, json)) return true;
    if (reader->call->code && reader->call->code != SQLITE_ERROR) return false;
    return FAIL_AT(&reader->call->fault, "line %d", line);
}

// `rest` starts at the opening bracket.
static bool read_json_array(JsonReader *reader, Span *rest) {
    do {
        rest->at++;
        if (!read_json_record(reader, scan_item(rest))) return false;
    } while (opens_with(*rest, ','));
    if (opens_with(*rest, ']')) return true;
    return FAIL(&reader->call->fault, FAULT_INPUT,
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
// own is a game, and not a wrapper.
static bool find_wrapped_list(Span object, Span *list) {
    *list = (Span){object.at, object.at};
    do {
        object.at++;
        Span member = scan_item(&object);
        const Token key = scan_token(&member);
        if (has_role_name(key.text, FIELD_MOVES)) return false;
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

static bool read_json_text(JsonReader *reader, Span text) {
    Span rest = text, list;
    const Span first = scan_json_value(&rest);
    skip_json_spaces(&rest);
    if (span_size(rest) == 0 && *first.at == '[') return read_json_array(reader, &text);
    if (span_size(rest) == 0 && find_wrapped_list(first, &list))
        return read_json_array(reader, &list);

    for (rest = text; span_size(rest) > 0; skip_json_spaces(&rest)) {
        const bool has_brackets = *rest.at == '{' || *rest.at == '[';
        if (!read_json_record(reader, has_brackets ? scan_json_value(&rest) : scan_line(&rest)))
            return false;
        if (span_size(rest) > 0 && *rest.at == ',') rest.at++;
    }
    return true;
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

bool json_log_read(Call *call, Span text, Table *table, bool *is_json) {
    // A record that is no object is a game's moves.
    static const char sql[] = "SELECT key, value FROM json_each(?1) WHERE typeof(key) = 'text'"
                              " UNION ALL SELECT 'moves', json_extract(?1, '$')"
                              " WHERE substr(?1, 1, 1) <> '{'";
    JsonReader reader = {call, table, .lines = {text.at, 1}};
    skip_json_spaces(&text);
    *is_json = looks_like_json_log(text);
    if (!*is_json) return true;
    table->keeps_json = table->has_header = true;
    if (!statement_prepare(call, sql, &reader.members)) return false;
    const bool succeeded = read_json_text(&reader, text);
    statement_close(call->connection, reader.members);
    return succeeded;
}
