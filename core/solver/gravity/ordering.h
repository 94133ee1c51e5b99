// Move ordering: how likely a move is to reach the goal, from what it does to the mover's lines.
#ifndef TTT_SOLVER_GRAVITY_ORDERING_H
#define TTT_SOLVER_GRAVITY_ORDERING_H

#include "solver/gravity/columns.h"
#include "solver/gravity/score.h"

// A side's own rows are those that it gets if the board fills up with each following the other.
typedef struct {
    int per_column_from_edge, per_level, on_own_row, on_top_row, per_begun_line, under_own_gap;
    int per_gap, per_gap_on_own_row, per_stacked_gap, per_playable_gap, per_nearly_playable_gap;
} DropWeights;

// A quick win or a slow loss takes threats that bite soon, where the outcome takes those that last.
// The weights are those that gave the fewest nodes over openings of Connect Four.
static const DropWeights FOR_OUTCOME = {3, 1, 3, 0, 6, -24, 12, 8, 16, 0, 0};
static const DropWeights FOR_QUICK_WIN = {4, 0, 2, 17, 11, -84, 38, 11, 30, 31, 30};
static const DropWeights FOR_SLOW_LOSS = {19, 4, 5, 11, 10, -46, 43, 22, 55, 56, 20};

static inline const DropWeights *weights_for(Score goal) {
    if (goal > 1) return &FOR_QUICK_WIN;
    return goal < 0 ? &FOR_SLOW_LOSS : &FOR_OUTCOME;
}

// How many lines through the move the mover has begun, and can still complete.
static inline int count_begun_lines(Layout layout, const Stacks *stacks, Discs move) {
    const Discs unblocked = layout_cells(layout) & ~(stacks->mover ^ stacks->taken);
    int count = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int step = layout_step(layout, direction);
        const Discs without_move = discs_line_starts(layout, unblocked & ~move, step);
        const Discs not_begun = discs_line_starts(layout, ~stacks->mover, step);
        count += __builtin_popcountll(discs_line_starts(layout, unblocked, step) & ~without_move &
                                      ~not_begun);
    }
    return count;
}

// For the move that led from `stacks` to `after`.
static inline int drop_priority(Layout layout, const DropWeights *weights, const Stacks *stacks,
                                const Stacks *after) {
    const Discs move = after->taken ^ stacks->taken;
    const int bit = __builtin_ctzll(move);
    const int column = bit / (layout.height + 1), level = bit % (layout.height + 1);
    const int from_edge = column < layout.width - 1 - column ? column : layout.width - 1 - column;
    const Discs own_rows = stacks_free_count(layout, stacks) % 2 ? layout.tops : ~layout.tops;
    const Discs gaps = after->waiter_gaps & ~(after->mover_gaps << 1);
    const Discs playable = discs_playable(layout, after->taken);

    int priority = weights->per_column_from_edge * from_edge + weights->per_level * level;
    priority += weights->per_begun_line * count_begun_lines(layout, stacks, move);
    priority += move & own_rows ? weights->on_own_row : 0;
    priority += level == layout.height - 1 ? weights->on_top_row : 0;
    priority += move << 1 & stacks->mover_gaps ? weights->under_own_gap : 0;
    priority += weights->per_gap * __builtin_popcountll(gaps);
    priority += weights->per_gap_on_own_row * __builtin_popcountll(gaps & own_rows);
    priority += weights->per_stacked_gap * __builtin_popcountll(gaps & gaps << 1);
    priority += weights->per_playable_gap * __builtin_popcountll(gaps & playable);
    return priority + weights->per_nearly_playable_gap * __builtin_popcountll(gaps & playable << 1);
}

#endif
