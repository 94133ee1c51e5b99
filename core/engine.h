// Exact answers about any board. An Engine owns the memory that they need, and one thread at a
// time may use it.
#ifndef TTT_ENGINE_H
#define TTT_ENGINE_H

#include "fault.h"
#include "host.h"
#include "solved.h"

typedef struct {
    Host host;
    Solved *solved; // NULL until it is needed
} Engine;

void engine_open(Engine *engine, Host host);
void engine_close(Engine *engine);

// In all of these `side` is to move.
bool engine_value(Engine *engine, const Board *board, Side side, Value *value, Fault *fault);

// Plies to the end under best play.
bool engine_distance(Engine *engine, const Board *board, Side side, int *distance, Fault *fault);

// The perfect move on an unfinished board.
bool engine_best_move(Engine *engine, const Board *board, Side side, Cell *cell, Fault *fault);

#endif
