// The transposition table: what the search has found, by position, however it was reached. An entry
// holds its whole key, so a hit is never wrong, and losing an entry costs only time.
#ifndef TTT_TRANSPOSITION_H
#define TTT_TRANSPOSITION_H

#include "game/symmetry.h"
#include "solver/proof.h"
#include "solver/zones/position.h"

#include <stddef.h>

typedef struct {
    Bitboard attacker, defender, zone;
    uint32_t work; // nodes; 0 in an unused entry
    uint16_t game; // the rules and who moves
    uint8_t proof, width;
} TableEntry;

typedef struct {
    TableEntry entries[2];
} Bucket;
_Static_assert(sizeof(Bucket) == 64, "a bucket fills one line of the processor's cache");

// It starts small and doubles within its memory, so an easy proof touches few pages.
typedef struct {
    Bucket *buckets;
    size_t size, capacity, stored;
} TranspositionTable;

// Positions that play alike share a key: the defender is given every cell that no live line runs
// through, and an early position is turned to its least image. `game` packs the rest:
//
//     | width | height | k | mover |
//       4 bits  4 bits   4   1
typedef struct {
    Bitboard attacker, defender;
    uint16_t game;
    Rules rules;
    Symmetry symmetry; // from the position to the image that is stored
} TableKey;

void transposition_start(TranspositionTable *table, void *memory, size_t bytes);
TableKey transposition_key(const Position *position, Rules rules, Role mover);

// A PROOF_UNSURE counts only if it came from a search at least this wide.
bool transposition_find(const TranspositionTable *table, const TableKey *key, int width,
                        Proof *proof, Bitboard *zone);
void transposition_store(TranspositionTable *table, const TableKey *key, int width, Proof proof,
                         Bitboard zone, uint64_t work);

#endif
