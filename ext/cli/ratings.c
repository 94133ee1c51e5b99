#include "cli/command.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

// ---- Calls ttt_grade for each game that needs it, on several connections at once.

typedef struct {
    const char *file;
    sqlite3_int64 *ids;
    int count;
    atomic_int started, finished;
} GradingQueue;

// Skip duplicate games, and take the longest first, so that the jobs end together.
static void list_games(sqlite3 *db, GradingQueue *queue) {
    sqlite3_stmt *games = prepare_query(db,
                                        "SELECT min(id), count(*) OVER () FROM ttt_games WHERE "
                                        "ttt_rules(moves) <> '3x3k3' AND ttt_plies(moves) > 0"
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

// `jobs` is 0 for one on each core. It shows its progress on a terminal.
static void grade_store(sqlite3 *db, int jobs) {
    GradingQueue queue = {.file = sqlite3_db_filename(db, "main")};
    if (sqlite3_db_readonly(db, "main") || !has_table(db, "ttt_grades")) return;
    list_games(db, &queue);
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

// ---- The league table.

enum { MOST_CROSSED_PLAYERS = 12 };

// The columns of the query. A table shows those from GAMES on.
enum { RULES, PLAYER, STRATEGY, POOL, GAMES };

#define NAME_OF(player, strategy)                                                                  \
    "coalesce(" player " || ' (' || " strategy " || ')', " player ", " strategy ", '(no name)')"
#define PLAYER_NAME NAME_OF("player", "strategy")

// The fit is made once, and kept for the table and for what is said under it. Only a match has ids,
// and temp.record.
static void keep_ratings(sqlite3 *db, const char *ids, bool with_grades) {
    char *sql = must_have(sqlite3_mprintf(
        "CREATE TEMP TABLE rating AS SELECT rules, player, strategy, pool, games%s,"
        " CAST(round(rating) AS INT) AS rating, CAST(round(low) AS INT) AS low,"
        " CAST(round(high) AS INT) AS high%s, round(ahead_of_next, 3) AS ahead_of_next,"
        " distinct_games, CAST(round(first_move) AS INT) AS first_move"
        " FROM %s ORDER BY rules, pool NULLS LAST, r.rating DESC, player, strategy",
        ids ? ", wins, draws, losses, forfeits, ms_per_move" : "",
        with_grades
            ? ", critical, round(accuracy, 3) AS accuracy, round(chance, 3) AS chance, ungraded"
            : "",
        ids ? "ttt_ratings(?1) AS r LEFT JOIN temp.record USING (player)" : "ttt_ratings AS r"));
    sqlite3_stmt *create = prepare_query(db, sql, ids != NULL, ids);
    run_query(create);
    sqlite3_free(sql);
}

static void print_as_csv(sqlite3_stmt *ratings) {
    TextTable table = {.columns = sqlite3_column_count(ratings)};
    for (int i = 0; i < table.columns; i++) text_table_add(&table, sqlite3_column_name(ratings, i));
    while (next_row(ratings))
        for (int i = 0; i < table.columns; i++) text_table_add(&table, column_text(ratings, i));
    text_table_print_csv(&table, POOL);
}

static void print_table(sqlite3 *db, const char *rules, const char *pool) {
    enum { NAME, UNSHOWN_AT_END = 2 };
    sqlite3_stmt *rows =
        prepare_query(db,
                      "SELECT " PLAYER_NAME ", * FROM temp.rating"
                      " WHERE rules = ?1 AND pool IS CAST(?2 AS INT) ORDER BY rowid",
                      2, rules, pool);
    const int end = sqlite3_column_count(rows) - UNSHOWN_AT_END;
    TextTable table = {.columns = end - GAMES};
    text_table_add(&table, "player");
    for (int i = 1 + GAMES; i < end; i++) text_table_add(&table, sqlite3_column_name(rows, i));
    while (next_row(rows)) {
        text_table_add(&table, column_text(rows, NAME));
        for (int i = 1 + GAMES; i < end; i++) text_table_add(&table, column_text(rows, i));
    }
    finish_query(rows);
    text_table_print(&table);
}

static void print_cross_table(sqlite3 *db, const char *ids, const char *pool, int players) {
    sqlite3_stmt *cells = prepare_query(db,
                                        "CREATE TEMP TABLE IF NOT EXISTS meeting AS"
                                        " SELECT * FROM ttt_head_to_head(coalesce(?1, (SELECT "
                                        "json_group_array(id) FROM ttt_games)))",
                                        1, ids);
    run_query(cells);
    run_sql(db, "CREATE INDEX IF NOT EXISTS temp.by_pair ON meeting (player, opponent)");
    cells = prepare_query(
        db,
        "WITH p AS (SELECT row_number() OVER (ORDER BY rowid) AS place, " PLAYER_NAME " AS name, *"
        " FROM temp.rating WHERE pool = CAST(?1 AS INT))"
        " SELECT a.place || ' ' || a.name,"
        " (SELECT printf('%d-%d-%d', wins, draws, losses) FROM temp.meeting AS m"
        " WHERE m.rules = a.rules AND (m.player, m.strategy, opponent, opponent_strategy)"
        " IS (a.player, a.strategy, b.player, b.strategy))"
        " FROM p AS a, p AS b ORDER BY a.place, b.place",
        1, pool);
    TextTable table = {.columns = 1 + players};
    char number[16];
    text_table_add(&table, "won-drawn-lost against");
    for (int place = 1; place <= players; place++)
        text_table_add(&table, sqlite3_snprintf(sizeof number, number, "%d", place));
    for (int i = 0; next_row(cells); i++) {
        if (i % players == 0) text_table_add(&table, column_text(cells, 0));
        text_table_add(&table, column_text(cells, 1));
    }
    finish_query(cells);
    putchar('\n');
    text_table_print(&table);
}

static void print_pools(sqlite3 *db, const char *ids) {
    enum { POOL_RULES, NUMBER, PLAYERS, FIRST_MOVE, IS_FIRST };
    run_sql(db, "CREATE INDEX temp.by_pool ON rating (pool, rules)");
    sqlite3_stmt *pools =
        prepare_query(db,
                      "SELECT rules, pool, count(*), first_move, rules IS NOT lag(rules) OVER "
                      "(ORDER BY min(rowid))"
                      " FROM temp.rating GROUP BY rules, pool ORDER BY min(rowid)",
                      0);
    while (next_row(pools)) {
        const char *rules = column_text(pools, POOL_RULES), *pool = column_text(pools, NUMBER);
        const int players = sqlite3_column_int(pools, PLAYERS);
        if (!pool)
            printf("\n%s, with no finished game against another player\n", rules);
        else if (!sqlite3_column_int(pools, IS_FIRST))
            printf("\n%s, a separate pool: no games connect it with those above, so its ratings do"
                   " not compare\n",
                   rules);
        else if (column_text(pools, FIRST_MOVE))
            printf("\n%s, where the first move is worth %s points\n", rules,
                   column_text(pools, FIRST_MOVE));
        else
            printf("\n%s, where the games cannot separate the players from the first move:"
                   " let them swap sides\n",
                   rules);
        print_table(db, rules, pool);
        if (pool && players <= MOST_CROSSED_PLAYERS) print_cross_table(db, ids, pool, players);
    }
    finish_query(pools);
}

void print_ratings(sqlite3 *db, const char *ids, const Options *options) {
    if (!options->skips_grading) grade_store(db, (int)options->jobs);
    keep_ratings(db, ids, !options->skips_grading);
    if (options->as_csv) {
        sqlite3_stmt *ratings = prepare_query(db, "SELECT * FROM temp.rating ORDER BY rowid", 0);
        print_as_csv(ratings);
        finish_query(ratings);
    } else {
        print_pools(db, ids);
    }
}

Status command_ratings(const Options *options) {
    if (access(options->file, R_OK) != 0) fail("cannot read %s", options->file);
    sqlite3 *db = open_store(options->file);
    sqlite3_stmt *any_game = prepare_query(db, "SELECT 1 FROM ttt_cells LIMIT 1", 0);
    if (!next_row(any_game)) fail("%s has no games", options->file);
    finish_query(any_game);
    print_ratings(db, NULL, options);
    close_store(db);
    return STATUS_OK;
}
