// A player that always answers promptly. Its effort is fixed and starts from an empty table, so its
// move depends on the position alone.
#ifndef TTT_STRONG_H
#define TTT_STRONG_H

#include "game/value.h"
#include "solver/zones/search.h"

// On an unfinished board. False if the solver was interrupted.
bool strong_advise(ZoneSolver *solver, const PackedBoard *board, Side side, Advice *advice);

#endif
