#include "engine/policy.h"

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
        .review_shares = {.first = 32, .hopeless = 400, .others = 512},
        .strong = {.proof = 40000,
                   .move = 40000,
                   .ranking = 500000,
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
    policy.distances = has_zones ? zone_distance_solver() : general_distance_solver();
    policy.is_all_in_reach = policy.is_slow_by_distance = policy.has_perfect_opponent = true;
    policy.review_shares = (ReviewShares){.first = 1, .others = 1};
    return policy;
}

// The book has the positions that would take long.
static Policy connect4_policy(void) {
    Policy policy = gravity_policy();
    policy.distances = gravity_distance_solver();
    policy.is_all_in_reach = true;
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
