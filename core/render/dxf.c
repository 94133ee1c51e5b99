// A DXF file is pairs of lines: a group code, then its value.
#include "render/dxf.h"

#include "render/geometry.h"

enum { CODE_FROM = 10, CODE_TO = 11, CODE_RADIUS = 40 };

// In a drawing y runs up. Its code is always 10 more than x's.
static void dxf_point(int code, Point point, const Board *board, const Printer *out) {
    print_to(out, "%d\n%d.0\n%d\n%d.0\n", code, point.x, code + 10,
             board->rules.height * CELL_UNITS - point.y);
}

static void dxf_shape(const Shape *shape, const Board *board, const Printer *out) {
    enum { RED = 1, BLUE = 5, FOREGROUND = 7 };
    static const struct {
        const char *layer;
        int colour;
    } pens[] = {[INK_GRID] = {"GRID", FOREGROUND}, [INK_X] = {"X", BLUE}, [INK_O] = {"O", RED}};
    if (shape->ink == INK_STRIKE) return;
    print_to(out, "0\n%s\n8\n%s\n62\n%d\n", shape->radius ? "CIRCLE" : "LINE",
             pens[shape->ink].layer, pens[shape->ink].colour);
    dxf_point(CODE_FROM, shape->from, board, out);
    if (shape->radius)
        print_to(out, "%d\n%d.0\n", CODE_RADIUS, shape->radius);
    else
        dxf_point(CODE_TO, shape->to, board, out);
}

void dxf_print(const Board *board, const Printer *out) {
    print_to(out,
             "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n");
    geometry_print(board, dxf_shape, out);
    print_to(out, "0\nENDSEC\n0\nEOF\n");
}
