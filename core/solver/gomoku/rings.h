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

// Where a longer line wins too.
static inline uint8_t stretch_plain_patterns(const PatternTables *tables, Stretch stretch,
                                             int distance) {
    const uint64_t around = stretch >> 2 * (REACH + distance);
    return tables->patterns[(around & 0xFF) | (around >> 2 & 0xFF00)];
}

static inline unsigned stretch_cell(Stretch stretch, int distance) {
    return stretch >> (unsigned)(2 * (2 * REACH + distance)) % 64 & 3;
}

// A mark just beyond the tables' reach would make a line too long. No five can use the run of marks
// that it starts, or the cell after that run, so those are looked up as if they were off the board.
static inline Pattern stretch_exact_pattern(const PatternTables *tables, Stretch stretch,
                                            int distance, Side side) {
    const unsigned mark = 1U << side;
    Stretch walled = stretch;
    for (int sense = -1; sense <= 1; sense += 2)
        for (int steps = REACH; stretch_cell(stretch, distance + sense * (steps + 1)) == mark;
             steps--) {
            if (steps == 0) return PATTERN_DEAD;
            walled |= (Stretch)OFF_THE_BOARD << 2 * (2 * REACH + distance + sense * steps);
        }
    return pattern_of_side(stretch_plain_patterns(tables, walled, distance), side);
}

static inline Pattern stretch_pattern(const PatternTables *tables, Stretch stretch, int distance,
                                      Side side) {
    if (tables->needs_exactly_k[side])
        return stretch_exact_pattern(tables, stretch, distance, side);
    return pattern_of_side(stretch_plain_patterns(tables, stretch, distance), side);
}

static inline uint8_t stretch_patterns(const PatternTables *tables, Stretch stretch, int distance) {
    return (uint8_t)(stretch_pattern(tables, stretch, distance, SIDE_X) |
                     stretch_pattern(tables, stretch, distance, SIDE_O) << 4);
}

#endif
