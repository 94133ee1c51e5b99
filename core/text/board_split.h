// Cuts a written board into the text of each cell. What the texts mean is up to cell_spelling.h.
#ifndef TTT_BOARD_SPLIT_H
#define TTT_BOARD_SPLIT_H

#include "base/fault.h"
#include "game/rules.h"
#include "text/lexer.h"

// Fills width * height spans, in reading order.
bool split_board(Span text, Rules rules, Span *cells, Fault *fault);

// Cuts one row into exactly `count` cells.
bool split_row(Span row, int count, Span *cells, Fault *fault);

#endif
