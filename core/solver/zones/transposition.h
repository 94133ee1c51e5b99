// The transposition table: what the search has found, by position, however it was reached. An entry
// holds its whole key, so a hit is never wrong, and losing an entry costs only time.
#ifndef TTT_TRANSPOSITION_H
#define TTT_TRANSPOSITION_H

#include "game/symmetry.h"
#include "solver/cache.h"
#include "solver/proof.h"
#include "solver/zones/position.h"

typedef struct {
    Bitboard attacker, defender, zone;
    uint32_t work; // nodes; 0 in an unused entry
    uint16_t game; // the rules and who moves
    uint8_t proof, width;
} TableEntry;

_Static_assert(2 * sizeof(TableEntry) == BUCKET_BYTES, "a bucket has two entries");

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

TableKey transposition_key(const Position *position, Rules rules, Role mover);

// A PROOF_UNSURE counts only if it came from a search at least this wide.
bool transposition_find(const Cache *table, const TableKey *key, int width, Proof *proof,
                        Bitboard *zone);
void transposition_store(Cache *table, const TableKey *key, int width, Proof proof, Bitboard zone,
                         uint64_t work);

#endif
