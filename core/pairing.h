// Pairing strategies. If disjoint pairs of cells can be chosen so that every live line holds a
// whole pair, the attacker never completes one: the defender answers each cell with its partner.
#ifndef TTT_PAIRING_H
#define TTT_PAIRING_H

#include "position.h"

// Removes each line that has two cells of its own, which pair up at no cost to the others, and
// returns how many lines are left. Adds the pairs to `zone`.
int pairing_drop_private(Cells *needs, int count, Cells *zone);

// Looks, with a bounded effort, for a pairing of needs of two cells or more. Adds it to `zone`.
bool pairing_find(const Cells *needs, int count, Cells *zone);

#endif
