// core/solver has a solver for each kind of rules. Only the engine uses them, through this header.
//
// The engine gives a solver one block of `state_bytes` that starts with a Budget, and later memory
// for its transposition table. It sets the budget before each question. A function that returns
// false was stopped by that budget or by an interrupt.
#ifndef TTT_SOLVER_H
#define TTT_SOLVER_H

#include "game/board.h"
#include "game/value.h"
#include "solver/budget.h"

// A review asks about every position of a game, so each gets the search limit divided by these.
typedef struct {
    int first;    // until one is out of reach
    int hopeless; // after that, or 0 to stop there
    int others;   // the moves that were not played
} ReviewShares;

// In all of these the board is unfinished and `side` is to move.
typedef struct {
    size_t state_bytes;
    ReviewShares review_shares;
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

const Solver *zone_solver(void);    // plain rules up to 8x8
const Solver *gomoku_solver(void);  // plain rules with k up to 5
const Solver *gravity_solver(void); // gravity, on a board that fits its bit sets
const Solver *general_solver(void); // any rules

// The fastest of them that can play by the rules.
const Solver *solver_for(Rules rules);

#endif
