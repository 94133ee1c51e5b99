// Our own SQL, run on the user's connection.
//
// The Call remembers the first failure, as a sqlite3_str does. After it these functions do nothing
// and give no rows, so a series of them is checked once, at its end:
//
//     sqlite3_stmt *rows = db_query(call, "SELECT ... WHERE id = ?1", VALUES(as_integer(id)));
//     while (db_next(call, rows)) ...
//     return db_close(call, rows);
//
// A statement that is still prepared makes sqlite3_close fail. So statements are kept for reuse
// only during a transaction that ttt_cells or ttt_sheet takes part in. SQLite tells those tables
// when it ends, even if the connection is closed in the middle of it.
#ifndef TTT_DB_H
#define TTT_DB_H

#include "glue/call.h"

// Text is not copied, so it must outlast the statement's steps. No text binds NULL.
typedef struct {
    enum { PARAMETERS_END, PARAMETER_INTEGER, PARAMETER_TEXT, PARAMETER_VALUE } kind;
    sqlite3_int64 number;
    Span text;
    const sqlite3_value *value;
} Parameter;

#define VALUES(...) ((const Parameter[]){__VA_ARGS__, {0}})

static inline Parameter as_integer(int64_t number) {
    return (Parameter){PARAMETER_INTEGER, .number = number};
}
static inline Parameter as_span(Span text) { return (Parameter){PARAMETER_TEXT, .text = text}; }
static inline Parameter as_text(const char *text) {
    return as_span(text ? span_of(text) : (Span){0});
}
static inline Parameter as_value(const sqlite3_value *value) {
    return (Parameter){PARAMETER_VALUE, .value = value};
}

// The values, which may be NULL, go to ?1, ?2 and so on.
sqlite3_stmt *db_query(Call *call, const char *sql, const Parameter *values);

// For joining pieces of our own SQL. A user's text is always bound.
sqlite3_stmt *db_query_format(Call *call, const char *format, ...) PRINTF_LIKE(2);

// These four take a NULL statement as one with no rows. Binding starts the statement again.
void db_bind(Call *call, sqlite3_stmt *statement, const Parameter *values);
void db_bind_name(Call *call, sqlite3_stmt *statement, const char *name, Parameter value);
bool db_next(Call *call, sqlite3_stmt *statement);
bool db_close(Call *call, sqlite3_stmt *statement); // whether nothing has failed

// A column of the current row, followed by a NUL. NULL has no text.
Span db_text(Call *call, sqlite3_stmt *statement, int column);

bool db_run(Call *call, const char *sql, const Parameter *values);
bool db_run_script(Call *call, const char *script);

// The first column of the first row, or 0.
sqlite3_int64 db_integer(Call *call, const char *sql, const Parameter *values);

// Runs each column of the query's first row as a statement. Returns whether there was a row.
bool db_run_generated(Call *call, const char *query, const Parameter *values);

// Forgets the failure if it was SQLITE_ERROR, as for a missing table, and says whether it did.
bool db_forgive_error(Call *call);

// Runs `work` under BEGIN IMMEDIATE, or in a savepoint if the user has a transaction open. SQLite
// allows neither while a statement that writes is running.
bool db_transaction(Call *call, bool (*work)(Call *call, void *context), void *context);

// Statements are kept from the first start until each start has had its stop.
void db_start_keeping(Connection *connection);
void db_stop_keeping(Connection *connection);

#endif
