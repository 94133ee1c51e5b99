// Reads a board from the texts of its cells, and writes its canonical text.
#include "text/text.h"

// ---- What the text of each cell means. What a digit means depends on the board's other cells:
// among numbers 1 is X, and beside letters it may be the number of an empty cell.

typedef enum {
    SPELLED_X,
    SPELLED_O,
    SPELLED_EMPTY,
    SPELLED_NOTHING, // left out, or null
    SPELLED_MINUS_ONE,
    SPELLED_ZERO,
    SPELLED_ONE,
    SPELLED_TWO,
    SPELLED_OTHER_NUMBER,
    SPELLINGS,
} Spelling;

// How a board's cells are written.
typedef struct {
    const Span *cells;
    uint8_t of_cell[MAX_CELLS];
    int counts[SPELLINGS];
    int numbers;        // how many cells are numbers other than 0
    int letters_b;      // how many of the empty cells
    int own_numbers[2]; // how many are the cell's own number, counted from 0 and from 1
} Survey;

static Span cell_text(Span text) { return span_trim(span_unquote(text)); }

static bool has_no_value(Span word) {
    return span_is_empty(word) || span_is_one_of(word, "null none nil nan");
}

// Gives the words for X, O and empty, in the order of Spelling.
static bool split_marks(Span marks, Span words[3], Fault *fault) {
    if (!split_row(marks, 3, words, fault)) return false;
    for (int i = 0; i < 3; i++) {
        words[i] = cell_text(words[i]);
        if (i != SPELLED_EMPTY && span_is_empty(words[i])) return false;
        for (int j = 0; j < i; j++)
            if (same_spelling(words[i], words[j])) return false;
    }
    return true;
}

static bool read_by_marks(const Span *cells, Span marks, Board *board, Fault *fault) {
    Span words[3];
    if (!split_marks(marks, words, fault))
        return FAIL_INPUT(
            fault, "marks %s must spell X, O and empty in three different ways, as in '-1,1,0'",
            EXCERPT(marks));

    for (int i = 0; i < rules_area(board->rules); i++) {
        const Cell cell = rules_cell(board->rules, i + 1);
        const Span word = cell_text(cells[i]);
        if (same_spelling(word, words[SPELLED_X]))
            board_put(board, SIDE_X, cell);
        else if (same_spelling(word, words[SPELLED_O]))
            board_put(board, SIDE_O, cell);
        else if (!same_spelling(word, words[SPELLED_EMPTY]) && !has_no_value(word))
            return FAIL_INPUT(fault, "%s in %s is not one of the marks %s", EXCERPT(word),
                              cell_name(cell).text, EXCERPT(marks));
    }
    return true;
}

static bool survey_cells(const Span *cells, Rules rules, Survey *survey, Fault *fault) {
    for (int i = 0; i < rules_area(rules); i++) {
        const Span word = cell_text(cells[i]);
        Spelling spelling;
        int32_t number;
        Side side;
        if (span_integer(word, &number)) {
            spelling = number >= -1 && number <= 2 ? (Spelling)(SPELLED_ZERO + number)
                                                   : SPELLED_OTHER_NUMBER;
            survey->numbers += number != 0;
            survey->own_numbers[0] += number == i;
            survey->own_numbers[1] += number == i + 1;
        } else if (side_spelled(word, &side)) {
            spelling = side == SIDE_X ? SPELLED_X : SPELLED_O;
        } else if (span_is_one_of(word, ". - _ * ? b e · ・ ⬜ □ ⬛ ◻")) {
            spelling = SPELLED_EMPTY;
            survey->letters_b += span_peek(word) == 'b';
        } else if (has_no_value(word)) {
            spelling = SPELLED_NOTHING;
        } else {
            return FAIL_INPUT(
                fault, "%s in %s is not X, O or an empty cell: give ttt_board the marks for those",
                EXCERPT(word), cell_name(rules_cell(rules, i + 1)).text);
        }
        survey->of_cell[i] = (uint8_t)spelling;
        survey->counts[spelling]++;
    }
    return true;
}

static void put_marks(const Survey *survey, Spelling spelling, Side side, Board *board) {
    for (int i = 0; i < rules_area(board->rules); i++)
        if (survey->of_cell[i] == spelling) board_put(board, side, rules_cell(board->rules, i + 1));
}

// An example is given only if the cells make a legal board with it.
static bool need_marks(const Survey *survey, Rules rules, const char *why, const char *example,
                       Fault *fault) {
    Board board;
    board_start(&board, rules);
    const bool fits = read_by_marks(survey->cells, span_of(example), &board, fault) &&
                      (board_is_plausible(&board, SIDE_X) || board_is_plausible(&board, SIDE_O));
    fault_write(fault, FAULT_INPUT, "%s: give ttt_board the marks for X, O and empty", why);
    if (fits) fault_add(fault, ", such as '%s'", example);
    return false;
}

// Whether every cell but the X's and O's shows its own number. A 0 alone might be an O.
static bool empty_cells_are_numbered(const Survey *survey, Rules rules) {
    const int others = rules_area(rules) - survey->counts[SPELLED_X] - survey->counts[SPELLED_O];
    return survey->numbers > 0 &&
           (survey->own_numbers[0] == others || survey->own_numbers[1] == others);
}

// 1 is X, either -1 or 2 is O, and the empty cells are all 0 or all left out.
static bool read_numbers(const Survey *survey, Board *board, Fault *fault) {
    const int *counts = survey->counts;
    const Spelling nought = counts[SPELLED_MINUS_ONE] ? SPELLED_MINUS_ONE : SPELLED_TWO;
    const bool has_other_numbers = survey->numbers != counts[SPELLED_ONE] + counts[nought];
    if (has_other_numbers || counts[SPELLED_EMPTY] ||
        (counts[SPELLED_ZERO] && counts[SPELLED_NOTHING]))
        return need_marks(survey, board->rules, "the numbers on this board are ambiguous", "1,0,-1",
                          fault);
    put_marks(survey, SPELLED_ONE, SIDE_X, board);
    put_marks(survey, nought, SIDE_O, board);
    return true;
}

// 0 is O, and the empty cells may all show their own numbers.
static bool read_letters(const Survey *survey, Board *board, Fault *fault) {
    const int *counts = survey->counts;
    put_marks(survey, SPELLED_X, SIDE_X, board);
    put_marks(survey, SPELLED_O, SIDE_O, board);
    if (empty_cells_are_numbered(survey, board->rules)) return true;
    put_marks(survey, SPELLED_ZERO, SIDE_O, board);
    if (survey->numbers && survey->own_numbers[1] != board_free_count(board))
        return FAIL_INPUT(fault,
                          "numbers beside letters must number every empty cell, from 0 or from 1");
    const int lead = counts[SPELLED_ZERO] - counts[SPELLED_X];
    const bool fills_unevenly = board_free_count(board) == 0 && (lead > 1 || lead < -1);
    if (counts[SPELLED_ZERO] && (counts[SPELLED_O] || fills_unevenly))
        return need_marks(survey, board->rules, "0 is ambiguous here, O or empty", "X,O,0", fault);
    return true;
}

// Makes a board from the text of its cells, in reading order. `marks`, unless it is NULL, spells X,
// O and empty, as in "-1,1,0", and replaces the usual spellings.
static bool spell_board(const Span *cells, Rules rules, const Span *marks, Board *board,
                        Fault *fault) {
    board_start(board, rules);
    if (marks) return read_by_marks(cells, *marks, board, fault);
    Survey survey = {.cells = cells};
    if (!survey_cells(cells, rules, &survey, fault)) return false;
    const bool has_letters = survey.counts[SPELLED_X] || survey.counts[SPELLED_O];
    if (!has_letters && survey.letters_b > 0 && survey.letters_b < survey.counts[SPELLED_EMPTY])
        return need_marks(&survey, rules, "b is ambiguous here, black or blank", "b,w,.", fault);
    if (!has_letters && empty_cells_are_numbered(&survey, rules)) return true;
    if (!has_letters && (survey.numbers || survey.counts[SPELLED_ZERO] == rules_area(rules)))
        return read_numbers(&survey, board, fault);
    return read_letters(&survey, board, fault);
}

// One pass fills three fields of nine bits. Each character gives the lowest bit of its fields, and
// is shifted by its place in the text:
//
//     known       O           X
//     111111111   000010000   000000001     for "X...O...."
bool board3x3_read(Span text, Board3x3 *board) {
    enum { IS_X = 1, IS_O = 1 << CELLS_3X3, IS_KNOWN = 1 << 2 * CELLS_3X3 };
    static const uint32_t fields[256] = {
        ['.'] = IS_KNOWN, ['X'] = IS_KNOWN | IS_X, ['O'] = IS_KNOWN | IS_O};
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
        return FAIL_INPUT(fault, "both X and O have a line");
    if (!rules_have_gravity(board->rules)) return true;
    for (int column = 0; column < board->rules.width; column++) {
        const Cell landing = board_landing(board, column);
        for (int row = cell_row(landing) - 1; row >= 0; row--)
            if (!board_is_free(board, cell_at(row, column)))
                return FAIL_INPUT(fault, "the mark at %s floats above the free cell %s",
                                  cell_name(cell_at(row, column)).text, cell_name(landing).text);
    }
    return true;
}

bool board_read_cells(const Span *cells, Rules rules, const Span *marks, Board *board,
                      Fault *fault) {
    return spell_board(cells, rules, marks, board, fault) && check_marks(board, fault);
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
    while (!span_is_empty(text)) {
        const Span line = scan_field(&text, '\n');
        if (span_count(line, "|") && span_has_only(line, "|_:- ")) return true;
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
            if (mark != 'X' && mark != 'O' && mark != '.') return false;
            if (mark != '.') board_put(board, mark == 'X' ? SIDE_X : SIDE_O, cell_at(row, column));
        }
    }
    return true;
}

static const char *const ORDER_NAMES[BOARD_ORDERS] = {"top-down", "bottom-up", "columns-up"};

bool board_order_read(Span text, BoardOrder *order, Fault *fault) {
    for (*order = BOARD_BOTTOM_UP; *order < BOARD_ORDERS; ++*order)
        if (span_is_one_of(span_trim(text), ORDER_NAMES[*order])) return true;
    return FAIL_INPUT(fault, "unknown order %s: use 'bottom-up' or 'columns-up'", EXCERPT(text));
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
