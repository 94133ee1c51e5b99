// Whatever its shape, an UPDATE of ttt_cells or ttt_sheet makes one move or changes no game. What
// to expect comes from counting the rows that the same FROM and WHERE select.
#include "database.h"

#define STATE "SELECT group_concat(printf('%s/%s/%s', moves, board, updated_at)) FROM ttt_games"
#define MARKS "SELECT sum(ttt_plies(moves)) FROM ttt_games"

typedef struct {
    const char *table, *mark;
    const char *sets[4], *conditions[12];
} Shapes;

static const Shapes SHAPES[] = {
    {"ttt_cells",
     "mark",
     {"mark = 'X'", "mark = 'X', winning = 0", "mark = 'X', ply = ply, name = name",
      "(mark, row) = (SELECT 'X', row)"},
     {"name = 'C3'", "game = 1", "game = 2", "game IN (1, 2)", "cell = 9", "cell > 7",
      "t.rowid > 0", "t.rowid = (SELECT max(rowid) FROM ttt_cells)", "(game = 1 AND cell = 9)",
      "(game = 2 AND name = 'B2')", "game = (SELECT min(game) FROM ttt_cells WHERE mark IS NULL)",
      "EXISTS (SELECT 1 FROM ttt_cells AS c WHERE c.game = t.game AND c.cell = t.cell + 8)"}},
    {"ttt_sheet",
     "A",
     {"A = 'X'", "A = 'X', row = row", "A = 'X', B = B", "A = 'X', B = B, C = C, row = row"},
     {"row = 1", "row = 2", "row = 3", "row > 1", "t.rowid > 0", "t.rowid = 2", "row IN (1, 3)",
      "B = ''", "B <> ''", "row = (SELECT max(row) FROM ttt_sheet)", "t.rowid < 2", "1"}},
};

static const char *const MODES[] = {"",          "OR ABORT",   "OR FAIL",
                                    "OR IGNORE", "OR REPLACE", "OR ROLLBACK"};
static const char *const JOINS[] = {NULL, NULL, "(VALUES (1))", "(VALUES (1), (2))",
                                    "(SELECT id AS other FROM ttt_games)"};

// Returns whether it made a move.
static bool check_update(sqlite3 *db, const Shapes *shapes) {
    const char *join = ANY(JOINS), *mode = ANY(MODES);
    char where[400], count[600], update[600], before[ANSWER_SIZE];
    snprintf(where, sizeof where, "WHERE %s %s %s %s %s", ANY(shapes->conditions),
             random_below(4) ? "AND" : "OR", ANY(shapes->conditions),
             random_below(4) ? "AND" : "OR", ANY(shapes->conditions));
    snprintf(count, sizeof count,
             "SELECT iif(count(DISTINCT t.rowid) = 1, coalesce(min(%s), '') = '', 0)"
             " FROM %s AS t, %s %s",
             shapes->mark, shapes->table, join ? join : "(SELECT 1)", where);
    snprintf(update, sizeof update, "UPDATE %s %s AS t SET %s %s %s %s", mode, shapes->table,
             ANY(shapes->sets), join ? "FROM" : "", join ? join : "", where);

    run(db, "UPDATE ttt_games SET moves = 'B2 A1', updated_at = date('2020-01-01', (random() % 999)"
            " || ' days') || random()");
    snprintf(before, sizeof before, "%s", ask(db, STATE));
    const bool is_one_move = ask_number(db, count);
    if (random_below(2)) run(db, "BEGIN");
    const int code = attempt(db, update);
    if (is_one_move)
        CHECK(code == SQLITE_OK && ask_number(db, MARKS) == 5, "%s gave %d", update, code);
    else
        CHECK(strcmp(ask(db, STATE), before) == 0, "%s changed a game", update);
    if (!sqlite3_get_autocommit(db)) run(db, "COMMIT");
    return is_one_move;
}

// The statements that a transaction keeps must not stop the connection from closing, even where
// they refer to the table that keeps them.
static void check_closing_in_a_transaction(void) {
    sqlite3 *db = open_database(NULL);
    run(db, "SELECT ttt_new_game(); CREATE TABLE seen(marks);"
            "CREATE TRIGGER watch AFTER UPDATE ON ttt_games BEGIN"
            " INSERT INTO seen SELECT count(mark) FROM ttt_cells; END;"
            "BEGIN; UPDATE ttt_cells SET mark = 'X' WHERE name = 'A1'");
    close_database(db);
}

static void check_refused_putting_back(sqlite3 *db) {
    run(db, "UPDATE ttt_games SET moves = '';"
            "CREATE TRIGGER no_take_backs BEFORE UPDATE ON ttt_games"
            " WHEN length(NEW.moves) < length(OLD.moves) BEGIN SELECT RAISE(ABORT, 'no'); END;"
            "BEGIN");
    const int code =
        attempt(db, "UPDATE OR IGNORE ttt_cells SET mark = 'X' FROM (VALUES (1)) WHERE cell = 9");
    CHECK(code == SQLITE_ERROR, "%d", code);
    const bool warned = strstr(sqlite3_errmsg(db), "may remain until you ROLLBACK");
    CHECK(warned || ask_number(db, MARKS) == 0, "a move was kept in silence");
    run(db, "ROLLBACK");
}

int main(void) {
    enum { TRIALS = 3000 };
    sqlite3 *db = open_database(NULL);
    run(db, "SELECT ttt_new_game('X', 'X', 'none'), ttt_rematch()");
    int moves = 0;
    for (int i = 0; i < TRIALS; i++) moves += check_update(db, &SHAPES[i % 2]);
    CHECK(moves > TRIALS / 10 && moves < TRIALS * 9 / 10, "%d moves is one-sided", moves);
    check_refused_putting_back(db);
    close_database(db);
    check_closing_in_a_transaction();
    return 0;
}
