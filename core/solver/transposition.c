#include "solver/transposition.h"

#include <string.h>

// With more marks than this, a position is seldom another one's mirror image.
enum { SYMMETRIC_MARKS = 8, FIRST_BUCKETS = 512 };

void cache_start(Cache *cache, void *memory, size_t bytes) {
    // A bucket lies on one line of the CPU's cache. One is always given up for that, so that the
    // size, and with it a cold search's result, does not depend on the address.
    const size_t slack = -(uintptr_t)memory % sizeof(Bucket);
    const size_t capacity = bytes / sizeof(Bucket) - 1;
    size_t size = capacity;
    while (size >= 2 * FIRST_BUCKETS) size /= 2;
    *cache = (Cache){(Bucket *)((char *)memory + slack), size, capacity, 0};
    memset(cache->buckets, 0, size * sizeof(Bucket));
}

CacheKey cache_key(const Position *position, Rules rules, Role mover) {
    // Whoever has a cell on no live line, the game is the same. So those count as the defender's.
    const Cells attacker = position->marks[ATTACKER];
    const Cells defender = rules_cells(rules) & ~attacker & ~position_live(position);
    const uint16_t game =
        (uint16_t)(rules.width << 9 | rules.height << 5 | rules.k << 1 | (int)mover);
    CacheKey key = {attacker, defender, game, rules, 0};
    if (cells_count(attacker | position->marks[DEFENDER]) > SYMMETRIC_MARKS) return key;

    for (Symmetry symmetry = 1; symmetry < symmetry_count(rules); symmetry++) {
        const Cells image = symmetry_apply(rules, symmetry, attacker);
        if (image > key.attacker) continue;
        const Cells other = symmetry_apply(rules, symmetry, defender);
        if (image < key.attacker || other < key.defender)
            key = (CacheKey){image, other, game, rules, symmetry};
    }
    return key;
}

// Scales the hash to the size, so that doubling splits bucket i into 2i and 2i + 1.
static Bucket *bucket_of(const Cache *cache, Cells attacker, Cells defender, uint16_t game) {
    uint64_t hash = (attacker * UINT64_C(0xD6E8FEB86659FD93) + game) ^ defender;
    hash = (hash ^ hash >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    return &cache->buckets[(hash >> 32) * cache->size >> 32];
}

static bool entry_is(const CacheEntry *entry, Cells attacker, Cells defender, uint16_t game) {
    return entry->attacker == attacker && entry->defender == defender && entry->game == game;
}

bool cache_find(const Cache *cache, const CacheKey *key, int width, Proof *proof, Cells *zone) {
    const Bucket *bucket = bucket_of(cache, key->attacker, key->defender, key->game);
    for (const CacheEntry *entry = bucket->entries; entry < bucket->entries + 2; entry++) {
        if (!entry_is(entry, key->attacker, key->defender, key->game)) continue;
        *proof = (Proof)entry->proof;
        *zone = symmetry_undo(key->rules, key->symmetry, entry->zone);
        return *proof != PROOF_UNSURE || entry->width >= width;
    }
    return false;
}

// Keeps the one of the other two that was more work.
static void insert_entry(const Cache *cache, const CacheEntry *entry) {
    CacheEntry *pair = bucket_of(cache, entry->attacker, entry->defender, entry->game)->entries;
    const bool second = !entry_is(&pair[0], entry->attacker, entry->defender, entry->game) &&
                        (entry_is(&pair[1], entry->attacker, entry->defender, entry->game) ||
                         pair[1].work < pair[0].work);
    pair[second] = *entry;
}

// From the top down, so that no bucket is overwritten before it has moved.
static void grow_cache(Cache *cache) {
    size_t index = cache->size;
    cache->size *= 2;
    while (index-- > 0) {
        const Bucket old = cache->buckets[index];
        memset(&cache->buckets[2 * index], 0, 2 * sizeof old);
        for (int i = 0; i < 2; i++)
            if (old.entries[i].work) insert_entry(cache, &old.entries[i]);
    }
}

void cache_store(Cache *cache, const CacheKey *key, int width, Proof proof, Cells zone,
                 uint64_t work) {
    if (++cache->stored > cache->size && 2 * cache->size <= cache->capacity) grow_cache(cache);
    insert_entry(cache, &(CacheEntry){key->attacker, key->defender,
                                      symmetry_apply(key->rules, key->symmetry,
                                                     zone & rules_cells(key->rules)),
                                      work < UINT32_MAX ? (uint32_t)work + 1 : UINT32_MAX,
                                      key->game, (uint8_t)proof, (uint8_t)width});
}
