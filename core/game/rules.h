// The shape of a game: its size, its sides and where its lines lie.
#ifndef TTT_RULES_H
#define TTT_RULES_H

#include "game/cell.h"

enum { MIN_SIZE = 3, MAX_SIZE = FRAME };

typedef struct {
    uint8_t width, height, k;
} Rules;

typedef enum { SIDE_X, SIDE_O } Side;
typedef enum { ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT, DIRECTIONS } Direction;

#define RULES_3X3 ((Rules){3, 3, 3})

static inline Side side_other(Side side) { return side == SIDE_X ? SIDE_O : SIDE_X; }

static inline bool rules_equal(Rules a, Rules b) {
    return a.width == b.width && a.height == b.height && a.k == b.k;
}

static inline bool rules_are_3x3(Rules rules) { return rules_equal(rules, RULES_3X3); }
static inline int rules_area(Rules rules) { return rules.width * rules.height; }
static inline Cells rules_cells(Rules rules) { return cells_rectangle(rules.width, rules.height); }

// Users number cells from 1, in reading order.
static inline int rules_number(Rules rules, Cell cell) {
    return cell_row(cell) * rules.width + cell_column(cell) + 1;
}

static inline Cell rules_cell(Rules rules, int number) {
    return cell_at((number - 1) / rules.width, (number - 1) % rules.width);
}

static inline int direction_step(Direction direction) {
    static const uint8_t steps[DIRECTIONS] = {1, FRAME, FRAME + 1, FRAME - 1};
    return steps[direction];
}

// The cells from which k cells in this direction stay on the board.
static inline Cells rules_line_starts(Rules rules, Direction direction) {
    const int reach = rules.k - 1;
    const Cells starts = cells_rectangle(rules.width - (direction == DOWN ? 0 : reach),
                                         rules.height - (direction == ACROSS ? 0 : reach));
    return direction == DOWN_LEFT ? starts << rules.k >> 1 : starts;
}

#endif
