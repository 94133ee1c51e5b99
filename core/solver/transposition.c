// The tables in which the solvers remember positions.
#include "solver/solver.h"

// One bucket is always given up for the alignment, so that the size, and with it a cold search's
// result, does not depend on the address.
void transposition_clear(TranspositionTable *cache) {
    assert(cache->bytes >= 2 * BUCKET_BYTES);
    cache->buckets = (char *)cache->memory + -(uintptr_t)cache->memory % BUCKET_BYTES;
    cache->size = cache->capacity = cache->bytes / BUCKET_BYTES - 1;
    while (cache->size >= 2 * cache->least_buckets) cache->size /= 2;
    cache->stores = 0;
    memset(cache->buckets, 0, cache->size * BUCKET_BYTES);
}

// From the top down, so that no bucket is overwritten before it has moved.
OUT_OF_LINE void transposition_grow(TranspositionTable *cache, Rehash *rehash) {
    size_t index = cache->size;
    cache->size *= 2;
    while (index-- > 0) {
        _Alignas(uint64_t) char old[BUCKET_BYTES];
        memcpy(old, cache->buckets + index * BUCKET_BYTES, BUCKET_BYTES);
        memset(cache->buckets + 2 * index * BUCKET_BYTES, 0, 2 * BUCKET_BYTES);
        rehash(cache, old);
    }
}

// ---- A transposition table for boards that are too large to be their own keys.

enum { HASHED_WAYS = BUCKET_BYTES / sizeof(HashedEntry) };

const HashedEntry *hashed_table_find(const TranspositionTable *table, Hash hash) {
    const HashedEntry *entries = transposition_bucket(table, hash.place);
    for (int i = 0; i < HASHED_WAYS; i++)
        if (entries[i].check == hash.check && entries[i].place == hash.place) return &entries[i];
    return NULL;
}

// Replaces the entry with the same hash, or else the one that was least work.
static void insert_hashed_entry(const TranspositionTable *table, HashedEntry entry) {
    HashedEntry *entries = transposition_bucket(table, entry.place), *least = entries;
    for (HashedEntry *old = entries; old < entries + HASHED_WAYS; old++) {
        if (old->check == entry.check && old->place == entry.place) {
            if (old->proof != PROOF_WON || entry.proof == PROOF_WON) *old = entry;
            return;
        }
        if (old->work < least->work) least = old;
    }
    *least = entry;
}

static void rehash_hashed_bucket(const TranspositionTable *table, const void *bucket) {
    const HashedEntry *entries = bucket;
    for (int i = 0; i < HASHED_WAYS; i++)
        if (entries[i].work) insert_hashed_entry(table, entries[i]);
}

void hashed_table_store(TranspositionTable *table, Hash hash, Proof proof, int depth, Cell cell,
                        uint64_t nodes) {
    if (proof == PROOF_STOPPED) return;
    transposition_make_room(table, HASHED_WAYS / 2, rehash_hashed_bucket);
    const unsigned work = (unsigned)bit_length(nodes + 1);
    insert_hashed_entry(table, (HashedEntry){hash.check, hash.place, proof & 3,
                                             (unsigned)depth & 1023, cell & 1023U, work & 127});
}
