// Pairing strategies. If disjoint pairs of cells can be chosen so that every live line holds a
// whole pair, the attacker never completes one: the defender answers each cell with its partner.
#ifndef TTT_PAIRING_H
#define TTT_PAIRING_H

#include "solver/zones/position.h"

typedef uint64_t LineSet; // a bit for each of the needs

// A pairing in the making. The sets say which lines still have at least 3, 4 and 5 unpaired cells.
// Longer lines are counted as 5, which can only make the search give up early.
typedef struct {
    LineSet open, has3, has4, has5;
    Bitboard paired;
} Pairing;

typedef struct {
    LineSet lines_at[SQUARES];    // the lines through each cell
    Pairing untried[SQUARES / 2]; // second choices to go back to
} PairingScratch;

// Removes each line that has two cells of its own, which pair up at no cost to the others, and
// returns how many lines are left. Adds the pairs to `zone`.
int pairing_drop_private(Bitboard *needs, int count, Bitboard *zone);

// Looks, with a bounded effort, for a pairing of needs of two cells or more. Adds it to `zone`.
bool pairing_find(const Bitboard *needs, int count, PairingScratch *scratch, Bitboard *zone);

#endif
