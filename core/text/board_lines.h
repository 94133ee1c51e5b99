// Finds the rows of a board that is written on several lines, among its labels, its dividing lines
// and the padding of tall cells.
#ifndef TTT_BOARD_LINES_H
#define TTT_BOARD_LINES_H

#include "game/rules.h"
#include "text/pieces.h"

// Where it cannot find `rules.height` rows, it leaves the likeliest ones for a message.
void find_rows(Span text, Rules rules, Pieces *rows);

// Whether a line is such as "---+---" or "-----". "---" and "- - -" are rows of empty cells.
bool is_divider(Span line, Rules rules);

#endif
