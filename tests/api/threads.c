// Connections on several threads share nothing. `make sanitize` runs this under TSan.
#include "database.h"

#include <pthread.h>

enum { THREADS = 4 };

static void *play_and_review(void *unused) {
    sqlite3 *db = open_database("games.db");
    sqlite3_busy_timeout(db, 60000);
    run(db, "PRAGMA synchronous = OFF");
    for (int i = 0; i < 5; i++) {
        run(db, "SELECT ttt_new_game('X', 'X', 'classic'), ttt_play('A1'), ttt_play('C3'), "
                "ttt_play('A3');"
                "UPDATE ttt_sheet SET A = 'X' WHERE row = 2");
        expect(db, "SELECT name FROM ttt_mistakes WHERE game = ttt_current_game()", "C1");
        expect(db, "SELECT ttt_outcome('5x5k4', 'X') || ttt_best_move('xx_/_o_/___', 'o')",
               "draw3");
    }
    close_database(db);
    return unused;
}

int main(void) {
    pthread_t threads[THREADS];
    sqlite3_initialize(); // SQLite's own start-up is ordered by barriers that TSan cannot see
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], NULL, play_and_review, NULL) == 0, "no thread");
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    sqlite3 *db = open_database("games.db");
    expect(db, "SELECT losses FROM ttt_scoreboard WHERE strategy = 'classic'", "20");
    close_database(db);
    return 0;
}
