#include "play/macros.h"

// The safe moves of the best kind that there is: the centre, the corners, or all.
static void list_favourite_moves(const Board *board, Side side, CellList *moves) {
    const int bottom = board->rules.height - 1, right = board->rules.width - 1;
    const Cell centre = rules_have_gravity(board->rules) ? board_landing(board, right / 2)
                                                         : cell_at(bottom / 2, right / 2);
    board_safe_moves(board, side, moves);
    if (cell_list_has(moves, centre)) {
        moves->cells[0] = centre;
        moves->count = 1;
        return;
    }
    int corners = 0;
    for (int i = 0; i < moves->count; i++) {
        const int row = cell_row(moves->cells[i]), column = cell_column(moves->cells[i]);
        if ((row == 0 || row == bottom) && (column == 0 || column == right))
            moves->cells[corners++] = moves->cells[i];
    }
    if (corners > 0) moves->count = corners;
}

// It looks along the rows from the top, the columns from the left, and then the diagonals.
static bool find_classic_line(const Board *board, Side owner, const CellList *urgent, Cell *found) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        bool has_one = false;
        for (int i = 0; i < urgent->count; i++) {
            const Cell cell = urgent->cells[i];
            if (!board_joins_line_along(board, owner, cell, direction)) continue;
            if (!has_one || (direction == DOWN && cell_column(cell) < cell_column(*found)))
                *found = cell;
            has_one = true;
        }
        if (has_one) return true;
    }
    return false;
}

Cell classic_move(const Board *board, Side side) {
    CellList moves;
    Cell cell = 0;
    board_urgent_moves(board, side, &moves);
    if (find_classic_line(board, side, &moves, &cell)) return cell;
    if (find_classic_line(board, side_other(side), &moves, &cell)) return cell;
    list_favourite_moves(board, side, &moves);
    return moves.cells[0];
}

// In a drawing y runs up, so it looks at the rows from the bottom.
Cell cad_move(const Board *board, Side side) {
    CellList moves;
    board_urgent_moves(board, side, &moves);
    if (moves.count == 0) list_favourite_moves(board, side, &moves);
    Cell lowest = moves.cells[0];
    for (int i = 1; i < moves.count; i++)
        if (cell_row(moves.cells[i]) > cell_row(lowest)) lowest = moves.cells[i];
    return lowest;
}
