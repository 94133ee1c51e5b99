// Plans for a table whose first column is a game's id, and whose second counts up within a game.
//
// The plan's text is SQL for the query behind the table, such as
// "WHERE 1 AND id > :key1 ORDER BY id DESC". Its parameters are xFilter's first arguments.
#ifndef TTT_KEY_PLAN_H
#define TTT_KEY_PLAN_H

#include "glue/call.h"

// Takes the comparisons on column 0 and an ORDER BY that starts with it. `id` is that column's name
// in the query. Sets idxStr, estimates the rows, and counts the arguments that it asks for.
int key_plan_choose(sqlite3_index_info *info, const char *id, int rows_per_game, int *arguments);

// Binds the first `count` of xFilter's arguments to the plan's parameters.
bool key_plan_bind(Call *call, sqlite3_stmt *statement, int count);

#endif
