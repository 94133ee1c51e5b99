// A migration that runs out of disk, or is killed at any step, loses nothing. Where it is part of
// an import, no imported game stays either.
#include "database.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define GAMES "SELECT group_concat(printf('%s %s %s', moves, board, updated_at)) FROM ttt_games"
#define FORMAT                                                                                     \
    "SELECT value || ' ' || (SELECT count(*) || ' ' || sum(instr(sql, 'ttt_store_') > 0)"          \
    " FROM sqlite_schema WHERE type = 'trigger') FROM ttt_meta"
#define NEW_FORMAT "5 8 4"

static const struct {
    const char *fixture, *format, *sql;
} CASES[] =
    {
        {"tests/fixtures/format1.sql", "1 4 0", "SELECT ttt_init()"},
        {"tests/fixtures/format2.sql", "2 4 4", "SELECT ttt_init()"},
        {"tests/fixtures/format3.sql", "3 6 4", "SELECT ttt_init()"},
        {"tests/fixtures/format4.sql", "4 7 4", "SELECT ttt_init()"},
        {"tests/fixtures/format2.sql", "2 4 4", "SELECT ttt_import('[\"B2 A1\", \"C3\"]')"},
},
  *trying;

static char games[ANSWER_SIZE];

static sqlite3 *create_old_store(void) {
    char dump[16384] = "";
    FILE *file = fopen(path_in("TOP", trying->fixture), "r");
    CHECK(file && fread(dump, 1, sizeof dump - 1, file) > 0 && fclose(file) == 0, "no fixture");
    remove(path_in("SCRATCH", "old.db"));
    sqlite3 *db = open_database("old.db");
    run(db, "PRAGMA synchronous = OFF");
    run(db, dump);
    snprintf(games, sizeof games, "%s", ask(db, GAMES));
    return db;
}

static void check_whole_and_migrates(sqlite3 *db) {
    const bool is_migrated = strcmp(ask(db, FORMAT), trying->format) != 0;
    if (is_migrated) {
        expect(db, FORMAT, NEW_FORMAT);
        run(db, "DELETE FROM ttt_games WHERE id IN (SELECT game FROM ttt_logged WHERE fields GLOB "
                "'{\"moves*')");
        CHECK(sqlite3_changes(db) == (strstr(trying->sql, "import") ? 2 : 0), "half an import");
    }
    expect(db, "PRAGMA synchronous = OFF; PRAGMA integrity_check", "ok");
    expect(db, GAMES, games);
    expect_error(db, "INSERT INTO ttt_games(moves) VALUES ('A1 A1')", SQLITE_CONSTRAINT, "ply 2");
    expect(db, "SELECT ttt_init();" FORMAT, NEW_FORMAT);
    expect(db, GAMES, games);
}

// Stands in for the system's write, so that the disk fills or the process dies at the nth one.
static int writes_left;
static bool dies;
static ssize_t failing_write(int file, const void *bytes, size_t size, off_t offset) {
    if (writes_left == 0 && dies) raise(SIGKILL);
    if (writes_left == 0) return 0;
    if (writes_left > 0) writes_left--;
    return pwrite(file, bytes, size, offset);
}

static void replace_system_write(void) {
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    system->xSetSystemCall(system, "pwrite", (sqlite3_syscall_ptr)failing_write);
    system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)failing_write);
}

// Both return whether the migration got through.
static bool migrate_on_full_disk(int writes) {
    sqlite3 *db = create_old_store();
    writes_left = writes;
    const int code = attempt(db, trying->sql);
    writes_left = -1;
    CHECK(code == SQLITE_OK || code == SQLITE_FULL, "%s", sqlite3_errmsg(db));
    CHECK(sqlite3_get_autocommit(db), "a transaction was left open");
    expect(db, FORMAT, code == SQLITE_OK ? NEW_FORMAT : trying->format);
    check_whole_and_migrates(db);
    close_database(db);
    return code == SQLITE_OK;
}

static bool migrate_and_die(int writes) {
    int status;
    close_database(create_old_store());
    fflush(stdout);
    if (fork() == 0) {
        sqlite3 *db = open_database("old.db");
        writes_left = writes;
        dies = true;
        run(db, "PRAGMA synchronous = OFF");
        run(db, trying->sql);
        _exit(0);
    }
    CHECK(wait(&status) > 0 && (status == 0 || WTERMSIG(status) == SIGKILL), "status %d", status);
    sqlite3 *db = open_database("old.db");
    check_whole_and_migrates(db);
    close_database(db);
    return status == 0;
}

int main(void) {
    writes_left = -1;
    replace_system_write();
    for (trying = CASES; trying < CASES + COUNT(CASES); trying++) {
        int writes = 0;
        while (!migrate_on_full_disk(writes)) writes++;
        CHECK(writes > 5, "the disk filled only %d times", writes);
        for (writes = 0; !migrate_and_die(writes);) writes++;
        CHECK(writes > 5, "it was killed only %d times", writes);
    }
    return 0;
}
