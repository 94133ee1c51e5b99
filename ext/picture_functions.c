// Boards drawn.
#include "args.h"
#include "catalog.h"
#include "grid.h"

static bool return_picture(Call *call, void (*draw)(const Board *, const Printer *)) {
    Board board;
    if (!arg_board(call, 0, &board)) return false;
    const Printer out = printer_start();
    draw(&board, &out);
    return return_printed(call, out);
}

static bool sql_text(Call *call) { return return_picture(call, grid_print); }

const Entry *picture_functions(void) {
    static const Entry entries[] = {
        {"ttt_text", "ttt_text(board)", "The board drawn as text.", "SELECT ttt_text('X...O....')",
         .run = sql_text, TAKES(1), 1, PURE},
        {0},
    };
    return entries;
}
