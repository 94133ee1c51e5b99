// Which move to try first, and which need no trying.
#ifndef TTT_ORDERING_H
#define TTT_ORDERING_H

#include "solver/zones/position.h"

typedef struct {
    int32_t scores[SQUARES];
} Ordering;

void ordering_start(Ordering *ordering, const Position *position, Role mover);

// Takes the most promising cell out of a set that is not empty. Of equals it takes the first.
Square ordering_pop(const Ordering *ordering, Bitboard *cells);

// The cells that lie on every live line through `cell`, of either side. Each is at least as good a
// move as `cell`: exchange the two in all later play, and no line is the worse for the mover.
Bitboard ordering_dominators(const Position *position, Square cell);

#endif
