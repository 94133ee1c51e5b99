// The store's tables and triggers: whether they are there, and making them. See sql/store/.
//
// Every format has the same ttt_games. The triggers of format 1 hold the checks themselves, in SQL
// that calls ttt's public functions. Format 3 adds ttt_logged, ttt_grades, and draws in `resigned`.
// Format 4 adds ttt_details, ttt_refusals and the tables of logs.
#ifndef TTT_SCHEMA_H
#define TTT_SCHEMA_H

#include "glue/call.h"

enum { STORE_FORMAT = 4 };

// The call fails for a newer format, and for a ttt_games that is not ours.
bool schema_exists(Call *call);

// For one with a column `game`, which an older format that cannot be migrated may lack.
bool schema_has_table(Call *call, const char *name);

// Creates what is missing and migrates an older format. Where there is nothing to do, it only
// reads. `format` is what the store has afterwards, which is the old one if it cannot be written.
bool schema_ensure(Call *call, int *format);

// The same, for a caller that has started a transaction.
bool schema_update(Call *call);

#endif
