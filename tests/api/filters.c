// Each report gives what an ordinary copy of it gives, under seeded filters, joins and collations.
#include "base/base.h"
#include "database.h"

typedef struct {
    const char *name, *row, *columns[3];
} Report;

static const Report REPORTS[] = {
    {"ttt_scoreboard", "player, strategy, games, wins", {"player", "strategy", "games"}},
    {"ttt_skill", "player, strategy, graded, blunders", {"player", "strategy", "player"}},
    {"ttt_mistakes", "game, ply, player, best_name", {"player", "strategy", "game"}},
    {"ttt_explorer", "board, name, outcome, games", {"board", "board", "games"}},
    {"ttt_ratings", "player, strategy, rating, critical", {"player", "strategy", "games"}},
    {"ttt_scoreboard('[1, 2, 3, 5, 8, 13]')",
     "player, strategy, games, wins",
     {"player", "strategy", "games"}},
    {"ttt_mistakes((SELECT '[1, 2, 3, 5, 8, 13]'))",
     "game, ply, player, best_name",
     {"player", "strategy", "game"}},
    {"ttt_cells", "game, cell, ply", {"game", "game", "cell"}},
};

static const char *const VALUES[] = {
    "'trout'", "'TROUT'", "'trout '", "7",     "7.0",         "'7'",         "'07'",  "NULL",
    "x'37'",   "3.5",     "'cad'",    "'CAD'", "'....X....'", "'....x....'", "' 12'", "-1e99",
};
static const char *const COLLATIONS[] = {"", "", "COLLATE NOCASE", "COLLATE RTRIM"};
static const char *const OPERATORS[] = {"=", "=", "=", "IS", "<", "<=", ">", ">="};
static const char *const OTHERS[] = {"as_text", "as_integer", "as_real", "as_blob", "as_nocase"};

static char *random_condition(const Report *report) {
    const char *column = ANY(report->columns), *collation = ANY(COLLATIONS);
    switch (random_below(6)) {
    case 0: return sqlite3_mprintf("r.%s IN (%s, %s)", column, ANY(VALUES), ANY(VALUES));
    case 1: return sqlite3_mprintf("r.%s IN (SELECT %s %s)", column, ANY(VALUES), collation);
    case 2: return sqlite3_mprintf("r.%s IN (SELECT %s FROM other)", column, ANY(OTHERS));
    case 3: return sqlite3_mprintf("o.%s %s r.%s", ANY(OTHERS), ANY(OPERATORS), column);
    case 4: return sqlite3_mprintf("r.%s = o.%s %s", column, ANY(OTHERS), collation);
    default:
        return sqlite3_mprintf("r.%s %s %s %s", column, ANY(OPERATORS), ANY(VALUES), collation);
    }
}

static void hash_row(sqlite3_context *context, int count UNUSED, sqlite3_value **values) {
    const unsigned char *text = sqlite3_value_text(values[0]);
    const uint64_t hash = fnv_add(FNV_START, text, (size_t)sqlite3_value_bytes(values[0]));
    sqlite3_result_int64(context, (sqlite3_int64)(split_mix(hash) >> 24));
}

// A digest of the rows that does not depend on their order.
static char *digest_query(const Report *report, const char *table, int shape, const char *where) {
    static const char *const shapes[] = {
        "SELECT %s AS line FROM other AS o JOIN %s AS r ON %s",
        "SELECT %s AS line FROM other AS o LEFT JOIN %s AS r ON %s",
        "SELECT (SELECT count(*) || ' ' || sum(hash(%s)) FROM %s AS r WHERE %s) AS line FROM other "
        "AS o",
    };
    char line[100];
    snprintf(line, sizeof line, "printf('%%Q%%Q%%Q%%Q', %s)", report->row);
    return sqlite3_mprintf("SELECT count(*) || ' ' || coalesce(sum(hash(line)), 0) FROM (%z)",
                           sqlite3_mprintf(shapes[shape], line, table, where));
}

static void check_filter(sqlite3 *db, const Report *report) {
    char *where = random_condition(report);
    if (random_below(3) == 0)
        where = sqlite3_mprintf("(%z %s %z)", where, random_below(2) ? "AND" : "OR",
                                random_condition(report));
    const int shape = random_below(3);
    char *of_copy = digest_query(report, "copy", shape, where);
    char *of_report = digest_query(report, report->name, shape, where);
    char expected[ANSWER_SIZE];
    snprintf(expected, sizeof expected, "%s", ask(db, of_copy));
    expect(db, of_report, expected);
    sqlite3_free(of_copy);
    sqlite3_free(of_report);
    sqlite3_free(where);
}

int main(void) {
    sqlite3 *db = open_database(NULL);
    CHECK(sqlite3_create_function(db, "hash", 1, SQLITE_UTF8, NULL, hash_row, NULL, NULL) ==
              SQLITE_OK,
          "hash");
    expect(db, "SELECT hash('trout') = hash('tront')", "0");
    run(db, "SELECT ttt_init(); PRAGMA automatic_index = OFF;"
            "WITH name(name) AS (VALUES ('trout'), ('Trout'), ('7'), ('07'), (NULL))"
            " INSERT INTO ttt_games(x_player, o_player, o_strategy, moves)"
            " SELECT x.name, o.name, iif(o.name IS NULL, 'cad', NULL), ttt_continue("
            " iif(x.name = '7', '4x3k3', ''), 'random', 'random', row_number() OVER ())"
            " FROM name AS x, name AS o WHERE x.name IS NOT o.name;"
            "CREATE TABLE other(as_text TEXT, as_integer INTEGER, as_real REAL, as_blob,"
            " as_nocase TEXT COLLATE NOCASE);"
            "INSERT INTO other SELECT column1, column1, column1, column1, column1 FROM"
            " (VALUES ('TROUT'), (7), ('trout'), (NULL), ('....x....'), ('cad'), ('07'))");
    for (const Report *report = REPORTS; report < REPORTS + COUNT(REPORTS); report++) {
        char copy[400];
        snprintf(copy, sizeof copy,
                 "DROP TABLE IF EXISTS copy; CREATE TABLE copy AS SELECT * FROM %s", report->name);
        run(db, copy);
        for (int i = 0; i < 150; i++) check_filter(db, report);
    }
    close_database(db);
    return 0;
}
