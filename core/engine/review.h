// Grading the moves of a game. Here a move's index counts from 0.
#ifndef TTT_REVIEW_H
#define TTT_REVIEW_H

#include "engine/engine.h"
#include "game/game.h"

typedef enum { VERDICT_LOST, VERDICT_BLUNDER, VERDICT_MISTAKE, VERDICT_SLOW, VERDICT_GOOD } Verdict;

// Positions are valued on demand and from the end backwards: late ones are easy, and what they
// leave in the cache helps with earlier ones. Once one is out of reach, so are all before it.
typedef struct {
    Game game;
    Board boards[MAX_CELLS + 1];  // before each move, and at the end
    int8_t values[MAX_CELLS + 1]; // of each board, for the side to move
    int valued_from;
    bool out_of_reach;
} Review;

// Call it once `game` is filled in.
void review_start(Review *review);

// The result under best play from boards[index].
bool review_outcome(Review *review, Engine *engine, int index, Result *outcome, Fault *fault);

bool review_verdict(Review *review, Engine *engine, int index, Verdict *verdict, Fault *fault);
bool review_best_move(Review *review, Engine *engine, int index, Cell *cell, Fault *fault);

// Whether the moves on offer differed in outcome.
bool review_is_critical(Review *review, Engine *engine, int index, bool *critical, Fault *fault);

bool review_missed_win(const Review *review, int index);
bool review_missed_block(const Review *review, int index);

// Of the side's moves that were not made in a lost position, how many kept the outcome.
bool review_accuracy(Review *review, Engine *engine, Side side, int *kept, int *graded,
                     Fault *fault);

const char *verdict_name(Verdict verdict);

#endif
