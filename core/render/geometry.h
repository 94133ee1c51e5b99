// core/render turns boards and games into pictures and prose, which it writes to a Printer: plain
// text (ascii.h), SVG, DXF, and sentences (narration.h).
//
// This header gives a board as lines and circles, which each picture format writes in its own way.
#ifndef TTT_GEOMETRY_H
#define TTT_GEOMETRY_H

#include "base/printer.h"
#include "game/board.h"

// The side of a cell. The origin is the board's top left corner, and y runs down.
enum { CELL_UNITS = 100 };

typedef enum { INK_GRID, INK_X, INK_O, INK_STRIKE } Ink;

typedef struct {
    int x, y;
} Point;

typedef struct {
    Ink ink;
    Point from, to; // a circle has its centre in `from`
    int radius;     // 0 for a line
} Shape;

typedef void ShapePrinter(const Shape *shape, const Board *board, const Printer *out);

Point cell_centre(Cell cell);

// Hands over every shape, from the back to the front.
void geometry_print(const Board *board, ShapePrinter *print_shape, const Printer *out);

#endif
