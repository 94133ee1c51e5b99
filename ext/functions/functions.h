// ext/functions has the scalar functions and the aggregate. Each reads its arguments, asks the
// core, and returns the answer:
//
//     static bool sql_plies(Call *call) {
//         Game game;
//         if (!arg_game(call, 0, &game)) return false;
//         return return_integer(call, game.plies);
//     }
//
// Returning true without a result gives NULL. Each list below ends with an entry that has no name.
#ifndef TTT_FUNCTIONS_H
#define TTT_FUNCTIONS_H

#include "glue/glue.h"

const Entry *board_functions(void);
const Entry *picture_functions(void);
const Entry *game_functions(void);
const Entry *grade_functions(void);
const Entry *group_moves_functions(void);
const Entry *prompt_functions(void);
const Entry *move_functions(void);
const Entry *config_functions(void);
const Entry *trigger_functions(void);

#endif
