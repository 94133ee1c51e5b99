#include "solver/cache.h"

#include <string.h>

// One bucket is always given up for the alignment, so that the size, and with it a cold search's
// result, does not depend on the address.
void cache_clear(Cache *cache) {
    assert(cache->bytes >= 2 * BUCKET_BYTES);
    cache->buckets = (char *)cache->memory + -(uintptr_t)cache->memory % BUCKET_BYTES;
    cache->size = cache->capacity = cache->bytes / BUCKET_BYTES - 1;
    while (cache->size >= 2 * cache->least_buckets) cache->size /= 2;
    cache->stores = 0;
    memset(cache->buckets, 0, cache->size * BUCKET_BYTES);
}

// From the top down, so that no bucket is overwritten before it has moved.
OUT_OF_LINE void cache_grow(Cache *cache, Rehash *rehash) {
    size_t index = cache->size;
    cache->size *= 2;
    while (index-- > 0) {
        _Alignas(uint64_t) char old[BUCKET_BYTES];
        memcpy(old, cache->buckets + index * BUCKET_BYTES, BUCKET_BYTES);
        memset(cache->buckets + 2 * index * BUCKET_BYTES, 0, 2 * BUCKET_BYTES);
        rehash(cache, old);
    }
}
