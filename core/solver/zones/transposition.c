#include "solver/zones/transposition.h"

// With more marks than this, a position is seldom another one's mirror image.
enum { SYMMETRIC_MARKS = 8 };

TableKey transposition_key(const Position *position, Rules rules, Role mover) {
    // Whoever has a cell on no live line, the game is the same. So those count as the defender's.
    const Bitboard attacker = position->marks[ATTACKER];
    const Bitboard defender = bits_of_board(rules) & ~attacker & ~position_live(position);
    const uint16_t game =
        (uint16_t)(rules.width << 9 | rules.height << 5 | rules.k << 1 | (int)mover);
    TableKey key = {attacker, defender, game, rules, 0};
    if (bits_count(attacker | position->marks[DEFENDER]) > SYMMETRIC_MARKS) return key;

    for (Symmetry symmetry = 1; symmetry < symmetry_count(rules); symmetry++) {
        const Bitboard image = bits_apply_symmetry(rules, symmetry, attacker);
        if (image > key.attacker) continue;
        const Bitboard other = bits_apply_symmetry(rules, symmetry, defender);
        if (image < key.attacker || other < key.defender)
            key = (TableKey){image, other, game, rules, symmetry};
    }
    return key;
}

static TableEntry *bucket_of(const Cache *table, Bitboard attacker, Bitboard defender,
                             uint16_t game) {
    uint64_t hash = (attacker * UINT64_C(0xD6E8FEB86659FD93) + game) ^ defender;
    hash = (hash ^ hash >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    return cache_bucket(table, (uint32_t)(hash >> 32));
}

static bool entry_is(const TableEntry *entry, Bitboard attacker, Bitboard defender, uint16_t game) {
    return entry->attacker == attacker && entry->defender == defender && entry->game == game;
}

bool transposition_find(const Cache *table, const TableKey *key, int width, Proof *proof,
                        Bitboard *zone) {
    const TableEntry *pair = bucket_of(table, key->attacker, key->defender, key->game);
    for (const TableEntry *entry = pair; entry < pair + 2; entry++) {
        if (!entry_is(entry, key->attacker, key->defender, key->game)) continue;
        *proof = (Proof)entry->proof;
        *zone = bits_undo_symmetry(key->rules, key->symmetry, entry->zone);
        return *proof != PROOF_UNSURE || entry->width >= width;
    }
    return false;
}

// Replaces the entry with the same key, or else the one that was less work.
static void insert_entry(const Cache *table, const TableEntry *entry) {
    TableEntry *pair = bucket_of(table, entry->attacker, entry->defender, entry->game);
    int place = pair[1].work < pair[0].work ? 1 : 0;
    if (entry_is(&pair[1], entry->attacker, entry->defender, entry->game)) place = 1;
    if (entry_is(&pair[0], entry->attacker, entry->defender, entry->game)) place = 0;
    pair[place] = *entry;
}

static void rehash_pair(const Cache *table, const void *bucket) {
    const TableEntry *pair = bucket;
    for (int i = 0; i < 2; i++)
        if (pair[i].work) insert_entry(table, &pair[i]);
}

void transposition_store(Cache *table, const TableKey *key, int width, Proof proof, Bitboard zone,
                         uint64_t work) {
    cache_make_room(table, 1, rehash_pair);
    const TableEntry entry = {
        .attacker = key->attacker,
        .defender = key->defender,
        .zone = bits_apply_symmetry(key->rules, key->symmetry, zone & bits_of_board(key->rules)),
        .work = work < UINT32_MAX ? (uint32_t)work + 1 : UINT32_MAX,
        .game = key->game,
        .proof = (uint8_t)proof,
        .width = (uint8_t)width,
    };
    insert_entry(table, &entry);
}
