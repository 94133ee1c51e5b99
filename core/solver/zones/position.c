// A board as the zone solver sees it, and its key in the table.
#include "solver/zones/zones.h"

// ---- Sets of cells as 64-bit numbers.

static inline int direction_shift(Direction direction) {
    return direction_down(direction) * FRAME + direction_right(direction);
}

// The cells from which k cells in this direction stay on the board.
// For k = 3 on 4x3:
//
//     across     down       down and right   down and left
//     # # . .    # # # #    # # . .          . . # #
//     # # . .    . . . .    . . . .          . . . .
//     # # . .    . . . .    . . . .          . . . .
static Bitboard bits_line_starts(Rules rules, Direction direction) {
    assert(rules.k >= MIN_SIZE && rules.k <= FRAME);
    const int reach = rules.k - 1;
    const Bitboard starts = bits_rectangle(rules.width - (direction == DOWN ? 0 : reach),
                                           rules.height - (direction == ACROSS ? 0 : reach));
    return direction == DOWN_LEFT ? starts << (reach & (FRAME - 1)) : starts;
}

// Exchanges the bits under `mask` with those `distance` above them.
//
//     bits    a b c d e f g h
//     mask    0 0 1 1 0 0 1 1     distance 2
//     gives   c d a b g h e f
static Bitboard swap_bits(Bitboard bits, Bitboard mask, int distance) {
    const Bitboard differing = (bits ^ bits >> distance) & mask;
    return bits ^ differing ^ differing << distance;
}

// Each step turns the whole frame, and then slides the board back into its corner.
Bitboard bits_apply_symmetry(Rules rules, Symmetry symmetry, Bitboard bits) {
    if (symmetry & FLIP_COLUMNS) { // abcdefgh, badcfehg, dcbahgfe, hgfedcba
        bits = swap_bits(bits, UINT64_C(0x5555555555555555), 1);
        bits = swap_bits(bits, UINT64_C(0x3333333333333333), 2);
        bits = swap_bits(bits, UINT64_C(0x0F0F0F0F0F0F0F0F), 4) >> (FRAME - rules.width);
    }
    if (symmetry & FLIP_ROWS) bits = __builtin_bswap64(bits) >> FRAME * (FRAME - rules.height);
    if (symmetry & TRANSPOSE) {
        // a b  to  a c   in every block of 2x2 cells,
        // c d      b d   then with quarters of 4x4 blocks, and then of the whole frame
        bits = swap_bits(bits, UINT64_C(0x00AA00AA00AA00AA), 7);
        bits = swap_bits(bits, UINT64_C(0x0000CCCC0000CCCC), 14);
        bits = swap_bits(bits, UINT64_C(0x00000000F0F0F0F0), 28);
    }
    return bits;
}

static Bitboard bits_undo_symmetry(Rules rules, Symmetry symmetry, Bitboard bits) {
    const Bitboard transposed = bits_apply_symmetry(rules, symmetry & TRANSPOSE, bits);
    return bits_apply_symmetry(rules, symmetry & (FLIP_COLUMNS | FLIP_ROWS), transposed);
}

Bitboard bits_of_side(const Board *board, Side side) {
    assert(rules_fit_8x8(board->rules));
    Bitboard marks = 0;
    for (int row = 0; row < board->rules.height; row++)
        marks |= (Bitboard)board_row(board, side, row) << FRAME * row;
    return marks;
}

// ---- A board as the search sees it.

// Free of branches, because which lines survive cannot be predicted.
static inline Lines lines_after(const Lines *from, Bitboard own, Bitboard other,
                                Bitboard *storage) {
    Lines to = {.needs = storage};
    const Bitboard *needs = from->needs;
    for (int i = 0, count = from->count; i < count; i++) {
        const bool alive = !(needs[i] & other);
        const Bitboard need = bits_if(alive, needs[i] & ~own);
        storage[to.count] = need; // overwritten by the next line, unless this one is alive
        to.count += alive;
        to.live |= need;
        to.singles |= bits_if(!bits_several(need), need);
        to.doubles |= bits_if(!bits_several(bits_but_lowest(need)), need);
    }
    return to;
}

void position_after(const Position *from, Bitboard attacker, Bitboard defender, Position *to) {
    assert(!((attacker | defender) & (from->marks[ATTACKER] | from->marks[DEFENDER])));
    to->marks[ATTACKER] = from->marks[ATTACKER] | attacker;
    to->marks[DEFENDER] = from->marks[DEFENDER] | defender;
    Bitboard *storage = from->spare;
    to->lines[ATTACKER] = lines_after(&from->lines[ATTACKER], attacker, defender, storage);
    storage += to->lines[ATTACKER].count;
    to->lines[DEFENDER] = lines_after(&from->lines[DEFENDER], defender, attacker, storage);
    to->spare = storage + to->lines[DEFENDER].count;
}

void position_start(Position *position, const Board *board, Side attacker, Bitboard *storage) {
    Lines all = {.needs = storage};
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Bitboard line = 0;
        for (int i = 0; i < board->rules.k; i++)
            line |= (Bitboard)1 << i * direction_shift(direction);
        for (Bitboard starts = bits_line_starts(board->rules, direction); starts;)
            storage[all.count++] = line << bits_pop(&starts);
    }
    assert(all.count <= MAX_LINES);
    const Position empty = {.lines = {all, all}, .spare = storage + all.count};
    position_after(&empty, bits_of_side(board, attacker), bits_of_side(board, side_other(attacker)),
                   position);
}

// ---- The transposition table.

typedef struct {
    Bitboard attacker, defender, zone;
    uint32_t work; // nodes; 0 in an unused entry
    uint16_t game; // the rules and who moves
    uint8_t proof, width;
} TableEntry;

_Static_assert(2 * sizeof(TableEntry) == BUCKET_BYTES, "a bucket has two entries");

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

static TableEntry *bucket_of(const TranspositionTable *table, Bitboard attacker, Bitboard defender,
                             uint16_t game) {
    uint64_t hash = (attacker * UINT64_C(0xD6E8FEB86659FD93) + game) ^ defender;
    hash = (hash ^ hash >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    return transposition_bucket(table, (uint32_t)(hash >> 32));
}

static bool entry_is(const TableEntry *entry, Bitboard attacker, Bitboard defender, uint16_t game) {
    return entry->attacker == attacker && entry->defender == defender && entry->game == game;
}

bool transposition_find(const TranspositionTable *table, const TableKey *key, int width,
                        Proof *proof, Bitboard *zone) {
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
static void insert_entry(const TranspositionTable *table, const TableEntry *entry) {
    TableEntry *pair = bucket_of(table, entry->attacker, entry->defender, entry->game);
    int place = pair[1].work < pair[0].work ? 1 : 0;
    if (entry_is(&pair[1], entry->attacker, entry->defender, entry->game)) place = 1;
    if (entry_is(&pair[0], entry->attacker, entry->defender, entry->game)) place = 0;
    pair[place] = *entry;
}

static void rehash_pair(const TranspositionTable *table, const void *bucket) {
    const TableEntry *pair = bucket;
    for (int i = 0; i < 2; i++)
        if (pair[i].work) insert_entry(table, &pair[i]);
}

void transposition_store(TranspositionTable *table, const TableKey *key, int width, Proof proof,
                         Bitboard zone, uint64_t work) {
    transposition_make_room(table, 1, rehash_pair);
    zone = bits_apply_symmetry(key->rules, key->symmetry, zone & bits_of_board(key->rules));
    const uint32_t nodes = work < UINT32_MAX ? (uint32_t)work + 1 : UINT32_MAX;
    insert_entry(table, &(TableEntry){key->attacker, key->defender, zone, nodes, key->game,
                                      (uint8_t)proof, (uint8_t)width});
}
