// Our own SQL, run on the user's connection.
//
// Nothing is cached: a statement that outlives its cursor would make sqlite3_close fail.
#ifndef TTT_STATEMENT_H
#define TTT_STATEMENT_H

#include "call.h"

bool statement_prepare(Call *call, const char *sql, sqlite3_stmt **statement);
bool statement_step(Call *call, sqlite3_stmt *statement, bool *has_row);

// For an error that a step has reported already, and for NULL.
void statement_close(sqlite3_stmt *statement);
void statement_rewind(sqlite3_stmt *statement);

// The first column of the first row, or `*number` unchanged where there is no row.
bool statement_integer(Call *call, const char *sql, sqlite3_int64 *number);

bool statement_run(Call *call, const char *script);

#endif
