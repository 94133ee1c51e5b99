// Boards drawn.
#include "glue/args.h"
#include "catalog.h"
#include "render/dxf.h"
#include "render/ascii.h"
#include "render/svg.h"

static bool return_picture(Call *call, void (*draw)(const Board *, const Printer *)) {
    Board board;
    if (!arg_board(call, 0, &board)) return false;
    const Printer out = printer_start();
    draw(&board, &out);
    return return_printed(call, out);
}

static bool sql_text(Call *call) { return return_picture(call, grid_print); }

static bool sql_dxf(Call *call) { return return_picture(call, dxf_print); }

static bool sql_svg(Call *call) {
    Board board;
    Side side = SIDE_X;
    const bool advised = arg_given(call, 1);
    if (!arg_board(call, 0, &board) || (advised && !arg_side(call, 1, &side))) return false;
    Choices advice;
    Value value;
    choices_start(&advice, &board, side);
    for (Cells rest = advised ? advice.cells : 0; rest;)
        if (!choices_value(&advice, call_engine(call), cells_pop(&rest), &value, &call->fault))
            return false;
    const Printer out = printer_start();
    svg_print(&advice, &out);
    return return_printed(call, out);
}

const Entry *picture_functions(void) {
    static const Entry entries[] = {
        {"ttt_text", "ttt_text(board)", "The board drawn as text.", "SELECT ttt_text('X...O....')",
         .run = sql_text, TAKES(1), 1, PURE},
        {"ttt_svg", "ttt_svg(board [, symbol])",
         "An SVG picture. With a symbol, it shows what each move leads to.",
         "SELECT ttt_svg('XO..X...O', 'X')", .run = sql_svg, TAKES(1) | TAKES(2), 1, PURE},
        {"ttt_dxf", "ttt_dxf(board)", "A DXF drawing for CAD programs.",
         "SELECT ttt_dxf('X...O....')", .run = sql_dxf, TAKES(1), 1, PURE},
        {0},
    };
    return entries;
}
