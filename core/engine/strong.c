// The move of `strong`, a player that always answers promptly, from any solver.
#include "engine/engine.h"

static Cell first_unrefuted_move(const Policy *policy, const Search *search, Question question,
                                 const CellList *moves) {
    const StrongEffort *effort = &policy->strong;
    Budget *budget = search->budget;
    const uint64_t first_node = budget->nodes;
    uint64_t longest = 0;
    Cell fallback = moves->cells[0];
    transposition_clear(search->table);
    budget_allow(budget, effort->refutations);
    for (int i = 0; i < moves->count; i++) {
        const uint64_t before = budget->nodes;
        if (effort->each_refutation) {
            if (before - first_node >= effort->refutations) break;
            budget_allow(budget, effort->each_refutation);
        }
        if (deepen_after_move(search, question, moves->cells[i], side_other(question.side)) !=
            PROOF_WON)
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
    transposition_clear(search->table);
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
