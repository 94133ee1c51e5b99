// Statements whose every step is checked.
#ifndef TTT_STATEMENT_H
#define TTT_STATEMENT_H

#include "glue/db.h"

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

#endif
