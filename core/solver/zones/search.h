// The search for one fact: whether the attacker can force a line.
#ifndef TTT_SEARCH_H
#define TTT_SEARCH_H

#include "solver/budget.h"
#include "solver/zones/draw_proofs.h"
#include "solver/zones/threats.h"
#include "solver/zones/transposition.h"

enum { FULL_WIDTH = SQUARES, COLD_TABLE_BYTES = 256 * 1024 };

typedef struct ZoneSolver ZoneSolver;

struct ZoneSolver {
    Budget budget; // first, where the engine expects it
    Proof (*visit)(ZoneSolver *solver, const Position *position, Role mover, Bitboard *zone);
    Rules rules;
    int width;

    // The cold table is emptied for searches whose result must depend on the position alone.
    TranspositionTable *table; // one of the two
    TranspositionTable lasting_table, cold_table;
    char cold_memory[COLD_TABLE_BYTES];

    // The search's large state is here and not on the stack, which may be as small as 128 KB.
    Bitboard storage[POSITION_STORAGE];
    DrawScratch draws;
    ThreatScratch threats;
};

void solver_start(ZoneSolver *solver);

// Empties the cold table, turns to it, and allows this many nodes.
void solver_allow_cold(ZoneSolver *solver, uint64_t nodes);

// `board` is unfinished. The attacker tries at most `width` moves in each position. The defender
// always tries all, so a win is a proof at any width.
Proof solver_search(ZoneSolver *solver, const PackedBoard *board, Side attacker, Role mover,
                    int width, Bitboard *zone);

#endif
