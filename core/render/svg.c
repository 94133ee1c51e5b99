#include "render/svg.h"

#include "render/geometry.h"
#include "text/board_text.h"

enum { LABEL_MARGIN = 36, PLAIN_MARGIN = 12, TINT_SIZE = 88, BASELINE = 7 };

static void svg_shape(const Shape *shape, const Board *board UNUSED, const Printer *out) {
    static const struct {
        const char *colour;
        int width;
    } pens[] = {
        [INK_GRID] = {"#888", 3},
        [INK_X] = {"blue", 9},
        [INK_O] = {"red", 9},
        [INK_STRIKE] = {"#222", 6},
    };
    if (shape->radius)
        print_to(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"none\"", shape->from.x,
                 shape->from.y, shape->radius);
    else
        print_to(out, "<line x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\"", shape->from.x, shape->from.y,
                 shape->to.x, shape->to.y);
    print_to(out, " stroke=\"%s\" stroke-width=\"%d\"/>\n", pens[shape->ink].colour,
             pens[shape->ink].width);
}

static void svg_advice(Cell cell, Value value, const Printer *out) {
    static const struct {
        const char *word, *tint;
    } looks[] = {{"loses", "#fbdcd2"}, {"draws", "#ececec"}, {"wins", "#c9efcb"}};
    const Point at = cell_centre(cell);
    print_to(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"%s\"/>\n",
             at.x - TINT_SIZE / 2, at.y - TINT_SIZE / 2, TINT_SIZE, TINT_SIZE,
             looks[value - VALUE_LOSS].tint);
    print_to(out, "<text x=\"%d\" y=\"%d\">%s</text>\n", at.x, at.y + BASELINE,
             looks[value - VALUE_LOSS].word);
}

static void svg_label(int x, int y, int label, const Printer *out) {
    print_to(out, "<text x=\"%d\" y=\"%d\" fill=\"#666\">%c</text>\n", x, y + BASELINE, label);
}

void svg_print(const MoveValues *advice, const Printer *out) {
    const Board *board = &advice->board;
    const int width = board->rules.width * CELL_UNITS + LABEL_MARGIN + PLAIN_MARGIN;
    const int height = board->rules.height * CELL_UNITS + LABEL_MARGIN + PLAIN_MARGIN;
    char title[BOARD_TEXT_SIZE];
    board_write(board, title);
    print_to(out,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"%d %d "
             "%d %d\""
             " font-family=\"sans-serif\" font-size=\"20\" text-anchor=\"middle\" "
             "stroke-linecap=\"round\">\n"
             "<title>%s</title>\n",
             width, height, -LABEL_MARGIN, -LABEL_MARGIN, width, height, title);
    print_to(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"white\"/>\n",
             -LABEL_MARGIN, -LABEL_MARGIN, width, height);
    for (int column = 0; column < board->rules.width; column++)
        svg_label(cell_centre(cell_at(0, column)).x, -LABEL_MARGIN / 2, 'A' + column, out);
    for (int row = 0; row < board->rules.height; row++)
        svg_label(-LABEL_MARGIN / 2, cell_centre(cell_at(row, 0)).y, '1' + row, out);
    for (int i = 0; i < advice->moves.count; i++)
        if (advice->of_move[i].status == MOVE_PROVED)
            svg_advice(advice->moves.cells[i], (Value)advice->of_move[i].value, out);
    geometry_print(board, svg_shape, out);
    print_to(out, "</svg>\n");
}
