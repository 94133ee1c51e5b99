// A few sentences on the move that decided a game. Every claim in them comes from the engine.
#ifndef TTT_EXPLANATION_H
#define TTT_EXPLANATION_H

#include "base/printer.h"
#include "engine/review.h"
#include "play/match.h"

// `review` has been started on the match's game.
bool explain_match(const Match *match, Review *review, Engine *engine, const Printer *out,
                   Fault *fault);

#endif
