// Times ttt beside what SQLite does anyway. The two sides of a ratio take turns within one run, and
// each keeps its best time, so that a busy moment spoils neither.
#include "database.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

typedef struct {
    sqlite3 *db;
    const char *sql;
} Work;

static double time_sql(const void *job) {
    const Work *work = job;
    run(work->db, "BEGIN");
    const double start = now();
    run(work->db, work->sql);
    const double seconds = now() - start;
    run(work->db, "ROLLBACK");
    return seconds;
}

static double time_process(const void *arguments) {
    char *const *words = arguments;
    const double start = now();
    pid_t child;
    int status;
    CHECK(posix_spawnp(&child, words[0], NULL, NULL, words, environ) == 0 &&
              waitpid(child, &status, 0) == child && status == 0,
          "%s failed", words[0]);
    return now() - start;
}

static void compare(const char *title, double (*time)(const void *), const void *work,
                    const void *beside, int rounds) {
    double best[2] = {1e9, 1e9};
    for (int i = 0; i < 2 * rounds; i++) {
        const double seconds = time(i % 2 ? beside : work);
        if (seconds < best[i % 2]) best[i % 2] = seconds;
    }
    printf("%-62s %6.2fx  (%.2f ms / %.2f ms)\n", title, best[0] / best[1], best[0] * 1e3,
           best[1] * 1e3);
    fflush(stdout);
}

static void compare_sql(sqlite3 *db, const char *title, const char *work, const char *beside) {
    compare(title, time_sql, &(Work){db, work}, &(Work){db, beside}, 9);
}

#define COUNT_TO(last)                                                                             \
    "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < " last ") "
#define LINE_OF(mark)                                                                              \
    "WHEN board GLOB '" mark mark mark "*' OR board GLOB '???" mark mark mark                      \
    "*' OR board GLOB '*" mark mark mark "'"                                                       \
    " OR board GLOB '" mark "??" mark "??" mark "*' OR board GLOB '?" mark "??" mark "??" mark     \
    "?'"                                                                                           \
    " OR board GLOB '*" mark "??" mark "??" mark "' OR board GLOB '" mark "???" mark "???" mark    \
    "'"                                                                                            \
    " OR board GLOB '??" mark "?" mark "?" mark "?\?' THEN '" mark "' "

static void bench_boards(void) {
    sqlite3 *db = open_database(NULL);
    run(db,
        "CREATE TABLE solved(board PRIMARY KEY, turn, best_cell) WITHOUT ROWID;"
        "INSERT INTO solved SELECT board, turn, best_cell FROM ttt_positions;"
        "CREATE TABLE boards AS " COUNT_TO(
            "200") "SELECT board, coalesce(turn, 'X') AS turn FROM solved, n ORDER BY random()");
    const char *length = "SELECT count(length(board)) FROM boards";
    const char *instr = "SELECT count(instr(board, turn)) FROM boards";
    compare_sql(db, "ttt_winner / length", "SELECT count(ttt_winner(board)) FROM boards", length);
    compare_sql(db, "a CASE of GLOBs / length",
                "SELECT count(CASE " LINE_OF("X")
                    LINE_OF("O") "WHEN board NOT GLOB '*.*' THEN 'draw' END) FROM boards",
                length);
    compare_sql(db, "ttt_best_move / instr", "SELECT count(ttt_best_move(board, turn)) FROM boards",
                instr);
    compare_sql(db, "a join to a table of positions / instr",
                "SELECT count(best_cell) FROM boards CROSS JOIN solved USING (board)", instr);
    close_database(db);
}

static void create_like_store(sqlite3 *db, const char *name) {
    char sql[ANSWER_SIZE];
    snprintf(sql, sizeof sql,
             "SELECT replace(sql, 'ttt_games', '%s') FROM sqlite_schema WHERE name = 'ttt_games'",
             name);
    snprintf(sql, sizeof sql, "%s", ask(db, sql));
    run(db, sql);
}

// The least that a store's four triggers can cost: they check nothing, and write constants.
static const char IDLE_TRIGGERS[] =
    "CREATE TRIGGER idle1 BEFORE INSERT ON idle BEGIN SELECT 1; END;"
    "CREATE TRIGGER idle2 AFTER INSERT ON idle BEGIN"
    " UPDATE idle SET board = 'XXXOO....', turn = NULL, winner = 'X' WHERE id = NEW.id; END;"
    "CREATE TRIGGER idle3 BEFORE UPDATE ON idle BEGIN SELECT 1; END;"
    "CREATE TRIGGER idle4 AFTER UPDATE ON idle BEGIN SELECT 1; END";

static void bench_games(void) {
    sqlite3 *db = open_database("all_games.db");
    run(db, "PRAGMA cache_size = -500000; PRAGMA journal_mode = MEMORY;"
            "CREATE TABLE plies AS SELECT verdict FROM all_games, ttt_review(moves);"
            "SELECT ttt_init(); INSERT INTO ttt_games(moves) SELECT moves FROM all_games;"
            "CREATE TABLE full_rows AS SELECT * FROM ttt_games; DELETE FROM ttt_games");
    create_like_store(db, "plain");
    create_like_store(db, "idle");
    run(db, IDLE_TRIGGERS);
    compare_sql(db, "ttt_accuracy / length",
                "SELECT count(ttt_accuracy(moves, 'X')) FROM all_games",
                "SELECT count(length(moves)) FROM all_games");
    compare_sql(db, "verdicts from ttt_review / from a table",
                "SELECT count(verdict) FROM all_games, ttt_review(moves)",
                "SELECT count(verdict) FROM plies");
    const char *plain =
        "INSERT INTO plain SELECT * FROM full_rows WHERE 1"; // WHERE: no bulk copy of pages
    compare_sql(db, "importing moves / full rows without triggers",
                "INSERT INTO ttt_games(moves) SELECT moves FROM all_games", plain);
    compare_sql(db, "importing moves through idle triggers / the same",
                "INSERT INTO idle(moves) SELECT moves FROM all_games", plain);
    compare_sql(db, "importing full rows / the same without triggers",
                "INSERT INTO ttt_games SELECT * FROM full_rows", plain);
    close_database(db);
}

static sqlite3 *open_store(const char *name, int games) {
    sqlite3 *db = open_database(name);
    char *sql = sqlite3_mprintf(
        "SELECT ttt_init(); WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT %d)"
        " INSERT INTO ttt_games(x_player, o_player, moves)"
        " SELECT 'p' || (i %% 100), 'p' || (i %% 97),"
        " iif(i %% (%d / 500), ttt_continue('', 'random', 'random', i), 'B2 A1') FROM n",
        games, games);
    run(db, sql);
    sqlite3_free(sql);
    return db;
}

// One statement for each of the 500 open games, which are spread over the table.
static Work moves_in(sqlite3 *db) {
    sqlite3_stmt *statement;
    CHECK(sqlite3_prepare_v2(db,
                             "SELECT group_concat(printf('UPDATE ttt_cells SET mark = ''X'' WHERE "
                             "game = %d AND name = ''C3'';', id), '')"
                             " FROM ttt_games WHERE winner IS NULL",
                             -1, &statement, NULL) == SQLITE_OK &&
              sqlite3_step(statement) == SQLITE_ROW,
          "%s", sqlite3_errmsg(db));
    const Work work = {db, sqlite3_mprintf("%s", sqlite3_column_text(statement, 0))};
    sqlite3_finalize(statement);
    return work;
}

static void bench_store(void) {
    static const char *const reports[] = {"ttt_scoreboard", "ttt_skill", "ttt_mistakes",
                                          "ttt_explorer"};
    sqlite3 *small = open_store("small.db", 1000), *medium = open_store("medium.db", 100000);
    sqlite3 *large = open_store("large.db", 1000000);
    const Work among_many = moves_in(large), among_few = moves_in(small);
    compare("500 moves among 1,000,000 games / among 1,000", time_sql, &among_many, &among_few, 9);
    for (int i = 0; i < COUNT(reports); i++) {
        char title[80], sql[80];
        snprintf(title, sizeof title, "%s of 1,000,000 games / of 100,000", reports[i]);
        snprintf(sql, sizeof sql, "SELECT * FROM %s", reports[i]);
        compare(title, time_sql, &(Work){large, sql}, &(Work){medium, sql}, 2);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory with those stores and reports: %ld MB\n", usage.ru_maxrss / 1024);
    compare("ratings of 1,000,000 games, grouped in C / scoreboard, in SQL", time_sql,
            &(Work){large, "SELECT rating FROM ttt_ratings"},
            &(Work){large, "SELECT * FROM ttt_scoreboard"}, 2);
    const char *chosen =
        COUNT_TO("1000") "SELECT rating FROM ttt_ratings((SELECT json_group_array(i) FROM n))";
    compare("ratings of 1,000 chosen games among 1,000,000 / among 1,000", time_sql,
            &(Work){large, chosen}, &(Work){small, chosen}, 9);
}

// Each player meets ten others, and all are in one pool.
static Work league_of(int players) {
    sqlite3 *db = open_database(NULL);
    char *sql = sqlite3_mprintf(
        "SELECT ttt_init();" COUNT_TO(
            "%d") "INSERT INTO ttt_games(x_player, o_player, moves, resigned)"
                  " SELECT i %% %d, abs(random()) %% %d, 'B2', iif(i %% 3, 'O', 'X') FROM n",
        5 * players, players, players);
    run(db, sql);
    sqlite3_free(sql);
    return (Work){db, "SELECT low FROM ttt_ratings"};
}

static void bench_pools(void) {
    const Work exact = league_of(1000), large = league_of(10000), huge = league_of(100000);
    compare("a pool of 1,000 players / of 10,000", time_sql, &exact, &large, 2);
    compare("a pool of 100,000 players / of 10,000", time_sql, &huge, &large, 2);
}

// Each player has three games against each of the next ten.
static Work ladder_of(int players) {
    sqlite3 *db = open_database(NULL);
    char *sql =
        sqlite3_mprintf("SELECT ttt_init();" COUNT_TO(
                            "%d") "INSERT INTO ttt_games(x_player, o_player, moves, resigned)"
                                  " SELECT i / 30 + i %% 2 * gap, i / 30 + (1 - i %% 2) * gap, "
                                  "char(65 + i %% 3) || 2, iif(random() %% 2, 'O', 'X')"
                                  " FROM (SELECT i, 1 + i / 3 %% 10 AS gap FROM n)",
                        30 * players);
    run(db, sql);
    sqlite3_free(sql);
    return (Work){db, "SELECT low FROM ttt_ratings"};
}

static void bench_league(void) {
    const char *scan = "SELECT x_player, count(*), sum(length(moves)) FROM ttt_games GROUP BY 1";
    sqlite3 *db = open_database("league.db");
    run(db, "SELECT ttt_init();" COUNT_TO(
                "200000") "INSERT INTO ttt_games(x_player, o_player, moves)"
                          " SELECT 'player' || (random() % 100), 'player' || (random() % 100), "
                          "ttt_continue('', 'easy', 'easy', i) FROM n");
    compare_sql(db, "ttt_ratings of 200,000 games / a grouped scan", "SELECT * FROM ttt_ratings",
                scan);
    compare_sql(db, "ttt_skill of the same / that scan", "SELECT * FROM ttt_skill", scan);
    compare_sql(db, "ttt_mistakes with themes / without", "SELECT count(theme) FROM ttt_mistakes",
                "SELECT count(*) FROM ttt_mistakes");
    close_database(db);
    const Work tall = ladder_of(20000), low = ladder_of(2000);
    compare("a ladder of 20,000 players / of 2,000", time_sql, &tall, &low, 2);
}

// Once each, since a second round would find the answers in the table.
static void bench_connect4(void) {
    enum { POSITIONS = 40 };
    for (int ply = 6; ply <= 20; ply += ply < 12 ? 1 : 4) {
        sqlite3 *db = open_database(NULL);
        char *sql = sqlite3_mprintf("CREATE TABLE position AS " COUNT_TO(
                                        "%d") "SELECT ttt_board_at(ttt_continue('connect4:', "
                                              "'level3', 'level3', i), %d) AS board FROM n",
                                    POSITIONS, ply);
        run(db, sql);
        const Work work = {
            db, "SELECT sum(distance) FROM position, ttt_legal_moves(board, ttt_turn(board))"};
        printf("every distance of a Connect Four position at ply %-2d %8.2f ms\n", ply,
               1e3 * time_sql(&work) / POSITIONS);
        sqlite3_free(sql);
        close_database(db);
    }
}

static void bench_filters(void) {
    sqlite3 *dbs[2] = {open_database(NULL), open_database(NULL)}, *db = dbs[0];
    for (int i = 0; i < 2; i++)
        run(dbs[i],
            "SELECT ttt_init();" COUNT_TO(
                "20000") "INSERT INTO ttt_games(x_player, o_player,"
                         " moves) SELECT 'p' || (i % 50), 'p' || (i / 50 % 50), ttt_continue('', "
                         "'random',"
                         " 'random', i) FROM n;"
                         "CREATE TABLE players AS SELECT DISTINCT x_player AS name FROM ttt_games");
    run(dbs[1], "INSERT INTO ttt_games(x_player, o_player, moves)"
                " VALUES ('a', 'b', '8x8k5:D4 E5 D5 D6 F4 E4')");
    const char *one = "SELECT * FROM ttt_skill WHERE player = 'p1'";
    const char *mistakes = "SELECT * FROM ttt_mistakes";
    compare("one player's skill, with others' 8x8 game / without", time_sql, &(Work){dbs[1], one},
            &(Work){db, one}, 9);
    compare_sql(db, "mistakes of players IN a table / all",
                "SELECT * FROM ttt_mistakes WHERE player IN (SELECT name FROM players)", mistakes);
    compare_sql(db, "skill in a correlated subquery / all",
                "SELECT (SELECT blunders FROM ttt_skill WHERE player = name) FROM players",
                "SELECT * FROM ttt_skill");
    compare_sql(db, "mistakes in a range of games / all",
                "SELECT * FROM ttt_mistakes WHERE game BETWEEN 10 AND 20", mistakes);
    for (int i = 0; i < 2; i++) close_database(dbs[i]);
}

// A million rows of each shape, beside the shell's own .import of the same file.
static void bench_logs(void) {
    static const char *const shapes[][2] = {{"games.csv", "from1"}, {"moves.csv", "rowcol1"}};
    char *shell = getenv("SQLITE3"), load[1100], import[1200], sql[1300], title[80];
    CHECK(shell, "SQLITE3 is not set: run this through make");
    snprintf(load, sizeof load, ".load %s", path_in("BUILD", "ttt"));
    for (int i = 0; i < 2 * COUNT(shapes); i++) {
        const char *name = shapes[i / 2][0], *path = path_in("SCRATCH", name);
        snprintf(import, sizeof import, ".import --csv '%s' log", path);
        sqlite3_snprintf(
            sizeof sql, sql,
            i % 2 ? "SELECT 1 WHERE ttt_import(readfile(%Q), %Q) NOT LIKE '%%rejected 0.%%'"
                  : "SELECT 1 FROM ttt_read(readfile(%Q), %Q) WHERE moves IS NULL",
            path, shapes[i / 2][1]);
        snprintf(title, sizeof title, "%s of %s / .import", i % 2 ? "ttt_import" : "ttt_read",
                 name);
        compare(title, time_process, (char *[]){shell, ":memory:", load, sql, NULL},
                (char *[]){shell, ":memory:", import, NULL}, 3);
    }
}

// Into a store in a file, which is emptied beforehand if `is_first` points to true.
static double time_import(const void *is_first) {
    char load[1100], store[1100], sql[1300];
    snprintf(load, sizeof load, ".load %s", path_in("BUILD", "ttt"));
    snprintf(store, sizeof store, "%s", path_in("SCRATCH", "imported.db"));
    sqlite3_snprintf(sizeof sql, sql, "SELECT 1 WHERE ttt_import(readfile(%Q), 'from1') IS NULL",
                     path_in("SCRATCH", "games.csv"));
    char *shell = getenv("SQLITE3");
    CHECK(shell, "SQLITE3 is not set: run this through make");
    if (*(const bool *)is_first) remove(store);
    return time_process((char *[]){shell, store, load, sql, NULL});
}

static void bench_imports(void) {
    compare("ttt_import of a million games / of the same again", time_import, &(bool){true},
            &(bool){false}, 2);
}

// Each file's games have the ids from 1, and many of them are in other files too.
static void bench_piles(void) {
#define IMPORT(pile, files)                                                                        \
    (char *[]){"sh", "-c",                                                                         \
               "cd \"$SCRATCH\" && rm -f pile.db && \"$BUILD/bin/ttt\" pile.db --no-grade "        \
               "--import $(seq -f " pile "%g.csv " files ") >/dev/null",                           \
               NULL}
    compare("ttt --import of 10,000 files of a game / of 1,000", time_process,
            IMPORT("one", "10000"), IMPORT("one", "1000"), 5);
    compare("ttt --import of 10,000 files of ten games / of 1,000", time_process,
            IMPORT("ten", "10000"), IMPORT("ten", "1000"), 5);
}

static void bench_start(void) {
    char load[1100];
    char *shell = getenv("SQLITE3");
    CHECK(shell, "SQLITE3 is not set: run this through make");
    snprintf(load, sizeof load, ".load %s", path_in("BUILD", "ttt"));
    compare("starting the shell with ttt / without", time_process,
            (char *[]){shell, ":memory:", load, "SELECT 1 WHERE 0", NULL},
            (char *[]){shell, ":memory:", "SELECT 1 WHERE 0", NULL}, 500);
}

// Both readers, on input that they read to its end and then refuse.
static void bench_long_input(void) {
    sqlite3 *db = open_database(NULL);
#define REFUSE(bytes)                                                                              \
    "SELECT ttt_board_error(text), ttt_moves_error(text) FROM (SELECT replace(hex(zeroblob(" bytes \
    " / 4)), '0', column1)"                                                                        \
    " || 'Z' AS text FROM (VALUES ('? '), ('[]'), (',,'), ('\"\"'), ('-\n'), ('1.')))"
    compare_sql(db, "reading 64,000 bytes / 8,000", REFUSE("64000"), REFUSE("8000"));

    // Each kind of log, with a long gap inside it.
#define READ_GAPS(lines)                                                                           \
    "SELECT moves FROM (VALUES ('moves|B2|~A1'), ('[{\"moves\": \"B2\"}~]'), "                     \
    "('(;B[aa])~(;B[bb])'),"                                                                       \
    " ('Piskvorky 9x9|5,5,0~Ada')), ttt_read(replace(replace(column1, '|', char(10)), '~',"        \
    " replace(hex(zeroblob(" lines " / 2)), '0', char(10))))"
    compare_sql(db, "logs with 800,000 blank lines / 100,000", READ_GAPS("800000"),
                READ_GAPS("100000"));
    close_database(db);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {
        {"start", bench_start},      {"boards", bench_boards},     {"games", bench_games},
        {"input", bench_long_input}, {"store", bench_store},       {"filters", bench_filters},
        {"logs", bench_logs},        {"pools", bench_pools},       {"imports", bench_imports},
        {"league", bench_league},    {"connect4", bench_connect4}, {"piles", bench_piles}};
    for (int i = 0; i < COUNT(parts); i++)
        if (argc == 2 && strcmp(argv[1], parts[i].name) == 0) {
            parts[i].run();
            return 0;
        }
    puts("usage: speed PART, where tests/bench/run.sh lists the parts");
    return 2;
}
