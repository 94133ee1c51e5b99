// The solved 3x3 game: a table with an entry for every board, each computed on first use.
//
// Colours do not matter, only who moves. So a board's index is a number in base 3 with a digit for
// each cell: 0 for free, 1 for the mover's mark and 2 for the other side's.
#ifndef TTT_TABLE3X3_H
#define TTT_TABLE3X3_H

#include "engine/engine.h"

typedef struct {
    bool known;       // whether the rest has been computed
    int8_t value;     // a Value, for the mover
    uint8_t distance; // in plies, to the end of best play
    uint8_t best;     // the cell that `perfect` takes, from 0 to 8
} Solution;
_Static_assert(sizeof(Solution) == 4, "all solutions fit the processor's cache");

// How often the perfect player beats a uniformly random one from here, out of 9!, when it is the
// mover and when it is the side that waits. This decides between equally good moves.
typedef struct {
    uint32_t moving, waiting;
} Chances;

typedef struct {
    uint16_t in_base_3[ALL_3X3 + 1]; // each set of marks, with its bits as digits in base 3
    Solution solutions[BOARDS_3X3];
    Chances chances[BOARDS_3X3];
} Table3x3;

void table3x3_start(Table3x3 *table);
void table3x3_compute(Table3x3 *table, uint32_t mover, uint32_t waiter);

static inline int table3x3_index(const Table3x3 *table, uint32_t mover, uint32_t waiter) {
    return table->in_base_3[mover] + 2 * table->in_base_3[waiter];
}

static inline Solution table3x3_look_up(Table3x3 *table, uint32_t mover, uint32_t waiter) {
    const Solution *solution = &table->solutions[table3x3_index(table, mover, waiter)];
    if (!solution->known) table3x3_compute(table, mover, waiter);
    return *solution;
}

#endif
