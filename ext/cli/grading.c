// Calls ttt_grade for each game that needs it, on several connections at once.
#include "cli/command.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const char *file;
    sqlite3_int64 *ids;
    int count;
    atomic_int started, finished;
} GradingQueue;

// Skip duplicate games, and take the longest first, so that the jobs end together.
static void list_games(sqlite3 *db, const char *ids, GradingQueue *queue) {
    sqlite3_stmt *games = prepare_query(db,
                                        "SELECT min(id), count(*) OVER () FROM ttt_games WHERE id "
                                        "IN (SELECT value FROM json_each(?1))"
                                        " AND ttt_rules(moves) <> '3x3k3' AND ttt_plies(moves) > 0 "
                                        "GROUP BY moves ORDER BY length(moves) DESC",
                                        1, ids);
    while (next_row(games)) {
        if (!queue->ids)
            queue->ids =
                must_have(calloc((size_t)sqlite3_column_int(games, 1), sizeof *queue->ids));
        queue->ids[queue->count++] = sqlite3_column_int64(games, 0);
    }
    finish_query(games);
}

static void show_grading(int finished, int count) {
    static const char bar[] = "####################";
    const int width = (int)sizeof bar - 1, percent = (int)(100LL * finished / count);
    show_progress("Grading the moves: %d%% [%-*.*s]", percent, width, width * percent / 100, bar);
}

static void grade_from_queue(sqlite3 *db, GradingQueue *queue) {
    for (int next; (next = queue->started++) < queue->count;) {
        sqlite3_stmt *grade = prepare_query(db, "SELECT ttt_grade('[' || ?1 || ']')", 0);
        bind_integer(grade, 1, queue->ids[next]);
        run_query(grade);
        show_grading(++queue->finished, queue->count);
    }
}

static void *grade_on_own_connection(void *queue) {
    sqlite3 *db = open_store(((GradingQueue *)queue)->file);
    grade_from_queue(db, queue);
    close_store(db);
    return NULL;
}

void grade_store(sqlite3 *db, const char *ids, int jobs) {
    GradingQueue queue = {.file = sqlite3_db_filename(db, "main")};
    if (sqlite3_db_readonly(db, "main") || !has_table(db, "ttt_grades")) return;
    list_games(db, ids, &queue);
    if (queue.count == 0) return;
    if (jobs == 0) jobs = (int)sysconf(_SC_NPROCESSORS_ONLN);
    if (jobs > queue.count) jobs = queue.count;
    if (jobs < 1 || !*queue.file || !sqlite3_threadsafe())
        jobs = 1; // no other connection sees a store in memory

    pthread_t *threads = must_have(calloc((size_t)jobs, sizeof *threads));
    show_grading(0, queue.count);
    for (int i = 1; i < jobs; i++)
        if (pthread_create(&threads[i], NULL, grade_on_own_connection, &queue) != 0)
            fail("cannot start a job");
    grade_from_queue(db, &queue);
    for (int i = 1; i < jobs; i++)
        if (pthread_join(threads[i], NULL) != 0) fail("lost a job");
    clear_progress();
    free(threads);
    free(queue.ids);
}
