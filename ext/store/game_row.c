#include "store/game_row.h"

#include "game/names.h"
#include "glue/args.h"
#include "text/board_text.h"

_Static_assert((int)BOARD_TEXT_SIZE <= (int)GAME_TEXT_SIZE, "a RowBuffer holds either text");

const char *row_column_name(RowColumn column) {
    static const char *const names[ROW_COLUMNS] = {
        "moves", "resigned", "x_strategy", "o_strategy", "seed",
        "board", "turn",     "winner",     "started_at", "updated_at",
    };
    return names[column];
}

bool row_has(const Call *row, RowColumn column) {
    if ((int)column >= row->argc) return false;
    sqlite3_value *value = row->argv[column];
    const int type = sqlite3_value_type(value);
    return type == SQLITE_TEXT ? sqlite3_value_bytes(value) > 0 : type != SQLITE_NULL;
}

// Keeps the code that a trigger's own RAISE would give.
static bool refuse_column(Call *row, const char *message) {
    if (!call_has_bad_input(row)) return false;
    row->code = SQLITE_CONSTRAINT_TRIGGER;
    return FAIL(&row->fault, FAULT_RULE, "%s", message);
}

static bool read_ending(Call *row, Match *match) {
    Ending ending;
    if (!arg_ending(row, ROW_RESIGNED, &ending))
        return refuse_column(row, "resigned must be X, O, draw or NULL");
    if (!match_end(match, ending, &row->fault))
        return refuse_column(row, "resigned is set, but the moves finish the game");
    return true;
}

bool row_read_match(Call *row, Match *match) {
    Span moves;
    if (!arg_text_or_empty(row, ROW_MOVES, &moves)) return false;
    if (!game_read(moves, NULL, &match->game, &row->fault)) return false;

    match->players = (Players){0};
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const int column = side == SIDE_X ? ROW_X_STRATEGY : ROW_O_STRATEGY;
        if (arg_given(row, column) && !arg_strategy(row, column, &match->players.strategies[side]))
            return false;
    }
    if (row_has(row, ROW_SEED) && !arg_integer(row, ROW_SEED, "seed", &match->players.seed))
        return refuse_column(row, "seed must be a whole number");

    match->ending = ENDING_NONE;
    match->reason = REASON_UNKNOWN;
    match->opening = 0;
    return row_has(row, ROW_RESIGNED) ? read_ending(row, match) : true;
}

const char *row_text(const Match *match, RowColumn column, RowBuffer *buffer) {
    switch (column) {
    case ROW_MOVES: game_write(&match->game, buffer->text); return buffer->text;
    case ROW_RESIGNED: return ending_name(match->ending);
    case ROW_X_STRATEGY: return strategy_name(match->players.strategies[SIDE_X]);
    case ROW_O_STRATEGY: return strategy_name(match->players.strategies[SIDE_O]);
    case ROW_BOARD: board_write(&match->game.board, buffer->text); return buffer->text;
    case ROW_TURN:
        return match_result(match) == RESULT_OPEN ? side_name(game_turn(&match->game)) : NULL;
    case ROW_WINNER: return result_name(match_result(match));
    default: return NULL;
    }
}
