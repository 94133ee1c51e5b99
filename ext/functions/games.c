// Scalar functions of a game's moves.
#include "functions/functions.h"
#include "game/names.h"
#include "glue/args.h"
#include "text/board_text.h"
#include "text/game_text.h"
#include "text/notation.h"

static bool read_numbered_game(Call *call, Game *game) {
    Span text;
    const Numbering *numbering;
    if (!arg_text(call, 0, &text)) return false;
    if (!arg_numbering(call, 1, &numbering)) return false;
    return game_read(text, numbering, game, &call->fault);
}

static bool sql_moves(Call *call) {
    Game game;
    if (!read_numbered_game(call, &game)) return false;
    return return_game(call, &game);
}

static bool sql_moves_error(Call *call) {
    Game game;
    return return_cause(call, read_numbered_game(call, &game));
}

static bool sql_board_at(Call *call) {
    Game game;
    if (!arg_game(call, 0, &game)) return false;
    int64_t ply = game.plies;
    if (arg_given(call, 1) && !arg_integer(call, 1, "ply", &ply)) return false;
    if (ply < 0) ply += game.plies;
    if (ply < 0 || ply > game.plies) return true;
    game_rewind(&game, (int)ply);
    return return_board(call, &game.board);
}

static bool sql_plies(Call *call) {
    Game game;
    if (!arg_game(call, 0, &game)) return false;
    return return_integer(call, game.plies);
}

static bool sql_first(Call *call) {
    Game game;
    if (!arg_game(call, 0, &game)) return false;
    return return_word(call, side_name(game.first));
}

// Text that states no rules is read whole, so that not just any text passes for 3x3.
static bool sql_rules(Call *call) {
    Span text;
    Game game;
    Rules rules = RULES_3X3;
    Fault as_game, as_board;
    if (!arg_text(call, 0, &text)) return false;
    if (!rules_scan(&(Span){text.at, text.end}, &rules, &call->fault)) return false;
    if (!rules_are_3x3(rules)) return return_text(call, rules_name(rules).text);
    if (!game_read(text, NULL, &game, &as_game) && !board_read(text, NULL, &game.board, &as_board))
        return FAIL(&call->fault, FAULT_INPUT, "this is no game (%.140s) and no board (%.140s)",
                    as_game.message, as_board.message);
    return return_text(call, rules_name(game.board.rules).text);
}

static bool sql_continue(Call *call) {
    Game game;
    Players players;
    if (!arg_game(call, 0, &game)) return false;
    if (!args_players(call, 1, &players)) return false;
    if (!strategy_continue(call_engine(call), &players, &game, &call->fault)) return false;
    return return_game(call, &game);
}

const Entry *game_functions(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_moves",
            .usage = "ttt_moves(text [, numbering])",
            .summary = "The canonical moves of a legal game.",
            .example = "SELECT ttt_moves('5 1 9', 'from1')",
            .run = sql_moves,
            .arities = TAKES(1) | TAKES(2),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_moves_error",
            .usage = "ttt_moves_error(text [, numbering])",
            .summary = "NULL for a legal game, else what is wrong with it.",
            .example = "SELECT ttt_moves_error('B2 B2')",
            .run = sql_moves_error,
            .arities = TAKES(1) | TAKES(2),
            .flags = PURE,
        },
        {
            .name = "ttt_board_at",
            .usage = "ttt_board_at(moves [, ply])",
            .summary = "The board at the end, or after some plies.",
            .example = "SELECT ttt_board_at('B2 A1 C3', 2)",
            .run = sql_board_at,
            .arities = TAKES(1) | TAKES(2),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_plies",
            .usage = "ttt_plies(moves)",
            .summary = "How many moves a game has.",
            .example = "SELECT ttt_plies('B2 A1 C3')",
            .run = sql_plies,
            .arities = TAKES(1),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_first",
            .usage = "ttt_first(moves)",
            .summary = "The side that opened.",
            .example = "SELECT ttt_first('O:B2 A1')",
            .run = sql_first,
            .arities = TAKES(1),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_rules",
            .usage = "ttt_rules(text)",
            .summary = "The canonical rules of a board or a game.",
            .example = "SELECT ttt_rules('connect4:D6 D5')",
            .run = sql_rules,
            .arities = TAKES(1),
            .required = 1,
            .flags = PURE,
        },
        {
            .name = "ttt_continue",
            .usage = "ttt_continue(moves, x_strategy, o_strategy [, seed])",
            .summary = "The game played on while the side to move has a strategy.",
            .example = "SELECT ttt_continue('B2', 'perfect', 'classic')",
            .run = sql_continue,
            .arities = TAKES(3) | TAKES(4),
            .required = 1,
            .flags = PURE,
        },
        {0},
    };
    return entries;
}
