// A board as lines and circles, which each picture format then writes in its own way.
#ifndef TTT_SHAPES_H
#define TTT_SHAPES_H

#include "game/board.h"
#include "base/printer.h"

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

Point shapes_centre(Cell cell);

// Hands over every shape, from the back to the front.
void shapes_print(const Board *board, ShapePrinter *print_shape, const Printer *out);

#endif
