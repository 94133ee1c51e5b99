// The players for people to practise against. Their choices come from a seed and the board alone.
#ifndef TTT_LEVELS_H
#define TTT_LEVELS_H

#include "engine/engine.h"

// All are for an unfinished board.
Cell random_move(const Board *board, Side side, int64_t seed);

// Both take a win. easy sees a threat half of the time, and medium always. Otherwise they move at
// random.
Cell easy_move(const Board *board, Side side, int64_t seed);
Cell medium_move(const Board *board, Side side, int64_t seed);

// Any move that keeps the best outcome, up to 16 cells. Above that it is strong, on a board that
// the seed has turned.
bool hard_move(Engine *engine, const Board *board, Side side, int64_t seed, Cell *cell,
               Fault *fault);

#endif
