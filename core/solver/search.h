// The search for one fact: whether the attacker can force a line.
#ifndef TTT_SEARCH_H
#define TTT_SEARCH_H

#include "solver/draw_proofs.h"
#include "solver/transposition.h"
#include "base/callbacks.h"
#include "solver/threats.h"

enum { FULL_WIDTH = MAX_CELLS, COLD_CACHE_BYTES = 256 * 1024 };

typedef struct Solver Solver;

// What one answer may use.
typedef struct {
    Cache *cache;
    uint64_t last_node;
} Allowance;

struct Solver {
    const Host *host;
    Proof (*visit)(Solver *solver, const Position *position, Role mover, Cells *zone);
    Allowance allowance;
    uint64_t nodes, next_poll;
    bool interrupted;
    Rules rules;
    int width;

    // For searches whose result must depend on the position alone.
    Cache cold;
    char cold_memory[COLD_CACHE_BYTES];

    // The search's large state is here and not on the stack, which may be as small as 128 KB.
    Cells storage[POSITION_STORAGE];
    BoundsScratch bounds;
    ThreatScratch threats;
};

void solver_start(Solver *solver, const Host *host);

// Allows this many more nodes, or any number for 0.
void solver_allow(Solver *solver, Cache *cache, uint64_t nodes);
void solver_allow_cold(Solver *solver, uint64_t nodes);

// Counts a node. False once the allowance is spent or the host has interrupted.
bool solver_spend(Solver *solver);

// `board` is unfinished. The attacker tries at most `width` moves in each position; the defender
// always tries all, so a win is a proof at any width.
Proof solver_search(Solver *solver, const Board *board, Side attacker, Role mover, int width);

#endif
