#include "game/fouls.h"

enum { FIVE = 5, MARKS_BESIDE_A_FOUL = 4 };

// The cells of a line within five steps of a move, which is the middle one, as a bit each.
typedef struct {
    uint32_t crosses, free_cells;
} Sight;

enum { SIGHT_MIDDLE = FIVE + 1 }; // so that bit 0 is spare

static Sight sight_along(const Board *board, Cell cell, Direction direction) {
    Sight sight = {.crosses = 1U << SIGHT_MIDDLE};
    for (int steps = -FIVE; steps <= FIVE; steps++) {
        const int row = cell_row(cell) + steps * direction_down(direction);
        const int column = cell_column(cell) + steps * direction_right(direction);
        if (steps == 0 || !rules_contain(board->rules, row, column)) continue;
        const uint32_t bit = 1U << (SIGHT_MIDDLE + steps);
        if (board_has_mark(board, SIDE_X, cell_at(row, column))) sight.crosses |= bit;
        if (board_is_free(board, cell_at(row, column))) sight.free_cells |= bit;
    }
    return sight;
}

static int run_through_middle(uint32_t crosses) {
    const int forwards = __builtin_ctz(~crosses >> SIGHT_MIDDLE);
    const int backwards = __builtin_clz(~crosses << (32 - SIGHT_MIDDLE));
    return forwards + backwards;
}

// The free cells that would make exactly five through the middle.
static uint32_t completions(Sight sight) {
    uint32_t cells = 0;
    for (uint32_t left = sight.free_cells; left; left &= left - 1)
        if (run_through_middle(sight.crosses | (left & -left)) == FIVE) cells |= left & -left;
    return cells;
}

// Its two ends are five cells apart.
static bool is_straight_four(uint32_t completing) { return completing & completing >> FIVE; }

static bool is_three(const Board *board, Cell cell, Direction direction, Sight sight) {
    if (__builtin_popcount(sight.crosses) < FIVE - 2) return false;
    for (uint32_t left = sight.free_cells; left; left &= left - 1) {
        const uint32_t bit = left & -left;
        if (run_through_middle(sight.crosses | bit) != FIVE - 1) continue;
        if (!is_straight_four(completions((Sight){sight.crosses | bit, sight.free_cells ^ bit})))
            continue;
        const Board after = board_after(board, SIDE_X, cell);
        const Cell next =
            (Cell)(cell + (__builtin_ctz(bit) - SIGHT_MIDDLE) * direction_step(direction));
        if (!board_joins_line(&after, SIDE_X, next) && foul_at(&after, next) == FOUL_NONE)
            return true;
    }
    return false;
}

// Also counts the other marks of X that are in sight.
static int look_around(const Board *board, Cell cell, Sight sights[DIRECTIONS]) {
    int marks = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        sights[direction] = sight_along(board, cell, direction);
        marks += __builtin_popcount(sights[direction].crosses) - 1;
    }
    return marks;
}

Foul foul_at(const Board *board, Cell cell) {
    Sight sights[DIRECTIONS];
    if (look_around(board, cell, sights) < MARKS_BESIDE_A_FOUL) return FOUL_NONE;
    int longest = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const int run = run_through_middle(sights[direction].crosses);
        if (run == FIVE) return FOUL_NONE;
        if (run > longest) longest = run;
    }
    if (longest > FIVE) return FOUL_OVERLINE;

    int fours = 0, threes = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const uint32_t completing = completions(sights[direction]);
        fours += is_straight_four(completing) ? 1 : __builtin_popcount(completing);
        threes += !completing && is_three(board, cell, direction, sights[direction]);
    }
    if (fours > 1) return FOUL_DOUBLE_FOUR;
    return threes > 1 ? FOUL_DOUBLE_THREE : FOUL_NONE;
}

bool is_far_from_foul(const Board *board, Cell cell) {
    Sight sights[DIRECTIONS];
    return look_around(board, cell, sights) + 1 < MARKS_BESIDE_A_FOUL;
}

const char *foul_name(Foul foul) {
    static const char *const names[] = {NULL, "an overline", "a double four", "a double three"};
    return names[foul];
}
