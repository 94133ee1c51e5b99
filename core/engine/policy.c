// Which solver the engine asks under each set of rules, and with how much effort.
#include "engine/engine.h"

static Policy zone_policy(void) {
    return (Policy){
        .solver = zone_solver(),
        .review_divisors = {.first = 1, .others = 1},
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
        .review_divisors = {.first = 32, .hopeless = 400, .others = 1024},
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
        .review_divisors = {.first = 5, .hopeless = 200, .others = 16},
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
        .review_divisors = {.first = 4, .hopeless = 1024, .others = 16},
        .strong = {.proof = 200000,
                   .ranking = 150000,
                   .table_kb = 512,
                   .resistance = RESIST_AS_PERFECT},
    };
}

static Policy policy_of_solver(Rules rules) {
    if (zone_solver()->plays(rules)) return zone_policy();
    if (board_kind(rules) != BOARD_SMALL && gomoku_solver()->plays(rules)) return gomoku_policy();
    if (board_kind(rules) != BOARD_SMALL && gravity_solver()->plays(rules)) return gravity_policy();
    assert(general_solver()->plays(rules));
    return general_policy();
}

Policy policy_for(Rules rules) {
    Policy policy = policy_of_solver(rules);
    if (rules_are_solved(rules)) policy.review_divisors = (ReviewDivisors){.first = 1, .others = 1};
    return policy;
}
