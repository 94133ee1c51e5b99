// ext/functions has the scalar functions and the aggregate. Each reads its arguments, asks the
// core, and returns the answer:
//
//     static bool sql_plies(Call *call) {
//         Game game;
//         return arg_game(call, 0, &game) && return_integer(call, game.plies);
//     }
//
// Returning true without a result gives NULL. ext/catalog.c has a row for each.
#ifndef TTT_FUNCTIONS_H
#define TTT_FUNCTIONS_H

#include "glue/glue.h"

// games.c
SqlFunction sql_moves, sql_moves_error, sql_board_at, sql_plies, sql_first, sql_rules, sql_continue,
    sql_group_moves_step, sql_group_moves_finish;

// settings.c, grade.c and move.c
SqlFunction sql_config, sql_grade, sql_move;

// game_settings.c
typedef struct {
    Players players;
    Game opening; // the rules, the side that opens, and any moves to start from
} GameSettings;

bool args_game_settings(Call *call, GameSettings *settings);

// triggers.c
SqlFunction sql_store_check, sql_store_stale, sql_store_value, sql_store_guard;

// boards.c
SqlFunction sql_board, sql_board_error, sql_valid, sql_winner, sql_turn, sql_place, sql_judge,
    sql_best_move, sql_strategy_move, sql_outcome, sql_distance, sql_orient, sql_orient_cell,
    sql_cell, sql_cell_name, sql_text, sql_svg, sql_dxf, sql_game_svg;

// prompt.c
SqlFunction sql_init, sql_new_game, sql_rematch, sql_play, sql_undo, sql_hint, sql_resign,
    sql_explain, sql_show, sql_resume, sql_current_game;

#endif
