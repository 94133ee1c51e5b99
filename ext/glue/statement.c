#include "glue/statement.h"

#include <string.h>

// A user's trigger may move through ttt_cells, which fires that trigger again, and a file may
// define our tables as views of one another. Without a bound either would overflow the stack.
enum { MAX_DEPTH = 16 };

// A statement in use is out of the list, so that a call from within it gets one of its own.
static sqlite3_stmt *take_kept_statement(Connection *connection, const char *sql) {
    for (int i = 0; i < MAX_KEPT_STATEMENTS; i++) {
        sqlite3_stmt *statement = connection->kept_statements[i];
        if (statement && strcmp(sqlite3_sql(statement), sql) == 0) {
            connection->kept_statements[i] = NULL;
            return statement;
        }
    }
    return NULL;
}

bool statement_prepare(Call *call, const char *sql, sqlite3_stmt **statement) {
    *statement = take_kept_statement(call->connection, sql);
    if (*statement) return true;
    if (call_check(call, sqlite3_prepare_v2(call->connection->db, sql, -1, statement, NULL)))
        return true;
    if (sqlite3_strglob("no such *: json_*", call->fault.message) != 0) return false;
    return FAIL_AT(&call->fault,
                   "this needs a SQLite that is built with JSON, as is usual from 3.38");
}

bool statement_prepare_format(Call *call, sqlite3_stmt **statement, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *sql = sqlite3_vmprintf(format, values);
    va_end(values);
    *statement = NULL;
    if (!sql) return FAIL_MEMORY(&call->fault);
    const bool prepared = statement_prepare(call, sql, statement);
    sqlite3_free(sql);
    return prepared;
}

int statement_parameter(sqlite3_stmt *statement, const char *format, ...) {
    char name[32];
    va_list values;
    va_start(values, format);
    sqlite3_vsnprintf(sizeof name, name, format, values);
    va_end(values);
    return sqlite3_bind_parameter_index(statement, name);
}

bool statement_step(Call *call, sqlite3_stmt *statement, bool *has_row) {
    Connection *connection = call->connection;
    *has_row = false;
    if (connection->depth == MAX_DEPTH)
        return FAIL(&call->fault, FAULT_INPUT, "a view or trigger leads back here without end");
    connection->depth++;
    const int code = sqlite3_step(statement);
    connection->depth--;
    *has_row = code == SQLITE_ROW;
    return call_check(call, code);
}

bool statement_bind_text(Call *call, sqlite3_stmt *statement, int parameter, Span text) {
    const int size = text.at ? (int)span_size(text) : 0;
    return call_check(call, sqlite3_bind_text(statement, parameter, text.at, size, SQLITE_STATIC));
}

bool statement_text(Call *call, sqlite3_stmt *statement, int column, Span *text) {
    *text = span_of("");
    if (sqlite3_column_type(statement, column) == SQLITE_NULL) return true;
    const char *bytes = (const char *)sqlite3_column_text(statement, column);
    if (!bytes) return FAIL_MEMORY(&call->fault);
    *text = (Span){bytes, bytes + sqlite3_column_bytes(statement, column)};
    return true;
}

void statement_rewind(sqlite3_stmt *statement) { (void)sqlite3_reset(statement); }

void statement_close(Connection *connection, sqlite3_stmt *statement) {
    if (!statement) return;
    statement_rewind(statement); // first, since this may end the transaction
    for (int i = 0; connection->statement_keepers > 0 && i < MAX_KEPT_STATEMENTS; i++) {
        if (connection->kept_statements[i]) continue;
        (void)sqlite3_clear_bindings(statement); // cannot fail
        connection->kept_statements[i] = statement;
        return;
    }
    (void)sqlite3_finalize(statement);
}

bool statement_integer(Call *call, const char *sql, sqlite3_int64 *number) {
    sqlite3_stmt *statement;
    bool has_row;
    if (!statement_prepare(call, sql, &statement)) return false;
    const bool succeeded = statement_step(call, statement, &has_row);
    if (has_row) *number = sqlite3_column_int64(statement, 0);
    statement_close(call->connection, statement);
    return succeeded;
}

bool statement_run(Call *call, const char *sql) {
    sqlite3_int64 unused;
    return statement_integer(call, sql, &unused);
}

bool statement_run_script(Call *call, const char *script) {
    return call_check(call, sqlite3_exec(call->connection->db, script, NULL, NULL, NULL));
}

bool statement_run_generated(Call *call, const char *query, bool *found) {
    sqlite3_stmt *statement;
    if (!statement_prepare(call, query, &statement)) return false;
    bool succeeded = statement_step(call, statement, found);
    for (int i = 0; succeeded && *found && i < sqlite3_column_count(statement); i++) {
        const char *sql = (const char *)sqlite3_column_text(statement, i);
        succeeded = sql ? statement_run(call, sql) : FAIL_MEMORY(&call->fault);
    }
    statement_close(call->connection, statement);
    return succeeded;
}

void statements_start_keeping(Connection *connection) { connection->statement_keepers++; }

void statements_stop_keeping(Connection *connection) {
    if (--connection->statement_keepers > 0) return;
    for (int i = 0; i < MAX_KEPT_STATEMENTS; i++) {
        (void)sqlite3_finalize(connection->kept_statements[i]);
        connection->kept_statements[i] = NULL;
    }
}
