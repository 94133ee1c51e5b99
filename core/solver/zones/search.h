// The search for one fact: whether the attacker can force a line.
#ifndef TTT_SEARCH_H
#define TTT_SEARCH_H

#include "solver/solver.h"
#include "solver/zones/draw_proofs.h"
#include "solver/zones/threats.h"
#include "solver/zones/transposition.h"

enum { FULL_WIDTH = SQUARES };

typedef struct ZoneSolver ZoneSolver;

struct ZoneSolver {
    Budget *budget;
    Cache *table, *cold_table;
    Proof (*visit)(ZoneSolver *solver, const Position *position, Role mover, Bitboard *zone);
    Rules rules;
    int width;

    // The search's large state is here and not on the stack, which may be as small as 128 KB.
    Bitboard storage[POSITION_STORAGE];
    DrawScratch draws;
    ThreatScratch threats;
};

// Takes up the workspace.
ZoneSolver *zone_solver_load(const Search *search);

// `board` is unfinished. The attacker tries at most `width` moves in each position. The defender
// always tries all, so a win is a proof at any width.
Proof solver_search(ZoneSolver *solver, const PackedBoard *board, Side attacker, Role mover,
                    int width, Bitboard *zone);

#endif
