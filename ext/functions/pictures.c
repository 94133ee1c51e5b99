// Boards drawn.
#include "functions/functions.h"
#include "glue/args.h"
#include "render/ascii.h"
#include "render/dxf.h"
#include "render/svg.h"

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
