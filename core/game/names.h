// The canonical names of sides, results, cells and rules.
#ifndef TTT_NAMES_H
#define TTT_NAMES_H

#include "game/board.h"

#include <stddef.h>

// Returned by value, so that it can be used in an expression.
typedef struct {
    char text[sizeof "20x20k20+gravity"];
} Name;

// NULL for a game that goes on.
static inline const char *result_name(Result result) {
    static const char *const names[] = {"X", "O", "draw", NULL};
    return names[result];
}

static inline const char *side_name(Side side) { return side == SIDE_X ? "X" : "O"; }

// NULL for a free cell.
static inline const char *mark_name(const Board *board, Cell cell) {
    return board_is_free(board, cell) ? NULL : side_name(board_owner(board, cell));
}

// What follows the plus sign in rules.
static inline const char *variant_name(Variant variant) {
    static const char *const names[VARIANTS] = {"", "gravity", "misere", "exact", "renju"};
    return names[variant];
}

// Writes a number below 100, and returns the end.
static inline char *write_small_number(int number, char *out) {
    if (number >= 10) *out++ = (char)('0' + number / 10);
    *out++ = (char)('0' + number % 10);
    return out;
}

static inline char *write_cell_name(Cell cell, char *out) {
    *out++ = (char)('A' + cell_column(cell));
    return write_small_number(cell_row(cell) + 1, out);
}

static inline Name cell_name(Cell cell) {
    Name name = {{0}};
    write_cell_name(cell, name.text);
    return name;
}

static inline Name rules_name(Rules rules) {
    Name name = {{0}};
    char *end = write_small_number(rules.width, name.text);
    *end++ = 'x';
    end = write_small_number(rules.height, end);
    *end++ = 'k';
    end = write_small_number(rules.k, end);
    if (rules.variant != VARIANT_PLAIN) *end++ = '+';
    for (const char *letter = variant_name(rules.variant); *letter; letter++) *end++ = *letter;
    return name;
}

#endif
