// Error codes, and files that cannot take a move.
#include "database.h"

#define MOVE "UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'C3'"
#define STATE "SELECT group_concat(moves) FROM ttt_games"

static void check_codes(sqlite3 *db) {
    static const char *const modes[] = {"ABORT", "FAIL", "IGNORE", "REPLACE", "ROLLBACK"};
    expect_error(db, "SELECT ttt_winner('X')", SQLITE_ERROR, "1 cell");
    expect_error(db, "SELECT ttt_place('X........', 1, 'O')", SQLITE_CONSTRAINT, "taken");
    expect_error(db, "SELECT ttt_play('B2')", SQLITE_CONSTRAINT, "taken");
    expect_error(db, "SELECT * FROM ttt_review('A1 A1')", SQLITE_CONSTRAINT, "ply 2");
    expect_error(db, "INSERT INTO ttt_games(moves) VALUES ('A1 A1')", SQLITE_CONSTRAINT, "ply 2");
    expect_error(db, "UPDATE ttt_sheet SET A = 'X' WHERE row = 1", SQLITE_CONSTRAINT, "taken");
    for (int i = 0; i < COUNT(modes); i++) {
        char sql[100]; // the first of these cells is taken, and that must not hide the larger
                       // mistake
        snprintf(sql, sizeof sql, "BEGIN; UPDATE OR %s ttt_cells SET mark = 'X' WHERE row = 1",
                 modes[i]);
        expect_error(db, sql, SQLITE_ERROR, "one move");
        expect(db, "COMMIT;" STATE, "B2 A1");
    }
}

static void check_read_only(sqlite3 *db) {
    sqlite3 *reader;
    CHECK(sqlite3_open_v2(sqlite3_db_filename(db, "main"), &reader, SQLITE_OPEN_READONLY, NULL) ==
              SQLITE_OK,
          "cannot open");
    load_ttt(reader);
    expect(reader, "SELECT ttt_init(), ttt_resume(), ttt_hint(), ttt_current_game()", "1");
    expect_error(reader, "SELECT ttt_play('C3')", SQLITE_READONLY,
                 "ttt_play: attempt to write a readonly");
    expect_error(reader, "SELECT ttt_new_game()", SQLITE_READONLY, "readonly");
    expect_error(reader, MOVE, SQLITE_READONLY, "readonly");
    close_database(reader);
}

static void check_locked(sqlite3 *db) {
    sqlite3 *other = open_database("games.db");
    run(other, "BEGIN IMMEDIATE");
    expect_error(db, "SELECT ttt_play('C3')", SQLITE_BUSY, "ttt_play: database is locked");
    expect_error(db, MOVE, SQLITE_BUSY, "locked");
    run(other, "COMMIT; BEGIN EXCLUSIVE");
    expect_error(db, "SELECT ttt_show()", SQLITE_BUSY, "locked");
    run(other, "COMMIT; BEGIN;" STATE); // a reader, which blocks only the commit
    expect_error(db, "SELECT ttt_play('C3')", SQLITE_BUSY, "locked");
    expect_error(db, "SELECT ttt_new_game()", SQLITE_BUSY, "locked");
    close_database(other);
    expect(db, STATE, "B2 A1");
}

static void check_full(sqlite3 *db) {
    run(db, "CREATE TABLE ballast(weight); PRAGMA max_page_count = 1;"
            "CREATE TEMP TRIGGER load AFTER UPDATE ON ttt_games BEGIN INSERT INTO ballast VALUES "
            "(zeroblob(9000)); END");
    expect_error(db, "SELECT ttt_play('C3')", SQLITE_FULL, "full");
    expect_error(db, "SELECT ttt_new_game(); SELECT ttt_play('C3')", SQLITE_FULL, "full");
    expect_error(db, MOVE, SQLITE_FULL, "full");
    expect(db, "SELECT moves FROM ttt_games WHERE id = 1", "B2 A1");

    sqlite3 *tiny = open_database(NULL);
    expect_error(tiny, "PRAGMA max_page_count = 2; SELECT ttt_new_game()", SQLITE_FULL, "full");
    expect(tiny, "SELECT count(*) FROM sqlite_schema", "0");
    CHECK(sqlite3_get_autocommit(tiny), "a transaction was left open");
    close_database(tiny);
}

// Another connection gets its move in between our read and our write.
static int move_first(void *other, int action, const char *table, const char *column,
                      const char *schema, const char *trigger) {
    (void)table, (void)column, (void)schema, (void)trigger;
    if (action == SQLITE_UPDATE)
        run(other, "UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'C2' AND game_moves "
                   "= 'B2 A1'");
    return SQLITE_OK;
}

static void check_overtaken(sqlite3 *db) {
    sqlite3 *other = open_database("games.db");
    sqlite3_set_authorizer(db, move_first, other);
    expect_error(db, "SELECT ttt_play('C3')", SQLITE_CONSTRAINT, "changed in the meantime");
    sqlite3_set_authorizer(db, NULL, NULL);
    expect(db, STATE, "B2 A1 C2 A2");
    run(db, "SELECT ttt_undo()");
    close_database(other);
}

static void check_racing_moves(sqlite3 *db) {
    sqlite3 *other = open_database("games.db");
    sqlite3_set_authorizer(db, move_first, other);
    expect_error(db, "SELECT ttt_move(1, 'C3', 'X', 'B2 A1')", SQLITE_CONSTRAINT,
                 "in the meantime");
    sqlite3_set_authorizer(db, NULL, NULL);
    expect_error(db, "SELECT ttt_move(1, 'C3', 'X', 'B2 A1')", SQLITE_CONSTRAINT,
                 "not the expected");
    expect(db, STATE, "B2 A1 C2 A2");
    run(db, "SELECT ttt_undo()");
    close_database(other);
}

static int interrupt_search(unsigned event, void *db, void *statement, void *sql) {
    (void)event, (void)statement;
    if (strstr(sql, "SELECT 1")) sqlite3_interrupt(db); // the search is looking up
    return 0;
}

static void check_interrupt(void) {
    sqlite3 *db = open_database(NULL);
    run(db, "SELECT ttt_new_game('X', 'X', 'perfect', '8x8k5')");
    sqlite3_trace_v2(db, SQLITE_TRACE_STMT, interrupt_search, db);
    expect_error(db, "SELECT ttt_outcome('8x8k5', 'X')", SQLITE_INTERRUPT, "interrupted");
    expect_error(db, "SELECT * FROM ttt_legal_moves('8x8k5', 'X')", SQLITE_INTERRUPT,
                 "interrupted");
    expect_error(db, "SELECT critical FROM ttt_review('8x8k5:A1')", SQLITE_INTERRUPT,
                 "interrupted");
    expect_error(db, "SELECT count(*) FROM ttt_audit('perfect')", SQLITE_INTERRUPT, "interrupted");
    expect_error(db, "SELECT ttt_hint()", SQLITE_INTERRUPT, "interrupted");
    expect_error(db, "SELECT ttt_play('A1')", SQLITE_INTERRUPT, "interrupted");
    sqlite3_trace_v2(db, 0, NULL, NULL);
    expect(db, "SELECT moves || ttt_outcome('5x5k4', 'X') FROM ttt_games", "8x8k5:draw");
    close_database(db);
}

int main(void) {
    sqlite3 *db = open_database("games.db");
    run(db, "SELECT ttt_new_game('X', 'X', 'classic'), ttt_play('B2')");
    check_codes(db);
    check_read_only(db);
    check_locked(db);
    check_overtaken(db);
    check_racing_moves(db);
    check_full(db);
    close_database(db);
    check_interrupt();
    return 0;
}
