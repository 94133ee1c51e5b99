// A place on a board.
#ifndef TTT_CELL_H
#define TTT_CELL_H

#include <stdbool.h>
#include <stdint.h>

enum { MIN_SIZE = 3, MAX_SIZE = 20, MAX_CELLS = MAX_SIZE * MAX_SIZE };

// row * CELL_STRIDE + column, both from 0. So a cell needs no rules to be named, and a smaller
// cell comes earlier in reading order.
typedef uint16_t Cell;
enum { CELL_STRIDE = 32 };
_Static_assert((int)MAX_SIZE <= (int)CELL_STRIDE, "a column fits below the stride");

static inline Cell cell_at(int row, int column) { return (Cell)(row * CELL_STRIDE + column); }
static inline int cell_row(Cell cell) { return cell / CELL_STRIDE; }
static inline int cell_column(Cell cell) { return cell % CELL_STRIDE; }

// Cells in reading order, unless a solver has put them in another.
typedef struct {
    int count;
    Cell cells[MAX_CELLS];
} CellList;

static inline bool cell_list_has(const CellList *list, Cell cell) {
    for (int i = 0; i < list->count; i++)
        if (list->cells[i] == cell) return true;
    return false;
}

// Brings one to the front, and keeps the order of the others.
static inline void cell_list_promote(CellList *list, int index) {
    const Cell cell = list->cells[index];
    for (; index > 0; index--) list->cells[index] = list->cells[index - 1];
    list->cells[0] = cell;
}

#endif
