// Ratings as an SVG chart: a dot for each rating, on a bar for its interval, all along one axis.
#include "render/render.h"

enum { TEXT_SIZE = 13, ROW_HEIGHT = 24, MARGIN = 10, AXIS_WIDTH = 360, FIGURES_WIDTH = 190 };

// A viewer's font is not known, so this errs on the wide side.
static int text_width(Span text) {
    int tenths = 0; // of the font's size
    while (text.at < text.end) {
        const Char c = scan_utf8(&text);
        tenths += c > '~' || char_is_in(c, "MWmw@%") ? 11 : c >= '0' && c <= 'Z' ? 8 : 6;
    }
    return tenths * TEXT_SIZE / 10;
}

// XML cannot hold control characters, or bytes that are no UTF-8.
static void print_label(int x, int y, const char *attributes, Span text, const Printer *out) {
    print_to(out, "<text x=\"%d\" y=\"%d\"%s>", x, y + TEXT_SIZE / 3, attributes);
    while (text.at < text.end) {
        const char *start = text.at;
        const Char c = scan_utf8(&text);
        if (c < ' ' || (c >= 0x7F && c < 0xA0) || c == 0xFFFE || c == 0xFFFF || c == CHAR_INVALID)
            print_to(out, "?");
        else if (char_is_in(c, "<>&"))
            print_to(out, c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
        else
            print_to(out, "%.*s", (int)(text.at - start), start);
    }
    print_to(out, "</text>\n");
}

typedef struct {
    int least, most, step; // in points
    int left;              // where it starts in the picture
} Axis;

static Axis axis_for(const ChartRow *rows, int count) {
    enum { MOST_STEPS = 6, MEAN = 1500 };
    Axis axis = {MEAN, MEAN, .step = 25};
    for (const ChartRow *row = rows; row < rows + count; row++) {
        if (row->is_heading) continue;
        const int name_end = 4 * MARGIN + text_width(row->text);
        if (name_end > axis.left) axis.left = name_end;
        if (row->low < axis.least) axis.least = row->low;
        if (row->high > axis.most) axis.most = row->high;
    }
    // 25, 50, 100, 250, 500 and so on.
    for (int i = 0; axis.most - axis.least >= (MOST_STEPS - 1) * axis.step; i++)
        axis.step = i % 3 == 2 ? axis.step * 5 / 2 : axis.step * 2;
    axis.least -= (axis.least % axis.step + axis.step) % axis.step;
    axis.most += axis.step - axis.most % axis.step;
    return axis;
}

static int x_of(Axis axis, int points) {
    return axis.left +
           (int)((int64_t)AXIS_WIDTH * (points - axis.least) / (axis.most - axis.least));
}

// A heading takes two lines: its own, and the axis's numbers.
static void print_heading(Axis axis, const ChartRow *row, int y, const Printer *out) {
    print_label(MARGIN, y, " font-weight=\"bold\"", row->text, out);
    for (int tick = axis.least; tick <= axis.most; tick += axis.step)
        print_to(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\" fill=\"#59616d\">%d</text>\n",
                 x_of(axis, tick), y + ROW_HEIGHT + TEXT_SIZE / 2, tick);
}

static void print_player(Axis axis, const ChartRow *row, int y, const Printer *out) {
    print_label(MARGIN, y, "", row->text, out);
    print_to(out, "<path stroke=\"#d5d8de\" d=\"");
    for (int tick = axis.least; tick <= axis.most; tick += axis.step)
        print_to(out, "M%d %dv%d", x_of(axis, tick), y - ROW_HEIGHT / 2, ROW_HEIGHT);
    print_to(out,
             "\"/>\n<path stroke=\"#9ab7ed\" stroke-width=\"6\" d=\"M%d %dH%d\"/>\n"
             "<circle cx=\"%d\" cy=\"%d\" r=\"5\" fill=\"#1f5fd6\"/>\n"
             "<text x=\"%d\" y=\"%d\">%d (%d to %d)</text>\n",
             x_of(axis, row->low), y, x_of(axis, row->high), x_of(axis, row->rating), y,
             axis.left + AXIS_WIDTH + 2 * MARGIN, y + TEXT_SIZE / 3, row->rating, row->low,
             row->high);
}

void chart_print(const ChartRow *rows, int count, const Printer *out) {
    const Axis axis = axis_for(rows, count);
    int width = axis.left + AXIS_WIDTH + FIGURES_WIDTH, height = ROW_HEIGHT / 2;
    for (const ChartRow *row = rows; row < rows + count; row++) {
        const int bold_end = 2 * MARGIN + text_width(row->text) * 9 / 8;
        if (row->is_heading && bold_end > width) width = bold_end;
        height += row->is_heading ? 5 * ROW_HEIGHT / 2 : ROW_HEIGHT;
    }
    print_to(out,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\""
             " viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"%d\">\n"
             "<title>Ratings with 95%% intervals</title>\n"
             "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n",
             width, height, width, height, TEXT_SIZE);
    for (int i = 0, y = ROW_HEIGHT / 2; i < count; i++, y += ROW_HEIGHT) {
        if (rows[i].is_heading) {
            print_heading(axis, &rows[i], y + ROW_HEIGHT / 2, out);
            y += 3 * ROW_HEIGHT / 2;
        } else {
            print_player(axis, &rows[i], y, out);
        }
    }
    print_to(out, "</svg>");
}
