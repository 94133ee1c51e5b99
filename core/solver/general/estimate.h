// A guess at the best moves, for `strong`: a short alpha-beta search that scores positions by their
// windows. It proves nothing.
#ifndef TTT_GENERAL_ESTIMATE_H
#define TTT_GENERAL_ESTIMATE_H

#include "solver/budget.h"
#include "solver/general/windows.h"

enum { ESTIMATED_MOVES = 12 }; // the most that are tried in one position

// Lists at least one move, the best first. False if it was interrupted.
bool estimate_moves(Windows *windows, Budget *budget, const Board *board, Side side,
                    CellList *moves);

#endif
