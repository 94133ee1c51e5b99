// Seeded openings for a match. Each differs from the earlier ones for as long as the board has
// enough, and is level where the engine can tell.
#ifndef TTT_PLAY_OPENINGS_H
#define TTT_PLAY_OPENINGS_H

#include "base/key_set.h"
#include "engine/engine.h"

typedef struct {
    Rules rules;
    uint64_t dice;
    int plies; // the fewest that still give new openings
    KeySet boards;
} Openings;

Openings openings_start(Rules rules, int64_t seed, const Callbacks *callbacks);
void openings_free(Openings *openings);
bool openings_next(Openings *openings, Engine *engine, Game *opening, Fault *fault);

#endif
