// core/solver has a solver for each kind of rules. Only the engine uses them, through this header.
// A solver searches. Which one is asked, with how much effort and with what in its table, is up to
// the engine.
#ifndef TTT_SOLVER_H
#define TTT_SOLVER_H

#include "game/board.h"
#include "game/value.h"
#include "solver/budget.h"
#include "solver/cache.h"
#include "solver/proof.h"

// All that a solver has to work with. Nothing else lasts from one question to the next.
typedef struct {
    Budget *budget;
    Cache *table;
    Cache *cold_table; // which a solver may clear, for a search that must not depend on `table`
    void *workspace;   // of `workspace_bytes`, zero at first, and known only to the solver
    bool uses_book;
} Search;

// An unfinished board, and who is to move.
typedef struct {
    const Board *board;
    Side side;
} Question;

// A function that returns false was stopped by the budget or by an interrupt.
typedef bool FindValue(const Search *search, Question question, Value *value);

// These two are told the value. A choice among equal moves never depends on what the table holds.
typedef bool FindMove(const Search *search, Question question, Value value, Cell *cell);
typedef bool FindDistance(const Search *search, Question question, Value value, int *plies);

typedef struct {
    bool (*plays)(Rules rules);
    size_t workspace_bytes, least_buckets;
    bool has_rules_in_keys; // so that one table can serve several sets of rules

    FindValue *value;
    FindMove *best_move;

    // Whether the other side wins after the move.
    Proof (*refute)(const Search *search, Question question, Cell cell);

    // At least one move, the likeliest first, by an estimate that uses up the budget. PROOF_WON
    // says that the first is proved to win.
    Proof (*rank_moves)(const Search *search, Question question, CellList *moves);
} Solver;

const Solver *zone_solver(void);    // plain rules up to 8x8
const Solver *gomoku_solver(void);  // plain rules, +exact and renju, with k up to 5
const Solver *gravity_solver(void); // gravity, on a board that fits its bit sets
const Solver *general_solver(void); // any rules but renju

// A guess at the best move and at the score that the side to move can expect, from 0 for a loss to
// 1 for a win. It uses up the budget, and depends on nothing but that and the position.
double gomoku_estimate(const Search *search, Question question, Cell *cell);

// What some solvers can do as well. Each uses the workspace and the table of its solver.
typedef struct {
    FindDistance *distance;
    FindMove *quickest_move; // or the slowest, in a lost game
} DistanceSolver;

const DistanceSolver *zone_distance_solver(void);
const DistanceSolver *gravity_distance_solver(void);
const DistanceSolver *general_distance_solver(void);

#endif
