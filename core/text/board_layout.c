// Cuts a written board into the text of each cell, however it is laid out.
#include "text/text.h"

// ---- The parts that a board's text is cut into: its lines, its rows or its cells.

// Enough for every cell and a few more. Further pieces are only counted.
enum { MAX_PIECES = MAX_CELLS + 8 };

typedef struct {
    int count;
    Span at[MAX_PIECES];
} Pieces;

static void pieces_add(Pieces *pieces, Span piece) {
    if (pieces->count < MAX_PIECES) pieces->at[pieces->count] = piece;
    pieces->count++;
}

static void pieces_drop(Pieces *pieces, int index) {
    assert(index < pieces->count && pieces->count <= MAX_PIECES);
    pieces->count--;
    memmove(pieces->at + index, pieces->at + index + 1,
            (size_t)(pieces->count - index) * sizeof *pieces->at);
}

// Copies them out, if there are exactly `count`.
static bool pieces_take(const Pieces *pieces, int count, Span *cells) {
    if (pieces->count == count) memcpy(cells, pieces->at, (size_t)count * sizeof *cells);
    return pieces->count == count;
}

// ---- Finds the rows of a board that is written on several lines, among its labels, its dividing
// lines and the padding of tall cells.

// Whether a line is such as "---+---" or "-----". "---" and "- - -" are rows of empty cells.
static bool is_divider(Span line, Rules rules) {
    return span_has_only(span_trim(line), "-=_+|: ") &&
           (span_count(line, "+=:") || span_count(line, "-_") > rules.width);
}

static bool has_only_bars(Span line) { return span_has_only(line, " \t|"); }

static void skip_markdown_bold(Span *rest) {
    if (starts_with_bytes(*rest, "**")) rest->at += 2;
}

// Takes a label from the front, with the bar that may stand before it. A number is given as if the
// digits went on after '9', so that labels of any kind count by one.
static Char scan_label(Span *rest) {
    int32_t number;
    scan_any_of(rest, " \t|");
    skip_markdown_bold(rest);
    Span after = *rest;
    const bool is_long = scan_digits(&after, &number) && number >= 10 && number <= MAX_SIZE;
    const Char label = is_long ? (Char)('0' + number) : scan_char(rest);
    if (is_long) *rest = after;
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
        scan_any_of(&line, " \t|");
        const char *start = line.at;
        (labels.count < 9 ? scan_char : scan_label)(&line);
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
    if (span_peek(under) != '|' || !span_has_only(under, "-|: ") || !span_count(under, "-")) return;
    for (int i = 0; i < lines->count && !is_divider(under, rules); i++)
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
    while (!span_is_empty(text)) {
        const Span line = scan_field(&text, '\n');
        if (keep_blank ? !span_is_empty(line) : !span_is_blank(line)) pieces_add(lines, line);
    }
}

// Where it cannot find `rules.height` rows, it leaves the likeliest ones for a message.
static void find_rows(Span text, Rules rules, Pieces *rows) {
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

// ---- The order of precedence, which docs/reference.md gives to users:
//
//   a board  1. a list, if it starts with a bracket
//            2. lines, if it has more than one
//            3. one line: a field for each cell, else a field for each row
//   a field  is split by the first of / | ; , and tab that the text holds; without any, into
//            what first gives the right count: characters at an even pitch, words, or characters
//            once trimmed

// A separator may also stand after the last piece.
static void pieces_drop_terminator(Pieces *pieces, int count) {
    if (count > 0 && pieces->count == count + 1 && span_is_blank(pieces->at[count]))
        pieces->count--;
}

static void cut_fields(Span text, char separator, Pieces *pieces) {
    pieces->count = 0;
    for (int left = span_count(text, (char[]){separator, 0}); left >= 0; left--)
        pieces_add(pieces, scan_field(&text, (Char)separator));
}

// Takes every `pitch`-th character from the one at `first` on, if all the others are spaces.
static bool cut_characters(Span text, int pitch, int first, Pieces *pieces) {
    pieces->count = 0;
    for (int i = 0; !span_is_empty(text); i++) {
        const char *start = text.at;
        if (scan_char(&text) != ' ' && i % pitch != first) return false;
        if (i % pitch == first) pieces_add(pieces, (Span){start, text.at});
    }
    return true;
}

// A character for each cell, which may be a space: "X O", "X   O", "X   O ", " X   O" or " X   O ".
static bool cut_at_even_pitch(Span text, int count, Pieces *pieces) {
    const int length = span_length(text);
    if (length == count) return cut_characters(text, 1, 0, pieces);
    return ((length + 1) / 2 == count && cut_characters(text, 2, 0, pieces)) ||
           (length / 2 == count && cut_characters(text, 2, 1, pieces));
}

static char separator_of(Span text) {
    for (const char *separator = "/|;,"; *separator; separator++)
        if (span_count(text, (char[]){*separator, 0})) return *separator;
    return 0;
}

// Aims at `count` pieces. Where no way gives that many, leaves the likeliest count for a message.
static void cut_into(Span text, int count, Pieces *pieces) {
    text = span_unquote(text);
    const char separator = separator_of(text);
    cut_fields(text, (char)(separator ? separator : '\t'), pieces);
    const bool has_borders = separator == '|' && count > 0 && pieces->count == count + 2 &&
                             span_is_blank(pieces->at[0]) && span_is_blank(pieces->at[count + 1]);
    if (has_borders) pieces_drop(pieces, count + 1);
    if (has_borders) pieces_drop(pieces, 0);
    if (separator || pieces->count == count) return;
    if (span_count(span_trim(text), "\t")) { // not mere indentation
        pieces_drop_terminator(pieces, count);
        return;
    }
    if (pieces->count == 1 && cut_at_even_pitch(text, count, pieces)) return;
    pieces->count = 0;
    for (Span rest = text; !span_is_blank(rest);) pieces_add(pieces, scan_token(&rest).text);
    if (pieces->count <= 1) cut_characters(span_trim(text), 1, 0, pieces);
}

static bool wrong_count(int count, const char *what, Span text, int expected, Fault *fault) {
    return FAIL_INPUT(fault, "%d %s%s in %s, expected %d", count, what, count == 1 ? "" : "s",
                      EXCERPT(text), expected);
}

bool split_row(Span row, int count, Span *cells, Fault *fault) {
    assert(count > 0 && count <= MAX_CELLS);
    Pieces pieces;
    cut_into(row, count, &pieces);
    return pieces_take(&pieces, count, cells) ||
           wrong_count(pieces.count, "cell", row, count, fault);
}

// What stands between the bars of a row such as "| X   O |", which has no others.
static bool find_inside_side_bars(Span row, Span *inside) {
    if (span_count(row, "|") != 2) return false;
    const Span before = scan_field(&row, '|');
    *inside = scan_field(&row, '|');
    // Were the sides cells, they would be about as wide as the middle.
    const int width = span_length(*inside);
    return span_is_blank(before) && span_is_blank(row) && width >= MIN_SIZE &&
           span_length(before) < width - 1 && span_length(row) < width - 1;
}

static void drop_side_bars(Pieces *rows) {
    Span inside[MAX_SIZE];
    for (int row = 0; row < rows->count; row++)
        if (!find_inside_side_bars(rows->at[row], &inside[row])) return;
    memcpy(rows->at, inside, (size_t)rows->count * sizeof *inside);
}

// "X O" is X, a space and O among rows of three characters. Beside "X O X" it is X, O and a space
// that was trimmed off, and there is no telling which.
static bool has_doubtful_spaces(const Pieces *rows, int width) {
    bool has_tight_gap = false, has_spaced_row = false;
    for (int row = 0; row < rows->count; row++) {
        const Span text = span_unquote(rows->at[row]);
        if (separator_of(text) || span_count(text, "\t\"'")) return false;
        has_tight_gap |= span_length(text) == width && span_count(text, " ") > 0;
        has_spaced_row |= span_length(text) == 2 * width - 1 && span_count(text, " ") >= width - 1;
    }
    return has_tight_gap && has_spaced_row;
}

static bool cut_rows(Pieces *rows, Span text, Rules rules, Span *cells, Fault *fault) {
    if (pieces_take(rows, rules_area(rules), cells)) return true; // they are cells after all
    if (rows->count != rules.height)
        return wrong_count(rows->count, "row", text, rules.height, fault);
    drop_side_bars(rows);
    if (has_doubtful_spaces(rows, rules.width))
        return FAIL_INPUT(fault, "the rows of %s differ in length, so a space is ambiguous",
                          EXCERPT(text));
    for (int row = 0; row < rules.height; row++, cells += rules.width)
        if (!split_row(rows->at[row], rules.width, cells, fault))
            return FAIL_AT(fault, "row %d", row + 1);
    return true;
}

// Rows, as in "XO./..X", and not a list of cells that is too short.
static bool look_like_rows(const Pieces *pieces, Rules rules) {
    if (pieces->count > MAX_SIZE + 1 || pieces->count >= rules_area(rules) - 1) return false;
    for (int i = 0; i < pieces->count; i++)
        if (span_length(span_unquote(pieces->at[i])) >= MIN_SIZE) return true;
    return false;
}

static bool cut_line(Span line, Rules rules, Span *cells, Fault *fault) {
    Pieces pieces;
    cut_into(line, rules_area(rules), &pieces);
    if (pieces_take(&pieces, rules_area(rules), cells)) return true;
    const int count = pieces.count;

    cut_into(line, rules.height, &pieces);
    if (pieces.count == 1 || !look_like_rows(&pieces, rules))
        return wrong_count(count, "cell", line, rules_area(rules), fault);
    pieces_drop_terminator(&pieces, rules.height);
    return cut_rows(&pieces, line, rules, cells, fault);
}

// The innermost brackets hold the board, its rows or its cells.
// A comma at the end of a list is left out. But Java prints an empty last cell as a comma and two
// spaces, as in "[X,  ,  ]".
static bool cut_list(Span text, Rules rules, Span *cells, Fault *fault) {
    Pieces groups;
    groups.count = 0;
    Span rest = text, group = text;
    int depth = 0;
    bool open = false, filled = false, sound = true;
    for (Token token; sound && (token = scan_token(&rest)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_OPEN) {
            sound = !filled;
            depth++;
            open = true;
            group = (Span){rest.at, rest.at};
        } else if (token.kind == TOKEN_CLOSE) {
            sound = --depth >= 0;
            const char *close = token.text.at;
            if (open && close - group.at >= 3 && memcmp(close - 3, ",  ", 3) == 0)
                group.end = close;
            if (open) pieces_add(&groups, group);
            open = filled = false;
        } else if (token.kind != TOKEN_COMMA) {
            sound = open;
            filled = true;
            group.end = rest.at;
        }
    }
    if (!sound || depth)
        return FAIL_INPUT(fault, "the brackets in %s do not make a list of cells or of rows",
                          EXCERPT(text));
    if (groups.count == 1) return cut_line(groups.at[0], rules, cells, fault);
    return cut_rows(&groups, text, rules, cells, fault);
}

// The list inside a call such as "array([[1, 0, 0], ...], dtype=int8)", or else the text.
static Span unwrap_array(Span text) {
    Span rest = text;
    const Token name = scan_token(&rest);
    if (name.kind != TOKEN_WORD || span_length(name.text) < 2 || !scan_skip(&rest, '('))
        return text;
    const Span list = span_trim(scan_item(&rest));
    return span_peek(list) == '[' ? list : text;
}

bool split_board(Span text, Rules rules, Span *cells, Fault *fault) {
    text = unwrap_array(text);
    Span rest = text;
    if (scan_token(&rest).kind == TOKEN_OPEN) return cut_list(text, rules, cells, fault);
    Pieces rows;
    find_rows(text, rules, &rows);
    if (rows.count <= 1) return cut_line(rows.count ? rows.at[0] : text, rules, cells, fault);
    return cut_rows(&rows, text, rules, cells, fault);
}
