#include "game/tactics.h"

#include <stddef.h>

Idea idea_of(const Board *board, Side side, Cell cell) {
    const Cells winning = board_winning_cells(board, side);
    if (cells_have(winning, cell)) return IDEA_WIN;
    if (cells_have(board_winning_cells(board, side_other(side)), cell)) return IDEA_BLOCK;
    const Board after = board_after(board, side, cell);
    const Cells made = board_winning_cells(&after, side) & ~winning;
    return cells_several(made) ? IDEA_FORK : made ? IDEA_THREAT : IDEA_NONE;
}

const char *idea_name(Idea idea) {
    static const char *const names[] = {"win", "block", "fork", "threat", NULL};
    return names[idea];
}
