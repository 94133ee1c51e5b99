// Calls ttt_grade for each game that needs it, on several connections at once.
#include "cli/command.h"
#include "embedded.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    const char *file;
    Texts ids;
    atomic_int started, finished;
} GradingQueue;

static void show_grading(int finished, int count) {
    static const char bar[] = "####################";
    const int width = (int)sizeof bar - 1, percent = (int)(100LL * finished / count);
    show_progress("Grading the moves: %d%% [%-*.*s]", percent, width, width * percent / 100, bar);
}

static void grade_from_queue(sqlite3 *db, GradingQueue *queue) {
    for (int next; (next = queue->started++) < queue->ids.count;) {
        run_query(prepare_query(db, "SELECT ttt_grade('[' || ?1 || ']')", 1, queue->ids.at[next]));
        show_grading(++queue->finished, queue->ids.count);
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
    queue.ids = take_texts(prepare_query(db, SQL_COMMAND_UNGRADED, 1, ids));
    if (queue.ids.count == 0) return;
    if (jobs == 0) jobs = (int)sysconf(_SC_NPROCESSORS_ONLN);
    if (jobs > queue.ids.count) jobs = queue.ids.count;
    if (jobs < 1 || !*queue.file || !sqlite3_threadsafe())
        jobs = 1; // no other connection sees a store in memory

    pthread_t *threads = LASTING_ARRAY(jobs, pthread_t);
    show_grading(0, queue.ids.count);
    for (int i = 1; i < jobs; i++)
        must_succeed(pthread_create(&threads[i], NULL, grade_on_own_connection, &queue));
    grade_from_queue(db, &queue);
    for (int i = 1; i < jobs; i++) must_succeed(pthread_join(threads[i], NULL));
    clear_progress();
}
