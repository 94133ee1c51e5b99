// What the text of each cell means. What a digit means depends on the board's other cells: among
// numbers 1 is X, and beside letters it may be the number of an empty cell.
#ifndef TTT_CELL_SPELLING_H
#define TTT_CELL_SPELLING_H

#include "base/fault.h"
#include "game/board.h"
#include "text/lexer.h"

// Makes a board from the text of its cells, in reading order. `marks`, unless it is NULL, spells X,
// O and empty, as in "-1,1,0", and replaces the usual spellings.
bool spell_board(const Span *cells, Rules rules, const Span *marks, Board *board, Fault *fault);

#endif
