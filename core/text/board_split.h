// Cuts a written board into the text of each cell. What the texts mean is up to marks.h.
#ifndef TTT_LAYOUT_H
#define TTT_LAYOUT_H

#include "base/fault.h"
#include "game/rules.h"
#include "text/lexer.h"

// Fills width * height spans, in reading order.
bool layout_cut(Span text, Rules rules, Span *cells, Fault *fault);

// Cuts one row into exactly `count` cells.
bool layout_cut_row(Span row, int count, Span *cells, Fault *fault);

#endif
