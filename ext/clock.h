// How the ttt command gives `strong` a clock: it binds a pointer to one as the seed of
// ttt_strategy_move. SQL cannot make a pointer, so there the effort stays fixed and moves repeat.
#ifndef TTT_CLOCK_H
#define TTT_CLOCK_H

#include <stdint.h>

#define CLOCK_POINTER_TYPE "ttt_clock"

typedef struct {
    int64_t (*now)(void); // in milliseconds
    int64_t deadline;
} MoveClock;

#endif
