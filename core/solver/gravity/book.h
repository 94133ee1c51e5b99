// The opening book of Connect Four: the scores of the positions that take a search longest.
#ifndef TTT_SOLVER_GRAVITY_BOOK_H
#define TTT_SOLVER_GRAVITY_BOOK_H

#include "solver/gravity/columns.h"
#include "solver/gravity/score.h"

// False if the book lacks the position.
bool book_find(const Stacks *stacks, Score *score);

#endif
