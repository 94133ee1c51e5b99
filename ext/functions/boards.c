// Scalar functions of boards and cells.
#include "glue/args.h"
#include "text/board_text.h"
#include "catalog.h"
#include "game/names.h"
#include "game/symmetry.h"

static bool arg_marks(Call *call, int index, Span *storage, const Span **marks) {
    *marks = arg_given(call, index) ? storage : NULL;
    return !*marks || arg_text(call, index, storage);
}

static bool read_marked_board(Call *call, Board *board) {
    Span text, storage;
    const Span *marks;
    return arg_text(call, 0, &text) && arg_marks(call, 1, &storage, &marks) &&
           board_read(text, marks, board, &call->fault);
}

static bool read_nine_columns(Call *call, Board *board) {
    enum { COLUMNS = 9 };
    Span cells[COLUMNS], storage;
    const Span *marks;
    for (int i = 0; i < COLUMNS; i++)
        if (!arg_text_or_empty(call, i, &cells[i])) return false;
    return arg_marks(call, COLUMNS, &storage, &marks) &&
           board_read_cells(cells, RULES_3X3, marks, board, &call->fault);
}

static bool sql_board(Call *call) {
    Board board = {.rules = RULES_3X3};
    if (call->argc > 2) return read_nine_columns(call, &board) && return_board(call, &board);
    if (args_lack_value(call, 1)) return true;
    return (call->argc == 0 || read_marked_board(call, &board)) && return_board(call, &board);
}

static bool sql_board_error(Call *call) {
    Board board;
    return return_cause(call, read_marked_board(call, &board));
}

static bool sql_valid(Call *call) {
    Board board;
    Side first = SIDE_X;
    const bool either = !arg_given(call, 1);
    if (!either && !arg_side(call, 1, &first)) return false;
    if (!arg_board(call, 0, &board))
        return arg_given(call, 0) && call_has_bad_input(call) && return_integer(call, false);
    return return_integer(call, board_is_reachable(&board, first) ||
                                    (either && board_is_reachable(&board, SIDE_O)));
}

FAST_PATH static bool sql_winner(Call *call) {
    Board board;
    return arg_board(call, 0, &board) && return_word(call, result_name(board_result(&board)));
}

static bool sql_turn(Call *call) {
    Board board;
    Side first = SIDE_X;
    if (!arg_board(call, 0, &board) || (arg_given(call, 1) && !arg_side(call, 1, &first)))
        return false;
    return board_is_over(&board) || return_word(call, side_name(board_turn(&board, first)));
}

static bool sql_place(Call *call) {
    Board board;
    Cell cell;
    Side side;
    return arg_board(call, 0, &board) && arg_cell(call, 1, board.rules, &cell) &&
           arg_side(call, 2, &side) && referee_move(&board, side, cell, &call->fault) &&
           return_board(call, &board);
}

FAST_PATH static bool sql_best_move(Call *call) {
    Board board;
    Side side;
    Cell cell;
    if (!arg_board(call, 0, &board) || !arg_side(call, 1, &side)) return false;
    return board_is_over(&board) ||
           (engine_best_move(call_engine(call), &board, side, &cell, &call->fault) &&
            return_integer(call, rules_number(board.rules, cell)));
}

static bool sql_strategy_move(Call *call) {
    Board board;
    Side side;
    Players players = {0};
    Cell cell;
    if (!arg_board(call, 0, &board) || !arg_side(call, 1, &side) ||
        !arg_strategy(call, 2, &players.strategies[side]) ||
        (arg_given(call, 3) && !arg_integer(call, 3, "seed", &players.seed)))
        return false;
    return board_is_over(&board) ||
           (strategy_move(call_engine(call), &players, &board, side, &cell, &call->fault) &&
            return_integer(call, rules_number(board.rules, cell)));
}

// A finished game has no side to move, so its NULL symbol is no reason for a NULL answer.
static bool read_position(Call *call, Board *board, Side *side) {
    *side = SIDE_X;
    return arg_board(call, 0, board) &&
           ((!arg_given(call, 1) && board_is_over(board)) || arg_side(call, 1, side));
}

static bool sql_outcome(Call *call) {
    Board board;
    Side side;
    Value value;
    return read_position(call, &board, &side) &&
           engine_value(call_engine(call), &board, side, &value, &call->fault) &&
           return_word(call, result_name(value_result(value, side)));
}

static bool sql_distance(Call *call) {
    Board board;
    Side side;
    int distance;
    if (!read_position(call, &board, &side)) return false;
    return !rules_have_distances(board.rules) ||
           (engine_distance(call_engine(call), &board, side, &distance, &call->fault) &&
            return_integer(call, distance));
}

static bool sql_orient(Call *call) {
    Board board;
    if (!arg_board(call, 0, &board)) return false;
    board = symmetry_orient(&board);
    return return_board(call, &board);
}

static bool read_cell(Call *call, Rules *rules, Cell *cell) {
    *rules = RULES_3X3;
    return (!arg_given(call, 1) || arg_rules(call, 1, rules)) && arg_cell(call, 0, *rules, cell);
}

static bool sql_cell(Call *call) {
    Rules rules;
    Cell cell;
    return read_cell(call, &rules, &cell) && return_integer(call, rules_number(rules, cell));
}

static bool sql_cell_name(Call *call) {
    Rules rules;
    Cell cell;
    return read_cell(call, &rules, &cell) && return_text(call, cell_name(cell).text);
}

const Entry *board_functions(void) {
    static const Entry entries[] = {
        {"ttt_board", "ttt_board([text [, marks]]) or ttt_board(c1, ..., c9 [, marks])",
         "The canonical board, from text or from nine columns.", "SELECT ttt_board('x--/-o-/---')",
         .run = sql_board, TAKES(0) | TAKES(1) | TAKES(2) | TAKES(9) | TAKES(10), 0, PURE},
        {"ttt_board_error", "ttt_board_error(text [, marks])",
         "NULL for a well-formed board, else what is wrong with it.",
         "SELECT ttt_board_error('XO')", .run = sql_board_error, TAKES(1) | TAKES(2), 0, PURE},
        {"ttt_valid", "ttt_valid(board [, first])", "1 if legal play reaches the board, else 0.",
         "SELECT ttt_valid('XX.......')", .run = sql_valid, TAKES(1) | TAKES(2), 1, PURE},
        {"ttt_winner", "ttt_winner(board)", "'X', 'O', 'draw', or NULL while play goes on.",
         "SELECT ttt_winner('XXXOO....')", .run = sql_winner, TAKES(1), 1, PURE},
        {"ttt_turn", "ttt_turn(board [, first])",
         "The side to move, judged by the counts of marks.", "SELECT ttt_turn('X........')",
         .run = sql_turn, TAKES(1) | TAKES(2), 1, PURE},
        {"ttt_place", "ttt_place(board, cell, symbol)", "The board after a legal move.",
         "SELECT ttt_place('X........', 'B2', 'O')", .run = sql_place, TAKES(3), 3, PURE},
        {"ttt_best_move", "ttt_best_move(board, symbol)", "The cell that perfect play takes.",
         "SELECT ttt_best_move('XX..O....', 'O')", .run = sql_best_move, TAKES(2), 2, PURE},
        {"ttt_strategy_move", "ttt_strategy_move(board, symbol, strategy [, seed])",
         "The cell that a strategy takes.", "SELECT ttt_strategy_move('....X....', 'O', 'cad')",
         .run = sql_strategy_move, TAKES(3) | TAKES(4), 3, PURE},
        {"ttt_outcome", "ttt_outcome(board, symbol)", "'X', 'O' or 'draw' under best play.",
         "SELECT ttt_outcome('XO.......', 'X')", .run = sql_outcome, TAKES(2), 2, PURE},
        {"ttt_distance", "ttt_distance(board, symbol)", "Plies to the end under best play.",
         "SELECT ttt_distance('XO.......', 'X')", .run = sql_distance, TAKES(2), 2, PURE},
        {"ttt_orient", "ttt_orient(board)", "One board for all its rotations and reflections.",
         "SELECT ttt_orient('........X')", .run = sql_orient, TAKES(1), 1, PURE},
        {"ttt_cell", "ttt_cell(cell [, rules])", "A cell's number.", "SELECT ttt_cell('B2')",
         .run = sql_cell, TAKES(1) | TAKES(2), 1, PURE},
        {"ttt_cell_name", "ttt_cell_name(cell [, rules])", "A cell's name.",
         "SELECT ttt_cell_name(5)", .run = sql_cell_name, TAKES(1) | TAKES(2), 1, PURE},
        {0},
    };
    return entries;
}
