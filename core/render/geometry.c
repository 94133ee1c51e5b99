#include "render/geometry.h"

enum { CROSS_REACH = 26, CIRCLE_RADIUS = 29 };

Point shapes_centre(Cell cell) {
    return (Point){cell_column(cell) * CELL_UNITS + CELL_UNITS / 2,
                   cell_row(cell) * CELL_UNITS + CELL_UNITS / 2};
}

// One stroke for each run, even where it is longer than k.
static void print_strikes(const Board *board, ShapePrinter *print_shape, const Printer *out) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const int step = direction_step(direction);
        const Cells runs = board_line_starts(board, direction);
        for (Cells heads = runs & ~(runs << step); heads;) {
            const Cell head = cells_pop(&heads);
            Cells tail = cell_bit(head);
            while (runs & tail << step) tail <<= step;
            const Cell end = cells_first(tail << (board->rules.k - 1) * step);
            print_shape(&(Shape){INK_STRIKE, shapes_centre(head), shapes_centre(end), 0}, board,
                        out);
        }
    }
}

void shapes_print(const Board *board, ShapePrinter *print_shape, const Printer *out) {
    const int right = board->rules.width * CELL_UNITS, bottom = board->rules.height * CELL_UNITS;
    for (int x = CELL_UNITS; x < right; x += CELL_UNITS)
        print_shape(&(Shape){INK_GRID, {x, 0}, {x, bottom}, 0}, board, out);
    for (int y = CELL_UNITS; y < bottom; y += CELL_UNITS)
        print_shape(&(Shape){INK_GRID, {0, y}, {right, y}, 0}, board, out);

    for (Cells crosses = board->marks[SIDE_X]; crosses;) {
        const Point at = shapes_centre(cells_pop(&crosses));
        for (int rise = -CROSS_REACH; rise <= CROSS_REACH; rise += 2 * CROSS_REACH)
            print_shape(
                &(Shape){
                    INK_X, {at.x - CROSS_REACH, at.y + rise}, {at.x + CROSS_REACH, at.y - rise}, 0},
                board, out);
    }
    for (Cells circles = board->marks[SIDE_O]; circles;)
        print_shape(&(Shape){INK_O, shapes_centre(cells_pop(&circles)), .radius = CIRCLE_RADIUS},
                    board, out);
    print_strikes(board, print_shape, out);
}
