// The memory of a transposition table: buckets that each lie on one line of the processor's cache.
// It starts with few of them and doubles their number as it fills, so an easy proof touches few
// pages. What a bucket holds is up to the solver.
#ifndef TTT_CACHE_H
#define TTT_CACHE_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BUCKET_BYTES = 64 };

// Fill in the first group, and then call cache_clear.
typedef struct {
    void *memory;
    size_t bytes, least_buckets;

    char *buckets;
    size_t size, capacity; // in buckets: those that are in use, and all
    size_t stores;
} Cache;

void cache_clear(Cache *cache);

// Scales the hash to the size, so that doubling splits bucket i into 2i and 2i + 1.
static inline void *cache_bucket(const Cache *cache, uint32_t hash) {
    return cache->buckets + BUCKET_BYTES * ((uint64_t)hash * cache->size >> 32);
}

// Inserts the entries of a bucket again, after the cache has grown.
typedef void Rehash(const Cache *cache, const void *bucket);
void cache_grow(Cache *cache, Rehash *rehash);

// Call it before each store. It grows the cache after so many stores for each bucket.
static inline void cache_make_room(Cache *cache, size_t stores_per_bucket, Rehash *rehash) {
    const bool is_crowded = ++cache->stores > stores_per_bucket * cache->size;
    if (is_crowded && 2 * cache->size <= cache->capacity) cache_grow(cache, rehash);
}

static inline int bit_length(uint64_t number) {
    assert(number > 0);
    return 64 - __builtin_clzll(number);
}

#endif
