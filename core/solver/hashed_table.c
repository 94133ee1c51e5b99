#include "solver/hashed_table.h"

const HashedEntry *hashed_table_find(const Cache *table, Hash hash) {
    const HashedEntry *entries = cache_bucket(table, hash.place);
    for (int i = 0; i < HASHED_WAYS; i++)
        if (entries[i].check == hash.check && entries[i].place == hash.place) return &entries[i];
    return NULL;
}

// Replaces the entry with the same hash, or else the one that was least work.
static void insert_hashed_entry(const Cache *table, HashedEntry entry) {
    HashedEntry *entries = cache_bucket(table, entry.place), *least = entries;
    for (HashedEntry *old = entries; old < entries + HASHED_WAYS; old++) {
        if (old->check == entry.check && old->place == entry.place) {
            if (old->proof != PROOF_WON || entry.proof == PROOF_WON) *old = entry;
            return;
        }
        if (old->work < least->work) least = old;
    }
    *least = entry;
}

static void rehash_hashed_bucket(const Cache *table, const void *bucket) {
    const HashedEntry *entries = bucket;
    for (int i = 0; i < HASHED_WAYS; i++)
        if (entries[i].work) insert_hashed_entry(table, entries[i]);
}

void hashed_table_store(Cache *table, Hash hash, Proof proof, int depth, Cell cell,
                        uint64_t nodes) {
    if (proof == PROOF_STOPPED) return;
    cache_make_room(table, HASHED_WAYS / 2, rehash_hashed_bucket);
    insert_hashed_entry(table, (HashedEntry){
                                   .check = hash.check,
                                   .place = hash.place,
                                   .proof = proof & 3,
                                   .depth = (unsigned)depth & 1023,
                                   .cell = cell & 1023U,
                                   .work = (unsigned)bit_length(nodes + 1) & 127,
                               });
}
