#include "text/cell_spelling.h"

#include "text/board_split.h"
#include "game/names.h"
#include "text/notation.h"

static const char NO_VALUE_SPELLINGS[] = "null none nil nan";
static const char EMPTY_SPELLINGS[] = ". - _ * ? b e · ⬜ □";

// The cells of a board, sorted by how they are written.
typedef struct {
    Cells letters[2];
    Cells empty;       // written as empty, as opposed to left out
    Cells numbers;     // all numbers but 0
    Cells own_numbers; // those that are the cell's own number
    Cells zero, one, two, minus_one;
} Spellings;

static Span cell_text(Span text) { return span_trim(span_unquote(text)); }

static bool has_no_value(Span word) {
    return span_is_empty(word) || span_is_one_of(word, NO_VALUE_SPELLINGS);
}

static bool same_spelling(Span a, Span b) {
    int32_t first, second;
    if (span_integer(a, &first) && span_integer(b, &second) && first < INT32_MAX)
        return first == second;
    return span_equals(a, b);
}

static bool read_by_marks(const Span *cells, Span marks, Board *board, Fault *fault) {
    enum { EMPTY = 2, MEANINGS };
    Span words[MEANINGS];
    bool sound = layout_cut_row(marks, MEANINGS, words, fault);
    for (int i = 0; sound && i < MEANINGS; i++) {
        words[i] = cell_text(words[i]);
        sound = i == EMPTY || !span_is_empty(words[i]);
        for (int j = 0; j < i; j++) sound = sound && !same_spelling(words[i], words[j]);
    }
    if (!sound)
        return FAIL(fault, FAULT_INPUT,
                    "marks %s must spell X, O and empty in three different ways, as in '-1,1,0'",
                    span_excerpt(marks).text);

    for (Cells rest = rules_cells(board->rules); rest; cells++) {
        const Cell cell = cells_pop(&rest);
        const Span word = cell_text(*cells);
        if (same_spelling(word, words[SIDE_X]))
            board->marks[SIDE_X] |= cell_bit(cell);
        else if (same_spelling(word, words[SIDE_O]))
            board->marks[SIDE_O] |= cell_bit(cell);
        else if (!same_spelling(word, words[EMPTY]) && !has_no_value(word))
            return FAIL(fault, FAULT_INPUT, "%s in %s is not one of the marks %s",
                        span_excerpt(word).text, cell_name(cell).text, span_excerpt(marks).text);
    }
    return true;
}

static bool sort_cells(const Span *cells, Rules rules, Spellings *found, Fault *fault) {
    for (Cells rest = rules_cells(rules); rest; cells++) {
        const Cell cell = cells_pop(&rest);
        const Cells bit = cell_bit(cell);
        const Span word = cell_text(*cells);
        int32_t number;
        Side side;
        if (span_integer(word, &number)) {
            *(number ? &found->numbers : &found->zero) |= bit;
            if (number == rules_number(rules, cell)) found->own_numbers |= bit;
            if (number == 1) found->one |= bit;
            if (number == 2) found->two |= bit;
            if (number == -1) found->minus_one |= bit;
        } else if (side_spelled(word, &side)) {
            found->letters[side] |= bit;
        } else if (span_is_one_of(word, EMPTY_SPELLINGS)) {
            found->empty |= bit;
        } else if (!has_no_value(word)) {
            return FAIL(fault, FAULT_INPUT, "%s in %s is not X, O or an empty cell",
                        span_excerpt(word).text, cell_name(cell).text);
        }
    }
    return true;
}

static bool need_marks(const char *why, const char *example, Fault *fault) {
    return FAIL(fault, FAULT_INPUT, "%s: give ttt_board the marks for X, O and empty, such as '%s'",
                why, example);
}

// 1 is X, -1 or 2 is O, and 0 is empty.
static bool read_numbers(const Spellings *found, Board *board, Fault *fault) {
    const Cells noughts = found->minus_one ? found->minus_one : found->two;
    const bool all_numbers = (found->numbers | found->zero) == rules_cells(board->rules);
    if (found->numbers != (found->one | noughts) || found->empty || (found->zero && !all_numbers))
        return need_marks("the numbers on this board are ambiguous", "1,0,-1", fault);
    board->marks[SIDE_X] = found->one;
    board->marks[SIDE_O] = noughts;
    return true;
}

// 0 is O, and the empty cells may all show their own numbers.
static bool read_letters(const Spellings *found, Board *board, Fault *fault) {
    board->marks[SIDE_X] = found->letters[SIDE_X];
    board->marks[SIDE_O] = found->letters[SIDE_O] | found->zero;
    const Cells free = board_free(board);
    if (found->numbers && found->own_numbers != free)
        return need_marks("numbers beside letters must number every empty cell from 1", "X,O,1",
                          fault);
    const int lead = cells_count(found->zero) - cells_count(found->letters[SIDE_X]);
    if (found->zero && (found->letters[SIDE_O] || (!free && (lead > 1 || lead < -1))))
        return need_marks("0 is ambiguous here, O or empty", "X,O,0", fault);
    return true;
}

bool marks_read(const Span *cells, const Span *marks, Board *board, Fault *fault) {
    board->marks[SIDE_X] = board->marks[SIDE_O] = 0;
    if (marks) return read_by_marks(cells, *marks, board, fault);
    Spellings found = {0};
    if (!sort_cells(cells, board->rules, &found, fault)) return false;
    const bool has_letters = found.letters[SIDE_X] || found.letters[SIDE_O];
    if (!has_letters && (found.numbers || found.zero == rules_cells(board->rules)))
        return read_numbers(&found, board, fault);
    return read_letters(&found, board, fault);
}
