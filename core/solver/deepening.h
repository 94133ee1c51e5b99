// Values, distances and moves, from a search that says whether an attacker wins within some depth.
//
// Whether that search answers PROOF_WON must depend on the position and the depth alone, and never
// on its table. Then so do the moves that are chosen here.
#ifndef TTT_DEEPENING_H
#define TTT_DEEPENING_H

#include "solver/solver.h"

// A depth that never runs out, so that the answer is never PROOF_UNSURE.
enum { ANY_DEPTH = 1000 };

static inline int depth_less(int depth, int cost) {
    return depth == ANY_DEPTH ? depth : depth - cost;
}

typedef struct {
    Proof (*prove)(const Search *search, Question question, Side attacker, int depth);

    // The same with the side to move as the attacker. A win comes with its first move.
    Proof (*find_win)(const Search *search, Question question, int depth, Cell *cell);

    // At least one move, and all that may be best, with the likeliest first.
    void (*order_moves)(const Search *search, Question question, CellList *moves);

    // The depth to try after this one, or the first after 0. The last is ANY_DEPTH.
    int (*next_depth)(const Board *board, int depth);
} Prover;

// Whether `attacker` wins after this move, which may end the game.
Proof prove_after_move(const Prover *prover, const Search *search, Question question, Cell cell,
                       Side attacker, int depth);

// These are false if the search was stopped.
bool deepen_to_value(const Prover *prover, const Search *search, Question question, Value *value);

// The win at the least depth, the first draw, or the loss that needs the greatest depth.
bool deepen_to_move(const Prover *prover, const Search *search, Question question, Value value,
                    Cell *cell);

// Tries each depth until the other side wins after the move. It is never PROOF_UNSURE.
Proof deepen_to_refutation(const Prover *prover, const Search *search, Question question,
                           Cell cell);

#endif
