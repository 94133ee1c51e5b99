// The store's tables and triggers: whether they are there, and making them. See sql/store/.
//
// Every format has the same ttt_games. The triggers of format 1 hold the checks themselves, in SQL
// that calls ttt's public functions. Format 3 adds ttt_logged, ttt_grades, and draws in `resigned`.
#ifndef TTT_SCHEMA_H
#define TTT_SCHEMA_H

#include "glue/call.h"

enum { STORE_FORMAT = 3 };

// Fails for a newer format, and for a ttt_games that is not ours.
bool schema_check(Call *call, bool *exists);

// Creates what is missing and migrates an older format. Where there is nothing to do, it only
// reads. `format` is what the store has afterwards, which is the old one if it cannot be written.
bool schema_ensure(Call *call, int *format);

// The same, for a caller that has started a transaction.
bool schema_update(Call *call);

#endif
