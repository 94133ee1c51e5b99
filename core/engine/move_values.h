// The legal moves of one position, each valued when it is first asked for.
#ifndef TTT_MOVE_VALUES_H
#define TTT_MOVE_VALUES_H

#include "engine/engine.h"

typedef enum { MOVE_NOT_ASKED, MOVE_PROVED, MOVE_OUT_OF_REACH } MoveStatus;

typedef struct {
    Board board;
    Side side;
    int share; // that the search limit is divided by; it starts as 1
    CellList moves;
    struct {
        uint8_t status; // a MoveStatus
        int8_t value;   // a Value, for `side`
    } of_move[MAX_CELLS];
    bool some_out_of_reach, position_out_of_reach;
} MoveValues;

void move_values_start(MoveValues *values, const Board *board, Side side);

// What the move with this index is worth to the side that makes it. Once one move has proved too
// hard, the others get a fraction of the search limit, so that a whole board takes a few limits.
bool move_values_get(MoveValues *values, Engine *engine, int index, Value *value, Fault *fault);

// Whether no other move has a better outcome.
bool move_values_is_best(MoveValues *values, Engine *engine, int index, bool *is_best,
                         Fault *fault);

// All the moves that keep the best outcome.
bool list_best_moves(Engine *engine, const Board *board, Side side, CellList *best, Fault *fault);

#endif
