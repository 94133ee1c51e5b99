// The moves of `strong` where nothing is proved: a principal variation search with iterative
// deepening, which evaluates positions by their patterns. It prunes freely, so it proves nothing.
#ifndef TTT_ALPHA_BETA_H
#define TTT_ALPHA_BETA_H

#include "solver/gomoku/fours.h"

// For the side to move, by the weights alone.
int evaluate_grid(const Grid *grid, Side side);

// Searches until the budget is spent, and puts the best of the moves first. If there are none, it
// lists at least one. It writes over the cache's memory. Returns the score of the last depth that
// it finished.
int alpha_beta_rank(Grid *grid, Budget *budget, const Cache *scratch, Side side, CellList *moves);

#endif
