// A few sentences on the move that decided a game. Every claim in them comes from the engine.
#ifndef TTT_EXPLANATION_H
#define TTT_EXPLANATION_H

#include "base/printer.h"
#include "play/match.h"

bool explain_match(const Match *match, Engine *engine, const Printer *out, Fault *fault);

#endif
