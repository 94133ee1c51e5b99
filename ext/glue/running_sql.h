// What the user's running statement says. SQLite tells an extension neither a trigger's conflict
// mode nor the schema that was written before one of our tables, so these read the statement's
// text. They do not see into the user's triggers.
#ifndef TTT_RUNNING_SQL_H
#define TTT_RUNNING_SQL_H

#include "glue/call.h"

// The text of a running statement that writes, or NULL if there is none.
const char *running_write(sqlite3 *db);

// Whether a statement is an INSERT OR FAIL or an UPDATE OR FAIL.
bool sql_says_or_fail(Connection *connection, const char *sql);

// Whether text starts as a SELECT does, and whether it has only comments and semicolons.
bool sql_starts_query(const char *sql);
bool sql_is_blank(const char *sql);

// SQLite takes club.ttt_cells for main's table. This fails if a running statement has such a name.
bool check_not_attached(Call *call, const char *table);

#endif
