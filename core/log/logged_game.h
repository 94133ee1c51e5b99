// Referees one game of a log.
#ifndef TTT_LOGGED_GAME_H
#define TTT_LOGGED_GAME_H

#include "log/log.h"

// False if the game is rejected, with a fault that names the line and the ply. `needs_numbering`
// says whether the cause is that `numbering` is NULL.
bool referee_logged_game(const Log *log, int index, const Numbering *numbering, LoggedGame *game,
                         bool *needs_numbering);

#endif
