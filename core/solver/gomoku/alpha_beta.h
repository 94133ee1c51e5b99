// The moves of `strong` where nothing is proved: a principal variation search with iterative
// deepening, which evaluates positions by their patterns. It prunes freely, so it proves nothing.
#ifndef TTT_ALPHA_BETA_H
#define TTT_ALPHA_BETA_H

#include "solver/gomoku/fours.h"

// Searches until the budget is spent, and lists at least one move, the best first. It writes over
// the cache's memory.
void alpha_beta_rank(Grid *grid, Budget *budget, const Cache *scratch, Side side, CellList *moves);

#endif
