// Remembers the values of the positions of games that have been reviewed.
#include "engine/engine.h"

// Its bytes up to the last move are the key, so it has no padding before them.
typedef struct {
    Effort effort;
    Rules rules;
    int32_t first;
    Cell moves[MAX_CELLS];
} ReviewKey;

// With room to grow and its indexes, the memo then has about an eighth of cache_mb.
static bool is_memo_full(const ReviewMemo *memo, Effort effort) {
    enum { BYTES_PER_CACHE_MB = 64 * 1024, INDEX_BYTES = 32 };
    const size_t indexes = INDEX_BYTES * (size_t)memo->reviews.count;
    return memo->reviews.text.size + memo->values.size + indexes >=
           BYTES_PER_CACHE_MB * (size_t)effort.cache_mb;
}

// Reports go through the games in order, so to make room would be to drop just what the next one
// starts with. A full memo keeps what it has, until that has long been of no use.
int8_t *review_memo_find(ReviewMemo *memo, const Game *game, Effort effort) {
    enum { REFUSALS_PER_REVIEW = 4 };
    ReviewKey key = {effort, game->board.rules, (int32_t)game->first, {0}};
    memcpy(key.moves, game->moves, (size_t)game->plies * sizeof(Cell));
    const Span bytes = {(const char *)&key, (const char *)(key.moves + game->plies)};
    if (memo->arena.failed || memo->refused >= REFUSALS_PER_REVIEW * memo->reviews.count) {
        arena_free(&memo->arena);
        *memo = (ReviewMemo){memo->arena, key_set_start(&memo->arena, sizeof(size_t)),
                             .values.arena = &memo->arena};
    }
    size_t *start = key_set_record(&memo->reviews, key_set_find(&memo->reviews, bytes));
    memo->refused = start ? 0 : memo->refused + is_memo_full(memo, effort);
    if (!start && !is_memo_full(memo, effort)) {
        static const int8_t zeros[MAX_CELLS + 2];
        const size_t end = memo->values.size;
        buffer_append(&memo->values, span_of_bytes(zeros, (size_t)game->plies + 2));
        start = key_set_record(&memo->reviews, key_set_add(&memo->reviews, bytes));
        if (start) *start = end;
    }
    return start ? (int8_t *)memo->values.bytes + *start : NULL;
}
