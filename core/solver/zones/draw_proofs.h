// Theorems that show without search that the attacker cannot win.
#ifndef TTT_DRAW_PROOFS_H
#define TTT_DRAW_PROOFS_H

#include "solver/zones/pairing.h"

typedef struct {
    Bitboard needs[MAX_LINES];
    PairingScratch pairing;
} DrawScratch;

// The sum over the lines of 2 to the power of minus their need, out of POTENTIAL_ONE.
enum { POTENTIAL_ONE = 1 << FRAME };
int line_potential(const Bitboard *needs, int count);

// For an attacker who is to move and cannot win at once. The defence uses only cells in `zone`.
bool prove_no_win(const Lines *lines, DrawScratch *scratch, Bitboard *zone);

#endif
