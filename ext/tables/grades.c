// ttt_review and ttt_accuracy.
#include "glue/args.h"
#include "game/tactics.h"
#include "game/names.h"
#include "engine/review.h"
#include "glue/table_function.h"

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
    REVIEW_COLUMNS,
};

FAST_PATH static bool review_rows_start(Call *call, void *state, int *rows) {
    Review *review = state;
    if (!arg_game(call, 0, &review->game)) return false;
    review_start(review);
    *rows = review->game.plies;
    return true;
}

static bool review_rows_column(Call *call, void *state, int row, int column) {
    Review *review = state;
    Engine *engine = call_engine(call);
    const Board *board = &review->boards[row];
    const Side mover = game_mover(&review->game, row);
    Cell cell = review->game.moves[row];
    Result outcome;
    Verdict verdict;
    bool critical;
    switch (column) {
    case REVIEW_PLY: return return_integer(call, row + 1);
    case REVIEW_MOVER: return return_word(call, side_name(mover));
    case REVIEW_CELL: return return_integer(call, rules_number(board->rules, cell));
    case REVIEW_NAME: return return_text(call, cell_name(cell).text);
    case REVIEW_BOARD_BEFORE: return return_board(call, board);
    case REVIEW_BOARD_AFTER: return return_board(call, &review->boards[row + 1]);
    case REVIEW_OUTCOME_BEFORE:
    case REVIEW_OUTCOME:
        return review_outcome(review, engine, row + (column == REVIEW_OUTCOME), &outcome,
                              &call->fault) &&
               return_word(call, result_name(outcome));
    case REVIEW_VERDICT:
        return review_verdict(review, engine, row, &verdict, &call->fault) &&
               return_word(call, verdict_name(verdict));
    case REVIEW_IDEA: return return_word(call, idea_name(idea_of(board, mover, cell)));
    case REVIEW_BEST_CELL:
        return review_best_move(review, engine, row, &cell, &call->fault) &&
               return_integer(call, rules_number(board->rules, cell));
    case REVIEW_BEST_NAME:
        return review_best_move(review, engine, row, &cell, &call->fault) &&
               return_text(call, cell_name(cell).text);
    case REVIEW_CRITICAL:
        return review_is_critical(review, engine, row, &critical, &call->fault) &&
               return_integer(call, critical);
    case REVIEW_MISSED_WIN: return return_integer(call, review_missed_win(review, row));
    default: return return_integer(call, review_missed_block(review, row));
    }
}

static const RowSource REVIEW = {
    "CREATE TABLE x(ply INTEGER, mover TEXT COLLATE NOCASE, cell INTEGER, name TEXT COLLATE NOCASE,"
    " board_before TEXT, board_after TEXT, outcome_before TEXT, outcome TEXT, verdict TEXT,"
    " idea TEXT, best_cell INTEGER, best_name TEXT COLLATE NOCASE, critical INTEGER,"
    " missed_win INTEGER, missed_block INTEGER, arg_moves HIDDEN,"
    " PRIMARY KEY (arg_moves, ply)) WITHOUT ROWID",
    .columns = REVIEW_COLUMNS,
    .arguments = 1,
    .state_size = sizeof(Review),
    .start = review_rows_start,
    .column = review_rows_column,
};

FAST_PATH static bool sql_accuracy(Call *call) {
    Review review;
    Side side;
    int kept, graded;
    if (!arg_game(call, 0, &review.game) || !arg_side(call, 1, &side)) return false;
    review_start(&review);
    if (!review_accuracy(&review, call_engine(call), side, &kept, &graded, &call->fault))
        return false;
    if (graded) sqlite3_result_double(call->context, (double)kept / graded);
    return true;
}

const Entry *grading_entries(void) {
    static const Entry entries[] = {
        {"ttt_review", "ttt_review(moves)", "A row for each move of a game, with its verdict.",
         "SELECT name, verdict, best_name FROM ttt_review('B2 B1 A1')", .module = rows_module,
         &REVIEW},
        {"ttt_accuracy", "ttt_accuracy(moves, symbol)",
         "The share of a side's moves that kept the outcome.",
         "SELECT ttt_accuracy('B2 B1 A1', 'O')", .run = sql_accuracy, TAKES(2), 2, PURE},
        {0},
    };
    return entries;
}
