// A player that always answers promptly. It proves the position from a cold table if it can, and
// otherwise takes the first of the likeliest moves that a short search cannot refute. Its effort is
// fixed, so its move depends on the position alone.
#ifndef TTT_STRONG_H
#define TTT_STRONG_H

#include "engine/policy.h"

// The search's table is its cold one. False if it was interrupted.
bool strong_advise(const Policy *policy, const Search *search, Question question, Advice *advice);

#endif
