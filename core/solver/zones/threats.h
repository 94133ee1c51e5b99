// Wins by an unbroken run of threats, each of which leaves the defender one reply.
#ifndef TTT_THREATS_H
#define TTT_THREATS_H

#include "solver/zones/position.h"

// The state of one step in a run. A run has at most one step for every two cells.
typedef struct {
    Bitboard twos[MAX_LINES + 1]; // the attacker's needs of two cells
    Bitboard replies[SQUARES];    // to each threat
} ThreatStep;

typedef struct {
    ThreatStep steps[SQUARES / 2 + 1];
} ThreatScratch;

// Looks, with a bounded effort, for such a win for an attacker who is to move and cannot win at
// once. One more mark of the defender's outside `zone` would not stop it. Adds its work to `nodes`.
bool threats_win(const Position *position, ThreatScratch *scratch, Bitboard *zone, uint64_t *nodes);

#endif
