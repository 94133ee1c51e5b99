// A board as an SVG picture.
#ifndef TTT_SVG_H
#define TTT_SVG_H

#include "base/printer.h"
#include "engine/move_values.h"
#include "engine/review.h"

// Each cell that `advice` has proved says, in a word and a tint, what playing there leads to.
void svg_print(const MoveValues *advice, const Printer *out);

// The marks with their move numbers. `verdicts` has one for each move.
void svg_print_game(const Game *game, const Verdict *verdicts, const Printer *out);

#endif
