// Cells and sets of cells. Every board lies in the top left corner of an 8x8 frame, so a step in
// any direction is the same shift on every board, and bit order is reading order.
#ifndef TTT_CELLS_H
#define TTT_CELLS_H

#include <stdbool.h>
#include <stdint.h>

enum { FRAME = 8, MAX_CELLS = FRAME * FRAME };

typedef uint8_t Cell;   // row * FRAME + column, both from 0
typedef uint64_t Cells; // one bit per Cell

static inline Cell cell_at(int row, int column) { return (Cell)(row * FRAME + column); }
static inline int cell_row(Cell cell) { return cell / FRAME; }
static inline int cell_column(Cell cell) { return cell % FRAME; }
static inline Cells cell_bit(Cell cell) { return (Cells)1 << cell % MAX_CELLS; }

static inline bool cells_have(Cells cells, Cell cell) { return cells >> cell & 1; }
static inline bool cells_several(Cells cells) { return (cells & (cells - 1)) != 0; }
static inline int cells_count(Cells cells) { return __builtin_popcountll(cells); }
static inline Cells cells_lowest(Cells cells) { return cells & -cells; }

// The first cell in reading order of a set that is not empty.
static inline Cell cells_first(Cells cells) { return (Cell)__builtin_ctzll(cells); }

static inline Cell cells_pop(Cells *cells) {
    const Cell first = cells_first(*cells);
    *cells &= *cells - 1;
    return first;
}

static inline Cell cells_nth(Cells cells, int index) {
    while (index-- > 0) cells &= cells - 1;
    return cells_first(cells);
}

static inline Cells cells_rectangle(int width, int height) {
    if (width < 1 || height < 1) return 0;
    const Cells first_column = UINT64_C(0x0101010101010101) >> FRAME * (FRAME - height);
    return first_column * (((Cells)1 << width) - 1);
}

#endif
