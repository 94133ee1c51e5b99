#include "solver/zones/strong.h"

#include "solver/zones/prove.h"

enum { PROOF_NODES = 80000, REFUTATION_NODES = 25000, JUDGEMENT_NODES = 150000 };

// The most aggressive move that a short search cannot refute, else the one that resists longest.
static Square judge_moves(ZoneSolver *solver, const PackedBoard *board, Side side) {
    Budget *budget = &solver->budget;
    MoveList moves;
    prove_list_moves(solver, board, side, ATTACKER, &moves);
    Square best = moves.cells[0];
    if (moves.count == 1) return best;

    const uint64_t first_node = budget->nodes;
    uint64_t longest = 0;
    solver_allow_cold(solver, REFUTATION_NODES);
    for (int i = 0; i < moves.count && budget->nodes - first_node < JUDGEMENT_NODES; i++) {
        const uint64_t before = budget->nodes;
        budget_allow(budget, REFUTATION_NODES);
        if (prove_refutation(solver, board, side, moves.cells[i]) != PROOF_WON)
            return moves.cells[i];
        if (budget->nodes - before > longest) {
            longest = budget->nodes - before;
            best = moves.cells[i];
        }
    }
    return best;
}

static bool find_proved_move(ZoneSolver *solver, const PackedBoard *board, Side side,
                             Advice *advice, Square *move) {
    if (!advice->proved) {
        if (prove_quick_win(solver, board, side, move) != PROOF_WON) return false;
        advice->proved = true;
        advice->value = VALUE_WIN;
        return true;
    }
    // In a lost game every move is perfect, but some are harder to beat.
    if (advice->value == VALUE_LOSS && !rules_have_distances(board->rules)) return false;
    budget_allow(&solver->budget, 2 * PROOF_NODES);
    return prove_best_move(solver, board, side, advice->value, move);
}

bool strong_advise(ZoneSolver *solver, const PackedBoard *board, Side side, Advice *advice) {
    Square move = 0;
    solver_allow_cold(solver, PROOF_NODES);
    advice->proved = prove_value(solver, board, side, &advice->value);
    if (solver->budget.interrupted) return false;

    if (!find_proved_move(solver, board, side, advice, &move)) {
        if (solver->budget.interrupted) return false;
        // A move that is only judged may not keep a win or a draw.
        advice->proved = advice->proved && advice->value == VALUE_LOSS;
        move = judge_moves(solver, board, side);
    }
    advice->cell = square_cell(move);
    return !solver->budget.interrupted;
}
