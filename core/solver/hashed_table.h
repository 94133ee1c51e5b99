// A transposition table for boards that are too large to be their own keys. An entry keeps 96 bits
// of hash, so a look-up takes one position for another with a chance below 1 in 10^20.
#ifndef TTT_HASHED_TABLE_H
#define TTT_HASHED_TABLE_H

#include "base/split_mix.h"
#include "game/rules.h"
#include "solver/cache.h"
#include "solver/proof.h"

typedef struct {
    uint64_t check;
    uint32_t place;
} Hash;

typedef struct {
    uint64_t check;
    uint32_t place;
    unsigned proof : 2, depth : 10;
    unsigned cell : 10; // the move that decided it
    unsigned work : 7;  // the bit length of its count of nodes; 0 in an unused entry
} HashedEntry;

enum { HASHED_WAYS = BUCKET_BYTES / sizeof(HashedEntry) };

// Adds a fact to a hash, or takes it away again.
static inline Hash hash_toggle(Hash hash, uint64_t fact) {
    const uint64_t bits = split_mix(fact);
    return (Hash){hash.check ^ bits, hash.place ^ (uint32_t)split_mix(bits)};
}

// The facts are numbered apart: marks, then who moves and attacks, then rules.
static inline Hash hash_with_mark(Hash hash, Side side, Cell cell) {
    return hash_toggle(hash, (uint64_t)cell << 1 | side);
}

static inline Hash hash_with_roles(Hash hash, Side mover, Side attacker) {
    return hash_toggle(hash, UINT64_C(1) << 20 | mover << 1 | attacker);
}

static inline Hash hash_of_rules(Rules rules) {
    const int packed = rules.width << 24 | rules.height << 16 | rules.k << 8 | rules.variant;
    return hash_toggle((Hash){0}, (uint64_t)packed);
}

// NULL if there is none.
const HashedEntry *hashed_table_find(const Cache *table, Hash hash);

// Whether an entry, which may be NULL, says what a search to this depth would.
static inline bool hashed_entry_settles(const HashedEntry *entry, int depth) {
    if (!entry) return false;
    if (entry->proof == PROOF_HELD) return true;
    return entry->proof == PROOF_WON ? (int)entry->depth <= depth : (int)entry->depth >= depth;
}

void hashed_table_store(Cache *table, Hash hash, Proof proof, int depth, Cell cell, uint64_t nodes);

#endif
