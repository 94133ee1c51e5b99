// What a position is worth to the side that moves, under best play.
#ifndef TTT_VALUE_H
#define TTT_VALUE_H

#include "game/rules.h"

typedef enum { VALUE_LOSS = -1, VALUE_DRAW, VALUE_WIN } Value;

// A move to make, and the position's value if that is known.
typedef struct {
    Cell cell;
    bool proved;
    Value value;
} Advice;

static inline Value value_for_other(Value value) { return (Value)-value; }

static inline Value value_of_result(Result result, Side side) {
    if (result == RESULT_DRAW) return VALUE_DRAW;
    return result == (Result)side ? VALUE_WIN : VALUE_LOSS;
}

static inline Result value_result(Value value, Side side) {
    if (value == VALUE_DRAW) return RESULT_DRAW;
    return (Result)(value == VALUE_WIN ? side : side_other(side));
}

// Greater is better: a winner hurries and a loser stalls.
static inline int value_rank(Value value, int distance) {
    return value * (2 * MAX_CELLS - distance);
}

#endif
