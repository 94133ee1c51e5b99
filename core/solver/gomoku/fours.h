// Victory by continuous fours (VCF): every move makes a four, so every reply is forced.
#ifndef TTT_GOMOKU_FOURS_H
#define TTT_GOMOKU_FOURS_H

#include "solver/budget.h"
#include "solver/gomoku/grid.h"

typedef struct {
    Cell first;

    // A mark of the defender anywhere else would not stop this win. It has the cells of the
    // sequence, and those where the defender could make a four at any point in it.
    // Where the win rests on what renju forbids, it has every cell.
    CellSet defences;
} FourSequence;

// `side` is to move, and neither side can make five. `sequence` may be NULL. It can miss a win, but
// what it finds is one. Its nodes are counted, but it does not stop for the budget.
bool win_by_fours(Grid *grid, Budget *budget, Side side, FourSequence *sequence);

#endif
