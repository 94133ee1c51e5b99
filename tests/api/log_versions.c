// However a log is cut, shuffled, grown or saved again, each of its games is stored once.
#include "base/base.h"
#include "database.h"

enum { GAMES = 40, MOST_ROWS = 9 * GAMES, TEXT_SIZE = 64 * MOST_ROWS };

typedef struct {
    int game, ply; // the ply is 0 for a row that has a whole game
} Row;

static uint64_t dice;
static char moves[GAMES][32], text[TEXT_SIZE];
static Row rows[MOST_ROWS];
static int row_count;
static bool has_ids, is_row_per_move;

static int roll(int sides) { return (int)(split_mix(dice++) % (uint64_t)sides); }
static int plies_of(int game) { return (int)(strlen(moves[game]) + 1) / 3; }

static void invent_log(sqlite3 *db) {
    char sql[128];
    row_count = 0;
    for (int game = 0; game < GAMES; game++) {
        snprintf(sql, sizeof sql, "SELECT ttt_continue('', 'random', 'random', %d)", roll(1 << 30));
        snprintf(moves[game], sizeof moves[game], "%.31s", ask(db, sql));
        if (game == 20)
            memcpy(moves[game], moves[14], sizeof *moves); // a twin, with the same players
        for (int ply = is_row_per_move; ply <= is_row_per_move * plies_of(game); ply++)
            rows[row_count++] = (Row){game, ply};
    }
}

// The rows from `first` to `end`. With a row per game, the last game may still be going on.
static void save_log(int first, int end, bool is_shuffled, bool cuts_last_game) {
    const char *separator = roll(2) ? "," : ";", *line_end = roll(2) ? "\n" : "\r\n";
    const bool has_note = roll(2), is_upper = roll(2), has_decimals = roll(2);
    int order[MOST_ROWS], size = 0;
    for (int i = first; i < end; i++) {
        const int other = is_shuffled ? first + roll(i - first + 1) : i;
        order[i] = other < i ? order[other] : i;
        order[other] = i;
    }
    size += sprintf(text, "%s%s%s%s%s%s", has_ids ? (is_upper ? "GAME|" : "game|") : "",
                    is_upper ? "X Player|O Player|" : "x_player|o_player|",
                    is_row_per_move ? "ply|cell" : "moves", has_note ? "|note" : "", line_end, "");
    for (int i = first; i < end; i++) {
        const Row row = rows[order[i]];
        const int length = cuts_last_game && order[i] == end - 1 ? 8 : 31;
        if (has_ids) size += sprintf(text + size, has_decimals ? "%d.0|" : "%d|", row.game + 1);
        size += sprintf(text + size, row.game % 2 ? "Ada|Bo|" : "Bo|Ada|");
        if (is_row_per_move)
            size += sprintf(text + size, "%d|%.2s", row.ply,
                            &moves[row.game][3 * (size_t)(row.ply - 1)]);
        else
            size += sprintf(text + size, "%.*s", length, moves[row.game]);
        size += sprintf(text + size, "%s%s", has_note ? "|fine" : "", line_end);
    }
    for (char *at = text; (at = strchr(at, '|'));) *at = *separator;
}

static void import_log(sqlite3 *db) {
    char *sql = sqlite3_mprintf("SELECT ttt_import(%Q)", text);
    run(db, sql);
    sqlite3_free(sql);
}

static void check_each_game_once(sqlite3 *db, int seed) {
    char sql[128];
    CHECK(ask_number(db, "SELECT count(*) FROM ttt_games") == GAMES, "seed %d: %s games", seed,
          ask(db, "SELECT count(*) FROM ttt_games"));
    for (int game = 0; game < GAMES; game++) {
        int copies = 0;
        for (int other = 0; other < GAMES; other++)
            copies += strcmp(moves[game], moves[other]) == 0;
        snprintf(sql, sizeof sql, "SELECT count(*) FROM ttt_games WHERE moves = '%.31s'",
                 moves[game]);
        CHECK(ask_number(db, sql) == copies, "seed %d: game %d", seed, game + 1);
    }
}

static void try_history(int seed) {
    sqlite3 *db = open_database(NULL);
    dice = split_mix((uint64_t)seed);
    has_ids = seed % 2;
    is_row_per_move = seed / 2 % 2;
    invent_log(db);
    const bool may_shuffle = has_ids || !is_row_per_move, rotates = has_ids && seed / 4 % 2;
    const int least = has_ids ? 1 : row_count / 8;
    for (int end = 0; end < row_count;) {
        const int first = rotates && end > 0 ? end - 1 - roll(end < 12 ? end : 12) : 0;
        end += least + roll(row_count / 3);
        if (end > row_count) end = row_count;
        save_log(first, end, may_shuffle && !rotates && end > row_count / 8 && roll(3) == 0,
                 end < row_count && roll(2));
        import_log(db);
    }
    check_each_game_once(db, seed);
    for (int copy = 0; copy < 4; copy++) {
        save_log(0, least + roll(row_count - least + 1), may_shuffle && roll(2), roll(2));
        import_log(db);
    }
    check_each_game_once(db, seed);
    close_database(db);
}

int main(int argc, char **argv) {
    const int histories = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 120;
    for (int seed = 0; seed < histories; seed++) try_history(seed);
    return 0;
}
