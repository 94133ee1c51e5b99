// Values and moves from searches of growing depth, for any solver that can prove a win within one.
#include "solver/solver.h"

bool deepen_to_value(const Search *search, Question question, Value *value) {
    enum { FEW_FREE_CELLS = 16 }; // where one full search costs less than a run of short ones
    const Board *board = question.board;
    const Solver *solver = search->solver;
    const Side side = question.side, other = side_other(side);
    bool may_win = true, may_lose = true;
    for (int depth = 0; may_win || may_lose;) {
        assert(depth != ANY_DEPTH);
        const bool is_late = board_free_count(board) <= FEW_FREE_CELLS;
        depth = is_late ? ANY_DEPTH : solver->next_depth(board, depth);

        const Proof win = may_win ? solver->prove(search, question, side, depth) : PROOF_HELD;
        *value = VALUE_WIN;
        if (win == PROOF_WON || win == PROOF_STOPPED) return win == PROOF_WON;
        may_win = win == PROOF_UNSURE;

        const Proof loss = may_lose ? solver->prove(search, question, other, depth) : PROOF_HELD;
        *value = VALUE_LOSS;
        if (loss == PROOF_WON || loss == PROOF_STOPPED) return loss == PROOF_WON;
        may_lose = loss == PROOF_UNSURE;
    }
    *value = VALUE_DRAW;
    return true;
}

static Proof deepen_to_win(const Search *search, Question question, Cell *cell) {
    Proof proof = PROOF_UNSURE;
    for (int depth = 0; proof == PROOF_UNSURE;) {
        depth = search->solver->next_depth(question.board, depth);
        proof = search->solver->find_win(search, question, depth, cell);
    }
    return proof;
}

Proof prove_after_move(const Search *search, Question question, Cell cell, Side attacker,
                       int depth) {
    const Board after = board_after(question.board, question.side, cell);
    if (!board_is_over(&after))
        return search->solver->prove(search, (Question){&after, side_other(question.side)},
                                     attacker, depth);
    return board_result(&after) == (Result)attacker ? PROOF_WON : PROOF_HELD;
}

bool deepen_to_move(const Search *search, Question question, Value value, Cell *cell) {
    if (value == VALUE_WIN) return deepen_to_win(search, question, cell) == PROOF_WON;
    const Board *board = question.board;
    const Side other = side_other(question.side);
    CellList moves;
    search->solver->order_moves(search, question, &moves);
    *cell = moves.cells[0];

    // A move that is refuted at one depth is refuted at all greater ones.
    int depth = value == VALUE_DRAW ? ANY_DEPTH : search->solver->next_depth(board, 0);
    for (int i = 0; i < moves.count;) {
        if (value == VALUE_LOSS && depth == ANY_DEPTH) return true;
        const Proof proof = prove_after_move(search, question, moves.cells[i], other, depth);
        if (proof == PROOF_STOPPED) return false;
        if (proof == PROOF_WON) {
            i++;
            continue;
        }
        *cell = moves.cells[i];
        if (value == VALUE_DRAW) return true;
        depth = search->solver->next_depth(board, depth);
    }
    return true;
}

Proof deepen_after_move(const Search *search, Question question, Cell cell, Side attacker) {
    Proof proof = PROOF_UNSURE;
    for (int depth = 0; proof == PROOF_UNSURE;) {
        depth = search->solver->next_depth(question.board, depth);
        proof = prove_after_move(search, question, cell, attacker, depth);
    }
    return proof;
}
