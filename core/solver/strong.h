// A player that always answers promptly. Its effort is fixed and starts from a cold cache, so its
// move depends on the position alone.
#ifndef TTT_STRONG_H
#define TTT_STRONG_H

#include "solver/search.h"
#include "game/value.h"

typedef struct {
    Cell cell;
    bool proved; // whether the position's value is known
    Value value;
} Advice;

// On an unfinished board. False if the solver was interrupted.
bool strong_advise(Solver *solver, const Board *board, Side side, Advice *advice);

#endif
