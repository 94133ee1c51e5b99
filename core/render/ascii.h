// A board drawn in plain text, which the board reader takes back.
#ifndef TTT_ASCII_H
#define TTT_ASCII_H

#include "base/printer.h"
#include "game/game.h"

void ascii_print(const Board *board, const Printer *out);

// The same, but on a board that is drawn without a grid, brackets show the latest move.
void ascii_print_game(const Game *game, const Printer *out);

#endif
