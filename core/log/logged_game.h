// Referees one game of a log.
#ifndef TTT_LOGGED_GAME_H
#define TTT_LOGGED_GAME_H

#include "log/log.h"

// False if the game is rejected, with a fault that names the line and the ply.
bool referee_logged_game(const Log *log, int index, LogSettings settings,
                         const RefereeOptions *options, LoggedGame *game);

#endif
