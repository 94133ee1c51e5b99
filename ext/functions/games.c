// Scalar functions of a game's moves.
#include "glue/args.h"
#include "catalog.h"
#include "text/game_text.h"
#include "game/names.h"

static bool read_numbered_game(Call *call, Game *game) {
    Span text;
    const Numbering *numbering;
    return arg_text(call, 0, &text) && arg_numbering(call, 1, &numbering) &&
           game_read(text, numbering, game, &call->fault);
}

static bool sql_moves(Call *call) {
    Game game;
    return read_numbered_game(call, &game) && return_game(call, &game);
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
    return arg_game(call, 0, &game) && return_integer(call, game.plies);
}

static bool sql_first(Call *call) {
    Game game;
    return arg_game(call, 0, &game) && return_word(call, side_name(game.first));
}

static bool sql_continue(Call *call) {
    Game game;
    Players players;
    return arg_game(call, 0, &game) && args_players(call, 1, &players) &&
           strategy_continue(call_engine(call), &players, &game, &call->fault) &&
           return_game(call, &game);
}

const Entry *game_functions(void) {
    static const Entry entries[] = {
        {"ttt_moves", "ttt_moves(text [, numbering])", "The canonical moves of a legal game.",
         "SELECT ttt_moves('5 1 9', 'from1')", .run = sql_moves, TAKES(1) | TAKES(2), 1, PURE},
        {"ttt_moves_error", "ttt_moves_error(text [, numbering])",
         "NULL for a legal game, else what is wrong with it.", "SELECT ttt_moves_error('B2 B2')",
         .run = sql_moves_error, TAKES(1) | TAKES(2), 0, PURE},
        {"ttt_board_at", "ttt_board_at(moves [, ply])",
         "The board at the end, or after some plies.", "SELECT ttt_board_at('B2 A1 C3', 2)",
         .run = sql_board_at, TAKES(1) | TAKES(2), 1, PURE},
        {"ttt_plies", "ttt_plies(moves)", "How many moves a game has.",
         "SELECT ttt_plies('B2 A1 C3')", .run = sql_plies, TAKES(1), 1, PURE},
        {"ttt_first", "ttt_first(moves)", "The side that opened.", "SELECT ttt_first('O:B2 A1')",
         .run = sql_first, TAKES(1), 1, PURE},
        {"ttt_continue", "ttt_continue(moves, x_strategy, o_strategy [, seed])",
         "The game played on while the side to move has a strategy.",
         "SELECT ttt_continue('B2', 'perfect', 'classic')", .run = sql_continue,
         TAKES(3) | TAKES(4), 1, PURE},
        {0},
    };
    return entries;
}
