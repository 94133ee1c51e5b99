// Reads the small values that boards and games are made of: sides, rules, cells and numberings.
#include "text/text.h"

// ---- Colours name sides.

static const char *const COLOUR_NAMES[] = {"", "black", "red", "white", "yellow"};

Colour colour_or_initial(Span word) {
    Span rest = word;
    const Char initial = scan_char(&rest);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_YELLOW; colour++) {
        const char *name = COLOUR_NAMES[colour];
        if (initial != (Char)*name) continue;
        if (span_is_empty(rest) || span_equals(word, span_of(name))) return colour;
    }
    return COLOUR_NONE;
}

Colour colour_spelled(Span word) {
    const Colour colour = colour_or_initial(word);
    return colour != COLOUR_NONE && span_length(word) > 1 ? colour : COLOUR_NONE;
}

// ---- Readers for the small values that boards and games are made of.

// The second of each is Cyrillic. The lexer folds case and full-width forms.
static const char *const SIDE_SPELLINGS[] = {
    [SIDE_X] = "x х × ✕ ✖ ❌ ✗ ✘",
    [SIDE_O] = "o о ○ ◯ 〇 ⭕ 0",
};

bool side_spelled(Span text, Side *side) {
    *side = span_is_one_of(text, SIDE_SPELLINGS[SIDE_X]) ? SIDE_X : SIDE_O;
    return *side == SIDE_X || span_is_one_of(text, SIDE_SPELLINGS[SIDE_O]);
}

OUT_OF_LINE static bool read_any_side(Span text, Side *side, Fault *fault) {
    if (side_spelled(span_trim(text), side)) return true;
    return FAIL(fault, FAULT_INPUT, "%s is not a symbol: use 'X' or 'O'", span_excerpt(text).text);
}

// Does not branch on the side, which in a column of turns is a coin toss.
bool side_read(Span text, Side *side, Fault *fault) {
    const int letter = span_size(text) == 1 ? *text.at : 0;
    *side = (Side)(letter == 'O');
    if (letter == "XO"[*side]) return true;
    return read_any_side(text, side, fault);
}

Result score_spelled(Span text) {
    if (span_is_one_of(text, "1-0")) return RESULT_X;
    if (span_is_one_of(text, "0-1")) return RESULT_O;
    return span_is_one_of(text, "1/2-1/2 ½-½ 0.5-0.5") ? RESULT_DRAW : RESULT_OPEN;
}

static bool size_fits(int32_t size, int32_t most) { return size >= MIN_SIZE && size <= most; }

// "5x5k4"
static bool scan_size(Span *rest, int32_t *width, int32_t *height, int32_t *k) {
    if (!scan_digits(rest, width)) return false;
    if (!scan_skip(rest, 'x') && !scan_skip(rest, U'×')) return false;
    if (!scan_digits(rest, height) || !scan_skip(rest, 'k')) return false;
    return scan_digits(rest, k);
}

static Span scan_word(Span *rest) {
    const char *start = rest->at;
    for (Char c; char_is_letter(c = span_peek(*rest)) || char_is_digit(c) || c == U'è';)
        scan_char(rest);
    return (Span){start, rest->at};
}

// Words with spaces or hyphens between them.
static Span scan_phrase(Span *rest) {
    Span phrase = scan_word(rest);
    for (Span after = *rest; char_is_in(scan_char(&after), " -") && span_size(scan_word(&after));)
        phrase.end = rest->at = after.at;
    return phrase;
}

// A game's name counts only where rules could end, so that it cannot be taken for a player's.
static bool scan_alias(Span *rest, Rules *rules) {
    static const struct {
        const char *spellings;
        Rules rules;
    } aliases[] = {
        {"tictactoe", {3, 3, 3, VARIANT_PLAIN}},
        {"connect4 connectfour", {7, 6, 4, VARIANT_GRAVITY}},
        {"gomoku", {15, 15, 5, VARIANT_PLAIN}},
        {"renju", {15, 15, 5, VARIANT_RENJU}},
        {"misere misère", {3, 3, 3, VARIANT_MISERE}},
    };
    Span after = *rest;
    if (!char_is_in(span_peek(after), "cgmrt")) return false;
    const Span phrase = scan_phrase(&after);
    const PlainName plain = plain_name(phrase);
    if (!span_is_blank(after) && !char_is_in(span_peek(span_trim(after)), ":+")) return false;
    for (int i = 0; i < COUNT(aliases); i++) {
        const char *spellings = aliases[i].spellings;
        if (!span_is_one_of(phrase, spellings) && !span_is_one_of(span_of(plain.text), spellings))
            continue;
        *rules = aliases[i].rules;
        *rest = after;
        return true;
    }
    return false;
}

static bool make_rules(Span text, int32_t width, int32_t height, int32_t k, Rules *rules,
                       Fault *fault) {
    if (!size_fits(width, MAX_SIZE) || !size_fits(height, MAX_SIZE))
        return FAIL(fault, FAULT_INPUT, "rules %s: width and height run from %d to %d",
                    span_excerpt(text).text, MIN_SIZE, MAX_SIZE);
    const int32_t longer = width > height ? width : height;
    if (!size_fits(k, longer))
        return FAIL(fault, FAULT_INPUT, "rules %s: k runs from %d to the longer side, %d",
                    span_excerpt(text).text, MIN_SIZE, longer);
    *rules = (Rules){.width = (uint8_t)width, .height = (uint8_t)height, .k = (uint8_t)k};
    return true;
}

// Takes a suffix such as "+gravity", if the rules have no variant yet.
static void scan_variant(Span *rest, Rules *rules) {
    Span after = *rest;
    scan_spaces(&after);
    if (rules->variant != VARIANT_PLAIN || !scan_skip(&after, '+')) return;
    scan_spaces(&after);
    const Span word = scan_word(&after);
    for (Variant variant = VARIANT_GRAVITY; variant < VARIANTS; variant++)
        if (span_is_one_of(word, variant_name(variant))) rules->variant = (uint8_t)variant;
    if (span_is_one_of(word, "misère")) rules->variant = VARIANT_MISERE;
    if (rules->variant != VARIANT_PLAIN) *rest = after;
}

bool rules_scan(Span *rest, Rules *rules, Fault *fault) {
    Span after = *rest;
    scan_spaces(&after);
    const char *start = after.at;
    int32_t width, height, k;
    Rules found;
    if (!scan_alias(&after, &found)) {
        if (!scan_size(&after, &width, &height, &k)) return true;
        if (!make_rules((Span){start, after.at}, width, height, k, &found, fault)) return false;
    }
    scan_variant(&after, &found);
    const Span text = {start, after.at};
    scan_spaces(&after);
    if (!scan_skip(&after, ':') && !span_is_empty(after))
        return FAIL(fault, FAULT_INPUT,
                    "rules %s need a colon after them, and take one suffix: +gravity, +misere, "
                    "+exact or +renju",
                    span_excerpt(text).text);
    if (rules_are_renju(found) && (found.width != 15 || found.height != 15 || found.k != 5))
        return FAIL(fault, FAULT_INPUT, "rules %s: renju is played on 15x15k5",
                    span_excerpt(text).text);
    *rules = found;
    *rest = after;
    return true;
}

bool rules_read(Span text, Rules *rules, Fault *fault) {
    Span rest = text;
    if (!rules_scan(&rest, rules, fault)) return false;
    if (rest.at != text.at && span_is_blank(rest)) return true;
    return FAIL(fault, FAULT_INPUT, "%s is not rules such as '5x5k4' or 'connect4'",
                span_excerpt(text).text);
}

bool name_scan(Span *rest, int32_t *row, int32_t *column) {
    Span after = *rest;
    const Char letter = scan_char(&after);
    if (letter < 'a' || letter > 'z' || !scan_digits(&after, row)) return false;
    *row -= 1;
    *column = (int32_t)(letter - 'a');
    *rest = after;
    return true;
}

bool cell_locate(Rules rules, int32_t row, int32_t column, Span text, Cell *cell, Fault *fault) {
    if (!rules_contain(rules, row, column))
        return FAIL(fault, FAULT_RULE, "%s is off the %dx%d board", span_excerpt(text).text,
                    rules.width, rules.height);
    *cell = cell_at(row, column);
    return true;
}

bool cell_read(Span text, Rules rules, Cell *cell, Fault *fault) {
    const Span word = span_trim(text);
    Span rest = word;
    int32_t row, column, number;
    if (name_scan(&rest, &row, &column) && span_is_empty(rest))
        return cell_locate(rules, row, column, word, cell, fault);
    if (span_integer(word, &number))
        return cell_locate(rules, (number - 1) / rules.width, (number - 1) % rules.width, word,
                           cell, fault);
    return FAIL(fault, FAULT_INPUT, "%s is not a cell: use A1 to %s, or 1 to %d",
                span_excerpt(text).text, cell_name(rules_cell(rules, rules_area(rules))).text,
                rules_area(rules));
}

bool column_spelled(Span text, Rules rules, int32_t *column) {
    if (!rules_have_gravity(rules)) return false;
    const Char letter = scan_char(&text);
    *column = (int32_t)(letter - 'a');
    return char_is_letter(letter) && span_is_empty(text);
}

bool move_read(Span text, const Board *board, Cell *cell, Fault *fault) {
    const Rules rules = board->rules;
    const Span word = span_trim(text);
    int32_t number, column;
    if (rules_have_gravity(rules) && span_integer(word, &number) && number <= rules.width)
        column = number - 1;
    else if (!column_spelled(word, rules, &column))
        return cell_read(word, rules, cell, fault);
    if (!cell_locate(rules, 0, column, word, cell, fault)) return false;
    *cell = board_landing(board, column);
    return true;
}

// ---- The ways in which logs number their cells.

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
