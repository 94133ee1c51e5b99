#include "solver/strong.h"

#include "solver/distance.h"
#include "solver/prove.h"

enum { PROOF_NODES = 80000, REFUTATION_NODES = 25000, JUDGEMENT_NODES = 150000 };

// The most aggressive move that a short search cannot refute, else the one that resists longest.
static bool judge(Solver *solver, const Board *board, Side side, Cell *cell) {
    MoveList moves;
    prove_list_moves(solver, board, side, ATTACKER, &moves);
    const uint64_t first_node = solver->nodes;
    uint64_t longest = 0;
    *cell = moves.cells[0];
    solver_allow_cold(solver, REFUTATION_NODES);
    for (int i = 0;
         moves.count > 1 && i < moves.count && solver->nodes - first_node < JUDGEMENT_NODES; i++) {
        const uint64_t before = solver->nodes;
        solver_allow(solver, &solver->cold, REFUTATION_NODES);
        const bool refuted = prove_refutation(solver, board, side, moves.cells[i]) == PROOF_WON;
        if (!refuted || solver->nodes - before > longest) {
            longest = solver->nodes - before;
            *cell = moves.cells[i];
        }
        if (!refuted) break;
    }
    return !solver->interrupted;
}

bool strong_advise(Solver *solver, const Board *board, Side side, Advice *advice) {
    solver_allow_cold(solver, PROOF_NODES);
    advice->proved = prove_value(solver, board, side, &advice->value);
    if (solver->interrupted) return false;

    // In a lost game every move is perfect, but some are harder to beat.
    if (advice->proved && (advice->value != VALUE_LOSS || rules_have_distances(board->rules))) {
        solver_allow(solver, &solver->cold, 2 * PROOF_NODES);
        if (prove_best_move(solver, board, side, advice->value, &advice->cell)) return true;
    } else if (!advice->proved &&
               prove_quick_win(solver, board, side, &advice->cell) == PROOF_WON) {
        *advice = (Advice){advice->cell, true, VALUE_WIN};
        return true;
    }
    advice->proved &= advice->value == VALUE_LOSS; // else the move below may not keep the value
    return !solver->interrupted && judge(solver, board, side, &advice->cell);
}
