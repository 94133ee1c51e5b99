// Grading the moves of a game. Here a move's index counts from 0, and so does the position before
// it. Each question starts from an empty table, so that a review is the same whenever it is made.
#ifndef TTT_REVIEW_H
#define TTT_REVIEW_H

#include "engine/engine.h"

typedef enum { VERDICT_LOST, VERDICT_BLUNDER, VERDICT_MISTAKE, VERDICT_SLOW, VERDICT_GOOD } Verdict;

// What a review can find out about a position, beside its value. Each is a number from 0.
typedef enum {
    FINDING_BEST,     // the Cell of `perfect`
    FINDING_KEEPING,  // how many legal moves keep the value
    FINDING_CRITICAL, // 1 if some do not
    FINDING_GUESS,    // the Cell that an estimate likes best
    FINDING_EXPECTED, // an estimated Expectation, for the side to move
    FINDINGS,
} Finding;

enum { NOT_SOUGHT = -2, NOT_FOUND = -1, OUT_OF_REACH = VALUE_WIN + 1 };

// An expected score in 200ths. A proved one is 0, 100 or 200, and an estimate is odd.
typedef int Expectation;
enum { SURE_WIN = 200 };

typedef struct {
    Game game;
    int opening;      // the plies that were set, for which nobody is blamed or credited
    bool is_thorough; // the whole search limit goes to a position, and not the solver's share

    // Positions are valued when the first is needed, from the end backwards: late ones are easy,
    // and what they leave in the table helps with earlier ones. After one that is out of reach,
    // the rest get little effort or none.
    bool valued;
    int8_t values[MAX_CELLS + 1];     // for the side to move, or OUT_OF_REACH
    uint8_t distances[CELLS_3X3 + 1]; // on 3x3 only

    bool has_findings; // or else the array is not yet filled with NOT_SOUGHT
    int16_t findings[MAX_CELLS + 1][FINDINGS];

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

// The verdict by outcomes alone, which is never `slow`. Every accuracy is a count of these.
bool review_grade(Review *review, Engine *engine, int index, Verdict *verdict, Fault *fault);

// How many legal moves kept the outcome, in a position that was not lost.
bool review_count_keeping(Review *review, Engine *engine, int index, int *keeping, Fault *fault);

// These two give what is proved, and otherwise an estimate. The second is for the side to move, and
// fails at the limit only where the policy has no estimates.
bool review_advice(Review *review, Engine *engine, int index, Cell *cell, Fault *fault);
bool review_expectation(Review *review, Engine *engine, int index, Expectation *expected,
                        Fault *fault);

// Seeks all that the reports ask for. What `earlier` has proved of the same game stays proved,
// unless it is NULL.
bool review_complete(Review *review, Engine *engine, const Review *earlier, Fault *fault);

const char *verdict_name(Verdict verdict);

#endif
