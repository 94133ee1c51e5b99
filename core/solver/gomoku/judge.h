// The moves of `strong` where nothing is proved: an alpha-beta search that scores positions by
// their patterns. It prunes freely, so it proves nothing.
#ifndef TTT_GOMOKU_JUDGE_H
#define TTT_GOMOKU_JUDGE_H

#include "solver/gomoku/fours.h"

enum { JUDGED_POSITIONS = 1 << 15, JUDGED_MOVES = 40 };

typedef struct {
    uint16_t check;
    int16_t score;
    uint16_t cell;
    int8_t depth;
    uint8_t bound;
} Judgement;

typedef struct {
    Judgement table[JUDGED_POSITIONS];
} JudgeMemory;

// Searches until the budget is spent, and lists at least one move, the best first.
void judge_grid(Grid *grid, Budget *budget, JudgeMemory *memory, Side side, CellList *moves);

#endif
