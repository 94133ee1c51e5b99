// The solved 3x3 game: a table with an entry for every board, each computed on first use.
#ifndef TTT_SOLVED_H
#define TTT_SOLVED_H

#include "game/value.h"

enum { SOLVED_BOARDS = 19683 }; // 3 to the 9th

typedef struct {
    bool known;
    int8_t value;
    uint8_t distance;
    Cell best;
} Solution;

// How often the perfect player beats a uniformly random one from here, out of 9!.
typedef struct {
    uint32_t moving, waiting;
} Chances;

// All zero to begin with. Chances lie apart so that the solutions fit the processor's cache.
typedef struct {
    Solution solutions[SOLVED_BOARDS];
    Chances chances[SOLVED_BOARDS];
} Solved;

// The board as a number in base 3. Colours do not matter, only who moves.
static inline uint32_t solved_index(Cells mover, Cells waiter) {
    const Cells both = mover | waiter << 32, column = UINT64_C(0x0001010100010101);
    const Cells ternary = both + (both >> 1 & column) + 5 * (both >> 2 & column); // a row per byte
    const uint32_t rows = (uint32_t)ternary + 2 * (uint32_t)(ternary >> 32);
    return (rows & 0xFF) + 27 * (rows >> 8 & 0xFF) + 729 * (rows >> 16);
}

void solved_compute(Solved *solved, Cells mover, Cells waiter);

static inline Solution solved_lookup(Solved *solved, Cells mover, Cells waiter) {
    const Solution *solution = &solved->solutions[solved_index(mover, waiter)];
    if (!solution->known) solved_compute(solved, mover, waiter);
    return *solution;
}

#endif
