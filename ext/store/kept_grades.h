// The table ttt_grades. A row holds the complete review of some moves at one effort, which is the
// search limit. 3x3 games have none, since the engine knows them at once.
#ifndef TTT_STORE_KEPT_GRADES_H
#define TTT_STORE_KEPT_GRADES_H

#include "engine/review.h"
#include "glue/call.h"

// Starts the review from the sound row of the greatest effort. `effort` is 0 if there is none.
bool kept_grades_recall(Call *call, Review *review, int64_t *effort);

static inline bool start_review_from_store(Call *call, Review *review) {
    int64_t effort;
    review_start(review);
    return rules_are_3x3(review->game.board.rules) || kept_grades_recall(call, review, &effort);
}

// Replaces the rows of up to that effort.
bool kept_grades_keep(Call *call, const Review *review, int64_t effort);

#endif
