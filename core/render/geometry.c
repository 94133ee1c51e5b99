#include "render/geometry.h"

enum { CROSS_REACH = 26, CIRCLE_RADIUS = 29 };

typedef struct {
    const Board *board;
    ShapePrinter *print_shape;
    const Printer *out;
} Drawing;

Point cell_centre(Cell cell) {
    return (Point){cell_column(cell) * CELL_UNITS + CELL_UNITS / 2,
                   cell_row(cell) * CELL_UNITS + CELL_UNITS / 2};
}

static void draw(const Drawing *drawing, Shape shape) {
    drawing->print_shape(&shape, drawing->board, drawing->out);
}

static void draw_line(const Drawing *drawing, Ink ink, Point from, Point to) {
    draw(drawing, (Shape){.ink = ink, .from = from, .to = to});
}

static void draw_mark(const Drawing *drawing, Side side, Cell cell) {
    // A large board is seen at a smaller scale, so its marks fill more of their cells.
    const int growth = rules_fit_8x8(drawing->board->rules) ? 0 : 10, reach = CROSS_REACH + growth;
    const Point at = cell_centre(cell);
    if (side == SIDE_O) {
        draw(drawing, (Shape){.ink = INK_O, .from = at, .radius = CIRCLE_RADIUS + growth});
        return;
    }
    const int left = at.x - reach, right = at.x + reach;
    const int top = at.y - reach, bottom = at.y + reach;
    draw_line(drawing, INK_X, (Point){left, top}, (Point){right, bottom});
    draw_line(drawing, INK_X, (Point){left, bottom}, (Point){right, top});
}

// One stroke through a line that starts at this cell, even where it is longer than k.
static void draw_strike(const Drawing *drawing, Cell cell, Direction direction) {
    const Board *board = drawing->board;
    if (board_is_free(board, cell)) return;
    const Side side = board_owner(board, cell);
    const int steps = board_run(board, side, cell, direction, 1);
    if (steps + 1 < board->rules.k || board_run(board, side, cell, direction, -1) > 0) return;
    const Cell last = cell_at(cell_row(cell) + steps * direction_down(direction),
                              cell_column(cell) + steps * direction_right(direction));
    draw_line(drawing, INK_STRIKE, cell_centre(cell), cell_centre(last));
}

void geometry_print(const Board *board, ShapePrinter *print_shape, const Printer *out) {
    const Drawing drawing = {board, print_shape, out};
    const Rules rules = board->rules;
    const int right = rules.width * CELL_UNITS, bottom = rules.height * CELL_UNITS;
    for (int x = CELL_UNITS; x < right; x += CELL_UNITS)
        draw_line(&drawing, INK_GRID, (Point){x, 0}, (Point){x, bottom});
    for (int y = CELL_UNITS; y < bottom; y += CELL_UNITS)
        draw_line(&drawing, INK_GRID, (Point){0, y}, (Point){right, y});
    if (rules_have_gravity(rules)) { // a frame that is open at the top
        draw_line(&drawing, INK_GRID, (Point){0, 0}, (Point){0, bottom});
        draw_line(&drawing, INK_GRID, (Point){0, bottom}, (Point){right, bottom});
        draw_line(&drawing, INK_GRID, (Point){right, 0}, (Point){right, bottom});
    }

    for (Side side = SIDE_X; side <= SIDE_O; side++)
        for (int number = 1; number <= rules_area(rules); number++)
            if (board_has_mark(board, side, rules_cell(rules, number)))
                draw_mark(&drawing, side, rules_cell(rules, number));
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        for (int number = 1; number <= rules_area(rules); number++)
            draw_strike(&drawing, rules_cell(rules, number), direction);
}
