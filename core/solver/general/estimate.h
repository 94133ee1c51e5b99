// A guess at the best moves, for `strong`: a short alpha-beta search that scores positions by their
// windows. It proves nothing.
#ifndef TTT_GENERAL_ESTIMATE_H
#define TTT_GENERAL_ESTIMATE_H

#include "solver/general/windows.h"
#include "solver/solver.h"

enum { ESTIMATED_MOVES = 12 }; // the most that are tried in one position

// Lists at least one move, the best first.
void estimate_moves(Windows *windows, Budget *budget, Question question, CellList *moves);

#endif
