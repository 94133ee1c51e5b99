#include "text/cell_spelling.h"

#include "game/names.h"
#include "game/reachable.h"
#include "text/board_split.h"
#include "text/notation.h"

static const char NO_VALUE_SPELLINGS[] = "null none nil nan";
static const char EMPTY_SPELLINGS[] = ". - _ * ? b e · ・ ⬜ □ ⬛ ◻";

typedef enum {
    SPELLED_X,
    SPELLED_O,
    SPELLED_EMPTY,
    SPELLED_NOTHING, // left out, or null
    SPELLED_ZERO,
    SPELLED_ONE,
    SPELLED_TWO,
    SPELLED_MINUS_ONE,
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
    return span_is_empty(word) || span_is_one_of(word, NO_VALUE_SPELLINGS);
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
        return FAIL(fault, FAULT_INPUT,
                    "marks %s must spell X, O and empty in three different ways, as in '-1,1,0'",
                    span_excerpt(marks).text);

    for (int i = 0; i < rules_area(board->rules); i++) {
        const Cell cell = rules_cell(board->rules, i + 1);
        const Span word = cell_text(cells[i]);
        if (same_spelling(word, words[SPELLED_X]))
            board_put(board, SIDE_X, cell);
        else if (same_spelling(word, words[SPELLED_O]))
            board_put(board, SIDE_O, cell);
        else if (!same_spelling(word, words[SPELLED_EMPTY]) && !has_no_value(word))
            return FAIL(fault, FAULT_INPUT, "%s in %s is not one of the marks %s",
                        span_excerpt(word).text, cell_name(cell).text, span_excerpt(marks).text);
    }
    return true;
}

static Spelling spelling_of_number(int32_t number) {
    switch (number) {
    case 0: return SPELLED_ZERO;
    case 1: return SPELLED_ONE;
    case 2: return SPELLED_TWO;
    case -1: return SPELLED_MINUS_ONE;
    default: return SPELLED_OTHER_NUMBER;
    }
}

static bool survey_cells(const Span *cells, Rules rules, Survey *survey, Fault *fault) {
    for (int i = 0; i < rules_area(rules); i++) {
        const Span word = cell_text(cells[i]);
        Spelling spelling;
        int32_t number;
        Side side;
        if (span_integer(word, &number)) {
            spelling = spelling_of_number(number);
            survey->numbers += number != 0;
            survey->own_numbers[0] += number == i;
            survey->own_numbers[1] += number == i + 1;
        } else if (side_spelled(word, &side)) {
            spelling = side == SIDE_X ? SPELLED_X : SPELLED_O;
        } else if (span_is_one_of(word, EMPTY_SPELLINGS)) {
            spelling = SPELLED_EMPTY;
            survey->letters_b += span_peek(word) == 'b';
        } else if (has_no_value(word)) {
            spelling = SPELLED_NOTHING;
        } else {
            return FAIL(fault, FAULT_INPUT,
                        "%s in %s is not X, O or an empty cell: give ttt_board the marks for those",
                        span_excerpt(word).text, cell_name(rules_cell(rules, i + 1)).text);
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
    if (!fits)
        return FAIL(fault, FAULT_INPUT, "%s: give ttt_board the marks for X, O and empty", why);
    return FAIL(fault, FAULT_INPUT, "%s: give ttt_board the marks for X, O and empty, such as '%s'",
                why, example);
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
        return FAIL(fault, FAULT_INPUT,
                    "numbers beside letters must number every empty cell, from 0 or from 1");
    const int lead = counts[SPELLED_ZERO] - counts[SPELLED_X];
    const bool fills_unevenly = board_free_count(board) == 0 && (lead > 1 || lead < -1);
    if (counts[SPELLED_ZERO] && (counts[SPELLED_O] || fills_unevenly))
        return need_marks(survey, board->rules, "0 is ambiguous here, O or empty", "X,O,0", fault);
    return true;
}

bool spell_board(const Span *cells, Rules rules, const Span *marks, Board *board, Fault *fault) {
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
