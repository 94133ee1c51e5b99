#include "text/numbering.h"

static const Numbering NUMBERINGS[] = {
    {"from1", BY_ROWS, 1},         {"from0", BY_ROWS, 0},     {"down1", BY_COLUMNS, 1},
    {"down0", BY_COLUMNS, 0},      {"keypad", BY_KEYPAD, 1},  {"rowcol1", BY_PAIRS, 1},
    {"rowcol0", BY_PAIRS, 0},      {"columns1", BY_DROPS, 1}, {"columns0", BY_DROPS, 0},
    {"bottom-up", BY_NAMES_UP, 1},
};

const Numbering *numbering_at(int index) {
    return index < COUNT(NUMBERINGS) ? &NUMBERINGS[index] : NULL;
}

bool numbering_read(Span text, const Numbering **numbering, Fault *fault) {
    const Span word = span_trim(text);
    for (int i = 0; i < COUNT(NUMBERINGS); i++) {
        *numbering = &NUMBERINGS[i];
        if (span_equals(word, span_of(NUMBERINGS[i].name))) return true;
    }
    return FAIL(fault, FAULT_INPUT, "unknown numbering %s: use " NUMBERING_CHOICES,
                span_excerpt(text).text);
}

int numbering_count(const Numbering *numbering, Rules rules) {
    if (numbering->order == BY_PAIRS)
        return rules.width > rules.height ? rules.width : rules.height;
    return numbering->order == BY_DROPS ? rules.width : rules_area(rules);
}

bool numbering_check(const Numbering *numbering, Rules rules, Fault *fault) {
    if (numbering->order == BY_DROPS && !rules_have_gravity(rules))
        return FAIL(fault, FAULT_INPUT, "'%s' is for rules with gravity, such as 'connect4'",
                    numbering->name);
    if (numbering->order == BY_KEYPAD && rules_area(rules) != CELLS_3X3)
        return FAIL(fault, FAULT_INPUT, "'keypad' numbers 3x3 boards only");
    return true;
}

static bool is_among(int32_t number, int32_t base, int count) {
    return number >= base && number < base + count;
}

bool numbering_cell(const Numbering *numbering, const Board *board, int32_t row, int32_t number,
                    Cell *cell, Fault *fault) {
    const Rules rules = board->rules;
    const int32_t base = numbering->base;
    if (numbering->order == BY_PAIRS) {
        if (!is_among(row, base, rules.height) || !is_among(number, base, rules.width))
            return FAIL(fault, FAULT_RULE, "%d,%d is off the board: '%s' runs from %d,%d to %d,%d",
                        row, number, numbering->name, base, base, base + rules.height - 1,
                        base + rules.width - 1);
        *cell = cell_at(row - base, number - base);
        return true;
    }
    if (numbering->order == BY_NAMES_UP)
        return FAIL(fault, FAULT_INPUT, "'%s' is for names such as d1, and not for numbers",
                    numbering->name);
    if (!numbering_check(numbering, rules, fault)) return false;
    const int count = numbering_count(numbering, rules);
    if (!is_among(number, base, count))
        return FAIL(fault, FAULT_RULE, "%d is off the board: '%s' runs from %d to %d", number,
                    numbering->name, base, base + count - 1);

    const int index = number - base, down = index / rules.width, across = index % rules.width;
    if (numbering->order == BY_DROPS)
        *cell = board_landing(board, index);
    else if (numbering->order == BY_COLUMNS)
        *cell = cell_at(index % rules.height, index / rules.height);
    else
        *cell = cell_at(numbering->order == BY_KEYPAD ? rules.height - 1 - down : down, across);
    return true;
}
