#include "text/board_text.h"

#include "text/board_split.h"
#include "text/cell_spelling.h"
#include "game/names.h"
#include "text/notation.h"

#include <string.h>

// The fast path: nine of X, O and '.'. One pass fills three fields of bits: X, O and known.
static inline bool read_canonical_board(Span text, Board *board) {
    enum { O_SHIFT = 20, KNOWN_SHIFT = 40 };
    static const Cells known = UINT64_C(1) << KNOWN_SHIFT;
    static const Cells fields[256] = {
        ['.'] = UINT64_C(1) << KNOWN_SHIFT,
        ['X'] = UINT64_C(1) << KNOWN_SHIFT | 1,
        ['O'] = UINT64_C(1) << KNOWN_SHIFT | 1 << O_SHIFT,
    };
    if (span_size(text) != 9) return false;
    const uint8_t *at = (const uint8_t *)text.at;
    Cells all = 0;

#pragma GCC unroll 3
    for (int row = 0; row < 3; row++, at += 3)
        all |= (fields[at[0]] | fields[at[1]] << 1 | fields[at[2]] << 2) << row * FRAME;
    const Cells cells = rules_cells(RULES_3X3);
    *board = (Board){{all & cells, all >> O_SHIFT & cells}, RULES_3X3};
    return all / known == cells;
}

static inline bool check_one_winner(const Board *board, Fault *fault) {
    return !(board_has_line(board, SIDE_X) && board_has_line(board, SIDE_O)) ||
           FAIL(fault, FAULT_INPUT, "both X and O have a line");
}

bool board_read_cells(const Span *cells, Rules rules, const Span *marks, Board *board,
                      Fault *fault) {
    board->rules = rules;
    return marks_read(cells, marks, board, fault) && check_one_winner(board, fault);
}

static bool fits_rules(Span text, Rules rules) {
    enum { LONGEST_GRID = 2048 }; // bytes; all 36 sizes are tried, which would be slow on long text
    Span cells[MAX_CELLS];
    Fault misfit;
    return span_size(text) + 1 >= (size_t)rules_area(rules) && span_size(text) <= LONGEST_GRID &&
           layout_cut(text, rules, cells, &misfit) &&
           marks_read(cells, NULL, &(Board){.rules = rules}, &misfit);
}

// Where text that is no 3x3 board would make a larger one, adds the squarest rules that fit it.
static void suggest_rules(Span text, Fault *fault) {
    for (int excess = 0; excess <= MAX_SIZE - MIN_SIZE; excess++)
        for (int size = MIN_SIZE; size + excess <= MAX_SIZE; size++) {
            const uint8_t shorter = (uint8_t)size, longer = (uint8_t)(size + excess);
            const uint8_t k = size > MIN_SIZE ? MIN_SIZE + 1 : MIN_SIZE;
            Rules rules = {longer, shorter, k};
            if (!fits_rules(text, rules) && !fits_rules(text, rules = (Rules){shorter, longer, k}))
                continue;
            const Fault first = *fault;
            fault_write(fault, FAULT_INPUT,
                        "%s; a larger board starts with its rules, such as '%s:'", first.message,
                        rules_name(rules).text);
            return;
        }
}

// The canonical rows of a larger board, after its rules.
static bool read_canonical_rows(Span text, Board *board) {
    const Rules rules = board->rules;
    if (span_size(text) != (size_t)(rules_area(rules) + rules.height - 1)) return false;
    for (Cells rest = rules_cells(rules); rest; text.at++) {
        const Cell cell = cells_pop(&rest);
        if (cell && cell_column(cell) == 0 && *text.at++ != '/') return false;
        if (*text.at != '.' && *text.at != 'X' && *text.at != 'O') return false;
        if (*text.at != '.') board->marks[*text.at == 'O'] |= cell_bit(cell);
    }
    return true;
}

OUT_OF_LINE static bool read_any_board(Span text, const Span *marks, Board *board, Fault *fault) {
    Span rest = text = span_unquote(text), cells[MAX_CELLS];
    Rules rules = RULES_3X3;
    if (!rules_scan(&rest, &rules, fault)) return false;
    const bool has_rules = rest.at != text.at;
    *board = (Board){{0, 0}, rules};
    if (has_rules && span_is_blank(rest)) return true;
    if (!marks && read_canonical_rows(rest, board)) return check_one_winner(board, fault);
    if (layout_cut(rest, rules, cells, fault))
        return board_read_cells(cells, rules, marks, board, fault);
    if (!has_rules) suggest_rules(text, fault);
    return false;
}

bool board_read(Span text, const Span *marks, Board *board, Fault *fault) {
    if (!marks && read_canonical_board(text, board)) return check_one_winner(board, fault);
    Board other; // so that the address of the caller's board stays here, and the board in registers
    if (!read_any_board(text, marks, &other, fault)) return false;
    *board = other;
    return true;
}

char *rules_write_prefix(Rules rules, char *out) {
    if (rules_are_3x3(rules)) return out;
    const Name name = rules_name(rules);
    memcpy(out, name.text, sizeof name.text);
    out[sizeof name.text - 1] = ':';
    return out + sizeof name.text;
}

void board_write(const Board *board, char out[BOARD_TEXT_SIZE]) {
    char *end = rules_write_prefix(board->rules, out);
    const bool slashes = end != out;
    for (Cells rest = rules_cells(board->rules); rest;) {
        const Cell cell = cells_pop(&rest);
        if (slashes && cell && cell_column(cell) == 0) *end++ = '/';
        *end++ = ".XO"[cells_have(board->marks[SIDE_X], cell) +
                       2 * cells_have(board->marks[SIDE_O], cell)];
    }
    *end = 0;
}
