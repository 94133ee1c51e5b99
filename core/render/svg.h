// A board as an SVG picture.
#ifndef TTT_SVG_H
#define TTT_SVG_H

#include "engine/move_values.h"
#include "base/printer.h"

// Each cell that `advice` has proved says, in a word and a tint, what playing there leads to.
void svg_print(const Choices *advice, const Printer *out);

#endif
