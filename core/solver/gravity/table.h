// The gravity solver's transposition table. An entry holds its whole key, so a hit is never wrong:
//
//     | key | work | bounds |
//       56    5      3         bits
//
// Work is the bit length of the count of nodes. The bounds are for the side to move.
#ifndef TTT_GRAVITY_TABLE_H
#define TTT_GRAVITY_TABLE_H

#include "game/value.h"
#include "solver/cache.h"

enum { DROP_WAYS = BUCKET_BYTES / sizeof(uint64_t) };
enum { DROP_KEY_SHIFT = 8, DROP_WORK_SHIFT = 3, DROP_MOST_WORK = 31, DROP_BOUNDS_MASK = 7 };

// What the value is known to be, as a set: bit 0 rules out a loss, bit 1 a draw and bit 2 a win.
typedef uint8_t RuledOut;
enum { NOT_LOSS = 1, NOT_DRAW = 2, NOT_WIN = 4 };

static inline uint64_t *drop_bucket(const Cache *table, uint64_t key) {
    return cache_bucket(table, (uint32_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 32));
}

static inline uint64_t drop_entry_key(uint64_t entry) { return entry >> DROP_KEY_SHIFT; }

static inline RuledOut drop_table_find(const Cache *table, uint64_t key) {
    const uint64_t *entries = drop_bucket(table, key);
    uint64_t found = 0;
#pragma GCC unroll 8
    for (int way = 0; way < DROP_WAYS; way++)
        found = drop_entry_key(entries[way]) == key ? entries[way] : found;
    return found & DROP_BOUNDS_MASK;
}

// The way that has this key, or else the one that was least work. The least of some numbers is
// found without a branch, so each number has its way as its lowest digit.
static inline unsigned drop_way_to_replace(const uint64_t *entries, uint64_t key) {
    unsigned least = ~0U;
#pragma GCC unroll 8
    for (unsigned way = 0; way < DROP_WAYS; way++) {
        const unsigned work = entries[way] >> DROP_WORK_SHIFT & DROP_MOST_WORK;
        const unsigned worth = drop_entry_key(entries[way]) == key ? 0 : 1 + work;
        const unsigned number = worth * DROP_WAYS + way;
        least = number < least ? number : least;
    }
    return least % DROP_WAYS;
}

static inline void drop_table_insert(const Cache *table, uint64_t entry) {
    const uint64_t key = drop_entry_key(entry);
    uint64_t *entries = drop_bucket(table, key);
    uint64_t *slot = &entries[drop_way_to_replace(entries, key)];
    const bool is_same_key = drop_entry_key(*slot) == key;
    *slot = is_same_key ? entry | (*slot & DROP_BOUNDS_MASK) : entry;
}

static inline void rehash_drop_bucket(const Cache *table, const void *bucket) {
    const uint64_t *entries = bucket;
    for (int way = 0; way < DROP_WAYS && entries[way]; way++)
        drop_table_insert(table, entries[way]);
}

static inline void drop_table_store(Cache *table, uint64_t key, RuledOut ruled_out, int work) {
    enum { STORES_PER_BUCKET = 5 };
    const uint64_t capped_work = (uint64_t)(work < DROP_MOST_WORK ? work : DROP_MOST_WORK);
    cache_make_room(table, STORES_PER_BUCKET, rehash_drop_bucket);
    drop_table_insert(table, key << DROP_KEY_SHIFT | capped_work << DROP_WORK_SHIFT | ruled_out);
}

#endif
