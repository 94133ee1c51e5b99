#include "cli/grading.h"

#include "cli/command.h"
#include "cli/database.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const char *file;
    sqlite3_int64 *ids;
    int count;
    atomic_int started, finished;
} GradingQueue;

// One of each equal games, and the longest first, so that the jobs end together.
static void list_games(sqlite3 *db, GradingQueue *queue) {
    sqlite3_stmt *games = prepare_query(
        db,
        "SELECT min(id), count(*) OVER () FROM ttt_games WHERE ttt_rules(moves) <> '3x3k3'"
        " GROUP BY moves ORDER BY length(moves) DESC",
        0);
    while (next_row(games)) {
        if (!queue->ids)
            queue->ids =
                must_have(calloc((size_t)sqlite3_column_int(games, 1), sizeof *queue->ids));
        queue->ids[queue->count++] = sqlite3_column_int64(games, 0);
    }
    finish_query(games);
}

static void show_progress(int finished, int count) {
    static const char bar[] = "####################";
    const int width = (int)sizeof bar - 1, percent = (int)(100LL * finished / count);
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\rGrading the moves: %d%% [%-*.*s]", percent, width, width * percent / 100,
                bar);
}

static void grade_from_queue(sqlite3 *db, GradingQueue *queue) {
    for (int next; (next = queue->started++) < queue->count;) {
        sqlite3_stmt *grade = prepare_query(db, "SELECT ttt_grade('[' || ?1 || ']')", 0);
        bind_integer(grade, 1, queue->ids[next]);
        next_row(grade);
        finish_query(grade);
        show_progress(++queue->finished, queue->count);
    }
}

static void *grade_on_own_connection(void *queue) {
    sqlite3 *db = open_store(((GradingQueue *)queue)->file);
    grade_from_queue(db, queue);
    close_store(db);
    return NULL;
}

void grade_store(sqlite3 *db, int jobs) {
    GradingQueue queue = {.file = sqlite3_db_filename(db, "main")};
    if (sqlite3_db_readonly(db, "main")) return;
    list_games(db, &queue);
    if (queue.count == 0) return;
    if (jobs == 0) jobs = (int)sysconf(_SC_NPROCESSORS_ONLN);
    if (jobs > queue.count) jobs = queue.count;
    if (jobs < 1 || !*queue.file || !sqlite3_threadsafe())
        jobs = 1; // no other connection sees a store in memory

    pthread_t *threads = must_have(calloc((size_t)jobs, sizeof *threads));
    run_sql(db, "SELECT ttt_init()");
    show_progress(0, queue.count);
    for (int i = 1; i < jobs; i++)
        if (pthread_create(&threads[i], NULL, grade_on_own_connection, &queue) != 0)
            fail("cannot start a job");
    grade_from_queue(db, &queue);
    for (int i = 1; i < jobs; i++)
        if (pthread_join(threads[i], NULL) != 0) fail("lost a job");
    if (isatty(STDERR_FILENO)) fprintf(stderr, "\r%48s\r", "");
    free(threads);
    free(queue.ids);
}
