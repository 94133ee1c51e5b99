#include "logs/json_record.h"

#include "embedded.h"
#include "glue/statement.h"

#include <string.h>

bool json_records_open(JsonRecords *records, Call *call, const NamedColumns *named, Table *table) {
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
    return statement_prepare(call, members, &records->members) &&
           statement_prepare(call, nested_values, &records->nested_values);
}

void json_records_close(JsonRecords *records) {
    statement_close(records->call->connection, records->members);
    statement_close(records->call->connection, records->nested_values);
    buffer_free(&records->standard_json);
}

// The statement's next row, as a key and a value.
static bool next_member(Call *call, sqlite3_stmt *statement, Span *key, Span *value, bool *found) {
    if (!statement_step(call, statement, found)) return false;
    if (!*found) return true;
    return statement_text(call, statement, 0, key) && statement_text(call, statement, 1, value);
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

static bool keep_nested_values(JsonRecords *records, Span key, Span json) {
    Call *call = records->call;
    sqlite3_stmt *statement = records->nested_values;
    Span path, value;
    statement_rewind(statement);
    if (!statement_bind_text(call, statement, 1, json)) return false;
    if (!statement_bind_text(call, statement, 2, key)) return false;
    for (bool found; next_member(call, statement, &path, &value, &found);) {
        if (!found) return true;
        const bool holds_text = sqlite3_column_int(statement, 2);
        if (is_wanted_path(path, holds_text, records->named) && !keep_member(records, path, value))
            return false;
    }
    return false;
}

static bool keep_episode(JsonRecords *records, Span json) {
    Call *call = records->call;
    sqlite3_stmt *statement;
    Span key, value;
    if (!statement_prepare(call, SQL_LOGS_EPISODE, &statement)) return false;
    bool succeeded = statement_bind_text(call, statement, 1, json), found = true;
    while (succeeded && found) {
        succeeded = next_member(call, statement, &key, &value, &found);
        if (succeeded && found) succeeded = keep_member(records, key, value);
    }
    statement_close(call->connection, statement);
    return succeeded;
}

static bool keep_members(JsonRecords *records, Span json) {
    Call *call = records->call;
    bool is_episode = false;
    Span key, value, type;
    statement_rewind(records->members);
    if (!statement_bind_text(call, records->members, 1, json)) return false;
    for (bool found; next_member(call, records->members, &key, &value, &found);) {
        if (!found) return is_episode ? keep_episode(records, json) : true;
        if (!keep_member(records, key, value)) return false;
        if (!statement_text(call, records->members, 2, &type)) return false;
        if (is_worth_opening(records, key, type) && !keep_nested_values(records, key, value))
            return false;
        is_episode |= strcmp(key.at, "configuration") == 0 && strstr(value.at, "\"inarow\"");
    }
    return false;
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

bool json_records_add(JsonRecords *records, Span json, int line) {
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
