// Exact answers about any board: from the table for 3x3, and from the solver for the rest. An
// Engine owns the memory that they need. It must not move, and one thread at a time may use it.
#ifndef TTT_ENGINE_H
#define TTT_ENGINE_H

#include "solver/distance.h"
#include "base/fault.h"
#include "engine/table3x3.h"
#include "solver/strong.h"

enum { DEFAULT_SEARCH_LIMIT = 5000000, DEFAULT_CACHE_MB = 64, MAX_CACHE_MB = 2000 };

typedef struct {
    Host host;
    int64_t search_limit; // nodes for one answer, or 0 for any number
    int64_t cache_mb;     // for the solver and its cache together

    // Each is NULL until it is needed.
    Solved *solved;
    Solver *solver;
    void *cache_memory;
    Cache cache;
} Engine;

void engine_open(Engine *engine, Host host);
void engine_close(Engine *engine);

// Frees the cache, if the size is another.
void engine_set_cache_mb(Engine *engine, int64_t cache_mb);

// Forgets what earlier searches found, so that what is within reach depends on the settings alone.
void engine_start_cold(Engine *engine, Rules rules);

// In all of these `side` is to move.
bool engine_value(Engine *engine, const Board *board, Side side, Value *value, Fault *fault);

// Plies to the end under best play, where rules_have_distances.
bool engine_distance(Engine *engine, const Board *board, Side side, int *distance, Fault *fault);

// The moves of `perfect` and of `strong`, on an unfinished board.
bool engine_best_move(Engine *engine, const Board *board, Side side, Cell *cell, Fault *fault);
bool engine_advise(Engine *engine, const Board *board, Side side, Advice *advice, Fault *fault);

#endif
