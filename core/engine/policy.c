// Which solver the engine asks under each set of rules, and with how much effort.
#include "engine/engine.h"

// The first whose solver knows the rules is taken.
static const Policy POLICIES[] = {
    {&ZONE_SOLVER, .review_divisors = {.first = 1, .others = 1},
     .strong = {.proof = 80000,
                .move = 160000,
                .refutations = 150000,
                .each_refutation = 25000,
                .table_kb = 256,
                .resistance = RESIST_LONGEST}},
    {&GOMOKU_SOLVER, .estimate = gomoku_estimate,
     .review_divisors = {.first = 28, .hopeless = 400, .others = 1024, .glance = 16384},
     .strong = {.proof = 20000,
                .move = 40000,
                .ranking = 300000,
                .refutations = 40000,
                .table_kb = 256,
                .resistance = RESIST_BY_REFUTATION}},
    {&GRAVITY_SOLVER, .review_divisors = {.first = 5, .hopeless = 200, .others = 16},
     .strong = {.proof = 3000000,
                .ranking = 150000,
                .refutations = 1500000,
                .table_kb = 768,
                .resistance = RESIST_BY_RANK}},
    {&GENERAL_SOLVER, .review_divisors = {.first = 4, .hopeless = 1024, .others = 16},
     .strong =
         {.proof = 200000, .ranking = 150000, .table_kb = 512, .resistance = RESIST_AS_PERFECT}},
};

Policy policy_for(Rules rules) {
    const Policy *first = POLICIES;
    // A small board that has no zones goes to the general solver, which gives distances.
    const bool needs_general = board_kind(rules) == BOARD_SMALL && !ZONE_SOLVER.plays(rules);
    while (first->solver != &GENERAL_SOLVER && (needs_general || !first->solver->plays(rules)))
        first++;
    assert(first->solver->plays(rules));
    Policy policy = *first;
    if (rules_are_solved(rules)) policy.review_divisors = (ReviewDivisors){.first = 1, .others = 1};
    return policy;
}
