// Runs our own SQL on the user's connection.
#include "glue/glue.h"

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

sqlite3_stmt *db_query(Call *call, const char *sql, const Parameter *values) {
    sqlite3_stmt *statement = call->failed ? NULL : take_kept_statement(call->connection, sql);
    if (!statement && !call->failed &&
        !call_check(call, sqlite3_prepare_v2(call->connection->db, sql, -1, &statement, NULL)) &&
        sqlite3_strglob("no such *: json_*", call->fault.message) == 0)
        fault_locate(&call->fault,
                     "this needs a SQLite that is built with JSON, as is usual from 3.38");
    if (values) db_bind(call, statement, values);
    return statement;
}

sqlite3_stmt *db_query_format(Call *call, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *sql = sqlite3_vmprintf(format, values);
    va_end(values);
    if (!sql) call_check(call, SQLITE_NOMEM);
    sqlite3_stmt *statement = sql ? db_query(call, sql, NULL) : NULL;
    sqlite3_free(sql);
    return statement;
}

static void bind_parameter(Call *call, sqlite3_stmt *statement, int index, Parameter value) {
    char *text;
    if (value.kind == PARAMETER_PRINTED &&
        call_require(call, printer_finish(call, value.printed, &text))) {
        if (statement)
            call_check(call, sqlite3_bind_text(statement, index, text, -1, sqlite3_free));
        else
            sqlite3_free(text);
    } else if (statement && value.kind == PARAMETER_TEXT) {
        call_check(call, sqlite3_bind_text(statement, index, value.text.at,
                                           (int)span_size(value.text), SQLITE_STATIC));
    } else if (statement && value.kind == PARAMETER_VALUE) {
        call_check(call, value.value ? sqlite3_bind_value(statement, index, value.value)
                                     : sqlite3_bind_null(statement, index));
    } else if (statement && !call->failed) {
        call_check(call, sqlite3_bind_int64(statement, index, value.number));
    }
}

int db_bind_next(Call *call, sqlite3_stmt *statement, int bound, const Parameter *values) {
    for (; values && values->kind != PARAMETERS_END; values++)
        bind_parameter(call, statement, ++bound, *values);
    return bound;
}

void db_bind(Call *call, sqlite3_stmt *statement, const Parameter *values) {
    (void)sqlite3_reset(statement); // a step has reported any error
    db_bind_next(call, statement, 0, values);
}

void db_bind_name(Call *call, sqlite3_stmt *statement, const char *name, Parameter value) {
    const int index = statement ? sqlite3_bind_parameter_index(statement, name) : 0;
    if (index > 0) bind_parameter(call, statement, index, value);
}

// A user's trigger may move through ttt_cells, which fires that trigger again, and a file may
// define our tables as views of one another. Without a bound either would overflow the stack.
bool db_next(Call *call, sqlite3_stmt *statement) {
    enum { MAX_DEPTH = 16 };
    Connection *connection = call->connection;
    if (!statement || call->failed) return false;
    if (connection->depth == MAX_DEPTH)
        return CALL_FAIL(call, FAULT_INPUT, "a view or trigger calls this recursively");
    connection->depth++;
    const int code = sqlite3_step(statement);
    connection->depth--;
    return call_check(call, code) && code == SQLITE_ROW;
}

void db_release(Connection *connection, sqlite3_stmt *statement) {
    (void)sqlite3_reset(statement); // first, since this may end the transaction
    for (int i = 0; statement && connection->statement_keepers > 0 && i < MAX_KEPT_STATEMENTS;
         i++) {
        if (connection->kept_statements[i]) continue;
        (void)sqlite3_clear_bindings(statement); // cannot fail
        connection->kept_statements[i] = statement;
        statement = NULL;
    }
    (void)sqlite3_finalize(statement); // a step has reported any error
}

bool db_close(Call *call, sqlite3_stmt *statement) {
    db_release(call->connection, statement);
    return !call->failed;
}

// Each sqlite3_column call takes the connection's mutex, which the call into ttt holds already.
Span db_text(Call *call, sqlite3_stmt *statement, int column) {
    sqlite3_value *value = sqlite3_column_value(statement, column);
    if (sqlite3_value_type(value) == SQLITE_NULL) return (Span){0};
    const char *bytes = (const char *)sqlite3_value_text(value);
    if (!bytes) call_check(call, SQLITE_NOMEM);
    return bytes ? (Span){bytes, bytes + sqlite3_value_bytes(value)} : span_of("");
}

sqlite3_int64 db_integer(Call *call, const char *sql, const Parameter *values) {
    sqlite3_stmt *statement = db_query(call, sql, values);
    const sqlite3_int64 number = db_next(call, statement) ? sqlite3_column_int64(statement, 0) : 0;
    db_close(call, statement);
    return number;
}

bool db_run(Call *call, const char *sql, const Parameter *values) {
    db_integer(call, sql, values);
    return !call->failed;
}

bool db_write(Call *call, sqlite3_stmt *statement) {
    db_next(call, statement);
    const bool is_written = sqlite3_changes(call->connection->db) > 0;
    return db_close(call, statement) && is_written;
}

bool db_run_script(Call *call, const char *script) {
    return !call->failed &&
           call_check(call, sqlite3_exec(call->connection->db, script, NULL, NULL, NULL));
}

bool db_run_generated(Call *call, const char *query, const Parameter *values) {
    sqlite3_stmt *statement = db_query(call, query, values);
    const bool has_row = db_next(call, statement);
    for (int i = 0; has_row && i < sqlite3_column_count(statement); i++)
        db_run(call, db_text(call, statement, i).at, NULL);
    return db_close(call, statement) && has_row;
}

bool db_transaction(Call *call, TransactionKind kind, bool (*work)(Call *call, void *context),
                    void *context) {
    sqlite3 *db = call->connection->db;
    const bool alone = sqlite3_get_autocommit(db);
    const char *begin = alone && kind == TRANSACTION_WRITE ? "BEGIN IMMEDIATE" : "SAVEPOINT ttt";
    const char *undo = alone ? "ROLLBACK" : "ROLLBACK TO ttt; RELEASE ttt";

    // Once memory has run out, no statement can start, not even a ROLLBACK. But a reader that is
    // under way rolls the transaction back when it is closed, so one is kept for that.
    sqlite3_stmt *reader = db_query(call, "SELECT count(*) FROM main.sqlite_schema", NULL);
    const bool has_begun = db_run(call, begin, NULL);
    if (db_next(call, reader)) call_require(call, work(call, context));
    db_run_script(call, kind == TRANSACTION_TRIAL ? undo : alone ? "COMMIT" : "RELEASE ttt");

    // The first error is the one to report. This fails where that error has rolled back already.
    if (has_begun && call->failed) (void)sqlite3_exec(db, undo, NULL, NULL, NULL);
    return db_close(call, reader);
}

void db_start_keeping(Connection *connection) { connection->statement_keepers++; }

void db_stop_keeping(Connection *connection) {
    if (--connection->statement_keepers > 0) return;
    for (int i = 0; i < MAX_KEPT_STATEMENTS; i++) {
        (void)sqlite3_finalize(connection->kept_statements[i]);
        connection->kept_statements[i] = NULL;
    }
    arena_free(&connection->batch.arena);
    connection->batch.copies = key_set_start(&connection->batch.arena, sizeof(int));
    connection->batch.first_log = 0;
}
