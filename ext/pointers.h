// What the ttt command passes to the extension with sqlite3_bind_pointer. SQL cannot make a
// pointer, so this is no part of the SQL interface.
#ifndef TTT_POINTERS_H
#define TTT_POINTERS_H

#include <stdbool.h>
#include <stdint.h>

// As the seed of ttt_strategy_move, it gives `strong` a clock in place of its fixed effort.
#define CLOCK_POINTER_TYPE "ttt_clock"

typedef struct {
    int64_t (*now)(void); // in milliseconds
    int64_t deadline;
    bool keeps_unused_time; // for later moves
} MoveClock;

#endif
