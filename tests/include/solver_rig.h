// One solver, whatever the engine would choose, with a table and no limit.
#ifndef TTT_SOLVER_RIG_H
#define TTT_SOLVER_RIG_H

#include "fixtures.h"

typedef struct {
    const Solver *solver;
    Callbacks callbacks;
    Budget budget;
    TranspositionTable table, cold_table;
    Search search;
} SolverRig;

static inline void rig_open(SolverRig *rig, const Solver *solver, size_t table_bytes) {
    enum { COLD_BYTES = 256 * 1024 };
    *rig = (SolverRig){
        .solver = solver,
        .callbacks = plain_callbacks(),
        .budget = {.callbacks = &rig->callbacks},
        .table = {malloc(table_bytes), table_bytes, solver->least_buckets},
        .cold_table = {malloc(COLD_BYTES), COLD_BYTES, solver->least_buckets},
        .search = {&rig->budget, &rig->table, &rig->cold_table, calloc(1, solver->workspace_bytes),
                   .solver = solver},
    };
    CHECK(rig->table.memory && rig->cold_table.memory && rig->search.workspace, "no memory");
    transposition_clear(&rig->table);
    budget_allow(&rig->budget, 0);
}

static inline void rig_close(SolverRig *rig) {
    free(rig->search.workspace);
    free(rig->table.memory);
    free(rig->cold_table.memory);
}

// `nodes` is 0 for any number.
static inline bool rig_solve(SolverRig *rig, const Board *board, Side side, uint64_t nodes,
                             Advice *answer) {
    const Question question = {board, side};
    budget_allow(&rig->budget, nodes);
    return rig->solver->value(&rig->search, question, &answer->value) &&
           rig->solver->best_move(&rig->search, question, answer->value, &answer->cell);
}

#endif
