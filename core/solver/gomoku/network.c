// The small neural network that values gomoku positions and orders their moves.
#include "solver/gomoku/gomoku.h"

// No row straddles two lines of the processor's cache.
static const _Alignas(BUCKET_BYTES) Network NETWORK = {
#include "solver/gomoku/weights.inc"
};

uint64_t gomoku_edition(void) {
    return fnv_add(FNV_START, NETWORK.heads->value, sizeof NETWORK.heads->value);
}

#define IN_BOTH_VERSIONS static inline __attribute__((always_inline))

// ---- Features. Vectors are passed by address, since their calling convention depends on AVX.
// They are unsigned, so that totals wrap round where a wild position would overflow them.

typedef uint16_t Vector __attribute__((vector_size(2 * ROW_WIDTH), aligned(2), may_alias));
typedef int16_t SignedVector __attribute__((vector_size(2 * ROW_WIDTH)));

// `sign` is 1 or -1 in both.
IN_BOTH_VERSIONS void add_rows(Vector sums[2], int sign, const uint16_t rows[2]) {
#pragma GCC unroll 2
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        sums[side] += *(const Vector *)NETWORK.rows[rows[side]] * (uint16_t)sign;
}

// Negative sums count as 0, by a mask that all vector instructions can make.
IN_BOTH_VERSIONS void add_features(Vector totals[2], int sign, const Vector sums[2]) {
#pragma GCC unroll 2
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        totals[side] += (sums[side] & ~(Vector)((SignedVector)sums[side] >> 15)) * (uint16_t)sign;
}

IN_BOTH_VERSIONS void add_lines_of_cell(const Grid *grid, Cell cell, Vector sums[2]) {
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const unsigned line = stretch_line(stretch_around(&grid->rings, cell, direction), 0);
        add_rows(sums, 1, grid->tables.rows[line]);
    }
}

void network_start(const Grid *grid, Accumulators *accumulators, Features *totals) {
    *totals = (Features){0};
    memset(accumulators->history, 0, sizeof accumulators->history);
    for (int number = 1; number <= rules_area(grid->board.rules); number++) {
        const Cell cell = rules_cell(grid->board.rules, number);
        Vector *sums = (Vector *)&accumulators->sums[cell];
        accumulators->sums[cell] = (Features){0};
        add_lines_of_cell(grid, cell, sums);
        if (grid_is_free(grid, cell)) add_features((Vector *)totals, 1, sums);
    }
}

// ---- The value and the policy.

// Heads have the side to move's weights first, and Features have X's first. This turns the one
// order into the other.
IN_BOTH_VERSIONS void copy_for_side(const void *from, Side side, int16_t to[FEATURES]) {
    ((Vector *)to)[0] = ((const Vector *)from)[side];
    ((Vector *)to)[1] = ((const Vector *)from)[side_other(side)];
}

// Compilers turn this loop into multiply-and-add instructions, which vector types cannot name.
IN_BOTH_VERSIONS int32_t weigh_features(const int16_t features[FEATURES],
                                        const int16_t weights[FEATURES]) {
    int32_t sum = 0;
#pragma GCC unroll 2
    for (int i = 0; i < FEATURES; i++) sum += features[i] * weights[i];
    return sum;
}

IN_BOTH_VERSIONS int value_of_totals(const Grid *grid, const Features *totals, Side side) {
    const HeadWeights *head = &NETWORK.heads[network_head(grid->board.rules, side)];
    int16_t features[FEATURES];
    copy_for_side(totals, side, features);
    int64_t value = (int64_t)head->value_bias * TOTAL_ONE * WEIGHT_ONE;
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        const int32_t sum =
            head->hidden_bias[unit] * TOTAL_ONE + weigh_features(features, head->hidden[unit]);
        value += (int64_t)(sum > 0 ? sum : 0) * head->value[unit];
    }
    return (int)(value * SCORE_PER_LOGIT / ((int64_t)TOTAL_ONE * WEIGHT_ONE * WEIGHT_ONE));
}

// A bit for each free cell within reach of a stretch's middle, at the lower of its two places.
IN_BOTH_VERSIONS uint64_t free_cells_in_reach(Stretch stretch) {
    return ~(stretch | stretch >> 1) & UINT64_C(0x15555) << 2 * REACH;
}

IN_BOTH_VERSIONS int try_in_network(const Grid *grid, const Accumulators *accumulators, Side side,
                                    Cell cell, NetworkMove *move) {
    Vector totals[2];
    struct LineChange *change = move->lines;
    memcpy(totals, &move->totals, sizeof totals);
    add_features(totals, -1, (const Vector *)&accumulators->sums[cell]);
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Stretch before = stretch_around(&grid->rings, cell, direction);
        const Stretch after = before | (Stretch)1 << side << 4 * REACH;
        for (uint64_t left = free_cells_in_reach(after); left; left &= left - 1, change++) {
            const int distance = __builtin_ctzll(left) / 2 - 2 * REACH;
            const uint16_t *old_rows = grid->tables.rows[stretch_line(before, distance)];
            const uint16_t *new_rows = grid->tables.rows[stretch_line(after, distance)];
            const Cell near = (Cell)(cell + distance * direction_step(direction));
            const Vector *old_sums = (const Vector *)&accumulators->sums[near];
            Vector sums[2] = {old_sums[SIDE_X], old_sums[SIDE_O]};
            add_features(totals, -1, sums);
            add_rows(sums, -1, old_rows);
            add_rows(sums, 1, new_rows);
            add_features(totals, 1, sums);
            change->cell = near;
            memcpy(change->before, old_rows, sizeof change->before);
            memcpy(change->after, new_rows, sizeof change->after);
        }
    }
    move->count = (int)(change - move->lines);
    memcpy(&move->totals, totals, sizeof totals);
    return value_of_totals(grid, &move->totals, side_other(side));
}

IN_BOTH_VERSIONS void apply_to_network(Accumulators *accumulators, const NetworkMove *move,
                                       int sign) {
    for (const struct LineChange *change = move->lines, *end = change + move->count; change < end;
         change++) {
        Vector *kept = (Vector *)&accumulators->sums[change->cell];
        Vector sums[2] = {kept[SIDE_X], kept[SIDE_O]};
        add_rows(sums, -1, sign > 0 ? change->before : change->after);
        add_rows(sums, 1, sign > 0 ? change->after : change->before);
        kept[SIDE_X] = sums[SIDE_X];
        kept[SIDE_O] = sums[SIDE_O];
    }
}

IN_BOTH_VERSIONS void order_by_policy(const Grid *grid, const Accumulators *accumulators, Side side,
                                      int most, CellList *moves, int *policies) {
    enum { CELL_LIMIT = NO_CELL + 1 };
    const HeadWeights *head = &NETWORK.heads[network_head(grid->board.rules, side)];
    int16_t weights[FEATURES];
    copy_for_side(head->policy[grid_is_threatened(grid, side)], side, weights);
    int32_t keys[MAX_CELLS]; // the policy, and below it the cell
    int count = 0;
    for (int i = 0; i < moves->count; i++) {
        const Cell cell = moves->cells[i];
        Vector sums[2] = {0};
        int16_t features[FEATURES] = {0};
        if (!accumulators) add_lines_of_cell(grid, cell, sums);
        add_features((Vector *)features, 1,
                     accumulators ? (const Vector *)&accumulators->sums[cell] : sums);
        const int32_t policy = weigh_features(features, weights) / FEATURE_ONE;
        const int32_t history = accumulators ? accumulators->history[side][cell] : 0;
        keys[i] = (policy + history) * CELL_LIMIT + cell;
    }
    for (int i = 0; i < moves->count; i++) {
        const int32_t key = keys[i];
        if (count == most && key < keys[count - 1]) continue;
        if (grid_forbids(grid, side, moves->cells[i])) continue;
        int at = count < most ? count++ : count - 1;
        for (; at > 0 && keys[at - 1] < key; at--) keys[at] = keys[at - 1];
        keys[at] = key;
    }
    moves->count = count;
    for (int i = 0; i < count; i++) {
        moves->cells[i] = (Cell)((uint32_t)keys[i] % CELL_LIMIT);
        if (policies) policies[i] = (keys[i] - moves->cells[i]) / CELL_LIMIT;
    }
}

// ---- The choice between the two versions.

WITH_AVX2 static int try_with_avx2(const Grid *grid, const Accumulators *accumulators, Side side,
                                   Cell cell, NetworkMove *move) {
    return try_in_network(grid, accumulators, side, cell, move);
}

OUT_OF_LINE int network_try(const Grid *grid, const Accumulators *accumulators, Side side,
                            Cell cell, NetworkMove *move) {
    if (grid->tables.has_avx2) return try_with_avx2(grid, accumulators, side, cell, move);
    return try_in_network(grid, accumulators, side, cell, move);
}

WITH_AVX2 static void apply_with_avx2(Accumulators *accumulators, const NetworkMove *move,
                                      int sign) {
    apply_to_network(accumulators, move, sign);
}

OUT_OF_LINE void network_apply(const Grid *grid, Accumulators *accumulators,
                               const NetworkMove *move, int sign) {
    if (grid->tables.has_avx2)
        apply_with_avx2(accumulators, move, sign);
    else
        apply_to_network(accumulators, move, sign);
}

WITH_AVX2 static void order_with_avx2(const Grid *grid, const Accumulators *accumulators, Side side,
                                      int most, CellList *moves, int *policies) {
    order_by_policy(grid, accumulators, side, most, moves, policies);
}

OUT_OF_LINE void network_order(const Grid *grid, const Accumulators *accumulators, Side side,
                               int most, CellList *moves, int *policies) {
    assert(most > 0);
    if (grid->tables.has_avx2)
        order_with_avx2(grid, accumulators, side, most, moves, policies);
    else
        order_by_policy(grid, accumulators, side, most, moves, policies);
}
