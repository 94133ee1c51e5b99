// A board drawn in plain text, which the board reader takes back.
#ifndef TTT_ASCII_H
#define TTT_ASCII_H

#include "base/printer.h"
#include "game/board.h"

void ascii_print(const Board *board, const Printer *out);

#endif
