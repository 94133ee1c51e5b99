#include "engine/engine.h"

// ---- What the engine does under each set of rules.

static Policy zone_policy(void) {
    return (Policy){
        .solver = zone_solver(),
        .review_shares = {.first = 1, .others = 1},
        .strong = {.proof = 80000,
                   .move = 160000,
                   .refutations = 150000,
                   .each_refutation = 25000,
                   .table_kb = 256,
                   .resistance = RESIST_LONGEST},
    };
}

static Policy gomoku_policy(void) {
    return (Policy){
        .solver = gomoku_solver(),
        .estimate = gomoku_estimate,
        .review_shares = {.first = 32, .hopeless = 400, .others = 1024},
        .strong = {.proof = 20000,
                   .move = 40000,
                   .ranking = 300000,
                   .refutations = 40000,
                   .table_kb = 256,
                   .resistance = RESIST_BY_REFUTATION},
    };
}

static Policy gravity_policy(void) {
    return (Policy){
        .solver = gravity_solver(),
        .review_shares = {.first = 5, .hopeless = 200, .others = 16},
        .strong = {.proof = 3000000,
                   .ranking = 150000,
                   .refutations = 1500000,
                   .table_kb = 768,
                   .resistance = RESIST_BY_RANK},
    };
}

static Policy general_policy(void) {
    return (Policy){
        .solver = general_solver(),
        .review_shares = {.first = 4, .hopeless = 1024, .others = 16},
        .strong = {.proof = 200000,
                   .ranking = 150000,
                   .table_kb = 512,
                   .resistance = RESIST_AS_PERFECT},
    };
}

static Policy small_board_policy(Rules rules) {
    const bool has_zones = zone_solver()->plays(rules);
    Policy policy = has_zones ? zone_policy() : general_policy();
    policy.has_distances = true;
    policy.is_all_in_reach = policy.is_slow_by_distance = policy.has_perfect_opponent = true;
    policy.review_shares = (ReviewShares){.first = 1, .others = 1};
    return policy;
}

// The book has the positions that would take long.
static Policy connect4_policy(void) {
    Policy policy = gravity_policy();
    policy.has_distances = true;
    policy.is_all_in_reach = policy.proves_one_side = true;
    policy.review_shares = (ReviewShares){.first = 1, .others = 1};
    return policy;
}

Policy policy_for(Rules rules) {
    enum { SMALL_BOARD_CELLS = 16 };
    if (rules_area(rules) <= SMALL_BOARD_CELLS) return small_board_policy(rules);
    if (rules_equal(rules, RULES_CONNECT4)) return connect4_policy();
    if (zone_solver()->plays(rules)) return zone_policy();
    if (gomoku_solver()->plays(rules)) return gomoku_policy();
    if (gravity_solver()->plays(rules)) return gravity_policy();
    return general_policy();
}

// ---- A player that always answers promptly.

static Cell first_unrefuted_move(const Policy *policy, const Search *search, Question question,
                                 const CellList *moves) {
    const StrongEffort *effort = &policy->strong;
    Budget *budget = search->budget;
    const uint64_t first_node = budget->nodes;
    uint64_t longest = 0;
    Cell fallback = moves->cells[0];
    cache_clear(search->table);
    budget_allow(budget, effort->refutations);
    for (int i = 0; i < moves->count; i++) {
        const uint64_t before = budget->nodes;
        if (effort->each_refutation) {
            if (before - first_node >= effort->refutations) break;
            budget_allow(budget, effort->each_refutation);
        }
        if (policy->solver->refute(search, question, moves->cells[i]) != PROOF_WON)
            return moves->cells[i];
        if (effort->resistance == RESIST_LONGEST && budget->nodes - before > longest) {
            longest = budget->nodes - before;
            fallback = moves->cells[i];
        }
    }
    return fallback;
}

bool strong_advise(const Policy *policy, const Search *search, Question question, Advice *advice) {
    const StrongEffort *effort = &policy->strong;
    Budget *budget = search->budget;
    cache_clear(search->table);
    budget_allow(budget, effort->proof);
    advice->proved = policy->solver->value(search, question, &advice->value);
    const bool is_lost = advice->proved && advice->value == VALUE_LOSS;
    if (advice->proved && (!is_lost || effort->resistance == RESIST_AS_PERFECT)) {
        if (effort->move) budget_allow(budget, effort->move);
        if (policy->solver->best_move(search, question, advice->value, &advice->cell)) return true;
    }
    if (budget->interrupted) return false;

    CellList moves;
    advice->proved = is_lost; // a move that is only estimated may not keep a win or a draw
    budget_allow(budget, effort->ranking);
    if (policy->solver->rank_moves(search, question, &moves) == PROOF_WON)
        *advice = (Advice){.proved = true, .value = VALUE_WIN};
    if (budget->interrupted) return false;

    budget->deadline += effort->time_to_refute;
    const bool takes_first = moves.count == 1 || effort->refutations == 0 ||
                             (is_lost && effort->resistance == RESIST_BY_RANK);
    advice->cell =
        takes_first ? moves.cells[0] : first_unrefuted_move(policy, search, question, &moves);
    return !budget->interrupted;
}
