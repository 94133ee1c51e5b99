// ttt_format: a game for other programs.
#include "glue/args.h"
#include "log/writing.h"
#include "logs/logs.h"

enum { FORMAT_MOVES, FORMAT_NAME, FORMAT_X_PLAYER, FORMAT_O_PLAYER, FORMAT_RESIGNED };

static bool arg_named_game(Call *call, NamedGame *named) {
    if (!arg_game(call, FORMAT_MOVES, &named->game)) return false;
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const int index = side == SIDE_X ? FORMAT_X_PLAYER : FORMAT_O_PLAYER;
        Span name = {0};
        if (arg_given(call, index) && !arg_text(call, index, &name)) return false;
        named->players[side] = name.at == name.end ? (Span){0} : name;
    }
    named->ending = ENDING_NONE;
    if (!arg_given(call, FORMAT_RESIGNED)) return true;
    if (board_is_over(&named->game.board))
        return FAIL(&call->fault, FAULT_INPUT, "resigned is set, but the moves finish the game");
    return arg_ending(call, FORMAT_RESIGNED, &named->ending);
}

static bool sql_format(Call *call) {
    NamedGame game;
    Span format;
    if (!arg_named_game(call, &game) || !arg_text(call, FORMAT_NAME, &format)) return false;
    const Printer out = printer_start();
    const bool is_written = write_game(&game, format, &out, &call->fault);
    char *text;
    return printer_finish(call, out, &text) && return_allocated_if(call, text, is_written);
}

const Entry *format_functions(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_format",
            .usage = "ttt_format(moves, format [, x_player, o_player [, resigned]])",
            .summary = "A game for other programs: in a numbering, as SGF or as PSQ.",
            .example = "SELECT ttt_format('connect4:D6 D5 E6', 'columns1')",
            .run = sql_format,
            .arities = TAKES(2) | TAKES(4) | TAKES(5),
            .required = 2,
            .flags = PURE,
        },
        {0},
    };
    return entries;
}
