// Reads the small values that boards and games are made of: sides, rules, cells and numberings.
#include "text/text.h"

Colour colour_or_initial(Span word) {
    static const char *const names[] = {"", "b black", "r red", "w white", "y yellow"};
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_YELLOW; colour++)
        if (span_peek(word) == (Char)*names[colour] && span_is_one_of(word, names[colour]))
            return colour;
    return COLOUR_NONE;
}

Colour colour_spelled(Span word) {
    return span_length(word) > 1 ? colour_or_initial(word) : COLOUR_NONE;
}

// The second of each is Cyrillic. The lexer folds case and full-width forms.
bool side_spelled(Span text, Side *side) {
    *side = same_bytes(text, span_of("O")) ? SIDE_O : SIDE_X;
    if (same_bytes(text, span_of(side_name(*side)))) return true; // the commonest case in a log
    if (span_length(text) != 1) return false;
    *side = span_is_one_of(text, "x х × ✕ ✖ ❌ ✗ ✘") ? SIDE_X : SIDE_O;
    return *side == SIDE_X || span_is_one_of(text, "o о ○ ◯ 〇 ⭕ 0");
}

OUT_OF_LINE static bool read_any_side(Span text, Side *side, Fault *fault) {
    return side_spelled(span_trim(text), side) ||
           FAIL_FOR(fault, text, "is not a symbol: use 'X' or 'O'");
}

// Does not branch on the side, which in a column of turns is a coin toss.
bool side_read(Span text, Side *side, Fault *fault) {
    const int letter = span_size(text) == 1 ? *text.at : 0;
    *side = (Side)(letter == 'O');
    return letter == "XO"[*side] || read_any_side(text, side, fault);
}

Result score_spelled(Span text) {
    if (span_is_one_of(text, "1-0")) return RESULT_X;
    if (span_is_one_of(text, "0-1")) return RESULT_O;
    return span_is_one_of(text, "1/2-1/2 ½-½ 0.5-0.5") ? RESULT_DRAW : RESULT_OPEN;
}

static Span scan_word(Span *rest) {
    const char *start = rest->at;
    for (Char c; char_is_letter(c = span_peek(*rest)) || char_is_digit(c) || c == U'è';)
        scan_char(rest);
    return (Span){start, rest->at};
}

// A game's name counts only where rules could end, so that it cannot be taken for a player's.
static bool scan_alias(Span *rest, Rules *rules) {
    static const struct {
        const char *spellings;
        Rules rules;
    } aliases[] = {{"tictactoe", {3, 3, 3, VARIANT_PLAIN}},
                   {"connect4 connectfour", {7, 6, 4, VARIANT_GRAVITY}},
                   {"gomoku", {15, 15, 5, VARIANT_PLAIN}},
                   {"renju", {15, 15, 5, VARIANT_RENJU}},
                   {"misere misère", {3, 3, 3, VARIANT_MISERE}}};
    Span after = *rest;
    if (!char_is_in(span_peek(after), "cgmrt")) return false;
    Span phrase = scan_word(&after); // of words with spaces or hyphens between them
    for (Span more = after; char_is_in(scan_char(&more), " -") && span_size(scan_word(&more));)
        phrase.end = after.at = more.at;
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

// Takes a size such as "5x5k4". `rules` stay as they are if there is none.
static bool scan_size(Span *rest, Rules *rules, Fault *fault) {
    const char *start = rest->at;
    int32_t width, height, k;
    if (!scan_digits(rest, &width) || (!scan_skip(rest, 'x') && !scan_skip(rest, U'×')))
        return true;
    if (!scan_digits(rest, &height) || !scan_skip(rest, 'k') || !scan_digits(rest, &k)) return true;
    const int32_t longer = width > height ? width : height;
    if (width < MIN_SIZE || height < MIN_SIZE || longer > MAX_SIZE)
        return FAIL_INPUT(fault, "rules %s: width and height run from %d to %d",
                          EXCERPT((Span){start, rest->at}), MIN_SIZE, MAX_SIZE);
    if (k < MIN_SIZE || k > longer)
        return FAIL_INPUT(fault, "rules %s: k runs from %d to the longer side, %d",
                          EXCERPT((Span){start, rest->at}), MIN_SIZE, longer);
    *rules = (Rules){.width = (uint8_t)width, .height = (uint8_t)height, .k = (uint8_t)k};
    return true;
}

#define SUFFIXES "+gravity, +misere, +exact or +renju"

// Takes one of those, if the rules have no variant yet.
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
    Rules found = {0};
    if (!scan_alias(&after, &found) && !scan_size(&after, &found, fault)) return false;
    if (found.k == 0) return true;
    scan_variant(&after, &found);
    const Span text = {start, after.at};
    scan_spaces(&after);
    if (!scan_skip(&after, ':') && !span_is_empty(after))
        return FAIL_INPUT(fault, "rules %s need a colon after them, and take one suffix: " SUFFIXES,
                          EXCERPT(text));
    if (rules_are_renju(found) && (found.width != 15 || found.height != 15 || found.k != 5))
        return FAIL_INPUT(fault, "rules %s: renju is played on 15x15k5", EXCERPT(text));
    *rules = found;
    *rest = after;
    return true;
}

bool rules_read(Span text, Rules *rules, Fault *fault) {
    Span rest = text;
    if (!rules_scan(&rest, rules, fault)) return false;
    if (rest.at != text.at && span_is_blank(rest)) return true;
    return FAIL_FOR(fault, text, "is not rules such as '5x5k4' or 'connect4'");
}

bool name_scan(Span *rest, int32_t *row, int32_t *column) {
    Span after = *rest;
    const Char letter = scan_char(&after);
    if (!char_is_letter(letter) || !scan_digits(&after, row)) return false;
    *row -= 1;
    *column = (int32_t)(letter - 'a');
    *rest = after;
    return true;
}

bool cell_locate(Rules rules, int32_t row, int32_t column, Span text, Cell *cell, Fault *fault) {
    if (!rules_contain(rules, row, column))
        return FAIL(fault, FAULT_RULE, "%s is off the %dx%d board", EXCERPT(text), rules.width,
                    rules.height);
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
    return FAIL_INPUT(fault, "%s is not a cell: use A1 to %s, or 1 to %d", EXCERPT(text),
                      cell_name(rules_cell(rules, rules_area(rules))).text, rules_area(rules));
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
    for (int i = 0; (*numbering = numbering_at(i)); i++)
        if (span_is_one_of(word, NUMBERINGS[i].name)) return true;
    return FAIL_INPUT(fault, "unknown numbering %s: use " NUMBERING_CHOICES, EXCERPT(text));
}

int numbering_count(const Numbering *numbering, Rules rules) {
    if (numbering->order == BY_PAIRS)
        return rules.width > rules.height ? rules.width : rules.height;
    return numbering->order == BY_DROPS ? rules.width : rules_area(rules);
}

bool numbering_check(const Numbering *numbering, Rules rules, Fault *fault) {
    if (numbering->order == BY_DROPS && !rules_have_gravity(rules))
        return FAIL_INPUT(fault, "'%s' is for rules with gravity, such as 'connect4'",
                          numbering->name);
    if (numbering->order == BY_KEYPAD && rules_area(rules) != CELLS_3X3)
        return FAIL_INPUT(fault, "'keypad' numbers 3x3 boards only");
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
        return FAIL_INPUT(fault, "'%s' is for names such as d1, and not for numbers",
                          numbering->name);
    if (!numbering_check(numbering, rules, fault)) return false;
    const int count = numbering_count(numbering, rules);
    if (!is_among(number, base, count))
        return FAIL(fault, FAULT_RULE, "%d is off the board: '%s' runs from %d to %d", number,
                    numbering->name, base, base + count - 1);

    const int index = number - base, down = index / rules.width, across = index % rules.width;
    *cell = cell_at(numbering->order == BY_KEYPAD ? rules.height - 1 - down : down, across);
    if (numbering->order == BY_DROPS) *cell = board_landing(board, index);
    if (numbering->order == BY_COLUMNS) *cell = cell_at(index % rules.height, index / rules.height);
    return true;
}
