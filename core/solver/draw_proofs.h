// Theorems that show without search that the attacker cannot win.
#ifndef TTT_BOUNDS_H
#define TTT_BOUNDS_H

#include "solver/pairing.h"

typedef struct {
    Cells needs[MAX_LINES];
    PairingScratch pairing;
} BoundsScratch;

// The sum over the lines of 2 to the power of minus their need, out of POTENTIAL_ONE.
enum { POTENTIAL_ONE = 1 << MAX_SIZE };
int bounds_potential(const Cells *needs, int count);

// For an attacker who is to move and cannot win at once. The defence uses only cells in `zone`.
bool bounds_hold(const Lines *lines, BoundsScratch *scratch, Cells *zone);

#endif
