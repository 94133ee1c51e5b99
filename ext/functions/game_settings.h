// The arguments of ttt_new_game. A strategy, rules or moves, 'player' and 'computer' are known
// wherever they stand. The other arguments are the person's symbol and then the side that opens.
#ifndef TTT_GAME_SETTINGS_H
#define TTT_GAME_SETTINGS_H

#include "glue/call.h"
#include "play/strategy.h"

typedef struct {
    Players players;
    Game opening; // the rules, the side that opens, and any moves to start from
} GameSettings;

bool args_game_settings(Call *call, GameSettings *settings);

#endif
