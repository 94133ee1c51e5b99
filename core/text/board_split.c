// The order of precedence, which docs/input.md gives to users:
//
//   a board  1. a list, if it starts with a bracket
//            2. lines, if it has more than one
//            3. one line: a field for each cell, else a field for each row
//   a field  is split by the first of / | ; , and tab that the text holds; without any, into
//            what first gives the right count: characters at an even pitch, words, or characters
//            once trimmed
#include "text/board_split.h"

#include "text/board_lines.h"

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

static void cut_characters(Span text, Pieces *pieces) {
    pieces->count = 0;
    for (const char *start = text.at; scan_char(&text) != CHAR_END; start = text.at)
        pieces_add(pieces, (Span){start, text.at});
}

// Takes every second character, from the first or the second on, if all the others are spaces.
static bool cut_alternate_characters(Span text, int first, Pieces *pieces) {
    pieces->count = 0;
    for (int i = 0; !span_is_empty(text); i++) {
        const char *start = text.at;
        const Char c = scan_char(&text);
        if (i % 2 == first)
            pieces_add(pieces, (Span){start, text.at});
        else if (c != ' ')
            return false;
    }
    return true;
}

// A character for each cell, which may be a space: "X O", "X   O", "X   O ", " X   O" or " X   O ".
static bool cut_at_even_pitch(Span text, int count, Pieces *pieces) {
    const int length = span_length(text);
    if (length == count) {
        cut_characters(text, pieces);
        return true;
    }
    if ((length == 2 * count - 1 || length == 2 * count) &&
        cut_alternate_characters(text, 0, pieces))
        return true;
    return (length == 2 * count || length == 2 * count + 1) &&
           cut_alternate_characters(text, 1, pieces);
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
    pieces_drop(pieces, 0);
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
    if (pieces->count == 1 && cut_at_even_pitch(text, count, pieces)) return;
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
    Span inside;
    for (int row = 0; row < rows->count; row++)
        if (!find_inside_side_bars(rows->at[row], &inside)) return;
    for (int row = 0; row < rows->count; row++)
        find_inside_side_bars(rows->at[row], &rows->at[row]);
}

// "X O" is X, a space and O among rows of three characters. Beside "X O X" it is X, O and a space
// that was trimmed off, and there is no telling which.
static bool has_doubtful_spaces(const Pieces *rows, int width) {
    bool has_tight_gap = false, has_spaced_row = false;
    for (int row = 0; row < rows->count; row++) {
        const Span text = span_unquote(rows->at[row]);
        if (separator_of(text) || span_count(text, "\t\"'")) return false;
        if (span_length(text) == width && span_count(text, " ")) has_tight_gap = true;
        if (span_length(text) == 2 * width - 1 && span_count(text, " ") >= width - 1)
            has_spaced_row = true;
    }
    return has_tight_gap && has_spaced_row;
}

static bool cut_rows(Pieces *rows, Span text, Rules rules, Span *cells, Fault *fault) {
    if (rows->count != rules.height)
        return wrong_count(rows->count, "row", text, rules.height, fault);
    drop_side_bars(rows);
    if (has_doubtful_spaces(rows, rules.width))
        return FAIL(fault, FAULT_INPUT, "the rows of %s differ in length, so a space is ambiguous",
                    span_excerpt(text).text);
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
        return FAIL(fault, FAULT_INPUT, "the brackets in %s do not make a list of cells or of rows",
                    span_excerpt(text).text);
    if (groups.count == 1) return cut_line(groups.at[0], rules, cells, fault);
    if (pieces_take(&groups, rules_area(rules), cells)) return true;
    return cut_rows(&groups, text, rules, cells, fault);
}

static bool cut_lines(Span text, Rules rules, Span *cells, Fault *fault) {
    Pieces rows;
    find_rows(text, rules, &rows);
    if (rows.count <= 1) return cut_line(rows.count ? rows.at[0] : text, rules, cells, fault);
    if (pieces_take(&rows, rules_area(rules), cells)) return true;
    return cut_rows(&rows, text, rules, cells, fault);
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
    return cut_lines(text, rules, cells, fault);
}
