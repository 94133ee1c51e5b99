// The entry points. Loading registers names and touches no database.
#include "ttt.h"

#include "catalog.h"

#include <stdatomic.h>

SQLITE_EXTENSION_INIT1

// This is SQLITE_EXTENSION_INIT2, except that it does not write while other threads may be reading.
static void keep_routines(const sqlite3_api_routines *api UNUSED) {
#ifndef SQLITE_CORE
    static atomic_flag busy = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&busy)) continue;
    if (sqlite3_api != api) sqlite3_api = api;
    atomic_flag_clear(&busy);
#endif
}

enum { OLDEST_SQLITE = 3035000 };

// Static, because with two copies of ttt in a process a call to an exported name goes to the first.
static int load_into(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    keep_routines(api);
    if (sqlite3_libversion_number() < OLDEST_SQLITE) {
        if (error)
            *error =
                sqlite3_mprintf("ttt needs SQLite 3.35 or later, not %s", sqlite3_libversion());
        return SQLITE_ERROR;
    }
    return catalog_register(db);
}

int sqlite3_ttt_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    return load_into(db, error, api);
}

#ifndef SQLITE_CORE
// SQLite derives the name above from the file's name. This one lets a renamed file load.
TTT_API int sqlite3_extension_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    return load_into(db, error, api);
}
#endif
