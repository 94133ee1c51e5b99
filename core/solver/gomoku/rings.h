// A board as its rows, columns and diagonals, from which patterns are looked up. Each is a ring of
// 32 cells in one word, at two bits a cell as in PatternTables. The cells past the board's edge
// serve as the wall at both ends.
#ifndef TTT_GOMOKU_RINGS_H
#define TTT_GOMOKU_RINGS_H

#include "solver/gomoku/patterns.h"

typedef struct {
    uint64_t rings[DIRECTIONS][2 * MAX_SIZE];
} Rings;

enum { OFF_THE_BOARD = 3 };

static inline int ring_index(Cell cell, Direction direction) {
    const int row = cell_row(cell), column = cell_column(cell);
    const int indexes[DIRECTIONS] = {row, column, MAX_SIZE + column - row, column + row};
    return indexes[direction];
}

// The lower of the cell's two bits.
static inline int ring_place(Cell cell, Direction direction) {
    return 2 * (direction == ACROSS ? cell_column(cell) : cell_row(cell));
}

static inline void rings_toggle_bits(Rings *rings, Cell cell, unsigned bits) {
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        rings->rings[direction][ring_index(cell, direction)] ^= (uint64_t)bits
                                                                << ring_place(cell, direction);
}

static inline void rings_toggle(Rings *rings, Side side, Cell cell) {
    rings_toggle_bits(rings, cell, 1U << side);
}

// A ring, turned so that some cell lies 2 * REACH places from the low end.
typedef uint64_t Stretch;

static inline Stretch stretch_around(const Rings *rings, Cell cell, Direction direction) {
    const uint64_t ring = rings->rings[direction][ring_index(cell, direction)];
    const unsigned turn = (unsigned)(ring_place(cell, direction) - 4 * REACH) % 64;
    return ring >> turn | ring << (-turn % 64);
}

// These are about the cell at a distance of up to REACH steps, forwards or backwards.
static inline bool stretch_is_free(Stretch stretch, int distance) {
    return (stretch >> 2 * (2 * REACH + distance) & 3) == 0;
}

static inline uint8_t stretch_patterns(const PatternTables *tables, Stretch stretch, int distance) {
    const uint64_t around = stretch >> 2 * (REACH + distance);
    return tables->patterns[(around & 0xFF) | (around >> 2 & 0xFF00)];
}

#endif
