// How long best play takes. The search has no cache, so it is for small boards only.
#ifndef TTT_DISTANCE_H
#define TTT_DISTANCE_H

#include "solver/search.h"
#include "game/value.h"

static inline bool rules_have_distances(Rules rules) { return rules_area(rules) <= 16; }

// `value` is the board's for `side`, who is to move. False if the solver stopped.
bool distance_find(Solver *solver, const Board *board, Side side, Value value, int *plies);

#endif
