// The description of one SQL function or table. Each file lists its own entries at its foot, and
// ext/catalog.c registers them all and serves them as ttt_help.
#ifndef TTT_ENTRY_H
#define TTT_ENTRY_H

#include "glue/call.h"

// A set of argument counts: TAKES(1) | TAKES(2).
#define TAKES(count) (1U << (count))

// PURE functions may stand in indexes, CHECKs, views and triggers. DIRECT ones act on the
// connection, so a database file must not be able to call them.
enum { PURE = SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, DIRECT = SQLITE_DIRECTONLY };

// SQLITE_RESULT_SUBTYPE, which SQLite wants from 3.45 on and ignores before.
enum { RETURNS_JSON = 0x1000000 };

typedef struct {
    const char *name, *usage, *summary, *example;

    // A function. An aggregate has `run` for each row, and `finish`.
    bool (*run)(Call *call);
    bool (*finish)(Call *call);
    uint16_t arities;
    uint8_t required; // a NULL among this many leading arguments gives NULL
    int flags;
    const char *speaks_as; // the name before its errors, if not its own

    // A table: the module that serves it, and what that module needs to know about it.
    const sqlite3_module *(*module)(void);
    const void *details;
} Entry;

// What SQLite hands back to every function and module.
typedef struct {
    const Entry *entry;
    Connection *connection;
} Binding;

#endif
