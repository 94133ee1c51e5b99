// The values of the positions of games that have been reviewed. Reports go through a game once for
// each side, and one report often follows another. A review depends only on the game and on the
// effort, so remembering it changes no answer.
#ifndef TTT_REVIEW_MEMO_H
#define TTT_REVIEW_MEMO_H

#include "base/key_set.h"
#include "engine/engine.h"

typedef struct {
    Effort effort;  // of all the reviews
    int refused;    // reviews, for lack of room, since one was last recalled
    KeySet reviews; // each key is a game
    Buffer values;  // of all reviews, one after another
    Buffer starts;  // a size_t for each review: where it starts in `values`
} ReviewMemo;

ReviewMemo review_memo_start(const Callbacks *callbacks);
void review_memo_free(ReviewMemo *memo);

// In both, `values` has one for each position, so one more than the game has plies. Recalling is
// false if the memo lacks the review. Keeping is for such a review, and is false if memory ran out.
bool review_memo_recall(ReviewMemo *memo, const Game *game, Effort effort, int8_t *values);
bool review_memo_keep(ReviewMemo *memo, const Game *game, Effort effort, const int8_t *values);

#endif
