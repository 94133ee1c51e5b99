// What the text of each cell means. Numbers are read by the company they keep.
#ifndef TTT_MARKS_H
#define TTT_MARKS_H

#include "game/board.h"
#include "base/fault.h"
#include "text/lexer.h"

// Reads a span per cell into `board`, whose rules are set. `marks`, unless it is NULL, spells X, O
// and empty, as in "-1,1,0", and replaces the usual spellings.
bool marks_read(const Span *cells, const Span *marks, Board *board, Fault *fault);

#endif
