// Any bytes give an error with a message, or games that are each legal or rejected with a reason.
// It goes through SQL, because SQLite takes part in reading JSON.
#include "check.h"
#include "ttt.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const numberings[] = {NULL,      "from0",   "from1",
                                             "rowcol0", "rowcol1", "columns1"};
    static const char sql[] =
        "SELECT iif(error IS NULL, ttt_moves_error(moves) IS NULL, error LIKE 'line %')"
        " AND fields LIKE '{%' FROM ttt_read(?1, ?2)";
    static sqlite3 *db;
    static sqlite3_stmt *games;
    if (!db)
        CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK &&
                  sqlite3_ttt_init(db, NULL, NULL) == SQLITE_OK &&
                  sqlite3_prepare_v2(db, sql, -1, &games, NULL) == SQLITE_OK,
              "%s", sqlite3_errmsg(db));
    CHECK(sqlite3_bind_blob(games, 1, data, (int)size, SQLITE_TRANSIENT) == SQLITE_OK &&
              sqlite3_bind_text(games, 2, numberings[size % COUNT(numberings)], -1, NULL) ==
                  SQLITE_OK,
          "bind");
    int code;
    while ((code = sqlite3_step(games)) == SQLITE_ROW)
        CHECK(sqlite3_column_int(games, 0), "a bad row");
    CHECK(code == SQLITE_DONE || strncmp(sqlite3_errmsg(db), "ttt_read: ", 10) == 0, "%s",
          sqlite3_errmsg(db));
    (void)sqlite3_reset(games);
    return 0;
}
