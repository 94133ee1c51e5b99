// What is being played: the board's size, how many marks in a row make a line, and a variant.
#ifndef TTT_RULES_H
#define TTT_RULES_H

#include "game/cell.h"

typedef enum {
    VARIANT_PLAIN,
    VARIANT_GRAVITY, // a mark falls to the lowest free cell of its column
    VARIANT_MISERE,  // whoever completes a line loses
    VARIANT_EXACT,   // a run of more than k is no line
    VARIANT_RENJU,   // that holds for X alone, who opens and has forbidden cells: see fouls.h
    VARIANTS,
} Variant;

typedef struct {
    uint8_t width, height, k;
    uint8_t variant; // a Variant
} Rules;

#define RULES_3X3 ((Rules){.width = 3, .height = 3, .k = 3})
#define RULES_CONNECT4 ((Rules){.width = 7, .height = 6, .k = 4, .variant = VARIANT_GRAVITY})

typedef enum { SIDE_X, SIDE_O } Side;
typedef enum { RESULT_X = SIDE_X, RESULT_O = SIDE_O, RESULT_DRAW, RESULT_OPEN } Result;
typedef enum { ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT, DIRECTIONS } Direction;

static inline Side side_other(Side side) { return side == SIDE_X ? SIDE_O : SIDE_X; }

static inline bool rules_equal(Rules a, Rules b) {
    return a.width == b.width && a.height == b.height && a.k == b.k && a.variant == b.variant;
}

static inline bool rules_have_gravity(Rules rules) { return rules.variant == VARIANT_GRAVITY; }
static inline bool rules_are_misere(Rules rules) { return rules.variant == VARIANT_MISERE; }

static inline bool rules_are_renju(Rules rules) { return rules.variant == VARIANT_RENJU; }

// Under these rules one more mark can hurt its owner.
static inline bool rules_have_overlines(Rules rules) {
    return rules.variant == VARIANT_EXACT || rules_are_renju(rules);
}

static inline bool rules_need_exactly_k(Rules rules, Side side) {
    return rules.variant == VARIANT_EXACT || (rules_are_renju(rules) && side == SIDE_X);
}

static inline bool rules_let_open(Rules rules, Side side) {
    return side == SIDE_X || !rules_are_renju(rules);
}

// The ordinary game, which has short cuts of its own.
static inline bool rules_are_3x3(Rules rules) { return rules_equal(rules, RULES_3X3); }
static inline int rules_area(Rules rules) { return rules.width * rules.height; }

static inline bool rules_fit_8x8(Rules rules) { return rules.width <= 8 && rules.height <= 8; }

static inline bool rules_contain(Rules rules, int row, int column) {
    return row >= 0 && row < rules.height && column >= 0 && column < rules.width;
}

// Users number cells from 1, in reading order.
static inline int rules_number(Rules rules, Cell cell) {
    return cell_row(cell) * rules.width + cell_column(cell) + 1;
}

static inline Cell rules_cell(Rules rules, int number) {
    return cell_at((number - 1) / rules.width, (number - 1) % rules.width);
}

// How the row and the column change with one step along a line.
static inline int direction_down(Direction direction) { return direction != ACROSS; }

static inline int direction_right(Direction direction) {
    static const int8_t steps[DIRECTIONS] = {[ACROSS] = 1, [DOWN_RIGHT] = 1, [DOWN_LEFT] = -1};
    return steps[direction];
}

// The same for a Cell.
static inline int direction_step(Direction direction) {
    return CELL_STRIDE * direction_down(direction) + direction_right(direction);
}

#endif
