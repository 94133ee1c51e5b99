// The games that a report is about: all of them, or those in a JSON array of ids. In each function
// `ids` is NULL for all.
#ifndef TTT_GLUE_CHOICE_H
#define TTT_GLUE_CHOICE_H

#include "glue/call.h"

// Fails for anything but an array of integers.
bool choice_check(Call *call, sqlite3_value *ids);

bool choice_is_same(sqlite3_value *ids, sqlite3_value *other_ids);

// A WITH clause that defines the table chosen_games for the query after it.
const char *choice_clause(const sqlite3_value *ids);
bool choice_bind(Call *call, sqlite3_stmt *statement, const sqlite3_value *ids);

#endif
