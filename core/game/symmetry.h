// Rotations and reflections.
#ifndef TTT_SYMMETRY_H
#define TTT_SYMMETRY_H

#include "game/board.h"

// A symmetry is a set of these steps, taken in this order. 0 leaves the board alone.
enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, MAX_SYMMETRIES = 8 };
typedef uint8_t Symmetry;

// A board that is not square keeps its shape under the first four only, and gravity allows two.
static inline Symmetry symmetry_count(Rules rules) {
    if (rules_have_gravity(rules)) return FLIP_ROWS;
    return rules.width == rules.height ? MAX_SYMMETRIES : TRANSPOSE;
}

// Where a symmetry takes a cell, and where it takes one from.
Cell symmetry_apply(Rules rules, Symmetry symmetry, Cell cell);
Cell symmetry_source(Rules rules, Symmetry symmetry, Cell cell);

Board symmetry_image(const Board *board, Symmetry symmetry);

// The image of the board whose text is greatest.
Board symmetry_orient(const Board *board);

// The cell's place on that image. If the board is symmetric there are several, and this is the
// first.
Cell symmetry_orient_cell(const Board *board, Cell cell);

#endif
