// A board drawn in plain text, which the board reader takes back.
#ifndef TTT_GRID_H
#define TTT_GRID_H

#include "game/board.h"
#include "base/printer.h"

void grid_print(const Board *board, const Printer *out);

#endif
