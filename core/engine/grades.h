// A side's moves, summed over any number of games. ttt_skill and ttt_ratings both come from here.
#ifndef TTT_ENGINE_GRADES_H
#define TTT_ENGINE_GRADES_H

#include "engine/review.h"

// Each takes more search than the one before.
typedef enum { GRADES_OF_VERDICTS, GRADES_OF_DECISIONS, GRADES_OF_LOSSES, GRADE_KINDS } GradeKind;

// A share in whole numbers, so that sums do not depend on their order. 1 to 16 all divide it.
enum { CHANCE_UNIT = 720720 };

// All zero to begin with.
typedef struct {
    // Verdicts. Moves in lost positions are in none of the first three.
    int64_t accurate, mistakes, blunders, ungraded;
    int64_t win_chances, missed_wins, block_chances, missed_blocks;

    // Decisions: the moves where the choice mattered.
    int64_t critical, kept;
    int64_t kept_by_chance; // what random play would expect, in CHANCE_UNITs
    int64_t undecided;      // moves for which some legal move's outcome is out of reach

    // Losses, which rest on estimates.
    int64_t estimated, given_away; // moves, and the sum of the Expectations that they lost
} Grades;

bool grades_add(Grades *grades, GradeKind kind, Review *review, Engine *engine, Side side,
                Fault *fault);

// How much expected score the move with this index gave away.
bool move_loss(Review *review, Engine *engine, int index, Expectation *loss, Fault *fault);

#endif
