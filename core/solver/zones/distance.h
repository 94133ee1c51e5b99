// How long best play takes. The search has no table, so it is for small boards only.
#ifndef TTT_DISTANCE_H
#define TTT_DISTANCE_H

#include "game/value.h"
#include "solver/zones/search.h"

// `value` is the board's for `side`, who is to move. False if the solver stopped.
bool distance_find(ZoneSolver *solver, const PackedBoard *board, Side side, Value value,
                   int *plies);

#endif
