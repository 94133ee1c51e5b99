// Wins by an unbroken run of threats, each of which leaves the defender one reply.
#ifndef TTT_THREATS_H
#define TTT_THREATS_H

#include "position.h"

// Looks, with a bounded effort, for such a win for an attacker who is to move and cannot win at
// once. One more mark of the defender's outside `zone` would not stop it. Adds its work to `nodes`.
bool threats_win(const Position *position, Cells *zone, uint64_t *nodes);

#endif
