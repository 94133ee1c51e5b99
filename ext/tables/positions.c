#include "tables/tables.h"

// ---- Table-valued functions of a board.

enum {
    LEGAL_CELL,
    LEGAL_NAME,
    LEGAL_BOARD_AFTER,
    LEGAL_OUTCOME,
    LEGAL_DISTANCE,
    LEGAL_BEST,
    LEGAL_IDEA,
    LEGAL_COLUMNS,
};

static bool legal_moves_start(Call *call, void *state, int *rows) {
    MoveValues *values = state;
    Board board;
    Side side;
    if (!arg_board(call, 0, &board) || !arg_side(call, 1, &side)) return false;
    move_values_start(values, &board, side);
    *rows = values->moves.count;
    return true;
}

static bool legal_moves_column(Call *call, void *state, int row, int column) {
    MoveValues *values = state;
    Engine *engine = call_engine(call);
    const Board *board = &values->board;
    const Cell cell = values->moves.cells[row];
    const Side side = values->side;
    Board after;
    Value value;
    int distance;
    bool is_best = false;
    switch (column) {
    case LEGAL_CELL: return return_integer(call, rules_number(board->rules, cell));
    case LEGAL_NAME: return return_text(call, cell_name(cell).text);
    case LEGAL_BOARD_AFTER:
        after = board_after(board, side, cell);
        return return_board(call, &after);
    case LEGAL_OUTCOME:
        if (!move_values_get(values, engine, row, &value, &call->fault)) return false;
        return return_word(call, result_name(value_result(value, side)));
    case LEGAL_DISTANCE:
        if (!policy_for(board->rules).has_distances) return true;
        after = board_after(board, side, cell);
        if (!engine_distance(engine, &after, side_other(side), &distance, &call->fault))
            return false;
        return return_integer(call, distance + 1);
    case LEGAL_BEST:
        if (!move_values_is_best(values, engine, row, &is_best, &call->fault)) return false;
        return return_integer(call, is_best);
    default: return return_word(call, idea_name(idea_of(board, side, cell)));
    }
}

const TableFunction LEGAL_MOVES_TABLE = {
    .schema =
        "CREATE TABLE x(cell INTEGER, name TEXT COLLATE NOCASE, board_after TEXT, outcome TEXT,"
        " distance INTEGER, best INTEGER, idea TEXT, arg_board HIDDEN, arg_symbol HIDDEN,"
        " PRIMARY KEY (arg_board, arg_symbol, cell)) WITHOUT ROWID",
    .columns = LEGAL_COLUMNS,
    .arguments = 2,
    .state_size = sizeof(MoveValues),
    .start = legal_moves_start,
    .column = legal_moves_column,
};

// ---- ttt_review and ttt_accuracy.

enum {
    REVIEW_PLY,
    REVIEW_MOVER,
    REVIEW_CELL,
    REVIEW_NAME,
    REVIEW_BOARD_BEFORE,
    REVIEW_BOARD_AFTER,
    REVIEW_OUTCOME_BEFORE,
    REVIEW_OUTCOME,
    REVIEW_VERDICT,
    REVIEW_IDEA,
    REVIEW_BEST_CELL,
    REVIEW_BEST_NAME,
    REVIEW_CRITICAL,
    REVIEW_MISSED_WIN,
    REVIEW_MISSED_BLOCK,
    REVIEW_ADVICE, // hidden, as is the next
    REVIEW_ESTIMATE,
};

FAST_PATH static bool review_rows_start(Call *call, void *state, int *rows) {
    Review *review = state;
    if (!arg_game(call, 0, &review->game)) return false;
    *rows = review->game.plies;
    return start_review_from_store(call, review);
}

OUT_OF_LINE static bool return_review_fact(Call *call, Review *review, int row, int column) {
    Engine *engine = call_engine(call);
    const Rules rules = review->game.board.rules;
    const Side mover = game_mover(&review->game, row);
    const Cell played = review->game.moves[row];
    Result outcome;
    Cell best;
    bool critical;
    Expectation reply;
    switch (column) {
    case REVIEW_PLY: return return_integer(call, row + 1);
    case REVIEW_MOVER: return return_word(call, side_name(mover));
    case REVIEW_CELL: return return_integer(call, rules_number(rules, played));
    case REVIEW_NAME: return return_text(call, cell_name(played).text);
    case REVIEW_BOARD_BEFORE: return return_board(call, review_board(review, row));
    case REVIEW_BOARD_AFTER: return return_board(call, review_board(review, row + 1));
    case REVIEW_OUTCOME_BEFORE:
    case REVIEW_OUTCOME:
        if (!review_outcome(review, engine, column == REVIEW_OUTCOME ? row + 1 : row, &outcome,
                            &call->fault))
            return false;
        return return_word(call, result_name(outcome));
    case REVIEW_IDEA:
        return return_word(call, idea_name(idea_of(review_board(review, row), mover, played)));
    case REVIEW_BEST_CELL:
    case REVIEW_BEST_NAME:
        if (!review_best_move(review, engine, row, &best, &call->fault)) return false;
        if (column == REVIEW_BEST_NAME) return return_text(call, cell_name(best).text);
        return return_integer(call, rules_number(rules, best));
    case REVIEW_CRITICAL:
        if (!review_is_critical(review, engine, row, &critical, &call->fault)) return false;
        return return_integer(call, critical);
    case REVIEW_ADVICE:
        if (!review_advice(review, engine, row, &best, &call->fault)) return false;
        return return_text(call, cell_name(best).text);
    case REVIEW_ESTIMATE:
        if (!review_expectation(review, engine, row + 1, &reply, &call->fault)) return false;
        return return_real(call, (double)(SURE_WIN - reply) / SURE_WIN);
    case REVIEW_MISSED_WIN:
        return return_integer(call, move_misses_win(review_board(review, row), mover, played));
    default:
        return return_integer(call, move_misses_block(review_board(review, row), mover, played));
    }
}

// The verdict is asked for most, and has the short path.
FAST_PATH static bool review_rows_column(Call *call, void *state, int row, int column) {
    Verdict verdict;
    if (column != REVIEW_VERDICT) return return_review_fact(call, state, row, column);
    if (!review_verdict(state, call_engine(call), row, &verdict, &call->fault)) return false;
    return return_word(call, verdict_name(verdict));
}

const TableFunction REVIEW_TABLE = {
    .schema =
        "CREATE TABLE x(ply INTEGER, mover TEXT COLLATE NOCASE, cell INTEGER, name TEXT COLLATE "
        "NOCASE,"
        " board_before TEXT, board_after TEXT, outcome_before TEXT, outcome TEXT, verdict TEXT,"
        " idea TEXT, best_cell INTEGER, best_name TEXT COLLATE NOCASE, critical INTEGER,"
        " missed_win INTEGER, missed_block INTEGER, arg_moves HIDDEN,"
        " advice TEXT HIDDEN COLLATE NOCASE, estimate REAL HIDDEN,"
        " PRIMARY KEY (arg_moves, ply)) WITHOUT ROWID",
    .columns = REVIEW_ADVICE,
    .arguments = 1,
    .state_size = sizeof(Review),
    .start = review_rows_start,
    .column = review_rows_column,
};

FAST_PATH bool sql_accuracy(Call *call) {
    Review review;
    Side side;
    int kept, graded;
    if (!arg_game(call, 0, &review.game) || !arg_side(call, 1, &side)) return false;
    review_start(&review);
    if (!review_accuracy(&review, call_engine(call), side, &kept, &graded, &call->fault))
        return false;
    return graded ? return_real(call, (double)kept / graded) : true;
}
