// Whether legal play leads to a board.
#ifndef TTT_REACHABLE_H
#define TTT_REACHABLE_H

#include "base/callbacks.h"
#include "base/fault.h"
#include "game/board.h"

// Under gravity, +exact and renju this searches for an order of the marks, which can run out of
// memory or patience.
bool board_is_reachable(const Board *board, Side first, const Callbacks *callbacks, bool *reachable,
                        Fault *fault);

// The same, but by the counts and the lines alone, and so with no search.
bool board_is_plausible(const Board *board, Side first);

#endif
