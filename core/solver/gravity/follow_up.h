// Decides a position without a search, where the side that waits can follow up: answer each move in
// the same column, and so take every second cell.
//
// clang-format off
//     o o o
//     x x x      The mover gets the cells marked x, and the follower those marked o.
//     o o o
//     x x x      A column with an odd number of free cells is paired with another such column:
//     ? o ?      if the mover takes the lowest cell (?) of one, the follower takes that of the
//     X x O      other. If the mover then has no line, it cannot win.
// clang-format on
//
// A column ends early at a gap of the follower, since the game ends there. Where the free cells are
// odd in number, the follower needs a gap that makes them even.
#ifndef TTT_GRAVITY_FOLLOW_UP_H
#define TTT_GRAVITY_FOLLOW_UP_H

#include "solver/gravity/columns.h"
#include "solver/gravity/score.h"

// Whether the mover completes a line in `movers` before the follower does in `followers`. It does
// not if its line lies right above one of the follower's, which is then complete first.
static inline bool has_line_first(Layout layout, Discs movers, Discs followers) {
    Discs lines = discs_line_starts(layout, movers, 1);
#pragma GCC unroll 3
    for (int direction = 0; direction < 3; direction++) {
        const int step = layout_step(layout, direction);
        const Discs below = discs_line_starts(layout, followers, step);
        lines |= discs_line_starts(layout, movers, step) & ~discs_above(layout, below);
    }
    return lines != 0;
}

// `flipped` has the cells of one column, or none, in which the follower takes the other rows.
static inline Score follow_up_with(Layout layout, const Stacks *stacks, Discs flipped) {
    const Discs playable = discs_playable(layout, stacks->taken);
    const Discs own_rows = (layout.tops ^ flipped) & layout_cells(layout);
    const Discs in_play = layout_cells(layout) & ~stacks->taken &
                          ~discs_above(layout, stacks->waiter_gaps & own_rows);
    const Discs paired = playable & own_rows;
    const Discs movers = stacks->mover | (in_play & ~own_rows) | paired;
    const Discs followers = (stacks->mover ^ stacks->taken) | (in_play & own_rows & ~paired);

    // The mover gets one cell of the first pair. To save time, it is granted both of any other.
    const Discs first = paired & -paired, rest = paired ^ first, second = rest & -rest;
    if (has_line_first(layout, movers ^ first, followers)) return SCORE_BEYOND;
    if (paired && has_line_first(layout, movers ^ second, followers)) return SCORE_BEYOND;
    Discs lines = 0;
#pragma GCC unroll 3
    for (int direction = 0; direction < 3; direction++)
        lines |= discs_line_starts(layout, followers, layout_step(layout, direction));

    // At the latest, the follower wins with the last cell that is in play.
    const int never_played = stacks_free_count(layout, stacks) - __builtin_popcountll(in_play);
    return lines ? -score_of_win(never_played + 1) : 0;
}

// The most that the position can be worth to the mover.
static inline Score follow_up_bound(Layout layout, const Stacks *stacks) {
    if (stacks->waiter_gaps & discs_playable(layout, stacks->taken)) return SCORE_BEYOND;
    if (stacks_free_count(layout, stacks) % 2 == 0) return follow_up_with(layout, stacks, 0);

    for (Discs gaps = stacks->waiter_gaps & ~layout.tops; gaps;) {
        const Discs column = layout_column(layout, __builtin_ctzll(gaps) / (layout.height + 1));
        const Score bound = follow_up_with(layout, stacks, column);
        if (bound != SCORE_BEYOND) return bound;
        gaps &= ~column;
    }
    return SCORE_BEYOND;
}

#endif
