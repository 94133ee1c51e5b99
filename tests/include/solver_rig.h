// One solver, whatever the engine would choose, with a table and no limit.
#ifndef TTT_SOLVER_RIG_H
#define TTT_SOLVER_RIG_H

#include "fixtures.h"

typedef struct {
    const Solver *solver;
    Callbacks callbacks;
    Budget *state;
    void *table;
} SolverRig;

static inline void rig_open(SolverRig *rig, const Solver *solver, size_t table_bytes) {
    *rig = (SolverRig){solver, plain_callbacks(), malloc(solver->state_bytes), malloc(table_bytes)};
    CHECK(rig->state && rig->table, "no memory");
    CHECK(solver->state_bytes < 1000 * 1000, "%zu bytes leave no table in the least cache_mb",
          solver->state_bytes);
    *rig->state = (Budget){.callbacks = &rig->callbacks};
    solver->open(rig->state);
    solver->clear_table(rig->state, rig->table, table_bytes);
}

static inline void rig_close(SolverRig *rig) {
    free(rig->state);
    free(rig->table);
}

// `nodes` is 0 for any number.
static inline bool rig_solve(SolverRig *rig, const Board *board, Side side, uint64_t nodes,
                             Advice *answer) {
    budget_allow(rig->state, nodes);
    return rig->solver->value(rig->state, board, side, &answer->value) &&
           rig->solver->best_move(rig->state, board, side, answer->value, &answer->cell);
}

#endif
