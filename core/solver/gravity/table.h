// The gravity solver's transposition table. An entry holds its whole key, so a hit is never wrong:
//
//     | key | upper | lower | score |
//       56    1       1       6         bits
//
// The two flags say how the score bounds that of the side to move. With both, it is exact.
#ifndef TTT_SOLVER_GRAVITY_TABLE_H
#define TTT_SOLVER_GRAVITY_TABLE_H

#include "solver/cache.h"
#include "solver/gravity/score.h"

enum { DROP_WAYS = 7 };

typedef struct {
    uint64_t entries[DROP_WAYS];
    uint8_t work[DROP_WAYS]; // the bit length of the count of nodes that each entry took
} DropBucket;

_Static_assert(sizeof(DropBucket) == BUCKET_BYTES, "a bucket is one line of the cache");

// An entry without its key. It is 0 if nothing is known.
typedef uint8_t Bound;
enum { BOUND_SCORE = 63, LOWER_BOUND = 64, UPPER_BOUND = 128, DROP_KEY_SHIFT = 8 };

static inline Bound bound_of(Score score, int flags) {
    return (Bound)(flags | (score + SCORE_BEYOND));
}
static inline Score bound_score(Bound bound) { return (bound & BOUND_SCORE) - SCORE_BEYOND; }

static inline DropBucket *drop_bucket(const Cache *table, uint64_t key) {
    return cache_bucket(table, (uint32_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 32));
}

static inline uint64_t drop_entry_key(uint64_t entry) { return entry >> DROP_KEY_SHIFT; }

static inline Bound drop_table_find(const Cache *table, uint64_t key) {
    const uint64_t *entries = drop_bucket(table, key)->entries;
    uint64_t found = 0;
#pragma GCC unroll 7
    for (int way = 0; way < DROP_WAYS; way++)
        found = drop_entry_key(entries[way]) == key ? entries[way] : found;
    return (Bound)found;
}

// The way that has this key, or else the one that was least work. The least of some numbers is
// found without a branch, so each number has its way as its lowest digit.
static inline unsigned drop_way_to_replace(const DropBucket *bucket, uint64_t key) {
    enum { BASE = 8 };
    unsigned least = ~0U;
#pragma GCC unroll 7
    for (unsigned way = 0; way < DROP_WAYS; way++) {
        const bool is_same_key = drop_entry_key(bucket->entries[way]) == key;
        const unsigned number = (is_same_key ? 0 : 1U + bucket->work[way]) * BASE + way;
        least = number < least ? number : least;
    }
    return least % BASE;
}

static inline void drop_table_insert(const Cache *table, uint64_t entry, uint8_t work) {
    const uint64_t key = drop_entry_key(entry), flags = LOWER_BOUND | UPPER_BOUND;
    DropBucket *bucket = drop_bucket(table, key);
    const unsigned way = drop_way_to_replace(bucket, key);
    const uint64_t old = bucket->entries[way];
    const bool has_same_key_and_score = (old | flags) == (entry | flags);
    bucket->entries[way] = has_same_key_and_score ? entry | old : entry;
    bucket->work[way] = work;
}

static inline void rehash_drop_bucket(const Cache *table, const void *old) {
    const DropBucket *bucket = old;
    for (int way = 0; way < DROP_WAYS && bucket->entries[way]; way++)
        drop_table_insert(table, bucket->entries[way], bucket->work[way]);
}

static inline void drop_table_store(Cache *table, uint64_t key, Bound bound, int work) {
    enum { STORES_PER_BUCKET = 4 };
    cache_make_room(table, STORES_PER_BUCKET, rehash_drop_bucket);
    drop_table_insert(table, key << DROP_KEY_SHIFT | bound, (uint8_t)work);
}

#endif
