#include "engine/review_memo.h"

#include <string.h>

// Past this many bytes of keys, which is about 3,000 games of 25 plies, the memo starts afresh.
enum { MOST_KEY_BYTES = 256 * 1024 };

// Its bytes up to the last move are the key.
typedef struct {
    Effort effort;
    Rules rules;
    int32_t first;
    Cell moves[MAX_CELLS];
} ReviewKey;

_Static_assert(offsetof(ReviewKey, moves) == sizeof(Effort) + sizeof(Rules) + sizeof(int32_t),
               "a key has no padding, whose bytes could differ");

// Returns the key's size.
static size_t make_review_key(const Game *game, Effort effort, ReviewKey *key) {
    const size_t move_bytes = (size_t)game->plies * sizeof(Cell);
    *key = (ReviewKey){.effort = effort, .rules = game->board.rules, .first = (int32_t)game->first};
    memcpy(key->moves, game->moves, move_bytes);
    return offsetof(ReviewKey, moves) + move_bytes;
}

ReviewMemo review_memo_start(const Callbacks *callbacks) {
    const Buffer empty = {.callbacks = callbacks};
    return (ReviewMemo){.reviews = key_set_start(callbacks), .values = empty, .starts = empty};
}

// It is then empty, and can be used again.
void review_memo_free(ReviewMemo *memo) {
    key_set_free(&memo->reviews);
    buffer_free(&memo->values);
    buffer_free(&memo->starts);
}

bool review_memo_recall(const ReviewMemo *memo, const Game *game, Effort effort, int8_t *values) {
    ReviewKey key;
    const size_t key_size = make_review_key(game, effort, &key);
    const int number = key_set_find(&memo->reviews, &key, key_size);
    if (number < 0) return false;
    const size_t *starts = (const size_t *)memo->starts.bytes;
    memcpy(values, memo->values.bytes + starts[number], (size_t)game->plies + 1);
    return true;
}

bool review_memo_keep(ReviewMemo *memo, const Game *game, Effort effort, const int8_t *values) {
    ReviewKey key;
    const size_t key_size = make_review_key(game, effort, &key);
    assert(key_set_find(&memo->reviews, &key, key_size) < 0);
    if (memo->reviews.text.size + key_size > MOST_KEY_BYTES) review_memo_free(memo);

    buffer_append(&memo->starts, &memo->values.size, sizeof memo->values.size);
    buffer_append(&memo->values, values, (size_t)game->plies + 1);
    const bool has_room = !memo->starts.failed && !memo->values.failed;
    if (has_room && key_set_add(&memo->reviews, &key, key_size) >= 0) return true;
    review_memo_free(memo);
    return false;
}
