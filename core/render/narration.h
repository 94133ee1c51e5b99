// A match in words, for a person at the prompt.
#ifndef TTT_NARRATION_H
#define TTT_NARRATION_H

#include "base/printer.h"
#include "play/match.h"

// The board as text, and a line that says what the computer played and who moves, or who won.
void narrate_match(const Match *match, const Printer *out);

// A further line with the move to make. Nothing when the match is over.
bool narrate_hint(const Match *match, Engine *engine, const Printer *out, Fault *fault);

#endif
