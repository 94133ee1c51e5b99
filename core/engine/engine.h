// core/engine gives exact answers about any board: from a table for 3x3, and otherwise from the
// solver that suits the rules. review.h grades a whole game with them.
//
//     Engine *engine = engine_open(callbacks);
//     if (engine_value(engine, &board, SIDE_X, &value, &fault)) ...
//     engine_close(engine);
//
// An Engine owns all the memory that this takes. One thread at a time may use it. A question that
// is not settled within the search limit fails with FAULT_LIMIT.
#ifndef TTT_ENGINE_H
#define TTT_ENGINE_H

#include "base/callbacks.h"
#include "base/fault.h"
#include "engine/policy.h"
#include "game/game.h"

enum { DEFAULT_SEARCH_LIMIT = 5000000, DEFAULT_CACHE_MB = 64, MAX_CACHE_MB = 2000 };

typedef struct Engine Engine;

// NULL if there is no memory, which engine_close takes too.
Engine *engine_open(Callbacks callbacks);
void engine_close(Engine *engine);

// The settings, which decide what is within reach and change no answer.
typedef struct {
    int64_t search_limit; // the most nodes for one answer, or 0 for any number
    int64_t cache_mb;     // the most memory for a solver and its table together
    int64_t book;         // 1 to use the opening book, or 0
} Effort;

#define DEFAULT_EFFORT ((Effort){DEFAULT_SEARCH_LIMIT, DEFAULT_CACHE_MB, 1})

Effort engine_effort(const Engine *engine);
void engine_set_effort(Engine *engine, Effort effort);

// For a player whose moves no setting may stop or slow down, where all is in reach. Returns the
// effort to set again afterwards.
Effort engine_lift_limits(Engine *engine);

// Forgets what earlier searches found, so that what is within reach depends on the settings alone.
void engine_start_cold(Engine *engine, Rules rules);

// Says that the search limit was reached.
void engine_explain_limit(const Engine *engine, Fault *fault);
#define FAIL_AT_LIMIT(engine, fault) (engine_explain_limit(engine, fault), false)

// In all of these `side` is to move.
bool engine_value(Engine *engine, const Board *board, Side side, Value *value, Fault *fault);

// The same, with the search limit divided by `share`.
bool engine_value_within(Engine *engine, const Board *board, Side side, int share, Value *value,
                         Fault *fault);

// The values that a review found under the present settings. See review_memo.h.
bool engine_recall_review(Engine *engine, const Game *game, int8_t *values);
bool engine_keep_review(Engine *engine, const Game *game, const int8_t *values, Fault *fault);

// Plies to the end under best play, where the policy has distances.
bool engine_distance(Engine *engine, const Board *board, Side side, int *distance, Fault *fault);

// The moves of `perfect` and of `strong`, on an unfinished board.
bool engine_best_move(Engine *engine, const Board *board, Side side, Cell *cell, Fault *fault);
bool engine_advise(Engine *engine, const Board *board, Side side, Advice *advice, Fault *fault);

// On an unfinished board, where the policy has estimates. No setting changes them.
bool engine_estimate(Engine *engine, const Board *board, Side side, double *expected, Cell *cell,
                     Fault *fault);

// Short cuts for 3x3. The first gives a cell's number, or 0 after the end. The second gives the
// value and the distance before each move of a game, and at its end.
bool engine_best_number_3x3(Engine *engine, Board3x3 board, Side side, int *number, Fault *fault);
bool engine_solve_game_3x3(Engine *engine, const Game *game, int8_t *values, uint8_t *distances,
                           Fault *fault);

#endif
