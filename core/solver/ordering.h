// Which move to try first, and which need no trying.
#ifndef TTT_ORDERING_H
#define TTT_ORDERING_H

#include "solver/position.h"

typedef struct {
    int32_t scores[MAX_CELLS];
} Ordering;

void ordering_start(Ordering *ordering, const Position *position, Role mover);

// Takes the most promising cell out of a set that is not empty. Of equals it takes the first.
Cell ordering_pop(const Ordering *ordering, Cells *cells);

// The cells that lie on every live line through `cell`, of either side. Each is at least as good a
// move as `cell`: exchange the two in all later play, and no line is the worse for the mover.
Cells ordering_dominators(const Position *position, Cell cell);

#endif
