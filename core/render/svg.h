// A board as an SVG picture.
#ifndef TTT_SVG_H
#define TTT_SVG_H

#include "base/printer.h"
#include "engine/move_values.h"

// Each cell that `advice` has proved says, in a word and a tint, what playing there leads to.
void svg_print(const MoveValues *advice, const Printer *out);

#endif
