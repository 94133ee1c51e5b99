// A board with gravity as bit sets. A column runs upwards, and has a spare bit on top that stops
// shifts and borrows from running into the next column. For Connect Four:
//
//      6 13 20 27 34 41 48     spare
//      5 12 19 26 33 40 47     row 1
//      .  .  .  .  .  .  .
//      1  8 15 22 29 36 43
//      0  7 14 21 28 35 42     row 6
#ifndef TTT_GRAVITY_COLUMNS_H
#define TTT_GRAVITY_COLUMNS_H

#include "game/board.h"

typedef uint64_t Discs;

enum { LAYOUT_BITS = 56, WIDEST_LAYOUT = LAYOUT_BITS / (MIN_SIZE + 1) };

typedef struct {
    int width, height, k;
    Discs bottom; // the lowest bit of each column
    Discs tops;   // the cells of row 1, of row 3, and so on
} Layout;

// A position from the side of whoever moves. A side's gaps are the free cells, playable or not,
// that would complete a line for it.
typedef struct {
    Discs mover, taken;
    Discs mover_gaps, waiter_gaps;
} Stacks;

static inline bool layout_fits(Rules rules) {
    return rules.width * (rules.height + 1) <= LAYOUT_BITS;
}

static inline Layout layout_of(Rules rules) {
    Layout layout = {.width = rules.width, .height = rules.height, .k = rules.k};
#pragma GCC unroll 7
    for (int column = 0; column < rules.width; column++)
        layout.bottom |= (Discs)1 << column * (rules.height + 1);
#pragma GCC unroll 3
    for (int level = rules.height - 1; level >= 0; level -= 2)
        layout.tops |= layout.bottom << level;
    return layout;
}

static inline Discs layout_spares(Layout layout) { return layout.bottom << layout.height; }
static inline Discs layout_cells(Layout layout) { return layout_spares(layout) - layout.bottom; }

static inline Discs layout_column(Layout layout, int column) {
    return (((Discs)1 << layout.height) - 1) << column * (layout.height + 1);
}

static inline Discs layout_disc(Layout layout, Cell cell) {
    return (Discs)1 << (cell_column(cell) * (layout.height + 1) + layout.height - 1 -
                        cell_row(cell));
}

static inline Cell layout_cell(Layout layout, Discs disc) {
    const int bit = __builtin_ctzll(disc), stride = layout.height + 1;
    return cell_at(layout.height - 1 - bit % stride, bit / stride);
}

// The shift from one cell of a line to the next: falling, across, rising and upright.
static inline int layout_step(Layout layout, int direction) {
    return direction < 3 ? layout.height + direction : 1;
}

// Adding the bottom carries through each column's discs, into its lowest free cell.
static inline Discs discs_playable(Layout layout, Discs taken) {
    return (taken + layout.bottom) & layout_cells(layout);
}

// In each column, the cells above the lowest of `discs`. Subtracting the bottom borrows up to it.
static inline Discs discs_above(Layout layout, Discs discs) {
    const Discs stops = discs | layout_spares(layout);
    return ~(stops ^ (stops - layout.bottom)) & layout_cells(layout);
}

// The first cell of each line that `discs` have in one direction.
static inline Discs discs_line_starts(Layout layout, Discs discs, int step) {
    if (layout.k == 4) {
        const Discs pairs = discs & discs >> step;
        return pairs & pairs >> 2 * step;
    }
    Discs starts = discs;
    for (int i = 1; i < layout.k; i++) starts = discs & starts >> step;
    return starts;
}

// The cells that have some of `discs` right before them and the rest of a line right after.
static inline Discs discs_gaps_along(Layout layout, Discs discs, int step) {
    if (layout.k == 4) {
        const Discs before = discs << step, after = discs >> step;
        const Discs two_before = before & before << step, two_after = after & after >> step;
        return (two_before & (two_before << step | after)) |
               (two_after & (two_after >> step | before));
    }
    Discs before[MAX_SIZE] = {~(Discs)0}, after = ~(Discs)0, gaps = 0;
    for (int i = 1; i < layout.k; i++) before[i] = (before[i - 1] & discs) << step;
    for (int i = layout.k - 1; i >= 0; i--) {
        gaps |= before[i] & after;
        after = (after & discs) >> step;
    }
    return gaps;
}

static inline Discs discs_gaps(Layout layout, Discs discs, Discs taken) {
    Discs gaps = discs_line_starts((Layout){.k = layout.k - 1}, discs, 1) << (layout.k - 1);
#pragma GCC unroll 3
    for (int direction = 0; direction < 3; direction++)
        gaps |= discs_gaps_along(layout, discs, layout_step(layout, direction));
    return gaps & layout_cells(layout) & ~taken;
}

static inline int stacks_free_count(Layout layout, const Stacks *stacks) {
    return layout.width * layout.height - __builtin_popcountll(stacks->taken);
}

static inline Stacks stacks_start(Layout layout, Discs mover, Discs taken) {
    return (Stacks){mover, taken, discs_gaps(layout, mover, taken),
                    discs_gaps(layout, mover ^ taken, taken)};
}

static inline bool stacks_can_win(Layout layout, const Stacks *stacks) {
    return stacks->mover_gaps & discs_playable(layout, stacks->taken);
}

static inline Stacks stacks_after(Layout layout, const Stacks *stacks, Discs move) {
    const Discs taken = stacks->taken | move;
    return (Stacks){
        .mover = stacks->mover ^ stacks->taken,
        .taken = taken,
        .mover_gaps = stacks->waiter_gaps & ~move,
        .waiter_gaps = discs_gaps(layout, stacks->mover | move, taken),
    };
}

// Adding the bottom to the discs marks the height of each column, above the mover's discs.
static inline uint64_t stacks_key(Layout layout, const Stacks *stacks) {
    enum { MIRRORED_DISCS = 12 }; // with more, a position is seldom another one's mirror image
    const uint64_t key = stacks->mover + stacks->taken + layout.bottom;
    if (__builtin_popcountll(stacks->taken) > MIRRORED_DISCS) return key;
    const int stride = layout.height + 1;
    uint64_t mirrored = 0;
    for (int column = 0; column < layout.width; column++)
        mirrored = mirrored << stride | (key >> column * stride & ((UINT64_C(1) << stride) - 1));
    return mirrored < key ? mirrored : key;
}

// The moves after which the opponent cannot win at once.
static inline Discs stacks_safe_moves(Layout layout, const Stacks *stacks) {
    const Discs playable = discs_playable(layout, stacks->taken);
    const Discs blocks = playable & stacks->waiter_gaps;
    if (blocks & (blocks - 1)) return 0;
    return (blocks ? blocks : playable) & ~(stacks->waiter_gaps >> 1);
}

#endif
