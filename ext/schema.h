// The store's tables and triggers: whether they are there, and making them. See sql/store/.
#ifndef TTT_SCHEMA_H
#define TTT_SCHEMA_H

#include "call.h"

enum { STORE_FORMAT = 1 };

// Fails for a newer format, and for a ttt_games that is not ours.
bool schema_check(Call *call, bool *exists);

// Creates what is missing. Where nothing is, it only reads.
bool schema_ensure(Call *call);

#endif
