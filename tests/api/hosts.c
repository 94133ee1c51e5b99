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
           "SELECT ttt_explain('gomoku:H8 A1 I8 A3 J8 A5 G8') LIKE 'X has had a forced win%'",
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

int main(void) {
    check_small_stack();
    check_progress_handler("SELECT ttt_outcome('8x8k5', 'X')", 10000);
    static const char *const rules[] = {"8x8k5", "connect4", "gomoku", "9x9k4+misere"};
    for (int i = 0; i < COUNT(rules); i++) {
        char sql[100];
        snprintf(sql, sizeof sql, "SELECT ttt_outcome('%s', 'X')", rules[i]);
        check_progress_handler(sql, 100);
    }
    check_progress_handler("SELECT ttt_continue('connect4', 'strong', 'strong')", 100);
    check_progress_handler("SELECT ttt_continue('gomoku', 'strong', 'strong')", 100);
    return 0;
}
