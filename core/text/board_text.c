#include "text/board_text.h"

#include "text/board_split.h"
#include "text/cell_spelling.h"
#include "text/notation.h"

#include <string.h>

// One pass fills three fields of nine bits. Each character gives the lowest bit of its fields, and
// is shifted by its place in the text:
//
//     known       O           X
//     111111111   000010000   000000001     for "X...O...."
bool board3x3_read(Span text, Board3x3 *board) {
    enum { IS_X = 1, IS_O = 1 << CELLS_3X3, IS_KNOWN = 1 << 2 * CELLS_3X3 };
    static const uint32_t fields[256] = {
        ['.'] = IS_KNOWN,
        ['X'] = IS_KNOWN | IS_X,
        ['O'] = IS_KNOWN | IS_O,
    };
    if (span_size(text) != CELLS_3X3) return false;
    uint32_t all = 0;
#pragma GCC unroll 9
    for (int i = 0; i < CELLS_3X3; i++) all |= fields[(uint8_t)text.at[i]] << i;
    *board = (Board3x3){{all & ALL_3X3, all / IS_O & ALL_3X3}};
    if (all / IS_KNOWN != ALL_3X3) return false;
    return !(has_line_3x3(board->marks[SIDE_X]) && has_line_3x3(board->marks[SIDE_O]));
}

static bool check_marks(const Board *board, Fault *fault) {
    if (board_has_line(board, SIDE_X) && board_has_line(board, SIDE_O))
        return FAIL(fault, FAULT_INPUT, "both X and O have a line");
    for (int column = 0; rules_have_gravity(board->rules) && column < board->rules.width;
         column++) {
        const Cell landing = board_landing(board, column);
        for (int row = cell_row(landing) - 1; row >= 0; row--)
            if (!board_is_free(board, cell_at(row, column)))
                return FAIL(fault, FAULT_INPUT, "the mark at %s floats above the free cell %s",
                            cell_name(cell_at(row, column)).text, cell_name(landing).text);
    }
    return true;
}

bool board_read_cells(const Span *cells, Rules rules, const Span *marks, Board *board,
                      Fault *fault) {
    if (!spell_board(cells, rules, marks, board, fault)) return false;
    return check_marks(board, fault);
}

static bool fits_rules(Span text, Rules rules) {
    enum { LONGEST_GRID = 2048 }; // bytes; every size is tried, which would be slow on long text
    Span cells[MAX_CELLS];
    Board board;
    Fault misfit;
    if (span_size(text) + 1 < (size_t)rules_area(rules) || span_size(text) > LONGEST_GRID)
        return false;
    if (!split_board(text, rules, cells, &misfit)) return false;
    if (!spell_board(cells, rules, NULL, &board, &misfit)) return false;
    const int lead = board_count(&board, SIDE_X) - board_count(&board, SIDE_O);
    return lead >= -1 && lead <= 1;
}

// The squarest rules under which the text is a board. Above 8x8, only squares are tried.
static bool find_fitting_rules(Span text, Rules *rules) {
    for (int excess = 0; excess <= MAX_SIZE - MIN_SIZE; excess++)
        for (int size = MIN_SIZE; size + excess <= MAX_SIZE; size++) {
            const uint8_t shorter = (uint8_t)size, longer = (uint8_t)(size + excess);
            const uint8_t k = size > MIN_SIZE ? MIN_SIZE + 1 : MIN_SIZE;
            *rules = (Rules){.width = longer, .height = shorter, .k = k};
            if (!rules_fit_8x8(*rules) && excess > 0) break;
            if (!rules_fit_8x8(*rules)) rules->k = 5;
            if (fits_rules(text, *rules)) return true;
            *rules = (Rules){.width = shorter, .height = longer, .k = k};
            if (fits_rules(text, *rules)) return true;
        }
    return false;
}

// A line of bars alone may be a row of empty cells or the padding of tall ones, and a divider may
// be a row of dashes. So a drawing with either says nothing sure about its size.
static bool is_drawn_unevenly(Span text) {
    if (!span_count(text, "|")) return false;
    for (Span rest = text; !span_is_empty(rest);) {
        const Span line = scan_field(&rest, '\n');
        if (span_count(line, "|") && span_count(line, "|_:- ") == span_length(line)) return true;
    }
    return false;
}

static void suggest_rules(Span text, Fault *fault) {
    Rules rules;
    Span cells = text;
    const Span prefix = scan_field(&cells, ':');
    const bool has_prefix = !span_is_empty(cells) && char_is_letter(span_peek(prefix)) &&
                            span_length(prefix) > 3 && !span_count(prefix, "\n|/,.");
    if (has_prefix && !rules_read(prefix, &rules, fault)) return;
    if (is_drawn_unevenly(text) || !find_fitting_rules(text, &rules)) return;
    fault_add(fault, "; a larger board starts with its rules, such as '%s:'",
              rules_name(rules).text);
}

// The canonical rows of a larger board, after its rules.
static bool read_canonical_rows(Span text, Board *board) {
    const Rules rules = board->rules;
    if (span_size(text) != (size_t)(rules_area(rules) + rules.height - 1)) return false;
    for (int row = 0; row < rules.height; row++) {
        if (row > 0 && *text.at++ != '/') return false;
        for (int column = 0; column < rules.width; column++) {
            const char mark = *text.at++;
            if (mark == 'X' || mark == 'O')
                board_put(board, mark == 'X' ? SIDE_X : SIDE_O, cell_at(row, column));
            else if (mark != '.')
                return false;
        }
    }
    return true;
}

static const char *const ORDER_NAMES[BOARD_ORDERS] = {"top-down", "bottom-up", "columns-up"};

bool board_order_read(Span text, BoardOrder *order, Fault *fault) {
    for (*order = BOARD_BOTTOM_UP; *order < BOARD_ORDERS; ++*order)
        if (span_is_one_of(span_trim(text), ORDER_NAMES[*order])) return true;
    return FAIL(fault, FAULT_INPUT, "unknown order %s: use 'bottom-up' or 'columns-up'",
                span_excerpt(text).text);
}

// Gives the cells in reading order.
static bool split_in_order(Span text, Rules rules, BoardOrder order, Span *cells, Fault *fault) {
    if (order == BOARD_TOP_DOWN) return split_board(text, rules, cells, fault);
    const Rules on_its_side = {.width = rules.height, .height = rules.width, .k = rules.k};
    Span listed[MAX_CELLS];
    if (!split_board(text, order == BOARD_COLUMNS_UP ? on_its_side : rules, listed, fault))
        return false;
    for (int level = rules.height - 1; level >= 0; level--)
        for (int column = 0; column < rules.width; column++)
            *cells++ = listed[order == BOARD_COLUMNS_UP ? column * rules.height + level
                                                        : level * rules.width + column];
    return true;
}

// Under gravity, the wrong order shows in marks that float.
static void suggest_orders(Span text, Rules rules, const Span *marks, Fault *fault) {
    const char *lead_in = "; none floats if ttt_board is given the order";
    for (BoardOrder order = BOARD_BOTTOM_UP; order < BOARD_ORDERS; order++) {
        Span cells[MAX_CELLS];
        Board board;
        Fault misfit;
        if (!split_in_order(text, rules, order, cells, &misfit)) continue;
        if (!board_read_cells(cells, rules, marks, &board, &misfit)) continue;
        fault_add(fault, "%s '%s'", lead_in, ORDER_NAMES[order]);
        lead_in = " or";
    }
}

OUT_OF_LINE bool board_read_as(Span quoted, Rules rules, const Span *marks, BoardOrder order,
                               Board *board, Fault *fault) {
    const Span text = span_unquote(quoted);
    Span rest = text, cells[MAX_CELLS];
    if (!rules_scan(&rest, &rules, fault)) return false;
    const bool has_rules = rest.at != text.at;
    board_start(board, rules);
    if (has_rules && span_is_blank(rest)) return true;
    if (marks || order != BOARD_TOP_DOWN || !read_canonical_rows(rest, board)) {
        if (!split_in_order(rest, rules, order, cells, fault)) {
            if (!has_rules) suggest_rules(text, fault);
            return false;
        }
        if (!spell_board(cells, rules, marks, board, fault)) return false;
    }
    if (check_marks(board, fault)) return true;
    if (rules_have_gravity(rules)) suggest_orders(rest, rules, marks, fault);
    return false;
}

bool board_read(Span text, const Span *marks, Board *board, Fault *fault) {
    assert(text.at <= text.end);
    Board3x3 small;
    if (marks || !board3x3_read(text, &small))
        return board_read_as(text, RULES_3X3, marks, BOARD_TOP_DOWN, board, fault);
    board_from_3x3(board, small);
    return true;
}

char *rules_write_prefix(Rules rules, char *out) {
    if (rules_are_3x3(rules)) return out;
    const Name name = rules_name(rules);
    for (const char *letter = name.text; *letter; letter++) *out++ = *letter;
    *out++ = ':';
    return out;
}

void board_write(const Board *board, char out[BOARD_TEXT_SIZE]) {
    const Rules rules = board->rules;
    char *end = rules_write_prefix(rules, out);
    for (int row = 0; row < rules.height; row++) {
        const uint32_t crosses = board_row(board, SIDE_X, row);
        const uint32_t noughts = board_row(board, SIDE_O, row);
        if (row > 0 && !rules_are_3x3(rules)) *end++ = '/';
        for (int column = 0; column < rules.width; column++)
            *end++ = ".XO"[(crosses >> column & 1) + 2 * (noughts >> column & 1)];
    }
    *end = 0;
}
