// Everything that ttt adds to SQL. One list feeds registration, ttt_help and the check on the docs.
#ifndef TTT_CATALOG_H
#define TTT_CATALOG_H

#include "glue/call.h"

// A set of argument counts: TAKES(1) | TAKES(2).
#define TAKES(count) (1U << (count))

// PURE functions may stand in indexes, CHECKs, views and triggers. DIRECT ones act on the
// connection, so a database file must not be able to call them.
enum { PURE = SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, DIRECT = SQLITE_DIRECTONLY };

typedef struct {
    const char *name, *usage, *summary, *example;

    // A function: `.run = sql_place, TAKES(3), 3, PURE`. An aggregate has `run` for each row, and
    // `finish`.
    bool (*run)(Call *call);
    uint16_t arities;
    uint8_t required; // a NULL among this many leading arguments gives NULL
    int flags;
    bool (*finish)(Call *call);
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

// The entries of each file, ending with one that has no name.
const Entry *board_functions(void);
const Entry *board_tables(void);
const Entry *picture_functions(void);
const Entry *game_functions(void);
const Entry *group_moves_functions(void);
const Entry *grading_entries(void);
const Entry *prompt_functions(void);
const Entry *trigger_functions(void);
const Entry *cells_tables(void);
const Entry *sheet_tables(void);
const Entry *report_tables(void);
const Entry *config_functions(void);
const Entry *help_entries(void);

// All of them, counted from 0. NULL past the last.
const Entry *catalog_entry(int index);
int catalog_size(void);

int catalog_register(sqlite3 *db);

#endif
