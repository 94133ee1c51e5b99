// A board as a picture: in plain text, DXF or SVG.
#include "render/render.h"

// ---- A board as lines and circles, which each picture format writes in its own way.

typedef enum { INK_GRID, INK_X, INK_O, INK_STRIKE } Ink;

typedef struct {
    int x, y;
} Point;

typedef struct {
    Ink ink;
    Point from, to; // a circle has its centre in `from`
    int radius;     // 0 for a line
} Shape;

// The side of a cell. The origin is the board's top left corner, and y runs down.
enum { CELL_UNITS = 100 };

typedef void ShapePrinter(const Shape *shape, const Board *board, const Printer *out);

enum { CROSS_REACH = 26, CIRCLE_RADIUS = 29 };

typedef struct {
    const Board *board;
    ShapePrinter *print_shape;
    const Printer *out;
} Drawing;

static Point cell_centre(Cell cell) {
    return (Point){cell_column(cell) * CELL_UNITS + CELL_UNITS / 2,
                   cell_row(cell) * CELL_UNITS + CELL_UNITS / 2};
}

static void draw_line(const Drawing *drawing, Ink ink, Point from, Point to) {
    drawing->print_shape(&(Shape){ink, from, to, 0}, drawing->board, drawing->out);
}

static void draw_mark(const Drawing *drawing, Side side, Cell cell) {
    // A large board is seen at a smaller scale, so its marks fill more of their cells.
    const int growth = rules_fit_8x8(drawing->board->rules) ? 0 : 10, reach = CROSS_REACH + growth;
    const Point at = cell_centre(cell);
    if (side == SIDE_O) {
        drawing->print_shape(&(Shape){INK_O, at, at, CIRCLE_RADIUS + growth}, drawing->board,
                             drawing->out);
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

// Hands over every shape, from the back to the front.
static void geometry_print(const Board *board, ShapePrinter *print_shape, const Printer *out) {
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

// ---- A board drawn in plain text, which the board reader takes back.

static const char *drawn_mark(const Board *board, Cell cell) {
    const char *mark = mark_name(board, cell);
    return mark ? mark : ".";
}

static void print_with_grid(const Board *board, const Printer *out) {
    const Rules rules = board->rules;
    for (int column = 0; column < rules.width; column++) print_to(out, "   %c", 'A' + column);
    for (int row = 0; row < rules.height; row++) {
        for (int column = 0; row && column < rules.width; column++)
            print_to(out, "%s---", column ? "+" : "\n  ");
        print_to(out, "\n%d", row + 1);
        for (int column = 0; column < rules.width; column++)
            print_to(out, "%s %s", column ? " |" : " ", drawn_mark(board, cell_at(row, column)));
    }
}

// Rows and columns are about equally far apart, so that diagonals are easy to follow.
static void print_without_grid(const Board *board, const Cell *latest, const Printer *out) {
    const Rules rules = board->rules;
    print_to(out, "   ");
    for (int column = 0; column < rules.width; column++) print_to(out, " %c", 'A' + column);
    for (int row = 0; row < rules.height; row++) {
        bool follows_latest = false;
        print_to(out, "\n%2d ", row + 1);
        for (int column = 0; column < rules.width; column++) {
            const bool is_latest = latest && *latest == cell_at(row, column);
            const char *gap = follows_latest ? "]" : " ";
            print_to(out, "%s%s", is_latest ? "[" : gap, drawn_mark(board, cell_at(row, column)));
            follows_latest = is_latest;
        }
        if (follows_latest) print_to(out, "]");
    }
}

static void print_board(const Board *board, const Cell *latest, const Printer *out) {
    const Rules rules = board->rules;
    if (!rules_are_3x3(rules)) print_to(out, "%s:\n", rules_name(rules).text);
    if (rules_fit_8x8(rules) && !rules_have_gravity(rules))
        print_with_grid(board, out);
    else
        print_without_grid(board, latest, out);
}

void ascii_print(const Board *board, const Printer *out) { print_board(board, NULL, out); }

void ascii_print_game(const Game *game, const Printer *out) {
    print_board(&game->board, game->plies > 0 ? &game->moves[game->plies - 1] : NULL, out);
}

// ---- A DXF file is pairs of lines: a group code, then its value.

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

// ---- A board as an SVG picture.

enum { LABEL_MARGIN = 36, PLAIN_MARGIN = 12, TINT_SIZE = 88, FONT_SIZE = 20, BASELINE = 7 };
enum { CORNER = 42, LEGEND_HEIGHT = 28 };

static void svg_shape(const Shape *shape, const Board *board UNUSED, const Printer *out) {
    static const struct {
        const char *colour;
        int width;
    } pens[] = {[INK_GRID] = {"#888", 3},
                [INK_X] = {"blue", 9},
                [INK_O] = {"red", 9},
                [INK_STRIKE] = {"#222", 6}};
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
    print_to(out, "/>\n<text x=\"%d\" y=\"%d\"", at.x, at.y + BASELINE);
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
