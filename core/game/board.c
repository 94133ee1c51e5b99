#include "game/board.h"

#include "base/compiler.h"

// The first cell of every k marks in a row in one direction.
static Cells board_runs(Rules rules, Cells marks, Direction direction) {
    Cells runs = rules_line_starts(rules, direction);
    for (int i = 0; i < rules.k; i++) runs &= marks >> i * direction_step(direction);
    return runs;
}

OUT_OF_LINE bool marks_have_line(Rules rules, Cells marks) {
    Cells runs = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        runs |= board_runs(rules, marks, direction);
    return runs != 0;
}

static int lead_of(const Board *board, Side side) {
    return cells_count(board->marks[side]) - cells_count(board->marks[side_other(side)]);
}

Side board_turn(const Board *board, Side first) {
    return lead_of(board, first) > 0 ? side_other(first) : first;
}

Legality board_legality(const Board *board, Side side, Cell cell) {
    if (board_is_over(board)) return MOVE_AFTER_END;
    if (cells_have(board_taken(board), cell)) return MOVE_TAKEN;
    return lead_of(board, side) > 0 ? MOVE_OUT_OF_TURN : MOVE_LEGAL;
}

bool board_is_reachable(const Board *board, Side first) {
    const int lead = lead_of(board, first);
    if (lead != 0 && lead != 1) return false;
    const Side last = lead ? first : side_other(first);
    if (board_has_line(board, side_other(last))) return false;
    if (!board_has_line(board, last)) return true;

    // One move must have completed every line. The marks before it can come in any order.
    for (Cells marks = board->marks[last]; marks;) {
        const Cells before = board->marks[last] & ~cell_bit(cells_pop(&marks));
        if (!marks_have_line(board->rules, before)) return true;
    }
    return false;
}

Cells board_line_starts(const Board *board, Direction direction) {
    return board_runs(board->rules, board->marks[SIDE_X], direction) |
           board_runs(board->rules, board->marks[SIDE_O], direction);
}

Cells board_line_cells(const Board *board) {
    Cells cells = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Cells runs = board_line_starts(board, direction);
        for (int i = 0; i < board->rules.k; i++) cells |= runs << i * direction_step(direction);
    }
    return cells;
}

Cells board_winning_cells_along(const Board *board, Side side, Direction direction) {
    const int step = direction_step(direction);
    Cells whole = rules_line_starts(board->rules, direction), one_short = 0, cells = 0;
    for (int i = 0; i < board->rules.k; i++) {
        const Cells marked = board->marks[side] >> i * step;
        one_short = (one_short & marked) | (whole & ~marked);
        whole &= marked;
    }
    for (int i = 0; i < board->rules.k; i++) cells |= one_short << i * step;
    return cells & ~board_taken(board);
}

Cells board_winning_cells(const Board *board, Side side) {
    Cells cells = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        cells |= board_winning_cells_along(board, side, direction);
    return cells;
}

Cells board_urgent_cells(const Board *board, Side side) {
    const Cells wins = board_winning_cells(board, side);
    return wins ? wins : board_winning_cells(board, side_other(side));
}
