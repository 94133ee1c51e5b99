#include "game/symmetry.h"

// Exchanges the bits under `mask` with those `distance` above them.
static Cells swap_bits(Cells cells, Cells mask, int distance) {
    const Cells differing = (cells ^ cells >> distance) & mask;
    return cells ^ differing ^ differing << distance;
}

Cells symmetry_apply(Rules rules, Symmetry symmetry, Cells cells) {
    if (symmetry & FLIP_COLUMNS) {
        cells = swap_bits(cells, UINT64_C(0x5555555555555555), 1);
        cells = swap_bits(cells, UINT64_C(0x3333333333333333), 2);
        cells = swap_bits(cells, UINT64_C(0x0F0F0F0F0F0F0F0F), 4) >> (FRAME - rules.width);
    }
    if (symmetry & FLIP_ROWS) cells = __builtin_bswap64(cells) >> FRAME * (FRAME - rules.height);
    if (symmetry & TRANSPOSE) {
        cells = swap_bits(cells, UINT64_C(0x00AA00AA00AA00AA), 7);
        cells = swap_bits(cells, UINT64_C(0x0000CCCC0000CCCC), 14);
        cells = swap_bits(cells, UINT64_C(0x00000000F0F0F0F0), 28);
    }
    return cells;
}

Cells symmetry_undo(Rules rules, Symmetry symmetry, Cells cells) {
    return symmetry_apply(rules, symmetry & (FLIP_COLUMNS | FLIP_ROWS),
                          symmetry_apply(rules, symmetry & TRANSPOSE, cells));
}

// As text, X sorts after O and O after an empty cell. The first cell that differs decides.
static bool sorts_after(const Board *a, const Board *b) {
    const Cells first =
        cells_lowest((a->marks[SIDE_X] ^ b->marks[SIDE_X]) | (a->marks[SIDE_O] ^ b->marks[SIDE_O]));
    return (first & (a->marks[SIDE_X] | ~board_taken(b))) != 0;
}

Board symmetry_orient(const Board *board) {
    const Rules rules = board->rules;
    Board greatest = *board;
    for (Symmetry symmetry = 1; symmetry < symmetry_count(rules); symmetry++) {
        const Board image = {{symmetry_apply(rules, symmetry, board->marks[SIDE_X]),
                              symmetry_apply(rules, symmetry, board->marks[SIDE_O])},
                             rules};
        if (sorts_after(&image, &greatest)) greatest = image;
    }
    return greatest;
}
