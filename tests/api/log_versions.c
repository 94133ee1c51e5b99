// However a log is cut, grown or saved again, each of its games is stored once. And however it is
// edited, only 'replace' changes a stored result or takes a move away.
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

// In half of the stores, a log has so many others before it that it is found by its marks.
static sqlite3 *open_store(int seed) {
    sqlite3 *db = open_database(NULL);
    run(db, "SELECT ttt_init()");
    if (seed / 8 % 2)
        run(db,
            "SELECT ttt_import('moves' || char(10) || 'B2 ' || value)"
            " FROM json_each('[\"A1\", \"A2\", \"A3\", \"B1\", \"B3\"]'); DELETE FROM ttt_games");
    return db;
}

static void try_history(int seed) {
    sqlite3 *db = open_store(seed);
    dice = split_mix((uint64_t)seed);
    has_ids = seed % 2;
    is_row_per_move = seed / 2 % 2;
    invent_log(db);
    const bool may_shuffle = has_ids, rotates = has_ids && seed / 4 % 2;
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
    save_log(0, row_count, has_ids || !is_row_per_move, false);
    import_log(db);
    check_each_game_once(db, seed);
    close_database(db);
}

// A few short games among a few players, so that logs agree and differ by chance in every way.
static void invent_small_log(int games, int first_id) {
    static const char *const plays[] = {"B2 A1 C3 C1 B1 B3 A3 A2 C2", "B2 A1 C3 A3 A2 C2 B1 B3 C1",
                                        "A1 B1 A2 B2 C3 B3"};
    static const char *const winners[] = {"", "", "X", "O", "draw"};
    int size = sprintf(text, "%sx_player,o_player,winner,%s\n", has_ids ? "game," : "",
                       is_row_per_move ? "ply,cell" : "moves");
    for (int game = first_id; game < first_id + games; game++) {
        const bool is_edited = roll(8) == 0;
        const char *play = plays[(game + is_edited * roll(3)) % 3], *name = roll(30) ? "Ada" : "Cy";
        const int plies = is_edited ? 1 + roll(5) : (int)(strlen(play) + 1) / 3 - game % 2 * 2;
        const char *winner = is_edited ? winners[roll(COUNT(winners))] : "";
        for (int ply = 1; ply <= (is_row_per_move ? plies : 1); ply++) {
            if (has_ids) size += sprintf(text + size, "%d,", game);
            size += sprintf(text + size, "%s,Bo,%s,", name, winner);
            size += is_row_per_move ? sprintf(text + size, "%d,%.2s\n", ply, play + 3 * (ply - 1))
                                    : sprintf(text + size, "%.*s\n", 3 * plies - 1, play);
        }
    }
}

// Returns how often the import asked.
static int try_edits(int seed) {
    static const char harmed[] =
        "SELECT count(*) FROM before AS b LEFT JOIN ttt_games AS g USING (id) WHERE NOT coalesce("
        " g.moves LIKE b.moves || '%' AND coalesce(g.winner IS b.winner OR b.winner IS NULL, 0)"
        " AND g.x_player = b.x_player, 0)";
    static const char state[] = "SELECT count(*) || total(id * length(moves)) FROM ttt_games";
    sqlite3 *db = open_store(seed);
    char before[ANSWER_SIZE];
    int questions = 0;
    dice = split_mix((uint64_t)seed);
    has_ids = seed % 2;
    is_row_per_move = seed / 2 % 2;
    run(db, "CREATE TABLE before AS SELECT * FROM ttt_games");
    for (int round = 0; round < 8; round++) {
        invent_small_log(1 + roll(12), 1 + roll(3));
        run(db, "DELETE FROM before; INSERT INTO before SELECT * FROM ttt_games");
        snprintf(before, sizeof before, "%s", ask(db, state));
        char *plain = sqlite3_mprintf("SELECT ttt_import(%Q)", text);
        const bool replaces = roll(2);
        char *answered = sqlite3_mprintf("SELECT ttt_import(%Q, NULL, NULL, NULL, NULL, %Q)", text,
                                         replaces ? "replace" : "add");
        const bool asks = attempt(db, plain) != SQLITE_OK;
        questions += asks;
        CHECK(!asks || strstr(sqlite3_errmsg(db), "'replace'"), "seed %d: %s", seed,
              sqlite3_errmsg(db));
        if (asks) expect(db, state, before);
        if (asks) run(db, answered);
        CHECK((asks && replaces) || ask_number(db, harmed) == 0, "seed %d, round %d", seed, round);
        snprintf(before, sizeof before, "%s", ask(db, state));
        run(db, answered);
        CHECK(strcmp(ask(db, state), before) == 0, "seed %d, round %d: twice", seed, round);
        sqlite3_free(plain);
        sqlite3_free(answered);
    }
    close_database(db);
    return questions;
}

int main(int argc, char **argv) {
    const int histories = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 120;
    int questions = 0;
    for (int seed = 0; seed < histories; seed++) {
        try_history(seed);
        questions += try_edits(seed);
    }
    CHECK(questions > histories / 2, "the logs are too unlike: only %d questions", questions);
    return 0;
}
