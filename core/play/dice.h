// Chance that repeats: the same seed and the same board give the same rolls on every platform.
// Stored games depend on that, so this must stay as docs/reference.md describes it.
#ifndef TTT_DICE_H
#define TTT_DICE_H

#include "game/board.h"

typedef struct {
    uint64_t state;
} Dice;

Dice dice_for(const Board *board, int64_t seed);

// A number from 0 to below `count`.
int dice_roll(Dice *dice, int count);

#endif
