// Colours name sides. Black and red usually open, and are X.
#ifndef TTT_TEXT_COLOURS_H
#define TTT_TEXT_COLOURS_H

#include "game/rules.h"
#include "text/lexer.h"

typedef enum { COLOUR_NONE, COLOUR_BLACK, COLOUR_RED, COLOUR_WHITE, COLOUR_YELLOW } Colour;

Colour colour_spelled(Span word);

// Also by its first letter, which is safe only where a mover is expected.
Colour colour_or_initial(Span word);

static inline Side colour_usual_side(Colour colour) {
    return colour == COLOUR_BLACK || colour == COLOUR_RED ? SIDE_X : SIDE_O;
}

#endif
