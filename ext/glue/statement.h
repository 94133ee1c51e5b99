// Our own SQL, run on the user's connection.
//
// A statement that is still prepared makes sqlite3_close fail. So statements are kept for reuse
// only during a transaction that moves through ttt_cells or ttt_sheet. SQLite tells those tables
// when it ends, even if the connection is closed in the middle of it.
#ifndef TTT_STATEMENT_H
#define TTT_STATEMENT_H

#include "glue/call.h"

bool statement_prepare(Call *call, const char *sql, sqlite3_stmt **statement);

// For joining pieces of our own SQL. A user's text is always bound.
bool statement_prepare_format(Call *call, sqlite3_stmt **statement, const char *format, ...)
    PRINTF_LIKE(3);

// The index of the parameter with this name.
int statement_parameter(sqlite3_stmt *statement, const char *format, ...) PRINTF_LIKE(2);

bool statement_step(Call *call, sqlite3_stmt *statement, bool *has_row);

// The text is not copied, so it must outlast the step. No text binds NULL.
bool statement_bind_text(Call *call, sqlite3_stmt *statement, int parameter, Span text);

// A column of the current row, followed by a NUL. NULL is empty.
bool statement_text(Call *call, sqlite3_stmt *statement, int column, Span *text);

// These take NULL, and report nothing, since a step has reported any error already.
void statement_close(Connection *connection, sqlite3_stmt *statement);
void statement_rewind(sqlite3_stmt *statement);

// The first column of the first row, or `*number` unchanged where there is no row.
bool statement_integer(Call *call, const char *sql, sqlite3_int64 *number);

// Runs one statement that has no parameters and gives no rows.
bool statement_run(Call *call, const char *sql);
bool statement_run_script(Call *call, const char *script);

// Runs each column of the query's first row as a statement.
bool statement_run_generated(Call *call, const char *query, bool *found);

// Statements are kept from the first start until each start has had its stop.
void statements_start_keeping(Connection *connection);
void statements_stop_keeping(Connection *connection);

#endif
