#include "solver/solver.h"

#include "solver/gomoku/patterns.h"
#include "solver/gravity/columns.h"

const Solver *solver_for(Rules rules) {
    if (rules.variant == VARIANT_PLAIN && rules_fit_8x8(rules)) return zone_solver();
    if (rules.variant == VARIANT_PLAIN && rules.k <= LONGEST_PATTERN) return gomoku_solver();
    if (rules_have_gravity(rules) && !rules_have_distances(rules) && layout_fits(rules))
        return gravity_solver();
    return general_solver();
}
