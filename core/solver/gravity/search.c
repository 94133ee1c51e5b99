#include "solver/gravity/search.h"

#include "solver/gravity/follow_up.h"
#include "solver/gravity/ordering.h"
#include "solver/processor.h"

// The moves of one position.
typedef struct {
    int count;
    Stacks after[WIDEST_LAYOUT];
    uint64_t keys[WIDEST_LAYOUT];
    Score best; // of the bounds that their replies have given so far

    // Of those that are still to be searched: the priority, and in the low bits the index.
    int open_count;
    int open[WIDEST_LAYOUT];
} Drops;

enum { DROP_INDEXES = 16 };
_Static_assert((int)WIDEST_LAYOUT <= (int)DROP_INDEXES, "an index fits below the priority");

// Makes every move, and says whether one plainly reaches the goal. Their table entries are fetched
// meanwhile.
static inline bool list_drops(const DropSearch *search, Layout layout, const Stacks *stacks,
                              Discs moves, Score goal, Drops *drops) {
    for (drops->count = 0; moves; moves &= moves - 1, drops->count++) {
        const Stacks after = stacks_after(layout, stacks, moves & -moves);
        drops->after[drops->count] = after;
        drops->keys[drops->count] = stacks_key(layout, &after);
        __builtin_prefetch(drop_bucket(search->table, drops->keys[drops->count]));
        drops->best = stacks_safe_moves(layout, &after)
                          ? -follow_up_bound(layout, &after)
                          : score_of_win(stacks_free_count(layout, &after) - 1);
        if (drops->best >= goal) return true;
    }
    return false;
}

// Asks the table about all of them before any is searched, and says whether one reaches the goal.
static inline bool look_up_drops(const DropSearch *search, Layout layout, const Stacks *stacks,
                                 Score goal, Drops *drops) {
    int open_count = 0, indexes[WIDEST_LAYOUT];
    drops->best = -SCORE_BEYOND;
    for (int i = 0; i < drops->count; i++) {
        const Bound reply = drop_table_find(search->table, drops->keys[i]);
        const Score score = -bound_score(reply);
        const bool is_settled = reply & (score >= goal ? UPPER_BOUND : LOWER_BOUND);
        if (is_settled && score > drops->best) drops->best = score;
        indexes[open_count] = i;
        open_count += !is_settled;
    }
    if (drops->best >= goal) return true;

    const DropWeights *weights = weights_for(goal);
    drops->open_count = open_count;
    for (int i = 0; i < open_count; i++) {
        const Stacks *after = &drops->after[indexes[i]];
        const int priority = open_count > 1 ? drop_priority(layout, weights, stacks, after) : 0;
        drops->open[i] = priority * DROP_INDEXES + indexes[i];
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

static inline Score search_drops(DropSearch *search, Score goal, Drops *drops) {
    while (drops->open_count > 0 && drops->best < goal) {
        const Score reply = search->visit(search, take_likeliest_drop(drops), goal_of_reply(goal));
        if (reply == SCORE_STOPPED) return SCORE_STOPPED;
        if (-reply > drops->best) drops->best = -reply;
    }
    return drops->best;
}

// The mover cannot win at once.
static inline Score visit_stacks(DropSearch *search, Layout layout, const Stacks *stacks,
                                 Score goal) {
    if (!budget_spend(search->budget)) return SCORE_STOPPED;
    const int free_cells = stacks_free_count(layout, stacks);
    const Discs moves = stacks_safe_moves(layout, stacks);
    if (!moves) return -score_of_win(free_cells - 1);

    // Mate distance pruning: neither side wins before its second move from here.
    const Score most = score_of_win(free_cells - 2), least = -score_of_win(free_cells - 3);
    if (most < goal) return most;
    if (least >= goal) return least;

    Drops drops;
    if (list_drops(search, layout, stacks, moves, goal, &drops)) return drops.best;
    if (most == goal && goal > 0) return most - 1; // that took a move with no safe reply
    if (look_up_drops(search, layout, stacks, goal, &drops)) return drops.best;

    const uint64_t first_node = search->budget->nodes;
    const Score score = search_drops(search, goal, &drops);
    // What took no search is quicker to find again than to keep.
    if (score == SCORE_STOPPED || search->budget->nodes == first_node) return score;
    drop_table_store(search->table, stacks_key(layout, stacks),
                     bound_of(score, score >= goal ? LOWER_BOUND : UPPER_BOUND),
                     bit_length(search->budget->nodes - first_node + 1));
    return score;
}

FAST_PATH static Score visit_any_layout(DropSearch *search, const Stacks *stacks, Score goal) {
    return visit_stacks(search, search->layout, stacks, goal);
}

// The same with every shift and mask known to the compiler.
FAST_PATH BIT_INSTRUCTIONS static Score visit_connect4(DropSearch *search, const Stacks *stacks,
                                                       Score goal) {
    return visit_stacks(search, layout_of(RULES_CONNECT4), stacks, goal);
}

void drop_search_start(DropSearch *search, Rules rules) {
    assert(rules_have_gravity(rules) && layout_fits(rules));
    if (rules_equal(rules, search->rules)) return;
    const bool is_fast = rules_equal(rules, RULES_CONNECT4) && has_bit_instructions();
    search->rules = rules;
    search->layout = layout_of(rules);
    search->visit = is_fast ? visit_connect4 : visit_any_layout;
}

Score drop_search(DropSearch *search, const Stacks *stacks, Score goal) {
    if (!stacks_can_win(search->layout, stacks)) return search->visit(search, stacks, goal);
    return score_of_win(stacks_free_count(search->layout, stacks));
}

// Goes outwards from the value by the least step. Halving the range would ask about goals that are
// far from the score, whose work is of no use for the two searches that decide it.
Score drop_search_exactly(DropSearch *search, const Stacks *stacks, Value value) {
    for (Score bound = value; bound != 0;) {
        const Score goal = value == VALUE_WIN ? bound + 1 : bound;
        const Score answer = drop_search(search, stacks, goal);
        if (answer == SCORE_STOPPED) return SCORE_STOPPED;
        const bool lies_further_out = value == VALUE_WIN ? answer >= goal : answer < goal;
        if (!lies_further_out) return bound;
        bound = answer;
    }
    return 0;
}
