// The moves of every position on a search's path. They are not on the C stack, which may be as
// small as 128 KB.
#ifndef TTT_MOVE_STACK_H
#define TTT_MOVE_STACK_H

#include "base/compiler.h"
#include "game/cell.h"

#include <string.h>

// Each position has at least one move fewer than the one before it.
typedef struct {
    int count;
    Cell cells[MAX_CELLS * (MAX_CELLS + 1) / 2];
} MoveStack;

static inline Cell *move_stack_push(MoveStack *stack, const CellList *moves) {
    assert(stack->count + moves->count <= COUNT(stack->cells));
    Cell *copy = stack->cells + stack->count;
    memcpy(copy, moves->cells, (size_t)moves->count * sizeof *copy);
    stack->count += moves->count;
    return copy;
}

static inline void move_stack_pop(MoveStack *stack, const Cell *moves) {
    stack->count = (int)(moves - stack->cells);
}

#endif
