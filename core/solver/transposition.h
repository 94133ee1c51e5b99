// What the search has found, by position. An entry holds its whole position, so a hit is never
// wrong, and losing one costs only time.
#ifndef TTT_CACHE_H
#define TTT_CACHE_H

#include "solver/position.h"
#include "game/symmetry.h"

#include <stddef.h>

// PROOF_UNSURE: no win was found, but not all of the attacker's moves were tried.
typedef enum { PROOF_UNSURE, PROOF_WON, PROOF_HELD, PROOF_STOPPED } Proof;

typedef struct {
    Cells attacker, defender, zone;
    uint32_t work; // nodes; 0 in an unused entry
    uint16_t game; // the rules and who moves
    uint8_t proof, width;
} CacheEntry;

typedef struct {
    CacheEntry entries[2];
} Bucket;

// It starts small and doubles within its memory, so an easy proof touches few pages.
typedef struct {
    Bucket *buckets;
    size_t size, capacity, stored;
} Cache;

typedef struct {
    Cells attacker, defender;
    uint16_t game;
    Rules rules;
    Symmetry symmetry; // from the position to the image that is stored
} CacheKey;

void cache_start(Cache *cache, void *memory, size_t bytes);
CacheKey cache_key(const Position *position, Rules rules, Role mover);

// A PROOF_UNSURE counts only if it came from a search at least this wide.
bool cache_find(const Cache *cache, const CacheKey *key, int width, Proof *proof, Cells *zone);
void cache_store(Cache *cache, const CacheKey *key, int width, Proof proof, Cells zone,
                 uint64_t work);

#endif
