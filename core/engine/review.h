// Grading the moves of a game. Here a move's index counts from 0, and so does the position before
// it. Each question starts from an empty table, so that a review is the same whenever it is made.
#ifndef TTT_REVIEW_H
#define TTT_REVIEW_H

#include "engine/engine.h"

typedef enum { VERDICT_LOST, VERDICT_BLUNDER, VERDICT_MISTAKE, VERDICT_SLOW, VERDICT_GOOD } Verdict;

typedef struct {
    Game game;
    bool is_thorough; // the whole search limit goes to a position, and not the solver's share

    // Positions are valued when the first is needed, from the end backwards: late ones are easy,
    // and what they leave in the table helps with earlier ones. After one that is out of reach,
    // the rest get little effort or none.
    bool valued;
    int8_t values[MAX_CELLS + 1];     // for the side to move, or a mark for out of reach
    uint8_t distances[CELLS_3X3 + 1]; // on 3x3 only

    Board board; // the position that was last asked for
    int board_index;
} Review;

// Call it once `game` is filled in.
void review_start(Review *review);

// The position with this index. The next call changes it.
const Board *review_board(Review *review, int index);

// The result under best play from the position.
bool review_outcome(Review *review, Engine *engine, int index, Result *outcome, Fault *fault);

bool review_verdict(Review *review, Engine *engine, int index, Verdict *verdict, Fault *fault);
bool review_best_move(Review *review, Engine *engine, int index, Cell *cell, Fault *fault);

// Whether the legal moves differed in outcome.
bool review_is_critical(Review *review, Engine *engine, int index, bool *critical, Fault *fault);

// Of the side's moves that were not made in a lost position, how many kept the outcome.
bool review_accuracy(Review *review, Engine *engine, Side side, int *kept, int *graded,
                     Fault *fault);

// A share in whole numbers, so that sums do not depend on their order. 1 to 16 all divide it.
enum { CHANCE_UNIT = 720720 };

// A side's moves in the positions where the choice mattered.
typedef struct {
    int32_t critical, kept;
    int64_t kept_by_chance; // what random play would expect, in CHANCE_UNITs
    int32_t ungraded;       // moves for which some legal move's outcome is out of reach
} Decisions;

// Adds the side's moves to `decisions`.
bool review_decisions(Review *review, Engine *engine, Side side, Decisions *decisions,
                      Fault *fault);

const char *verdict_name(Verdict verdict);

#endif
