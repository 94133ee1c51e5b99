// Values and perfect moves from searches. Boards are unfinished, `side` is to move, and a function
// that returns false has been stopped by the solver's budget or by an interrupt.
#ifndef TTT_PROVE_H
#define TTT_PROVE_H

#include "game/value.h"
#include "solver/zones/search.h"

typedef struct {
    int count;
    Square cells[SQUARES];
} MoveList;

// Every free cell, or only the one that wins at once or must be blocked. The order comes from the
// position alone, and puts first what suits `role`.
void prove_list_moves(ZoneSolver *solver, const PackedBoard *board, Side side, Role role,
                      MoveList *moves);

// Whether the opponent can force a win after this move. It is never PROOF_UNSURE.
Proof prove_refutation(ZoneSolver *solver, const PackedBoard *board, Side side, Square cell);

bool prove_value(ZoneSolver *solver, const PackedBoard *board, Side side, Value *value);

// A small fixed search from a cold start. It costs the solver's budget nothing.
Proof prove_quick_win(ZoneSolver *solver, const PackedBoard *board, Side side, Square *cell);

// `value` is the board's. The choice among equal moves never depends on what the table holds.
bool prove_best_move(ZoneSolver *solver, const PackedBoard *board, Side side, Value value,
                     Square *cell);

// The quickest win or the slowest loss, on a small board.
bool prove_quickest_move(ZoneSolver *solver, const PackedBoard *board, Side side, Value value,
                         Square *cell);

#endif
