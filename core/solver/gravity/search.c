#include "solver/gravity/search.h"

#include "solver/gravity/follow_up.h"
#include "solver/processor.h"

#define CONNECT4 ((Rules){.width = 7, .height = 6, .k = 4, .variant = VARIANT_GRAVITY})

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

// The weights are those that gave the fewest nodes over random openings of Connect Four.
int drop_priority(Layout layout, const Stacks *stacks, const Stacks *after) {
    enum { PER_COLUMN_FROM_EDGE = 3, PER_BEGUN_LINE = 6, ON_OWN_ROW = 3, UNDER_OWN_GAP = -24 };
    enum { PER_GAP = 12, PER_GAP_ON_OWN_ROW = 8, PER_STACKED_GAP = 16 };
    const Discs move = after->taken ^ stacks->taken;
    const int bit = __builtin_ctzll(move);
    const int column = bit / (layout.height + 1), level = bit % (layout.height + 1);
    const int from_edge = column < layout.width - 1 - column ? column : layout.width - 1 - column;
    // The rows that the mover gets if the board fills up with each side following the other.
    const Discs own_rows = stacks_free_count(layout, stacks) % 2 ? layout.tops : ~layout.tops;
    const Discs gaps = after->waiter_gaps & ~(after->mover_gaps << 1);

    int priority = PER_COLUMN_FROM_EDGE * from_edge + level +
                   PER_BEGUN_LINE * count_begun_lines(layout, stacks, move);
    priority += move & own_rows ? ON_OWN_ROW : 0;
    priority += move << 1 & stacks->mover_gaps ? UNDER_OWN_GAP : 0;
    priority += PER_GAP * __builtin_popcountll(gaps) +
                PER_GAP_ON_OWN_ROW * __builtin_popcountll(gaps & own_rows);
    return priority + PER_STACKED_GAP * __builtin_popcountll(gaps & gaps << 1);
}

static inline Value opposite_goal(Value goal) { return goal == VALUE_WIN ? VALUE_DRAW : VALUE_WIN; }

// What is ruled out by reaching the goal, and by missing it.
static inline RuledOut below_goal(Value goal) {
    return goal == VALUE_WIN ? NOT_LOSS | NOT_DRAW : NOT_LOSS;
}

static inline RuledOut from_goal_up(Value goal) {
    return goal == VALUE_WIN ? NOT_WIN : NOT_DRAW | NOT_WIN;
}

typedef struct {
    int count;
    Stacks after[WIDEST_LAYOUT];
    uint64_t keys[WIDEST_LAYOUT];

    // Of those that are still to be searched: the priority, and in the low bits the index.
    int open_count;
    int open[WIDEST_LAYOUT];
} Drops;

enum { DROP_INDEXES = 16 };
_Static_assert((int)WIDEST_LAYOUT <= (int)DROP_INDEXES, "an index fits below the priority");

// Makes every move, and says whether one plainly reaches the goal. Their table entries are fetched
// meanwhile.
static inline bool list_drops(const DropSearch *search, Layout layout, const Stacks *stacks,
                              Discs moves, Value reply_goal, Drops *drops) {
    for (drops->count = 0; moves; moves &= moves - 1, drops->count++) {
        const Stacks after = stacks_after(layout, stacks, moves & -moves);
        drops->after[drops->count] = after;
        drops->keys[drops->count] = stacks_key(layout, &after);
        __builtin_prefetch(drop_bucket(search->table, drops->keys[drops->count]));
        if (!stacks_safe_moves(layout, &after) && after.taken != layout_cells(layout)) return true;
        if (follow_up_bound(layout, &after) < reply_goal) return true;
    }
    return false;
}

// Asks the table about all of them before any is searched, and says whether one reaches the goal.
static inline bool look_up_drops(const DropSearch *search, Layout layout, const Stacks *stacks,
                                 Value reply_goal, Drops *drops) {
    drops->open_count = 0;
    for (int i = 0; i < drops->count; i++) {
        const RuledOut known = drop_table_find(search->table, drops->keys[i]);
        if ((known & from_goal_up(reply_goal)) == from_goal_up(reply_goal)) return true;
        if ((known & below_goal(reply_goal)) == below_goal(reply_goal)) continue;
        drops->open[drops->open_count++] =
            drop_priority(layout, stacks, &drops->after[i]) * DROP_INDEXES + i;
    }
    return false;
}

static inline const Stacks *take_likeliest_drop(Drops *drops) {
    int best = 0;
    for (int i = 1; i < drops->open_count; i++)
        best = drops->open[i] > drops->open[best] ? i : best;
    const Stacks *after = &drops->after[(unsigned)drops->open[best] % DROP_INDEXES];
    drops->open[best] = drops->open[--drops->open_count];
    return after;
}

static inline GoalResult try_drops(DropSearch *search, Layout layout, const Stacks *stacks,
                                   Discs moves, Value goal) {
    const Value reply_goal = opposite_goal(goal);
    Drops drops;
    if (list_drops(search, layout, stacks, moves, reply_goal, &drops)) return GOAL_REACHED;
    if (look_up_drops(search, layout, stacks, reply_goal, &drops)) return GOAL_REACHED;
    while (drops.open_count > 0) {
        const GoalResult reply = search->visit(search, take_likeliest_drop(&drops), reply_goal);
        if (reply != GOAL_REACHED) return reply == GOAL_MISSED ? GOAL_REACHED : GOAL_STOPPED;
    }
    return GOAL_MISSED;
}

static inline GoalResult visit_stacks(DropSearch *search, Layout layout, const Stacks *stacks,
                                      Value goal) {
    if (!budget_spend(search->budget)) return GOAL_STOPPED;
    if (stacks->taken == layout_cells(layout))
        return goal == VALUE_DRAW ? GOAL_REACHED : GOAL_MISSED;
    const Discs moves = stacks_safe_moves(layout, stacks);
    if (!moves) return GOAL_MISSED;

    const uint64_t first_node = search->budget->nodes;
    const GoalResult result = try_drops(search, layout, stacks, moves, goal);
    // What took no search is quicker to find again than to keep.
    if (result == GOAL_STOPPED || search->budget->nodes == first_node) return result;
    drop_table_store(search->table, stacks_key(layout, stacks),
                     result == GOAL_REACHED ? below_goal(goal) : from_goal_up(goal),
                     bit_length(search->budget->nodes - first_node + 1));
    return result;
}

FAST_PATH static GoalResult visit_any_layout(DropSearch *search, const Stacks *stacks, Value goal) {
    return visit_stacks(search, search->layout, stacks, goal);
}

// The same with every shift and mask known to the compiler.
FAST_PATH BIT_INSTRUCTIONS static GoalResult visit_connect4(DropSearch *search,
                                                            const Stacks *stacks, Value goal) {
    return visit_stacks(search, layout_of(CONNECT4), stacks, goal);
}

void drop_search_start(DropSearch *search, Rules rules) {
    assert(rules_have_gravity(rules) && layout_fits(rules));
    if (rules_equal(rules, search->rules)) return;
    const bool is_fast = rules_equal(rules, CONNECT4) && has_bit_instructions();
    search->rules = rules;
    search->layout = layout_of(rules);
    search->visit = is_fast ? visit_connect4 : visit_any_layout;
}
