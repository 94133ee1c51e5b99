// The gravity solver's transposition table. An entry holds its whole key, so a hit is never wrong:
//
//     | key | work | bounds |
//       56    5      3         bits
//
// Work is the bit length of the count of nodes. The bounds are for the side to move.
#ifndef TTT_GRAVITY_TABLE_H
#define TTT_GRAVITY_TABLE_H

#include "game/value.h"
#include "solver/gravity/columns.h"

#include <stddef.h>

enum { DROP_WAYS = 8 };

typedef struct {
    uint64_t entries[DROP_WAYS];
} DropBucket;

typedef struct {
    DropBucket *buckets;
    size_t size, capacity, stored;
} DropTable;

// What the value is known to be, as a set: bit 0 rules out a loss, bit 1 a draw and bit 2 a win.
typedef uint8_t RuledOut;
enum { NOT_LOSS = 1, NOT_DRAW = 2, NOT_WIN = 4 };

void drop_table_start(DropTable *table, void *memory, size_t bytes);
void drop_table_grow(DropTable *table);

// Scales the hash to the size, so that doubling splits bucket i into 2i and 2i + 1.
static inline DropBucket *drop_bucket(const DropTable *table, uint64_t key) {
    return &table->buckets[(key * UINT64_C(0x9E3779B97F4A7C15) >> 32) * table->size >> 32];
}

static inline RuledOut drop_table_find(const DropTable *table, uint64_t key) {
    const DropBucket *bucket = drop_bucket(table, key);
    uint64_t found = 0;
#pragma GCC unroll 8
    for (int i = 0; i < DROP_WAYS; i++)
        found = bucket->entries[i] >> 8 == key ? bucket->entries[i] : found;
    return found & 7;
}

// Adds to the entry with the same key, or else replaces the one that was least work.
static inline void drop_table_insert(const DropTable *table, uint64_t entry) {
    uint64_t *entries = drop_bucket(table, entry >> 8)->entries;
    unsigned least = ~0U; // the work, and below it the index
#pragma GCC unroll 8
    for (unsigned i = 0; i < DROP_WAYS; i++) {
        const unsigned work = entries[i] >> 8 == entry >> 8 ? 0 : 8 + (entries[i] & 0xF8);
        least = (work | i) < least ? work | i : least;
    }
    entries[least % 8] = least < 8 ? entry | (entries[least] & 7) : entry;
}

static inline void drop_table_store(DropTable *table, uint64_t key, RuledOut ruled_out, int work) {
    if (++table->stored > 5 * table->size && 2 * table->size <= table->capacity)
        drop_table_grow(table);
    drop_table_insert(table, key << 8 | (uint64_t)(work < 31 ? work : 31) << 3 | ruled_out);
}

#endif
