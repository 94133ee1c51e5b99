#include "glue/args.h"
#include "glue/statement.h"
#include "log/encoding.h"
#include "logs/json_log.h"
#include "logs/logs.h"

enum { ARG_DATA, ARG_NUMBERING, ARG_RULES, ARG_COLUMNS };

static bool arg_bytes(Call *call, int index, Span *bytes) {
    sqlite3_value *value = call->argv[index];
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_NULL)
        return FAIL(&call->fault, FAULT_INPUT,
                    "the log is NULL, as readfile gives for a file that it cannot read");
    const char *start =
        type == SQLITE_BLOB ? sqlite3_value_blob(value) : (const void *)sqlite3_value_text(value);
    const int size = sqlite3_value_bytes(value);
    if (!start && (size > 0 || type != SQLITE_BLOB)) return FAIL_MEMORY(&call->fault);
    if (size > MAX_LOG_BYTES)
        return FAIL(&call->fault, FAULT_INPUT, "the log is over the limit of 500 MB");
    *bytes = start ? (Span){start, start + size} : span_of("");
    return true;
}

static bool find_field_role(Call *call, Span key, FieldRole *role) {
    for (*role = 0; *role <= FIELD_WINNER; ++*role)
        if (span_equals(key, span_of(field_role_name(*role)))) return true;
    return FAIL(&call->fault, FAULT_INPUT,
                "columns: %s is no role: use game, order, mover, x_player, o_player, moves, cell, "
                "row, col or winner",
                span_excerpt(key).text);
}

// The names are kept in `names`, which has room for them all, so that they do not move.
static bool add_named_column(Call *call, sqlite3_stmt *members, NamedColumns *named,
                             Buffer *names) {
    Span key, name;
    if (named->count == MAX_NAMED_COLUMNS)
        return FAIL(&call->fault, FAULT_INPUT, "columns: too many names");
    if (!statement_text(call, members, 0, &key) || !statement_text(call, members, 1, &name))
        return false;
    if (!find_field_role(call, key, &named->at[named->count].role)) return false;
    const char *start = names->bytes + names->size;
    buffer_append(names, name.at, span_size(name));
    named->at[named->count++].name =
        span_size(name) ? (Span){start, start + span_size(name)} : (Span){0};
    return true;
}

static bool arg_named_columns(Call *call, NamedColumns *named, Buffer *names) {
    static const char sql[] =
        "SELECT role.key, iif(role.type = 'array', name.value, role.value) FROM json_each(?1) AS "
        "role"
        " LEFT JOIN json_each(iif(role.type = 'array', role.value, '[]')) AS name";
    Span json;
    sqlite3_stmt *members;
    bool has_row = true;
    named->count = 0;
    if (!arg_given(call, ARG_COLUMNS)) return true;
    if (!arg_text(call, ARG_COLUMNS, &json)) return false;
    if (span_peek(span_trim(json)) != '{')
        return FAIL(&call->fault, FAULT_INPUT,
                    "columns must be a JSON object, such as '{\"moves\": \"Play\"}'");
    // A number such as 1e9 grows when it is written out.
    if (!buffer_reserve(names, span_size(json) + 32 * MAX_NAMED_COLUMNS))
        return FAIL_MEMORY(&call->fault);
    if (!statement_prepare(call, sql, &members)) return false;
    bool succeeded = statement_bind_text(call, members, 1, json);
    while (succeeded && has_row) {
        succeeded = statement_step(call, members, &has_row);
        if (has_row) succeeded = add_named_column(call, members, named, names);
    }
    statement_close(call->connection, members);
    if (call->code == SQLITE_ERROR) return FAIL_AT(&call->fault, "columns");
    return succeeded;
}

static bool read_log(Call *call, Log *log, Buffer *converted, Buffer *names) {
    LogOptions options = {.settings.rules = RULES_3X3};
    Span bytes, text;
    bool is_json;
    if (!arg_bytes(call, ARG_DATA, &bytes)) return false;
    if (!arg_numbering(call, ARG_NUMBERING, &options.settings.numbering)) return false;
    if (arg_given(call, ARG_RULES) && !arg_rules(call, ARG_RULES, &options.settings.rules))
        return false;
    if (!arg_named_columns(call, &options.named, names)) return false;
    if (!decode_text(bytes, converted, &text, &log->table.encoding, &call->fault)) return false;
    if (!json_log_read(call, text, &options.named, &log->table, &is_json)) return false;
    if (!is_json && !log_read_text(log, text, &options, &call->fault)) return false;
    return log_find_games(log, &options, &call->fault);
}

bool open_log(Call *call, Log *log) {
    const Callbacks *callbacks = &call->connection->callbacks;
    Buffer converted = {.callbacks = callbacks}, names = {.callbacks = callbacks};
    log_start(log, callbacks);
    const bool succeeded = read_log(call, log, &converted, &names);
    buffer_free(&converted);
    buffer_free(&names);
    return succeeded;
}
