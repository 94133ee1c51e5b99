#include "functions/functions.h"
#include "render/render.h"

// ---- Scalar functions of boards and cells.

// `*marks` is NULL if they are not given, and otherwise points to `storage`.
static bool arg_marks(Call *call, int index, Span *storage, const Span **marks) {
    *marks = NULL;
    if (!arg_given(call, index)) return true;
    *marks = storage;
    return arg_text(call, index, storage);
}

static bool read_marked_board(Call *call, Board *board) {
    Span text, storage;
    const Span *marks;
    if (!arg_text(call, 0, &text) || !arg_marks(call, 1, &storage, &marks)) return false;
    if (!arg_given(call, 2)) return board_read(text, marks, board, &call->fault);
    Span order_name;
    BoardOrder order;
    if (!arg_text(call, 2, &order_name) || !board_order_read(order_name, &order, &call->fault))
        return false;
    return board_read_as(text, RULES_3X3, marks, order, board, &call->fault);
}

static bool read_nine_columns(Call *call, Board *board) {
    Span cells[CELLS_3X3], storage;
    const Span *marks;
    for (int i = 0; i < CELLS_3X3; i++)
        if (!arg_text_or_empty(call, i, &cells[i])) return false;
    if (!arg_marks(call, CELLS_3X3, &storage, &marks)) return false;
    return board_read_cells(cells, RULES_3X3, marks, board, &call->fault);
}

static bool sql_board(Call *call) {
    Board board;
    if (call->argc == 0) {
        board_start(&board, RULES_3X3);
    } else if (call->argc >= CELLS_3X3) {
        if (!read_nine_columns(call, &board)) return false;
    } else {
        if (!arg_given(call, 0)) return true;
        if (!read_marked_board(call, &board)) return false;
    }
    return return_board(call, &board);
}

static bool sql_board_error(Call *call) {
    Board board;
    return return_cause(call, read_marked_board(call, &board));
}

static bool sql_valid(Call *call) {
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
    if (!arg_board(call, 0, &board)) return false;
    return return_word(call, result_name(board_result(&board)));
}

FAST_PATH static bool sql_winner(Call *call) {
    Span text;
    Board3x3 board;
    if (!arg_text(call, 0, &text)) return false;
    if (!board3x3_read(text, &board)) return return_winner_of_any_board(call);
    return return_word(call, result_name(board3x3_result(board)));
}

static bool sql_turn(Call *call) {
    Board board;
    Side first = SIDE_X;
    if (!arg_board(call, 0, &board)) return false;
    if (arg_given(call, 1) && !arg_side(call, 1, &first)) return false;
    if (board_is_over(&board)) return true;
    return return_word(call, side_name(board_turn(&board, first)));
}

static bool sql_place(Call *call) {
    Board board;
    Cell cell;
    Side side;
    if (!arg_board(call, 0, &board)) return false;
    if (!arg_move(call, 1, &board, &cell) || !arg_side(call, 2, &side)) return false;
    if (!referee_move(&board, side, cell, &call->fault)) return false;
    return return_board(call, &board);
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

FAST_PATH static bool sql_best_move(Call *call) {
    Span text;
    Board3x3 board;
    Side side;
    int number;
    if (!arg_text(call, 0, &text)) return false;
    if (!board3x3_read(text, &board)) return return_best_move_on_any_board(call);
    if (!arg_side(call, 1, &side)) return false;
    if (!engine_best_number_3x3(call_engine(call), board, side, &number, &call->fault))
        return false;
    return number ? return_integer(call, number) : true;
}

static bool sql_strategy_move(Call *call) {
    Board board;
    Side side;
    Players players = {0};
    Cell cell;
    if (!arg_board(call, 0, &board) || !arg_side(call, 1, &side)) return false;
    if (!arg_strategy(call, 2, &players.strategies[side])) return false;
    if (arg_given(call, 3) && !arg_integer(call, 3, "seed", &players.seed)) return false;
    if (board_is_over(&board)) return true;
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

static bool sql_outcome(Call *call) {
    Board board;
    Side side;
    Value value;
    if (!read_position(call, &board, &side)) return false;
    if (!engine_value(call_engine(call), &board, side, &value, &call->fault)) return false;
    return return_word(call, result_name(value_result(value, side)));
}

static bool sql_distance(Call *call) {
    Board board;
    Side side;
    int distance;
    if (!read_position(call, &board, &side)) return false;
    if (!policy_for(board.rules).distances) return true;
    if (!engine_distance(call_engine(call), &board, side, &distance, &call->fault)) return false;
    return return_integer(call, distance);
}

static bool sql_orient(Call *call) {
    Board board;
    if (!arg_board(call, 0, &board)) return false;
    const Board oriented = symmetry_orient(&board);
    return return_board(call, &oriented);
}

static bool sql_orient_cell(Call *call) {
    Board board;
    Cell cell;
    if (!arg_board(call, 0, &board) || !arg_cell(call, 1, board.rules, &cell)) return false;
    return return_text(call, cell_name(symmetry_orient_cell(&board, cell)).text);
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

static bool sql_cell(Call *call) {
    Rules rules;
    Cell cell;
    if (!read_cell(call, &rules, &cell)) return false;
    return return_integer(call, rules_number(rules, cell));
}

static bool sql_cell_name(Call *call) {
    Rules rules;
    Cell cell;
    if (!read_cell(call, &rules, &cell)) return false;
    return return_text(call, cell_name(cell).text);
}

const Entry *board_functions(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_board",
            .usage = "ttt_board([text [, marks [, order]]]) or ttt_board(c1, ..., c9 [, marks])",
            .summary = "The canonical board, from text or from nine columns.",
            .example = "SELECT ttt_board('x--/-o-/---')",
            .run = sql_board,
            .arities = TAKES(0) | TAKES(1) | TAKES(2) | TAKES(3) | TAKES(9) | TAKES(10),
            .flags = PURE,
        },
        {
            .name = "ttt_board_error",
            .usage = "ttt_board_error(text [, marks [, order]])",
            .summary = "NULL for a well-formed board, else what is wrong with it.",
            .example = "SELECT ttt_board_error('XO')",
            .run = sql_board_error,
            .arities = TAKES(1) | TAKES(2) | TAKES(3),
            .flags = PURE,
        },
        {
            .name = "ttt_valid",
            .usage = "ttt_valid(board [, first])",
            .summary = "1 if legal play reaches the board, else 0.",
            .example = "SELECT ttt_valid('XX.......')",
            .run = sql_valid,
            .arities = TAKES(1) | TAKES(2),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_winner",
            .usage = "ttt_winner(board)",
            .summary = "'X', 'O', 'draw', or NULL while play goes on.",
            .example = "SELECT ttt_winner('XXXOO....')",
            .run = sql_winner,
            .arities = TAKES(1),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_turn",
            .usage = "ttt_turn(board [, first])",
            .summary = "The side to move, judged by the counts of marks.",
            .example = "SELECT ttt_turn('X........')",
            .run = sql_turn,
            .arities = TAKES(1) | TAKES(2),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_place",
            .usage = "ttt_place(board, cell, symbol)",
            .summary = "The board after a legal move.",
            .example = "SELECT ttt_place('X........', 'B2', 'O')",
            .run = sql_place,
            .arities = TAKES(3),
            .required = 3,
            .flags = PURE,
        },
        {
            .name = "ttt_best_move",
            .usage = "ttt_best_move(board, symbol)",
            .summary = "The cell that perfect play takes.",
            .example = "SELECT ttt_best_move('XX..O....', 'O')",
            .run = sql_best_move,
            .arities = TAKES(2),
            .required = 2,
            .flags = PURE,
        },
        {
            .name = "ttt_strategy_move",
            .usage = "ttt_strategy_move(board, symbol, strategy [, seed])",
            .summary = "The cell that a strategy takes.",
            .example = "SELECT ttt_strategy_move('....X....', 'O', 'cad')",
            .run = sql_strategy_move,
            .arities = TAKES(3) | TAKES(4),
            .required = 3,
            .flags = PURE,
        },
        {
            .name = "ttt_outcome",
            .usage = "ttt_outcome(board, symbol)",
            .summary = "'X', 'O' or 'draw' under best play.",
            .example = "SELECT ttt_outcome('XO.......', 'X')",
            .run = sql_outcome,
            .arities = TAKES(2),
            .required = 2,
            .flags = PURE,
        },
        {
            .name = "ttt_distance",
            .usage = "ttt_distance(board, symbol)",
            .summary = "Plies to the end under best play.",
            .example = "SELECT ttt_distance('XO.......', 'X')",
            .run = sql_distance,
            .arities = TAKES(2),
            .required = 2,
            .flags = PURE,
        },
        {
            .name = "ttt_orient",
            .usage = "ttt_orient(board)",
            .summary = "One board for all its rotations and reflections.",
            .example = "SELECT ttt_orient('........X')",
            .run = sql_orient,
            .arities = TAKES(1),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_orient_cell",
            .usage = "ttt_orient_cell(board, cell)",
            .summary = "The name of the cell's place on ttt_orient(board).",
            .example = "SELECT ttt_orient_cell('........X', 'B3')",
            .run = sql_orient_cell,
            .arities = TAKES(2),
            .required = 2,
            .flags = PURE,
        },
        {
            .name = "ttt_cell",
            .usage = "ttt_cell(cell [, rules [, numbering]])",
            .summary = "A cell's number.",
            .example = "SELECT ttt_cell('B2')",
            .run = sql_cell,
            .arities = TAKES(1) | TAKES(2) | TAKES(3),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_cell_name",
            .usage = "ttt_cell_name(cell [, rules])",
            .summary = "A cell's name.",
            .example = "SELECT ttt_cell_name(5)",
            .run = sql_cell_name,
            .arities = TAKES(1) | TAKES(2),
            .required = 1,
            .flags = PURE,
        },
        {0},
    };
    return entries;
}

// ---- Boards drawn.

static bool return_picture(Call *call, void (*draw)(const Board *, const Printer *)) {
    Board board;
    if (!arg_board(call, 0, &board)) return false;
    const Printer out = printer_start();
    draw(&board, &out);
    return return_printed(call, out);
}

static bool sql_text(Call *call) { return return_picture(call, ascii_print); }

static bool sql_dxf(Call *call) { return return_picture(call, dxf_print); }

static bool sql_svg(Call *call) {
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
    review_start(review);
    review->is_thorough = true;
    for (int i = 0; i < review->game.plies; i++) {
        if (review_verdict(review, call_engine(call), i, &verdicts[i], &call->fault)) continue;
        if (call->fault.kind != FAULT_LIMIT) return false;
        verdicts[i] = VERDICT_GOOD; // what is out of reach is left unmarked
    }
    return true;
}

// What is within reach shows in the picture, so the connection's settings must not decide it.
static bool sql_game_svg(Call *call) {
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

const Entry *picture_functions(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_text",
            .usage = "ttt_text(board)",
            .summary = "The board drawn as text.",
            .example = "SELECT ttt_text('X...O....')",
            .run = sql_text,
            .arities = TAKES(1),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_svg",
            .usage = "ttt_svg(board [, symbol])",
            .summary = "An SVG picture. With a symbol, it shows what each move leads to.",
            .example = "SELECT ttt_svg('XO..X...O', 'X')",
            .run = sql_svg,
            .arities = TAKES(1) | TAKES(2),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_dxf",
            .usage = "ttt_dxf(board)",
            .summary = "A DXF drawing for CAD programs.",
            .example = "SELECT ttt_dxf('X...O....')",
            .run = sql_dxf,
            .arities = TAKES(1),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_game_svg",
            .usage = "ttt_game_svg(moves)",
            .summary = "An SVG picture of a game, with its move numbers and its errors.",
            .example = "SELECT ttt_game_svg('B2 B1 A1')",
            .run = sql_game_svg,
            .arities = TAKES(1),
            .required = 1,
            .flags = PURE,
        },
        {0},
    };
    return entries;
}
