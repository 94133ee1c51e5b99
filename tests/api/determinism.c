// A deterministic function gives its one answer or an error, whatever the settings are and whatever
// the connection has asked before. So it cannot corrupt an index.
#include "database.h"

// Every deterministic function that can search has a call here, of the game ?1.
#define BOARD "ttt_board_at(?1)"
#define TURN "ttt_turn(" BOARD ")"
static const char *const CALLS[] = {
    "ttt_accuracy(?1, 'X')",
    "ttt_best_move(" BOARD ", " TURN ")",
    "ttt_continue(?1, 'hard', NULL, 7)",
    "ttt_distance(" BOARD ", " TURN ")",
    "ttt_game_svg(?1)",
    "ttt_outcome(" BOARD ", " TURN ")",
    "ttt_store_value('moves', ?1, NULL, 'perfect', NULL, 1)",
    "ttt_strategy_move(" BOARD ", " TURN ", 'strong')",
    "ttt_svg(" BOARD ", " TURN ")",
};

static const char NEVER_SEARCH[] =
    " ttt_board ttt_board_at ttt_board_error ttt_cell ttt_cell_name ttt_dxf ttt_first"
    " ttt_format ttt_group_moves ttt_help ttt_moves ttt_moves_error ttt_orient ttt_orient_cell "
    "ttt_place"
    " ttt_plies ttt_rules ttt_store_check ttt_store_stale ttt_text ttt_turn ttt_valid ttt_version"
    " ttt_winner ";

static const char *const GAMES[] = {
    "5x5k4:A5 D1 B5 B4 C5 D5 D4 D3",
    "4x3k3+misere:A1 B2",
    "5x4k4+gravity:C4 C3 A4 B4",
    "9x3k3:A1 I3 E2 A3",
};

static const int SETTINGS[][2] = {{10, 64}, {2000, 1}, {5000000, 1}, {0, 200}, {10, 200}};

// NULL for the error at the limit. Free it with sqlite3_free.
static char *answer(sqlite3 *db, const char *call, const char *game) {
    sqlite3_stmt *statement;
    char sql[200], *text = NULL;
    snprintf(sql, sizeof sql, "SELECT quote(%s)", call);
    CHECK(sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK &&
              sqlite3_bind_text(statement, 1, game, -1, SQLITE_STATIC) == SQLITE_OK,
          "%s", sqlite3_errmsg(db));
    if (sqlite3_step(statement) == SQLITE_ROW)
        text = sqlite3_mprintf("%s", sqlite3_column_text(statement, 0));
    CHECK(text || strstr(sqlite3_errmsg(db), "search_limit"), "%s", sqlite3_errmsg(db));
    sqlite3_finalize(statement);
    return text;
}

static int check_is_listed(void *unused UNUSED, int count UNUSED, char **name,
                           char **title UNUSED) {
    char word[100];
    snprintf(word, sizeof word, " %s ", *name);
    bool is_listed = strstr(NEVER_SEARCH, word);
    snprintf(word, sizeof word, "%s(", *name);
    for (int i = 0; i < COUNT(CALLS); i++) is_listed |= strstr(CALLS[i], word) == CALLS[i];
    CHECK(is_listed, "%s is deterministic, and this test does not know it", *name);
    return 0;
}

int main(void) {
    sqlite3 *warm = open_database(NULL);
    CHECK(sqlite3_exec(
              warm,
              "SELECT name FROM pragma_function_list WHERE name GLOB 'ttt_*' AND flags & 2048",
              check_is_listed, NULL, NULL) == SQLITE_OK,
          "%s", sqlite3_errmsg(warm));
    for (int i = 0; i < COUNT(CALLS) * COUNT(GAMES); i++) {
        const char *call = CALLS[i % COUNT(CALLS)], *game = GAMES[i / COUNT(CALLS)];
        sqlite3 *cold = open_database(NULL);
        char *expected = answer(cold, call, game);
        close_database(cold);
        for (int j = 0; expected && j < COUNT(SETTINGS); j++) {
            char sql[100];
            snprintf(sql, sizeof sql,
                     "SELECT ttt_config('search_limit', %d), ttt_config('cache_mb', %d)",
                     SETTINGS[j][0], SETTINGS[j][1]);
            run(warm, sql);
            char *got = answer(warm, call, game);
            CHECK(!got || strcmp(got, expected) == 0, "%s of %s after %s", call, game, sql);
            sqlite3_free(got);
        }
        sqlite3_free(expected);
    }

    run(warm, "SELECT ttt_config('search_limit', 5000000);"
              "CREATE TABLE t(moves); CREATE INDEX picture ON t(ttt_game_svg(moves));"
              "INSERT INTO t VALUES ('5x5k4:A5 D1 B5 B4 C5 D5 D4 D3');"
              "SELECT ttt_config('search_limit', 10)");
    expect(warm, "PRAGMA integrity_check", "ok");
    close_database(warm);
    return 0;
}
