#include "text/board_lines.h"

bool is_divider(Span line, Rules rules) {
    line = span_trim(line);
    if (span_count(line, "-=_+|: ") != span_length(line)) return false;
    return span_count(line, "+=:") || span_count(line, "-_") > rules.width;
}

static bool has_only_bars(Span line) { return span_count(line, " \t|") == span_length(line); }

static void skip_markdown_bold(Span *rest) {
    Span after = *rest;
    if (scan_char(&after) == '*' && scan_skip(&after, '*')) *rest = after;
}

// A number is given as if the digits went on after '9', so that labels of any kind count by one.
static Char scan_bare_label(Span *rest) {
    int32_t number;
    Span after = *rest;
    if (!scan_digits(&after, &number) || number < 10 || number > MAX_SIZE) return scan_char(rest);
    *rest = after;
    return (Char)('0' + number);
}

// Takes a label from the front, with the bar that may stand before it.
static Char scan_label(Span *rest) {
    while (char_is_in(span_peek(*rest), " \t|")) scan_char(rest);
    skip_markdown_bold(rest);
    const Char label = scan_bare_label(rest);
    skip_markdown_bold(rest);
    return label;
}

// Whether the pieces start with A, B, C or with 1, 2, 3 or with 0, 1, 2, from the first or the
// last.
static bool count_by_one(const Pieces *pieces, bool from_last) {
    Char expected = 0;
    for (int i = 0; i < pieces->count; i++) {
        Span rest = pieces->at[from_last ? pieces->count - 1 - i : i];
        const Char label = scan_label(&rest), next = scan_char(&rest);
        if (i == 0 && char_is_in(label, "a01")) expected = label;
        if (!expected || label != expected++) return false;
        if (next != CHAR_END && !char_is_in(next, " \t|:")) return false;
    }
    return true;
}

static bool is_column_labels(Span line, Rules rules) {
    Pieces labels;
    labels.count = 0;
    while (!has_only_bars(line)) {
        while (char_is_in(span_peek(line), " \t|")) scan_char(&line);
        const char *start = line.at;
        if (labels.count < 9)
            scan_char(&line);
        else
            scan_label(&line);
        pieces_add(&labels, (Span){start, line.at});
        if (labels.count > rules.width) return false;
    }
    return labels.count == rules.width && count_by_one(&labels, false);
}

// Labels without a heading show in that each row has one piece too many.
static bool has_row_labels_alone(const Pieces *rows, Rules rules) {
    for (int row = 0; row < rows->count; row++) {
        Span rest = rows->at[row];
        scan_label(&rest);
        const bool has_colon = scan_skip(&rest, ':');
        const int cells = span_length(rest) - span_count(rest, " \t|");
        if (!has_colon && (cells != rules.width || span_count(rest, "0123456789,;"))) return false;
    }
    return true;
}

static void drop_row_labels(Pieces *rows, Rules rules) {
    if (!count_by_one(rows, false) &&
        !(has_row_labels_alone(rows, rules) && count_by_one(rows, true)))
        return;
    for (int row = 0; row < rows->count; row++) {
        Span *line = &rows->at[row];
        scan_label(line);
        scan_skip(line, ':');
        if (span_count(*line, "|") == rules.width) scan_field(line, '|'); // on the left only
    }
}

// They may stand above the rows, below them, or both.
static bool drop_column_labels(Pieces *rows, Rules rules) {
    const int extra = rows->count - rules.height;
    if (extra != 1 && extra != 2) return false;
    const bool is_above = is_column_labels(rows->at[0], rules);
    const bool is_below = extra > is_above && is_column_labels(rows->at[rows->count - 1], rules);
    if (is_above + is_below != extra) return false;
    if (is_below) rows->count--;
    if (is_above) pieces_drop(rows, 0);
    return true;
}

// A Markdown table's heading, and the line under it, which may be as short as |-|-|-|.
static void drop_markdown_heading(Pieces *lines, Rules rules) {
    if (lines->count <= rules.height || lines->count > rules.height + 2) return;
    const Span under = span_trim(lines->at[1]);
    if (span_peek(under) != '|' || span_count(under, "-|: ") != span_length(under)) return;
    if (!span_count(under, "-")) return;
    if (!is_divider(under, rules))
        for (int i = 0; i < lines->count; i++)
            if (i != 1 && span_count(lines->at[i], "-")) return; // here a dash is an empty cell
    pieces_drop(lines, 1);
    if (lines->count > rules.height && has_only_bars(lines->at[0])) pieces_drop(lines, 0);
}

// Where cells are several lines tall, each band between dividers has at most one line of marks.
static bool find_tall_rows(const Pieces *lines, Rules rules, Pieces *rows) {
    bool in_band = false;
    rows->count = 0;
    for (int i = 0; i < lines->count; i++) {
        const Span line = lines->at[i];
        if (is_divider(line, rules)) {
            in_band = false;
        } else if (!in_band) {
            pieces_add(rows, line);
            in_band = true;
        } else if (!has_only_bars(line)) {
            if (!has_only_bars(rows->at[rows->count - 1])) return false;
            rows->at[rows->count - 1] = line;
        }
    }
    return rows->count == rules.height;
}

static void keep_lines(Span text, bool keep_blank, Pieces *lines) {
    lines->count = 0;
    for (Span rest = text; !span_is_empty(rest);) {
        const Span line = scan_field(&rest, '\n');
        if (keep_blank ? !span_is_empty(line) : !span_is_blank(line)) pieces_add(lines, line);
    }
}

void find_rows(Span text, Rules rules, Pieces *rows) {
    keep_lines(text, true, rows);
    if (rows->count == rules.height && has_row_labels_alone(rows, rules))
        drop_row_labels(rows, rules);
    if (rows->count <= 1 || rows->count == rules.height) return;

    Pieces lines;
    keep_lines(text, false, &lines);
    if (lines.count > MAX_PIECES) return;
    drop_markdown_heading(&lines, rules);
    const bool has_heading = lines.count > rules.height && is_column_labels(lines.at[0], rules);
    rows->count = 0;
    for (int i = 0; i < lines.count; i++)
        if (!is_divider(lines.at[i], rules)) pieces_add(rows, lines.at[i]);

    if (drop_column_labels(rows, rules)) {
        drop_row_labels(rows, rules);
    } else if (rows->count > rules.height) {
        Pieces tall;
        if (has_heading) pieces_drop(&lines, 0);
        if (!find_tall_rows(&lines, rules, &tall)) return;
        *rows = tall;
        if (has_heading) drop_row_labels(rows, rules);
    }
}
