// What a log says about how a game ended.
#ifndef TTT_LOG_RESULTS_H
#define TTT_LOG_RESULTS_H

#include "game/ending.h"
#include "text/colours.h"

// What the log calls X and O. A name that is not known has no text.
typedef struct {
    Span names[2], labels[2];
    Colour colours[2];
    bool takes_initials; // of colours, even if the log has no others
    bool may_be_score;   // in which W is a win
    Side opener;
} SideNames;

// Reads a winner, a score, a draw, or a side with a word for winning or losing, as in "winner1st"
// and "X resigned". RESULT_OPEN if it is none of these, or could mean either side.
// It sets the reason if the words give one.
Result result_spelled(Span text, const SideNames *sides, Reason *reason);

Reason reason_spelled(Span text);

#endif
