// Scalar functions of boards and cells, and their pictures.
//
//     SELECT ttt_best_move('XX..O....', 'O');
#include "functions/functions.h"
#include "render/render.h"

static bool read_marked_board(Call *call, Board *board) {
    Span text, spellings, order_name;
    BoardOrder order;
    const Span *marks = arg_given(call, 1) ? &spellings : NULL;
    if (!arg_text(call, 0, &text) || !arg_text_or_empty(call, 1, &spellings)) return false;
    if (!arg_given(call, 2)) return board_read(text, marks, board, &call->fault);
    return arg_text(call, 2, &order_name) && board_order_read(order_name, &order, &call->fault) &&
           board_read_as(text, RULES_3X3, marks, order, board, &call->fault);
}

// The marks come after the cells.
static bool read_nine_columns(Call *call, Board *board) {
    Span texts[CELLS_3X3 + 1];
    for (int i = 0; i < COUNT(texts); i++)
        if (!arg_text_or_empty(call, i, &texts[i])) return false;
    const Span *marks = arg_given(call, CELLS_3X3) ? &texts[CELLS_3X3] : NULL;
    return board_read_cells(texts, RULES_3X3, marks, board, &call->fault);
}

bool sql_board(Call *call) {
    Board board;
    board_start(&board, RULES_3X3);
    if (call->argc == 0) return return_board(call, &board);
    if (call->argc >= CELLS_3X3)
        return read_nine_columns(call, &board) && return_board(call, &board);
    return !arg_given(call, 0) || (read_marked_board(call, &board) && return_board(call, &board));
}

bool sql_board_error(Call *call) {
    Board board;
    return return_cause(call, read_marked_board(call, &board));
}

bool sql_valid(Call *call) {
    Board board;
    Side first = SIDE_X;
    const bool either_opens = !arg_given(call, 1);
    if (!either_opens && !arg_side(call, 1, &first)) return false;
    if (!arg_board(call, 0, &board)) {
        const bool is_malformed = arg_given(call, 0) && call_has_bad_input(call);
        return is_malformed ? return_integer(call, false) : false;
    }
    const Callbacks *callbacks = &call->connection->callbacks;
    bool reachable;
    if (!board_is_reachable(&board, first, callbacks, &reachable, &call->fault)) return false;
    if (!reachable && either_opens &&
        !board_is_reachable(&board, SIDE_O, callbacks, &reachable, &call->fault))
        return false;
    return return_integer(call, reachable);
}

OUT_OF_LINE static bool return_winner_of_any_board(Call *call) {
    Board board;
    return arg_board(call, 0, &board) && return_word(call, result_name(board_result(&board)));
}

FAST_PATH bool sql_winner(Call *call) {
    Span text;
    Board3x3 board;
    if (!arg_text(call, 0, &text)) return false;
    if (!board3x3_read(text, &board)) return return_winner_of_any_board(call);
    return return_word(call, result_name(board3x3_result(board)));
}

bool sql_turn(Call *call) {
    Board board;
    Side first = SIDE_X;
    if (!arg_board(call, 0, &board)) return false;
    if (arg_given(call, 1) && !arg_side(call, 1, &first)) return false;
    if (board_is_over(&board)) return true;
    return return_word(call, side_name(board_turn(&board, first)));
}

bool sql_place(Call *call) {
    Board board;
    Cell cell;
    Side side;
    if (!arg_board(call, 0, &board)) return false;
    const Numbering *numbering;
    Span move;
    if (!arg_text(call, 1, &move) || !arg_side(call, 2, &side) ||
        !arg_numbering(call, 3, &numbering))
        return false;
    if (!move_read_any(move, &board, numbering, &cell, &call->fault)) return false;
    return referee_move(&board, side, cell, &call->fault) && return_board(call, &board);
}

bool sql_judge(Call *call) {
    const Numbering *numbering;
    Board board;
    Side side;
    Span answer;
    Cell cell;
    Verdict verdict;
    if (!arg_board(call, 0, &board) || !arg_side(call, 1, &side) ||
        !arg_numbering(call, 3, &numbering))
        return false;
    if (numbering && !numbering_check(numbering, board.rules, &call->fault)) return false;
    if (!arg_text(call, 2, &answer) ||
        !move_read_any(answer, &board, numbering, &cell, &call->fault))
        return call_has_bad_input(call) &&
               return_word(call, call->fault.kind == FAULT_RULE ? "illegal" : "unreadable");
    if (board_is_over(&board) || !board_is_playable(&board, side, cell))
        return return_word(call, "illegal");
    if (!judge_move(call_engine(call), &board, side, cell, &verdict, &call->fault))
        return call->fault.kind == FAULT_LIMIT;
    return return_word(call, verdict_name(verdict));
}

OUT_OF_LINE static bool return_best_move_on_any_board(Call *call) {
    Board board;
    Side side;
    Cell cell;
    if (!arg_board(call, 0, &board) || !arg_side(call, 1, &side)) return false;
    if (board_is_over(&board)) return true;
    if (!engine_best_move(call_engine(call), &board, side, &cell, &call->fault)) return false;
    return return_integer(call, rules_number(board.rules, cell));
}

FAST_PATH bool sql_best_move(Call *call) {
    Span text;
    Board3x3 board;
    Side side;
    if (!arg_text(call, 0, &text)) return false;
    if (!board3x3_read(text, &board)) return return_best_move_on_any_board(call);
    if (!arg_side(call, 1, &side)) return false;
    const int number = engine_best_number_3x3(call_engine(call), board, side);
    return number ? return_integer(call, number) : true;
}

bool sql_strategy_move(Call *call) {
    Board board;
    Side side;
    Players players = {0};
    Cell cell;
    if (!arg_board(call, 0, &board) || !arg_side(call, 1, &side)) return false;
    if (!arg_strategy(call, 2, &players.strategies[side])) return false;
    if (arg_given(call, 3) && !arg_integer(call, 3, "seed", &players.seed)) return false;
    if (board_is_over(&board)) return true;
    const Clock *clock =
        call->argc > 3 ? sqlite3_value_pointer(call->argv[3], CLOCK_POINTER_TYPE) : NULL;
    if (clock) {
        Advice advice;
        return engine_advise_by(call_engine(call), &board, side, *clock, &advice, &call->fault) &&
               return_integer(call, rules_number(board.rules, advice.cell));
    }
    if (!strategy_move(call_engine(call), &players, &board, side, &cell, &call->fault))
        return false;
    return return_integer(call, rules_number(board.rules, cell));
}

// A finished game has no side to move, so its NULL symbol is no reason for a NULL answer.
static bool read_position(Call *call, Board *board, Side *side) {
    *side = SIDE_X;
    if (!arg_board(call, 0, board)) return false;
    if (!arg_given(call, 1) && board_is_over(board)) return true;
    return arg_side(call, 1, side);
}

bool sql_outcome(Call *call) {
    Board board;
    Side side;
    Value value;
    if (!read_position(call, &board, &side)) return false;
    if (!engine_value(call_engine(call), &board, side, &value, &call->fault)) return false;
    return return_word(call, result_name(value_result(value, side)));
}

bool sql_distance(Call *call) {
    Board board;
    Side side;
    int distance;
    if (!read_position(call, &board, &side)) return false;
    if (!rules_are_solved(board.rules)) return true;
    if (!engine_distance(call_engine(call), &board, side, &distance, &call->fault)) return false;
    return return_integer(call, distance);
}

bool sql_orient(Call *call) {
    Board board;
    if (!arg_board(call, 0, &board)) return false;
    const Board oriented = symmetry_orient(&board);
    return return_board(call, &oriented);
}

bool sql_orient_cell(Call *call) {
    Board board;
    Cell cell;
    if (!arg_board(call, 0, &board) || !arg_cell(call, 1, board.rules, &cell)) return false;
    return return_cell_name(call, symmetry_orient_cell(&board, cell));
}

static bool read_cell(Call *call, Rules *rules, Cell *cell) {
    *rules = RULES_3X3;
    if (arg_given(call, 1) && !arg_rules(call, 1, rules)) return false;
    if (!arg_given(call, 2)) return arg_cell(call, 0, *rules, cell);
    const Numbering *numbering;
    Span text;
    if (!arg_text(call, 0, &text) || !arg_numbering(call, 2, &numbering)) return false;
    return game_read_cell(text, *rules, numbering, cell, &call->fault);
}

bool sql_cell(Call *call) {
    Rules rules;
    Cell cell;
    return read_cell(call, &rules, &cell) && return_integer(call, rules_number(rules, cell));
}

bool sql_cell_name(Call *call) {
    Rules rules;
    Cell cell;
    return read_cell(call, &rules, &cell) && return_cell_name(call, cell);
}

// ---- Boards drawn.

static bool return_picture(Call *call, void (*draw)(const Board *, const Printer *)) {
    Board board;
    if (!arg_board(call, 0, &board)) return false;
    const Printer out = printer_start();
    draw(&board, &out);
    return return_printed(call, out);
}

bool sql_text(Call *call) { return return_picture(call, ascii_print); }

bool sql_dxf(Call *call) { return return_picture(call, dxf_print); }

bool sql_svg(Call *call) {
    Board board;
    Side side = SIDE_X;
    const bool advised = arg_given(call, 1);
    if (!arg_board(call, 0, &board) || (advised && !arg_side(call, 1, &side))) return false;
    MoveValues advice;
    Value value;
    move_values_start(&advice, &board, side);
    for (int i = 0; advised && i < advice.moves.count; i++)
        if (!move_values_get(&advice, call_engine(call), i, &value, &call->fault)) return false;
    const Printer out = printer_start();
    svg_print(&advice, &out);
    return return_printed(call, out);
}

static bool grade_for_picture(Call *call, Review *review, Verdict *verdicts) {
    review_start(review, call_engine(call), &call->fault);
    for (int i = 0; i < review->game.plies; i++) {
        if (review_verdict(review, i, &verdicts[i])) continue;
        if (call->fault.kind != FAULT_LIMIT) return false;
        verdicts[i] = VERDICT_GOOD; // what is out of reach is left unmarked
    }
    return true;
}

// What is within reach shows in the picture, so the connection's settings must not decide it.
bool sql_game_svg(Call *call) {
    Review review;
    Verdict verdicts[MAX_CELLS];
    if (!arg_game(call, 0, &review.game)) return false;
    const Effort effort = engine_effort(call_engine(call));
    engine_set_effort(call_engine(call), DEFAULT_EFFORT);
    const bool graded = grade_for_picture(call, &review, verdicts);
    engine_set_effort(call_engine(call), effort);
    if (!graded) return false;
    const Printer out = printer_start();
    svg_print_game(&review.game, verdicts, &out);
    return return_printed(call, out);
}
