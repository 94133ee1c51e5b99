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

static void check_progress_handler(int instructions) {
    sqlite3 *db = open_database(NULL);
    sqlite3_progress_handler(db, instructions, stop_at_once, NULL);
    expect_error(db, "SELECT ttt_outcome('8x8k5', 'X')", SQLITE_INTERRUPT, "ttt_outcome: interr");
    close_database(db);
}

int main(void) {
    check_small_stack();
    check_progress_handler(100);
    check_progress_handler(10000);
    return 0;
}
