#include "solver/hashed_table.h"

#include "solver/table_memory.h"

#include <string.h>

void hashed_table_start(HashedTable *table, void *memory, size_t bytes) {
    enum { FIRST_BUCKETS = 256 };
    const TableMemory lines = table_memory_start(memory, bytes, FIRST_BUCKETS);
    *table = (HashedTable){lines.start, lines.size, lines.capacity, 0};
}

// Scales the hash to the size, so that doubling splits bucket i into 2i and 2i + 1.
static HashedEntry *hashed_bucket(const HashedTable *table, uint32_t place) {
    return table->buckets[(uint64_t)place * table->size >> 32].entries;
}

const HashedEntry *hashed_table_find(const HashedTable *table, Hash hash) {
    const HashedEntry *entries = hashed_bucket(table, hash.place);
    for (int i = 0; i < HASHED_WAYS; i++)
        if (entries[i].check == hash.check && entries[i].place == hash.place) return &entries[i];
    return NULL;
}

// Replaces the entry with the same hash, or else the one that was least work.
static void insert_hashed_entry(const HashedTable *table, HashedEntry entry) {
    HashedEntry *entries = hashed_bucket(table, entry.place), *least = entries;
    for (HashedEntry *old = entries; old < entries + HASHED_WAYS; old++) {
        if (old->check == entry.check && old->place == entry.place) {
            if (old->proof != PROOF_WON || entry.proof == PROOF_WON) *old = entry;
            return;
        }
        if (old->work < least->work) least = old;
    }
    *least = entry;
}

// From the top down, so that no bucket is overwritten before it has moved.
static void grow_hashed_table(HashedTable *table) {
    size_t index = table->size;
    table->size *= 2;
    while (index-- > 0) {
        const HashedBucket old = table->buckets[index];
        memset(&table->buckets[2 * index], 0, 2 * sizeof old);
        for (int i = 0; i < HASHED_WAYS; i++)
            if (old.entries[i].work) insert_hashed_entry(table, old.entries[i]);
    }
}

void hashed_table_store(HashedTable *table, Hash hash, Proof proof, int depth, Cell cell,
                        uint64_t nodes) {
    if (proof == PROOF_STOPPED) return;
    if (++table->stored > 2 * table->size && 2 * table->size <= table->capacity)
        grow_hashed_table(table);
    insert_hashed_entry(table, (HashedEntry){
                                   .check = hash.check,
                                   .place = hash.place,
                                   .proof = proof & 3,
                                   .depth = (unsigned)depth & 1023,
                                   .cell = cell & 1023U,
                                   .work = (unsigned)bit_length(nodes + 1) & 127,
                               });
}
