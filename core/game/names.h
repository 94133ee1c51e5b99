// The canonical names of sides, results, cells and rules.
#ifndef TTT_NAMES_H
#define TTT_NAMES_H

#include "game/board.h"

#include <stddef.h>

// Returned by value, so that it can be used in an expression.
typedef struct {
    char text[sizeof "8x8k8"];
} Name;

// NULL for a game that goes on.
static inline const char *result_name(Result result) {
    static const char *const names[] = {"X", "O", "draw", NULL};
    return names[result];
}

static inline const char *side_name(Side side) { return side == SIDE_X ? "X" : "O"; }

// NULL for a free cell.
static inline const char *mark_name(const Board *board, Cell cell) {
    return board_is_free(board, cell) ? NULL : side_name(board_owner(board, cell));
}

static inline Name cell_name(Cell cell) {
    return (Name){{(char)('A' + cell_column(cell)), (char)('1' + cell_row(cell))}};
}

static inline Name rules_name(Rules rules) {
    return (Name){
        {(char)('0' + rules.width), 'x', (char)('0' + rules.height), 'k', (char)('0' + rules.k)}};
}

#endif
