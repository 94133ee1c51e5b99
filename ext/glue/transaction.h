// Several writes from inside a function, made whole or not at all.
#ifndef TTT_TRANSACTION_H
#define TTT_TRANSACTION_H

#include "glue/call.h"

// Runs `work` under BEGIN IMMEDIATE, or in a savepoint if the user has a transaction open. SQLite
// allows neither while a statement that writes is running.
bool transaction_run(Call *call, bool (*work)(Call *call, void *context), void *context);

#endif
