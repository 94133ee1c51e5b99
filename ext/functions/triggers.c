// The store's own functions, which the triggers in sql/store/triggers.sql call. Every file of
// format 2 names them, so their arguments can never change.
//
//     SELECT ttt_store_value('turn', 'B2', NULL);
#include "functions/functions.h"
#include "store/store.h"

// Whether a derived column, in any of its spellings, says what the game says.
static bool derived_column_agrees(Call *row, const GameState *state, RowColumn column,
                                  bool *agrees) {
    RowBuffer buffer;
    char board_text[BOARD_TEXT_SIZE];
    Span given;
    Side side;
    if (!arg_text(row, (int)column, &given)) return false;
    if (column == ROW_BOARD) {
        Board board;
        if (!arg_board(row, ROW_BOARD, &board)) return false;
        board_write(&board, board_text);
        *agrees = strcmp(board_text, row_text(state, column, &buffer)) == 0;
        return true;
    }
    const char *expected = row_text(state, column, &buffer);
    if (side_spelled(given, &side)) given = span_of(side_name(side));
    *agrees = expected && span_equals(given, span_of(expected));
    return true;
}

FAST_PATH bool sql_store_check(Call *row) {
    GameState state;
    if (!row_read_state(row, &state)) return false;
    for (RowColumn column = ROW_BOARD; column <= ROW_WINNER; column++) {
        bool agrees;
        if (!row_has(row, column)) continue;
        if (!derived_column_agrees(row, &state, column, &agrees)) return false;
        if (agrees) continue;
        row->code = SQLITE_CONSTRAINT_TRIGGER;
        return FAIL(&row->fault, FAULT_RULE, "%s contradicts %s", row_column_name(column),
                    column == ROW_BOARD ? "moves" : "moves and resigned");
    }
    return true;
}

static bool holds_exactly(sqlite3_value *value, const char *text) {
    if (sqlite3_value_type(value) != (text ? SQLITE_TEXT : SQLITE_NULL)) return false;
    if (!text) return true;
    const char *held = (const char *)sqlite3_value_text(value);
    return held && strcmp(held, text) == 0 && (size_t)sqlite3_value_bytes(value) == strlen(text);
}

static bool row_is_complete(const Call *row, const GameState *state) {
    RowBuffer buffer;
    if (state_awaits_computer(state)) return false;
    for (RowColumn column = ROW_MOVES; column < ROW_COLUMNS; column++) {
        const bool any_value_will_do = column == ROW_SEED || column >= ROW_STARTED_AT;
        const bool is_right =
            any_value_will_do ? row_has(row, column)
                              : holds_exactly(row->argv[column], row_text(state, column, &buffer));
        if (!is_right) return false;
    }
    return true;
}

FAST_PATH bool sql_store_stale(Call *row) {
    GameState state;
    if (row_read_state(row, &state)) return return_integer(row, !row_is_complete(row, &state));
    if (row->fault.kind == FAULT_MEMORY) return false;
    return return_integer(row, true); // a damaged row, on its way to being corrected
}

static bool arg_row_column(Call *call, int index, RowColumn *column) {
    Span name;
    if (!arg_text(call, index, &name)) return false;
    for (*column = ROW_MOVES; *column <= ROW_WINNER; ++*column) {
        const char *known = row_column_name(*column);
        if (*name.at == *known && strcmp(name.at, known) == 0) return true;
    }
    return FAIL_FOR(&call->fault, name, "is not a column that ttt derives");
}

FAST_PATH bool sql_store_value(Call *call) {
    RowColumn column;
    GameState state;
    RowBuffer buffer;
    if (!arg_row_column(call, 0, &column)) return false;
    if (column == ROW_SEED) return return_integer(call, store_new_seed(call));
    call->argc--;
    call->argv++;
    if (!row_read_state(call, &state)) return false;
    if (column == ROW_MOVES && !state_continue(&state, call_engine(call), &call->fault))
        return false;
    const char *text = row_text(&state, column, &buffer);
    return text == buffer.text ? return_text(call, text) : return_word(call, text);
}

// The trigger may be that of an attached file or of a renamed table, so this looks in each table
// that has it. Touching a row that is stale makes that trigger complete it.
static bool complete_in_every_schema(Call *call, sqlite3_int64 id) {
    static const char find[] =
        "SELECT printf('UPDATE \"%%w\".\"%%w\" SET updated_at = updated_at WHERE id = %%d AND"
        " ttt_store_stale(moves, resigned, x_strategy, o_strategy, seed, board, turn, winner,"
        " started_at, updated_at)', ?1, tbl_name, ?2) FROM \"%w\".sqlite_schema"
        " WHERE type = 'trigger' AND name = 'ttt_games_derive_update'";
    sqlite3_stmt *schemas = db_query(call, "SELECT name FROM pragma_database_list", NULL);
    while (db_next(call, schemas)) {
        const Span schema = db_text(call, schemas, 0);
        char *sql = sqlite3_mprintf(find, schema.at);
        if (call_check(call, sql ? SQLITE_OK : SQLITE_NOMEM))
            db_run_generated(call, sql, VALUES(as_span(schema), as_integer(id)));
        sqlite3_free(sql);
    }
    return db_close(call, schemas);
}

// A trigger's UPDATE inherits the conflict mode of the user's statement. Under OR FAIL, a user's
// constraint that only the completed row breaks would stop the statement and keep the raw row. So
// in that mode the row is first completed by a statement of ours, whose failure undoes everything.
bool sql_store_guard(Call *call) {
    const sqlite3_int64 id = sqlite3_value_int64(call->argv[0]);
    const char *sql = call->connection->depth == 0 ? running_write(call->connection->db) : NULL;
    if (sql && sql_says_or_fail(call->connection, sql) && !complete_in_every_schema(call, id))
        return false;
    return return_integer(call, id);
}
