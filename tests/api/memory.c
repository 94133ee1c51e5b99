// Fails each allocation in turn. A statement gives its usual answer or SQLITE_NOMEM, makes its
// change whole or not at all, and leaks nothing.
#include "database.h"

static sqlite3_mem_methods system_memory;
static int countdown; // the allocation that takes it to 0 fails
static bool keep_failing, has_failed;

static bool should_fail(void) {
    if (has_failed && keep_failing) return true;
    if (countdown == 0 || --countdown > 0) return false;
    return has_failed = true;
}

static void *failing_malloc(int size) { return should_fail() ? NULL : system_memory.xMalloc(size); }

static void *failing_realloc(void *memory, int size) {
    return should_fail() ? NULL : system_memory.xRealloc(memory, size);
}

// Returns whether the failure was reached.
static bool stop_failing(void) {
    const bool failed = has_failed;
    countdown = 0;
    has_failed = false;
    return failed;
}

#define IN_PLAY "SELECT ttt_resume(1)"
#define STATE "SELECT group_concat(printf('%s %s %s', moves, board, turn)) FROM ttt_games"

static const struct {
    const char *setup, *sql;
} CASES[] = {
    {"", "SELECT ttt_valid(ttt_board_at('connect4:d d c c e'))"},
    {"", "SELECT ttt_outcome('5x4k3+gravity', 'X') || ttt_outcome('misere', 'X')"},
    {"", "SELECT x_player || moves FROM ttt_read('(;PB[Ada];B[hh])')"},
    {"",
     "SELECT x_player || moves FROM ttt_read(replace('Piskvorky 9x9|5,5,0|Ada', '|', char(10)))"},
    {"", "SELECT ttt_text(ttt_board(120010002.0)) || ttt_svg('X........', 'O') || "
         "ttt_dxf('X........')"},
    {"",
     "SELECT ttt_valid(1) || ttt_board_error(2) || ttt_moves_error(3) || ttt_board_at('B2', '1')"},
    {"", "SELECT ttt_outcome('4x4k3', 'X') || ttt_strategy_move('5x5k3', 'X', 'strong')"},
    {"", "SELECT ttt_group_moves(column1, column2, 'from0') FROM (VALUES ('2', 0), (1, 4))"},
    {"", "SELECT group_concat(verdict || best_name || arg_moves) FROM ttt_review('B2 B1')"},
    {"", "SELECT group_concat(verdict) FROM ttt_review('4x3k3:B2 B1 C2')"},
    {"", "SELECT group_concat(outcome || best) FROM ttt_legal_moves('4x3k3:XO../..../....', 'X')"},
    {"", "SELECT group_concat(moves || fields) FROM ttt_read('game,,cell' || char(10) || '1,,B2', "
         "NULL, NULL, '{\"cell\": \"cell\"}')"},
    {"",
     "SELECT group_concat(moves || fields) FROM ttt_read('[{\"x\": 1, \"moves\": [5]}]', 'from1')"},
    {IN_PLAY, "SELECT group_concat(rating || accuracy) FROM ttt_ratings"},
    {IN_PLAY, "SELECT ttt_import(x'6232206131')"},
    {IN_PLAY "; SELECT ttt_import('{\"id\": 1, \"moves\": \"B2\"}')",
     "SELECT ttt_import('{\"id\": 1, \"moves\": \"B2 A1\"} {\"a\": {\"x\": \"b\"}, \"c\": NaN} "
     "{]')"},
    {IN_PLAY, "SELECT group_concat(games) FROM ttt_scoreboard('[1]')"},
    {"", "SELECT ttt_format('B2', 'sgf', 'Ada', 'Bo') || ttt_format('', 'from1')"},
    {"", "SELECT group_concat(moves || reason) FROM ttt_match('hard', 'SELECT 10', 2)"},
    {"SELECT ttt_new_game('4x3k3:B2', 'none')", "SELECT ttt_grade()"},
    {IN_PLAY, "SELECT group_concat(accuracy || average_loss) FROM ttt_skill"},
    {"", "SELECT answer || ending FROM ttt_audit('SELECT instr(:board, ''.'')')"},
    {"", "SELECT ttt_explain('B2 B1') || ttt_game_svg('B2 B1') || ttt_help('cell')"},
    {"", "SELECT ttt_init()"},
    {IN_PLAY, "SELECT ttt_rematch()"},
    {IN_PLAY, "SELECT ttt_hint()"},
    {IN_PLAY, "SELECT ttt_play('C3')"},
    {IN_PLAY, "SELECT ttt_move(1, 'C3', 'X', 'B2 A1')"},
    {IN_PLAY "; BEGIN", "UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'C3'"},
    {IN_PLAY, "UPDATE ttt_sheet SET B = '' WHERE row = 2"},
    {IN_PLAY,
     "SELECT group_concat(b.rowid || b.games) FROM ttt_cells AS a LEFT JOIN ttt_explorer AS b"
     " ON b.board = iif(a.cell = 5, '.........', a.name)"},
};

// A store with a game in it, made once because making it takes longer than a trial.
static void restore_store(sqlite3 *db) {
    static unsigned char image[131072];
    static sqlite3_int64 size;
    if (size == 0) {
        sqlite3 *source = open_database(NULL);
        run(source, "SELECT ttt_new_game('X', 'X', 'classic'), ttt_play('B2')");
        unsigned char *bytes = sqlite3_serialize(source, "main", &size, 0);
        CHECK(bytes && size <= (sqlite3_int64)sizeof image, "cannot copy the store");
        memcpy(image, bytes, size);
        sqlite3_free(bytes);
        close_database(source);
    }
    unsigned char *copy = memcpy(sqlite3_malloc(sizeof image), image, size);
    CHECK(sqlite3_deserialize(db, "main", copy, size, sizeof image,
                              SQLITE_DESERIALIZE_FREEONCLOSE) == SQLITE_OK,
          "cannot restore the store");
}

static void describe_store(sqlite3 *db, char state[ANSWER_SIZE]) {
    const bool exists = strcmp(ask(db, "SELECT count(*) FROM sqlite_schema"), "0") != 0;
    snprintf(state, ANSWER_SIZE, "%s", exists ? ask(db, STATE) : "no store");
    if (exists) expect(db, "SELECT count(*) FROM sqlite_schema", "25");
}

typedef struct {
    int code;
    bool failed;
    char answer[ANSWER_SIZE], before[ANSWER_SIZE], after[ANSWER_SIZE];
} Trial;

static Trial try_case(int index, int failing_allocation) {
    Trial trial = {0};
    sqlite3 *db = open_database(NULL);
    if (strstr(CASES[index].setup, IN_PLAY)) restore_store(db);
    run(db, CASES[index].setup);
    describe_store(db, trial.before);
    countdown = failing_allocation;
    sqlite3_stmt *statement;
    trial.code = sqlite3_prepare_v2(db, CASES[index].sql, -1, &statement, NULL);
    const bool has_row = trial.code == SQLITE_OK && sqlite3_step(statement) == SQLITE_ROW;
    trial.failed = stop_failing();
    if (has_row) snprintf(trial.answer, ANSWER_SIZE, "%s", sqlite3_column_text(statement, 0));
    if (statement) trial.code = sqlite3_finalize(statement);
    CHECK(sqlite3_get_autocommit(db) || strstr(CASES[index].setup, "BEGIN"),
          "%s left a transaction open", CASES[index].sql);
    describe_store(db, trial.after);
    close_database(db);
    CHECK(sqlite3_memory_used() == 0, "%s leaks at allocation %d", CASES[index].sql,
          failing_allocation);
    return trial;
}

static void check_case(int index) {
    const Trial usual = try_case(index, 0);
    CHECK(usual.code == SQLITE_OK, "%s", CASES[index].sql);
    for (int allocation = 1;; allocation++) {
        keep_failing = allocation % 2; // a lasting shortage also fails the reporting of the error
        const Trial trial = try_case(index, allocation);
        if (!trial.failed) return;
        const bool whole = strcmp(trial.after, usual.after) == 0;
        CHECK(trial.code == SQLITE_OK
                  ? whole && strcmp(trial.answer, usual.answer) == 0
                  : trial.code == SQLITE_NOMEM && (whole || strcmp(trial.after, trial.before) == 0),
              "%s\n    allocation %d: code %d, answer %s, store %s", CASES[index].sql, allocation,
              trial.code, trial.answer, trial.after);
    }
}

static void check_loading(bool again) {
    keep_failing = false;
    for (int allocation = 1, failed = true; failed; allocation++) {
        sqlite3 *db;
        CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK &&
                  sqlite3_enable_load_extension(db, 1) == SQLITE_OK,
              "cannot open");
        if (again) {
            load_ttt(db);
            run(db, "SELECT ttt_best_move('4x3k3', 'X'), ttt_best_move('.........', 'X'); SELECT * "
                    "FROM ttt_cells");
        }
        countdown = allocation;
        const int code = sqlite3_load_extension(db, path_in("BUILD", "ttt"), NULL, NULL);
        failed = stop_failing();
        CHECK(failed || code == SQLITE_OK, "loading gave %d", code);
        if (code == SQLITE_OK) expect(db, "SELECT ttt_best_move('XX.......', 'O')", "3");
        close_database(db);
        CHECK(sqlite3_memory_used() == 0, "loading leaks at allocation %d", allocation);
    }
}

static void check_cache_size(void) {
    sqlite3 *db = open_database(NULL);
    run(db, "SELECT * FROM ttt_help"); // SQLite allocates its own page cache for the first table
    const sqlite3_int64 start = sqlite3_memory_used(), slack = 16 << 10;
    run(db, "SELECT ttt_config('cache_mb', 2), ttt_winner('5x5k4')");
    CHECK(sqlite3_memory_used() - start < slack, "the cache came before it was needed");
    sqlite3_memory_highwater(true);
    run(db, "SELECT ttt_best_move('7x4k4', 'X'), ttt_strategy_move('7x4k4', 'X', 'strong')");
    CHECK(sqlite3_memory_highwater(false) - start < (2 << 20) + slack,
          "the cache outgrew cache_mb");
    close_database(db);
}

int main(void) {
    CHECK(sqlite3_config(SQLITE_CONFIG_GETMALLOC, &system_memory) == SQLITE_OK, "no allocator");
    sqlite3_mem_methods failing = system_memory;
    failing.xMalloc = failing_malloc;
    failing.xRealloc = failing_realloc;
    CHECK(sqlite3_config(SQLITE_CONFIG_MALLOC, &failing) == SQLITE_OK &&
              sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0) == SQLITE_OK &&
              sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1) == SQLITE_OK,
          "cannot configure SQLite");
    check_cache_size();
    check_loading(false);
    check_loading(true);
    for (int i = 0; i < COUNT(CASES); i++) check_case(i);
    return 0;
}
