// The entry points. Loading registers names and touches no database.
#include "ttt.h"

#include "catalog.h"

SQLITE_EXTENSION_INIT1

enum { OLDEST_SQLITE = 3035000 };

int sqlite3_ttt_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    SQLITE_EXTENSION_INIT2(api)
    if (sqlite3_libversion_number() < OLDEST_SQLITE) {
        if (error)
            *error =
                sqlite3_mprintf("ttt needs SQLite 3.35 or later, not %s", sqlite3_libversion());
        return SQLITE_ERROR;
    }
    return catalog_register(db);
}

#ifndef SQLITE_CORE
// SQLite derives the name above from the file's name. This one lets a renamed file load.
TTT_API int sqlite3_extension_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    return sqlite3_ttt_init(db, error, api);
}
#endif
