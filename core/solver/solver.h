// core/solver proves who wins on boards up to 8x8. Only the engine uses it, through this header.
//
// The engine gives a solver one block of `state_bytes` that starts with a Budget, and later memory
// for its transposition table. It sets the budget before each question. A function that returns
// false was stopped by that budget or by an interrupt.
//
// To read the solver, start with search.c, which asks one thing: whether an attacker can force a
// line. prove.c builds values and moves from that.
#ifndef TTT_SOLVER_H
#define TTT_SOLVER_H

#include "game/board.h"
#include "game/value.h"
#include "solver/budget.h"

// In all of these the board is unfinished and `side` is to move.
typedef struct {
    size_t state_bytes;
    void (*open)(void *state);

    // Starts an empty table in this memory.
    void (*clear_table)(void *state, void *memory, size_t bytes);

    bool (*value)(void *state, const Board *board, Side side, Value *value);

    // These two are given the board's value. A choice among equal moves never depends on the table.
    bool (*distance)(void *state, const Board *board, Side side, Value value, int *plies);
    bool (*best_move)(void *state, const Board *board, Side side, Value value, Cell *cell);

    // A prompt move that depends on the position alone. It sets its own budget and needs no table.
    bool (*advise)(void *state, const Board *board, Side side, Advice *advice);
} Solver;

const Solver *zone_solver(void);

#endif
