// What host programs need of a search: a small stack, and a progress handler that can stop it.
#include "database.h"

#include <pthread.h>

static void *search_deeply(void *unused) {
    sqlite3 *db = open_database(NULL);
    expect(db, "SELECT ttt_outcome('8x4k4', 'X')", "draw");
    expect(db,
           "SELECT ttt_new_game('X', 'X', 'strong', '8x8k5'), ttt_play('D4'), ttt_play('A1');"
           "SELECT ttt_plies(moves) FROM ttt_games",
           "4");
    expect(
        db,
        "SELECT count(*) FROM (VALUES ('connect4'), ('gomoku'), ('20x20k6'), ('20x20k4+gravity'))"
        " WHERE ttt_strategy_move(ttt_board_at(ttt_continue(column1 || ':', 'easy', NULL)), 'O', "
        "'strong')",
        "4");
    expect(db, "SELECT ttt_outcome('4x4k4+misere', 'X')", "draw");
    expect(db, "SELECT ttt_board(ttt_text('20x20k5')) = ttt_board('20x20k5')", "1");
    expect(db, "SELECT ttt_board_error(substr(ttt_board('20x20k5'), 9)) LIKE '%20x20k5:%'", "1");
    expect(db,
           "SELECT ttt_valid(ttt_board_at(ttt_continue('20x20k20+gravity', 'cad', 'cad'), 200))",
           "1");
    expect(db,
           "SELECT count(*) FROM ttt_read('a,moves' || char(10) || ttt_board('gomoku') || ',1 2 "
           "3', 'from1')",
           "1");
    expect(db,
           "SELECT ttt_config('search_limit', 100000);"
           "SELECT ttt_explain('gomoku:H8 A1 I8 A3 J8 A5 G8') LIKE '%X has had a forced win%'",
           "1");
    close_database(db);
    return unused;
}

static void check_small_stack(void) {
#ifdef __SANITIZE_ADDRESS__
    enum { STACK_BYTES = 1024 * 1024 }; // it pads every variable
#else
    enum { STACK_BYTES = 128 * 1024 }; // musl's default
#endif
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0 &&
              pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
              pthread_create(&thread, &attributes, search_deeply, NULL) == 0 &&
              pthread_join(thread, NULL) == 0,
          "no thread");
}

static int stop_at_once(void *unused) { return unused == NULL; }

static void check_progress_handler(const char *sql, int instructions) {
    sqlite3 *db = open_database(NULL);
    sqlite3_progress_handler(db, instructions, stop_at_once, NULL);
    expect_error(db, sql, SQLITE_INTERRUPT, ": interrupted");
    close_database(db);
}

// The log is a blob that is ready, so that only reading it can notice the handler.
static void check_reading_stops(const char *record) {
    sqlite3 *db = open_database(NULL);
    char sql[200];
    snprintf(sql, sizeof sql,
             "CREATE TABLE log AS SELECT replace(hex(zeroblob(100000)), '00', '%s') AS data",
             record);
    run(db, sql);
    sqlite3_progress_handler(db, 100, stop_at_once, NULL);
    expect_error(db, "SELECT line FROM log, ttt_read(data) LIMIT 1", SQLITE_INTERRUPT,
                 "ttt_read: interrupted");
    close_database(db);
}

static void check_sparse_json(void) {
    sqlite3 *db = open_database(NULL);
    run(db, "CREATE TABLE log AS WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n "
            "LIMIT 998)"
            " SELECT '{\"moves\":\"B2\",' || group_concat('\"c' || i || '\":1') || '}' ||"
            " replace(hex(zeroblob(100000)), '00', char(10) || '{\"moves\":\"B2\",\"c998\":1}') AS "
            "data FROM n");
    const sqlite3_int64 size = ask_number(db, "SELECT length(data) FROM log"),
                        before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    expect(db, "SELECT count(moves) FROM log, ttt_read(data)", "100001");
    const sqlite3_int64 used = sqlite3_memory_highwater(0) - before;
    CHECK(used > size && used < 5 * size, "%lld bytes for a log of %lld", used, size);
    close_database(db);
}

static void check_without_json(void) {
    sqlite3 *db = open_database(NULL);
    CHECK(sqlite3_create_module(db, "json_each", NULL, NULL) == SQLITE_OK, "it is still there");
    if (attempt(db, "SELECT * FROM json_each('[]')") != SQLITE_OK) // newer ones always have it
        expect_error(db, "SELECT ttt_import('B2')", SQLITE_ERROR, "built with JSON");
    close_database(db);
}

int main(void) {
    check_small_stack();
    check_reading_stops("B2 A1,1\n");
    check_reading_stops("(;B[hh])");
    check_sparse_json();
    check_without_json();
    check_progress_handler("SELECT ttt_outcome('8x8k5', 'X')", 10000);
    static const char *const rules[] = {"8x8k5", "8x6k4+gravity", "gomoku", "9x9k4+misere"};
    for (int i = 0; i < COUNT(rules); i++) {
        char sql[100];
        snprintf(sql, sizeof sql, "SELECT ttt_outcome('%s', 'X')", rules[i]);
        check_progress_handler(sql, 100);
    }
    check_progress_handler("SELECT ttt_config('book', 0), ttt_distance('connect4', 'X')", 100);
    check_progress_handler("SELECT ttt_continue('8x6k4+gravity', 'strong', 'strong')", 100);
    check_progress_handler("SELECT ttt_continue('gomoku', 'strong', 'strong')", 100);
    return 0;
}
