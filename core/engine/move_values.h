// The moves on offer in one position, each valued when it is first asked for.
#ifndef TTT_CHOICES_H
#define TTT_CHOICES_H

#include "engine/engine.h"

typedef struct {
    Board board;
    Side side;
    Cells cells; // none when the game is over
    Cells proved, unproved;
    int8_t values[MAX_CELLS];
    bool best_unproved;
} Choices;

void choices_start(Choices *choices, const Board *board, Side side);

// What the move is worth to the side that makes it. Once one move has proved too hard, the others
// get a fraction of the search limit, so that a whole board takes a few limits and not sixty.
bool choices_value(Choices *choices, Engine *engine, Cell cell, Value *value, Fault *fault);

// Whether no other move has a better outcome.
bool choices_is_best(Choices *choices, Engine *engine, Cell cell, bool *is_best, Fault *fault);

#endif
