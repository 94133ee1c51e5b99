// The order of precedence, which docs/input.md gives to users:
//
//   a board  1. a list, if it starts with a bracket
//            2. lines, if it has more than one
//            3. one line: a field for each cell, else a field for each row
//   a field  is split by the first of / | ; , and tab that the text holds; without any, into
//            what first gives the right count: characters, every other character, words, or
//            characters once trimmed
#include "text/board_split.h"

#include <string.h>

// Enough for every cell with a gap after it. Further pieces are only counted.
enum { MAX_PIECES = 2 * MAX_CELLS };

typedef struct {
    int count;
    Span at[MAX_PIECES];
} Pieces;

static void pieces_add(Pieces *pieces, Span piece) {
    if (pieces->count < MAX_PIECES) pieces->at[pieces->count] = piece;
    pieces->count++;
}

static void pieces_drop_first(Pieces *pieces) {
    memmove(pieces->at, pieces->at + 1, (size_t)--pieces->count * sizeof *pieces->at);
}

// A separator may also stand after the last piece.
static void pieces_drop_terminator(Pieces *pieces, int count) {
    if (count > 0 && pieces->count == count + 1 && span_is_blank(pieces->at[count]))
        pieces->count--;
}

static bool pieces_take(const Pieces *pieces, int count, Span *cells) {
    if (pieces->count == count) memcpy(cells, pieces->at, (size_t)count * sizeof *cells);
    return pieces->count == count;
}

static void cut_fields(Span text, char separator, Pieces *pieces) {
    pieces->count = 0;
    for (int left = span_count(text, (char[]){separator, 0}); left >= 0; left--)
        pieces_add(pieces, scan_field(&text, (Char)separator));
}

static void cut_characters(Span text, Pieces *pieces) {
    pieces->count = 0;
    for (const char *start = text.at; scan_char(&text) != CHAR_END; start = text.at)
        pieces_add(pieces, (Span){start, text.at});
}

static void cut_words(Span text, Pieces *pieces) {
    pieces->count = 0;
    for (Token token; (token = scan_token(&text)).kind != TOKEN_END;)
        pieces_add(pieces, token.text);
}

static char separator_of(Span text) {
    for (const char *separator = "/|;,"; *separator; separator++)
        if (span_count(text, (char[]){*separator, 0})) return *separator;
    return 0;
}

// Bars may also stand outside the first and the last field.
static void drop_borders(Pieces *pieces, int count) {
    if (count < 1 || pieces->count != count + 2 || !span_is_blank(pieces->at[0]) ||
        !span_is_blank(pieces->at[count + 1]))
        return;
    pieces->count--;
    pieces_drop_first(pieces);
}

// "X   O": a space between cells, and a space for an empty one.
static bool drop_gaps(Pieces *characters, int count) {
    if (characters->count != 2 * count - 1) return false;
    for (int i = 1; i < characters->count; i += 2)
        if (!span_is_blank(characters->at[i])) return false;
    for (int i = 0; i < count; i++) characters->at[i] = characters->at[2 * i];
    characters->count = count;
    return true;
}

// Aims at `count` pieces. Where no way gives that many, leaves the likeliest count for a message.
static void cut_into(Span text, int count, Pieces *pieces) {
    text = span_unquote(text);
    const char separator = separator_of(text);
    cut_fields(text, (char)(separator ? separator : '\t'), pieces);
    if (separator == '|') drop_borders(pieces, count);
    if (separator || pieces->count == count) return;
    if (span_count(span_trim(text), "\t")) { // not mere indentation
        pieces_drop_terminator(pieces, count);
        return;
    }
    if (pieces->count == 1) {
        cut_characters(text, pieces);
        if (pieces->count == count || drop_gaps(pieces, count)) return;
    }
    cut_words(text, pieces);
    if (pieces->count <= 1) cut_characters(span_trim(text), pieces);
}

static bool wrong_count(int count, const char *what, Span text, int expected, Fault *fault) {
    return FAIL(fault, FAULT_INPUT, "%d %s%s in %s, expected %d", count, what,
                count == 1 ? "" : "s", span_excerpt(text).text, expected);
}

bool split_row(Span row, int count, Span *cells, Fault *fault) {
    assert(count > 0 && count <= MAX_CELLS);
    Pieces pieces;
    cut_into(row, count, &pieces);
    if (pieces_take(&pieces, count, cells)) return true;
    return wrong_count(pieces.count, "cell", row, count, fault);
}

static bool cut_rows(const Pieces *rows, Span text, Rules rules, Span *cells, Fault *fault) {
    if (rows->count != rules.height)
        return wrong_count(rows->count, "row", text, rules.height, fault);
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
            if (open) pieces_add(&groups, group);
            open = filled = false;
        } else if (token.kind != TOKEN_COMMA) { // so a comma after the last item is left out
            sound = open;
            filled = true;
            group.end = rest.at;
        }
    }
    if (!sound || depth)
        return FAIL(fault, FAULT_INPUT, "the brackets in %s do not make a list of cells or of rows",
                    span_excerpt(text).text);
    if (groups.count == 1) return cut_line(groups.at[0], rules, cells, fault);
    if (pieces_take(&groups, rules_area(rules), cells)) return true;
    return cut_rows(&groups, text, rules, cells, fault);
}

// "---+---" or "-----", but not "---" or "- - -", which are rows of empty cells.
static bool is_drawn_rule(Span line, Rules rules) {
    line = span_trim(line);
    const int length = span_length(line);
    if (span_count(line, "-=_+|: ") != length) return false;
    return span_count(line, "+=") || span_count(line, "-_") > rules.width;
}

// Takes a label from the front, with the bar that may stand before it.
static Char scan_label(Span *rest) {
    Char label;
    do label = scan_char(rest);
    while (char_is_in(label, " \t|"));
    return label;
}

// Whether the pieces start with A, B, C or with 1, 2, 3 or with 0, 1, 2.
static bool count_up(const Pieces *pieces) {
    Char expected = 0;
    for (int i = 0; i < pieces->count; i++) {
        Span rest = pieces->at[i];
        const Char label = scan_label(&rest), next = scan_char(&rest);
        if (i == 0 && char_is_in(label, "a01")) expected = label;
        if (!expected || label != expected++) return false;
        if (next != CHAR_END && !char_is_in(next, " \t|")) return false;
    }
    return true;
}

// Drops a line of column labels, and then the labels of the rows.
static void drop_labels(Pieces *lines, Rules rules) {
    Pieces labels;
    labels.count = 0;
    Span heading = lines->at[0];
    for (const char *start = heading.at; !span_is_empty(heading); start = heading.at)
        if (!char_is_in(scan_char(&heading), " \t|"))
            pieces_add(&labels, (Span){start, heading.at});
    if (labels.count != rules.width || !count_up(&labels)) return;

    pieces_drop_first(lines);
    if (!count_up(lines)) return;
    for (int row = 0; row < lines->count; row++) {
        Span *line = &lines->at[row];
        scan_label(line);
        if (span_count(*line, "|") == rules.width)
            scan_field(line, '|'); // a border on the left only
    }
}

static bool cut_lines(Span text, Rules rules, Span *cells, Fault *fault) {
    Pieces lines, rows;
    lines.count = rows.count = 0;
    for (Span rest = text; !span_is_empty(rest);) {
        const Span line = scan_field(&rest, '\n');
        if (!span_is_empty(line)) pieces_add(&lines, line);
        if (!span_is_blank(line) && !is_drawn_rule(line, rules)) pieces_add(&rows, line);
    }
    if (lines.count <= 1) return cut_line(lines.count ? lines.at[0] : text, rules, cells, fault);
    if (lines.count == rules.height) return cut_rows(&lines, text, rules, cells, fault);
    if (rows.count == 1) return cut_line(rows.at[0], rules, cells, fault);
    if (rows.count == rules.height + 1) drop_labels(&rows, rules);
    if (pieces_take(&rows, rules_area(rules), cells)) return true;
    return cut_rows(&rows, text, rules, cells, fault);
}

bool split_board(Span text, Rules rules, Span *cells, Fault *fault) {
    Span rest = text;
    return scan_token(&rest).kind == TOKEN_OPEN ? cut_list(text, rules, cells, fault)
                                                : cut_lines(text, rules, cells, fault);
}
