// The two players that ttt grew from: a spreadsheet's macro (classic) and a CAD drawing's (cad).
// Each wins if it can, else blocks, else takes the centre, else a corner, else any cell. They
// differ only in the order in which they look at the cells.
#ifndef TTT_MACROS_H
#define TTT_MACROS_H

#include "game/board.h"

// On an unfinished board.
Cell classic_move(const Board *board, Side side);
Cell cad_move(const Board *board, Side side);

#endif
