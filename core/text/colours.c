#include "text/colours.h"

static const char *const COLOUR_NAMES[] = {"", "black", "red", "white", "yellow"};

Colour colour_or_initial(Span word) {
    Span rest = word;
    const Char initial = scan_char(&rest);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_YELLOW; colour++) {
        const char *name = COLOUR_NAMES[colour];
        if (initial != (Char)*name) continue;
        if (span_is_empty(rest) || span_equals(word, span_of(name))) return colour;
    }
    return COLOUR_NONE;
}

Colour colour_spelled(Span word) {
    const Colour colour = colour_or_initial(word);
    return colour != COLOUR_NONE && span_length(word) > 1 ? colour : COLOUR_NONE;
}
