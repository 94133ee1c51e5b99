// Values and perfect moves from searches. Boards are unfinished, `side` is to move, and a function
// that returns false has been stopped by the solver's allowance or by an interrupt.
#ifndef TTT_PROVE_H
#define TTT_PROVE_H

#include "solver/search.h"
#include "game/value.h"

typedef struct {
    int count;
    Cell cells[MAX_CELLS];
} MoveList;

// Every free cell, or only the one that wins at once or must be blocked. The order comes from the
// position alone, and puts first what suits `role`.
void prove_list_moves(Solver *solver, const Board *board, Side side, Role role, MoveList *moves);

// Whether the opponent can force a win after this move: never PROOF_UNSURE.
Proof prove_refutation(Solver *solver, const Board *board, Side side, Cell cell);

bool prove_value(Solver *solver, const Board *board, Side side, Value *value);

// A small fixed search from a cold start. It leaves the solver's allowance as it was.
Proof prove_quick_win(Solver *solver, const Board *board, Side side, Cell *cell);

// `value` is the board's. The choice among equal moves never depends on what the cache holds.
bool prove_best_move(Solver *solver, const Board *board, Side side, Value value, Cell *cell);

#endif
