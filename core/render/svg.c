#include "render/svg.h"

#include "render/geometry.h"
#include "text/board_text.h"
#include "text/game_text.h"

enum { LABEL_MARGIN = 36, PLAIN_MARGIN = 12, TINT_SIZE = 88, FONT_SIZE = 20, BASELINE = 7 };
enum { CORNER = 42, LEGEND_HEIGHT = 28 };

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

static void svg_open_tint(Point at, const char *tint, const Printer *out) {
    print_to(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"%s\"",
             at.x - TINT_SIZE / 2, at.y - TINT_SIZE / 2, TINT_SIZE, TINT_SIZE, tint);
}

// A large board is shown at half the size, so its lettering is twice as large.
static int lettering_scale(Rules rules) { return rules_fit_8x8(rules) ? 1 : 2; }

static void svg_advice(Rules rules, Cell cell, Value value, const Printer *out) {
    static const struct {
        const char *word, *tint;
    } looks[] = {{"loses", "#fbdcd2"}, {"draws", "#ececec"}, {"wins", "#c9efcb"}};
    const Point at = cell_centre(cell);
    svg_open_tint(at, looks[value - VALUE_LOSS].tint, out);
    print_to(out, "/>\n");
    print_to(out, "<text x=\"%d\" y=\"%d\"", at.x, at.y + BASELINE);
    // Larger lettering would not fit into the cell.
    if (lettering_scale(rules) > 1) print_to(out, " font-size=\"%d\"", FONT_SIZE);
    print_to(out, ">%s</text>\n", looks[value - VALUE_LOSS].word);
}

static void svg_label(int x, int y, int scale, const char *format, int label, const Printer *out) {
    print_to(out, "<text x=\"%d\" y=\"%d\" fill=\"#666\">", x, y + scale * BASELINE);
    print_to(out, format, label);
    print_to(out, "</text>\n");
}

// Opens the picture, with `extra_height` below the board, and draws the labels.
static void svg_open(Rules rules, const char *title, int extra_height, const Printer *out) {
    const int scale = lettering_scale(rules), margin = scale * LABEL_MARGIN;
    const int width = rules.width * CELL_UNITS + margin + PLAIN_MARGIN;
    const int height = rules.height * CELL_UNITS + margin + PLAIN_MARGIN + extra_height;
    print_to(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"",
             width / scale, height / scale);
    print_to(out, " viewBox=\"%d %d %d %d\"", -margin, -margin, width, height);
    print_to(out, " font-family=\"sans-serif\" font-size=\"%d\"", scale * FONT_SIZE);
    print_to(out, " text-anchor=\"middle\" stroke-linecap=\"round\">\n");
    print_to(out, "<title>%s</title>\n", title);
    print_to(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"white\"/>\n", -margin,
             -margin, width, height);
    for (int column = 0; column < rules.width; column++)
        svg_label(cell_centre(cell_at(0, column)).x, -margin / 2, scale, "%c", 'A' + column, out);
    for (int row = 0; row < rules.height; row++)
        svg_label(-margin / 2, cell_centre(cell_at(row, 0)).y, scale, "%d", 1 + row, out);
}

void svg_print(const MoveValues *advice, const Printer *out) {
    char title[BOARD_TEXT_SIZE];
    board_write(&advice->board, title);
    svg_open(advice->board.rules, title, 0, out);
    for (int i = 0; i < advice->moves.count; i++)
        if (advice->of_move[i].status == MOVE_PROVED)
            svg_advice(advice->board.rules, advice->moves.cells[i], (Value)advice->of_move[i].value,
                       out);
    geometry_print(&advice->board, svg_shape, out);
    print_to(out, "</svg>\n");
}

// As in chess, ?? is a blunder and ? a mistake. Their frames differ too.
static void svg_error(Cell cell, bool is_blunder, const Printer *out) {
    const Point at = cell_centre(cell);
    svg_open_tint(at, is_blunder ? "#fbdcd2" : "#fff3c4", out);
    print_to(out, " stroke=\"#222\" stroke-width=\"2\"%s/>\n",
             is_blunder ? "" : " stroke-dasharray=\"4 6\"");
    print_to(out,
             "<text x=\"%d\" y=\"%d\" font-size=\"17\" font-weight=\"bold\" "
             "text-anchor=\"end\">%s</text>\n",
             at.x + CORNER, at.y + CORNER, is_blunder ? "??" : "?");
}

void svg_print_game(const Game *game, const Verdict *verdicts, const Printer *out) {
    const Rules rules = game->board.rules;
    char title[GAME_TEXT_SIZE];
    game_write(game, title);
    const int scale = lettering_scale(rules);
    svg_open(rules, title, scale * LEGEND_HEIGHT, out);
    for (int i = 0; i < game->plies; i++)
        if (verdicts[i] == VERDICT_BLUNDER || verdicts[i] == VERDICT_MISTAKE)
            svg_error(game->moves[i], verdicts[i] == VERDICT_BLUNDER, out);
    geometry_print(&game->board, svg_shape, out);
    for (int i = 0; i < game->plies; i++) {
        const Point at = cell_centre(game->moves[i]);
        print_to(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"white\"/>\n", at.x, at.y,
                 8 + 8 * scale);
        print_to(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">%d</text>\n", at.x,
                 at.y + 3 + 4 * scale, 8 + 12 * scale, i + 1);
    }
    print_to(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"#666\">%s</text>\n",
             rules.width * CELL_UNITS / 2, rules.height * CELL_UNITS + scale * LEGEND_HEIGHT,
             17 * scale, "?? blunder, ? mistake");
    print_to(out, "</svg>\n");
}
