// The ordinary game in its smallest form, for the paths that run once for each of a million rows.
//
// A side's marks are nine bits, so a row is one octal digit:
//
//     0 1 2
//     3 4 5      0421 is the diagonal 0, 4, 8
//     6 7 8
#ifndef TTT_BOARD3X3_H
#define TTT_BOARD3X3_H

#include "game/rules.h"

enum { CELLS_3X3 = 9, ALL_3X3 = 0777 };

typedef struct {
    uint32_t marks[2]; // by Side
} Board3x3;

static inline int cell_to_3x3(Cell cell) { return 3 * cell_row(cell) + cell_column(cell); }
static inline Cell cell_from_3x3(int index) { return cell_at(index / 3, index % 3); }

// Shifting brings a line's other two cells onto its first, where the three are ANDed:
//
//     shift by     1, 2      3, 6      4, 8      2, 4
//     first cell   # . .     # # #     # . .     . . #
//                  # . .     . . .     . . .     . . .
//                  # . .     . . .     . . .     . . .
static inline bool has_line_3x3(uint32_t marks) {
    const uint32_t rows = marks >> 1 & marks >> 2 & 0111, rising = marks >> 2 & marks >> 4 & 0004;
    const uint32_t columns = marks >> 3 & marks >> 6, falling = marks >> 4 & marks >> 8;
    return (marks & (rows | columns | falling | rising)) != 0;
}

// The cells, free or not, that are all that some line of these marks lacks.
static inline uint32_t line_gaps_3x3(uint32_t marks) {
    static const uint16_t lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    uint32_t gaps = 0;
    for (int i = 0; i < 8; i++) {
        const uint32_t lacking = lines[i] & ~marks;
        gaps |= (lacking & (lacking - 1)) == 0 ? lacking : 0;
    }
    return gaps;
}

static inline Result board3x3_result(Board3x3 board) {
    if (has_line_3x3(board.marks[SIDE_X])) return RESULT_X;
    if (has_line_3x3(board.marks[SIDE_O])) return RESULT_O;
    return (board.marks[SIDE_X] | board.marks[SIDE_O]) == ALL_3X3 ? RESULT_DRAW : RESULT_OPEN;
}

#endif
