// Remembers the values of the positions of games that have been reviewed.
#include "engine/engine.h"

// Its bytes up to the last move are the key.
typedef struct {
    Rules rules;
    int32_t first;
    Cell moves[MAX_CELLS];
} ReviewKey;

_Static_assert(offsetof(ReviewKey, moves) == sizeof(Rules) + sizeof(int32_t),
               "a key has no padding, whose bytes could differ");

// Returns the key's size.
static size_t make_review_key(const Game *game, ReviewKey *key) {
    const size_t move_bytes = (size_t)game->plies * sizeof(Cell);
    *key = (ReviewKey){.rules = game->board.rules, .first = (int32_t)game->first};
    memcpy(key->moves, game->moves, move_bytes);
    return offsetof(ReviewKey, moves) + move_bytes;
}

static bool is_same_effort(Effort a, Effort b) { return memcmp(&a, &b, sizeof a) == 0; }

// With room to grow and its indexes, the memo then has about an eighth of cache_mb.
static bool is_memo_full(const ReviewMemo *memo) {
    enum { BYTES_PER_CACHE_MB = 64 * 1024, INDEX_BYTES = 32 };
    const size_t used =
        memo->reviews.text.size + memo->values.size + INDEX_BYTES * (size_t)memo->reviews.count;
    return used >= BYTES_PER_CACHE_MB * (size_t)memo->effort.cache_mb;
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
    memo->refused = 0;
}

bool review_memo_recall(ReviewMemo *memo, const Game *game, Effort effort, int8_t *values) {
    ReviewKey key;
    const size_t key_size = make_review_key(game, &key);
    const int number = key_set_find(&memo->reviews, &key, key_size);
    if (number < 0 || !is_same_effort(memo->effort, effort)) return false;
    memo->refused = 0;
    const size_t *starts = (const size_t *)memo->starts.bytes;
    memcpy(values, memo->values.bytes + starts[number], (size_t)game->plies + 1);
    return true;
}

bool review_memo_keep(ReviewMemo *memo, const Game *game, Effort effort, const int8_t *values) {
    ReviewKey key;
    const size_t key_size = make_review_key(game, &key);
    // Reports go through the games in order, so to make room would be to drop just what the next
    // one starts with. A full memo keeps what it has, until that has long been of no use.
    enum { REFUSALS_PER_REVIEW = 4 };
    const bool is_stale = memo->refused > REFUSALS_PER_REVIEW * (int64_t)memo->reviews.count;
    if (is_stale || !is_same_effort(memo->effort, effort)) review_memo_free(memo);
    memo->effort = effort;
    assert(key_set_find(&memo->reviews, &key, key_size) < 0);
    if (is_memo_full(memo)) {
        memo->refused++;
        return true;
    }

    buffer_append(&memo->starts, &memo->values.size, sizeof memo->values.size);
    buffer_append(&memo->values, values, (size_t)game->plies + 1);
    const bool has_room = !memo->starts.failed && !memo->values.failed;
    if (has_room && key_set_add(&memo->reviews, &key, key_size) >= 0) return true;
    review_memo_free(memo);
    return false;
}
