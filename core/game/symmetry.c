#include "game/symmetry.h"

Cell symmetry_apply(Rules rules, Symmetry symmetry, Cell cell) {
    int row = cell_row(cell), column = cell_column(cell);
    if (symmetry & FLIP_COLUMNS) column = rules.width - 1 - column;
    if (symmetry & FLIP_ROWS) row = rules.height - 1 - row;
    const bool transposes = symmetry & TRANSPOSE;
    return cell_at(transposes ? column : row, transposes ? row : column);
}

Cell symmetry_source(Rules rules, Symmetry symmetry, Cell cell) {
    const Cell transposed = symmetry_apply(rules, symmetry & TRANSPOSE, cell);
    return symmetry_apply(rules, symmetry & (FLIP_COLUMNS | FLIP_ROWS), transposed);
}

// As text, X sorts after O, and O after an empty cell.
static int text_rank(const Board *board, Cell cell) {
    return 2 * board_has_mark(board, SIDE_X, cell) + board_has_mark(board, SIDE_O, cell);
}

// Positive if the first image's text is greater. The first cell that differs decides.
static int compare_images(const Board *board, Symmetry first, Symmetry second) {
    const Rules rules = board->rules;
    for (int row = 0; row < rules.height; row++)
        for (int column = 0; column < rules.width; column++) {
            const Cell cell = cell_at(row, column);
            const int difference = text_rank(board, symmetry_source(rules, first, cell)) -
                                   text_rank(board, symmetry_source(rules, second, cell));
            if (difference != 0) return difference;
        }
    return 0;
}

static Symmetry greatest_symmetry(const Board *board) {
    Symmetry greatest = 0;
    for (Symmetry symmetry = 1; symmetry < symmetry_count(board->rules); symmetry++)
        if (compare_images(board, symmetry, greatest) > 0) greatest = symmetry;
    return greatest;
}

Board symmetry_image(const Board *board, Symmetry symmetry) {
    const Rules rules = board->rules;
    Board image;
    board_start(&image, rules);
    for (int number = 1; number <= rules_area(rules); number++) {
        const Cell cell = rules_cell(rules, number);
        if (!board_is_free(board, cell))
            board_put(&image, board_owner(board, cell), symmetry_apply(rules, symmetry, cell));
    }
    return image;
}

Board symmetry_orient(const Board *board) {
    return symmetry_image(board, greatest_symmetry(board));
}

Cell symmetry_orient_cell(const Board *board, Cell cell) {
    const Symmetry greatest = greatest_symmetry(board);
    Cell first = symmetry_apply(board->rules, greatest, cell);
    for (Symmetry symmetry = 0; symmetry < symmetry_count(board->rules); symmetry++) {
        const Cell image = symmetry_apply(board->rules, symmetry, cell);
        if (image < first && compare_images(board, symmetry, greatest) == 0) first = image;
    }
    return first;
}
