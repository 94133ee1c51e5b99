// The search for Connect Four and boards of about its size: negamax with a null window.
#include "solver/gravity/gravity.h"

// In each column, the cells above the lowest of `discs`. Subtracting the bottom borrows up to it.
static inline Discs discs_above(Layout layout, Discs discs) {
    const Discs stops = discs | layout_spares(layout);
    return ~(stops ^ (stops - layout.bottom)) & layout_cells(layout);
}

// Adding the bottom to the discs marks the height of each column, above the mover's discs.
static inline uint64_t gravity_key(Layout layout, const GravityPosition *position) {
    enum { MIRRORED_DISCS = 12 }; // with more, a position is seldom another one's mirror image
    const uint64_t key = position->mover + position->taken + layout.bottom;
    if (__builtin_popcountll(position->taken) > MIRRORED_DISCS) return key;
    const int stride = layout.height + 1;
    uint64_t mirrored = 0;
    for (int column = 0; column < layout.width; column++)
        mirrored = mirrored << stride | (key >> column * stride & ((UINT64_C(1) << stride) - 1));
    return mirrored < key ? mirrored : key;
}

// ---- Decides a position without a search, where the side that waits can follow up: answer each
// move in the same column, and so take every second cell.
//
// clang-format off
//     o o o
//     x x x      The mover gets the cells marked x, and the follower those marked o.
//     o o o
//     x x x      A column with an odd number of free cells is paired with another such column:
//     ? o ?      if the mover takes the lowest cell (?) of one, the follower takes that of the
//     X x O      other. If the mover then has no line, it cannot win.
// clang-format on
//
// A column ends early at a threat of the follower, since the game ends there. Where the free cells
// are odd in number, the follower needs a threat that makes them even.

// Whether the mover completes a line in `movers` before the follower does in `followers`. It does
// not if its line lies right above one of the follower's, which is then complete first.
static inline bool has_line_first(Layout layout, Discs movers, Discs followers) {
    Discs lines = discs_line_starts(layout, movers, 1);
#pragma GCC unroll 3
    for (int direction = 0; direction < 3; direction++) {
        const int step = layout_step(layout, direction);
        const Discs below = discs_line_starts(layout, followers, step);
        lines |= discs_line_starts(layout, movers, step) & ~discs_above(layout, below);
    }
    return lines != 0;
}

// `flipped` has the cells of one column, or none, in which the follower takes the other rows.
static inline Score follow_up_with(Layout layout, const GravityPosition *position, Discs flipped) {
    const Discs playable = discs_playable(layout, position->taken);
    const Discs own_rows = (layout.tops ^ flipped) & layout_cells(layout);
    const Discs in_play = layout_cells(layout) & ~position->taken &
                          ~discs_above(layout, position->waiter_threats & own_rows);
    const Discs paired = playable & own_rows;
    const Discs movers = position->mover | (in_play & ~own_rows) | paired;
    const Discs followers = (position->mover ^ position->taken) | (in_play & own_rows & ~paired);

    // The mover gets one cell of the first pair. To save time, it is granted both of any other.
    const Discs first = paired & -paired, rest = paired ^ first, second = rest & -rest;
    if (has_line_first(layout, movers ^ first, followers)) return SCORE_BEYOND;
    if (paired && has_line_first(layout, movers ^ second, followers)) return SCORE_BEYOND;
    Discs lines = 0;
#pragma GCC unroll 3
    for (int direction = 0; direction < 3; direction++)
        lines |= discs_line_starts(layout, followers, layout_step(layout, direction));

    // At the latest, the follower wins with the last cell that is in play.
    const int never_played = gravity_free_count(layout, position) - __builtin_popcountll(in_play);
    return lines ? -score_of_win(never_played + 1) : 0;
}

// The most that the position can be worth to the mover.
static inline Score follow_up_bound(Layout layout, const GravityPosition *position) {
    if (position->waiter_threats & discs_playable(layout, position->taken)) return SCORE_BEYOND;
    if (gravity_free_count(layout, position) % 2 == 0) return follow_up_with(layout, position, 0);

    for (Discs threats = position->waiter_threats & ~layout.tops; threats;) {
        const Discs column = layout_column(layout, __builtin_ctzll(threats) / (layout.height + 1));
        const Score bound = follow_up_with(layout, position, column);
        if (bound != SCORE_BEYOND) return bound;
        threats &= ~column;
    }
    return SCORE_BEYOND;
}

static const DropWeights FOR_QUICK_WIN = {4, 0, 2, 17, 11, -126, 38, 11, 30, 31, 45};
static const DropWeights FOR_SLOW_LOSS = {19, 4, 2, 11, 10, -46, 43, 22, 55, 56, 20};

static inline const DropWeights *weights_for(Score beta) {
    if (beta > 1) return &FOR_QUICK_WIN;
    return beta < 0 ? &FOR_SLOW_LOSS : &FOR_OUTCOME;
}

// ---- The gravity solver's transposition table. An entry holds its whole key, so a hit is never
// wrong:
//
//     | key | upper | lower | score |
//       56    1       1       6         bits
//
// The two flags say how the score bounds that of the side to move. With both, it is exact.

enum { DROP_WAYS = 7 };

typedef struct {
    uint64_t entries[DROP_WAYS];
    uint8_t work[DROP_WAYS]; // the bit length of the count of nodes that each entry took
} DropBucket;

_Static_assert(sizeof(DropBucket) == BUCKET_BYTES, "a bucket is one line of the cache");

// An entry without its key. It is 0 if nothing is known.
typedef uint8_t Bound;
enum { BOUND_SCORE = 63, LOWER_BOUND = 64, UPPER_BOUND = 128, DROP_KEY_SHIFT = 8 };

static inline Bound bound_of(Score score, int flags) {
    return (Bound)(flags | (score + SCORE_BEYOND));
}
static inline Score bound_score(Bound bound) { return (bound & BOUND_SCORE) - SCORE_BEYOND; }

static inline uint32_t drop_hash(uint64_t key) {
    return (uint32_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 32);
}

static inline DropBucket *drop_bucket(const TranspositionTable *table, uint64_t key) {
    return transposition_bucket(table, drop_hash(key));
}

static inline uint64_t drop_entry_key(uint64_t entry) { return entry >> DROP_KEY_SHIFT; }

static inline Bound drop_table_find(const TranspositionTable *table, uint64_t key) {
    const uint64_t *entries = drop_bucket(table, key)->entries;
    uint64_t found = 0;
#pragma GCC unroll 7
    for (int way = 0; way < DROP_WAYS; way++)
        found = drop_entry_key(entries[way]) == key ? entries[way] : found;
    return (Bound)found;
}

// The way that has this key, or else the one that was least work. The least of some numbers is
// found without a branch, so each number has its way as its lowest digit.
static inline unsigned drop_way_to_replace(const DropBucket *bucket, uint64_t key) {
    enum { BASE = 8 };
    unsigned least = ~0U;
#pragma GCC unroll 7
    for (unsigned way = 0; way < DROP_WAYS; way++) {
        const bool is_same_key = drop_entry_key(bucket->entries[way]) == key;
        const unsigned number = (is_same_key ? 0 : 1U + bucket->work[way]) * BASE + way;
        least = number < least ? number : least;
    }
    return least % BASE;
}

static inline void drop_table_insert(const TranspositionTable *table, uint64_t entry,
                                     uint8_t work) {
    const uint64_t key = drop_entry_key(entry), flags = LOWER_BOUND | UPPER_BOUND;
    DropBucket *bucket = drop_bucket(table, key);
    const unsigned way = drop_way_to_replace(bucket, key);
    const uint64_t old = bucket->entries[way];
    const bool has_same_key_and_score = (old | flags) == (entry | flags);
    bucket->entries[way] = has_same_key_and_score ? entry | old : entry;
    bucket->work[way] = work;
}

static inline void rehash_drop_bucket(const TranspositionTable *table, const void *old) {
    const DropBucket *bucket = old;
    for (int way = 0; way < DROP_WAYS && bucket->entries[way]; way++)
        drop_table_insert(table, bucket->entries[way], bucket->work[way]);
}

static inline void drop_table_store(TranspositionTable *table, uint64_t key, Bound bound,
                                    int work) {
    enum { STORES_PER_BUCKET = 4 };
    transposition_make_room(table, STORES_PER_BUCKET, rehash_drop_bucket);
    drop_table_insert(table, key << DROP_KEY_SHIFT | bound, (uint8_t)work);
}

// Most positions are late in the game, and soon of no more use. They have a table of their own,
// with one way, which stays in the processor's cache.
static inline bool is_late(Layout layout, const GravityPosition *position) {
    enum { FEW_FREE_CELLS = 19 };
    return gravity_free_count(layout, position) <= FEW_FREE_CELLS;
}

static inline uint32_t late_slot(uint64_t key) { return drop_hash(key) >> (32 - LATE_BITS); }

static inline Bound find_bound(const DropSearch *search, uint64_t key, bool is_late_position) {
    if (!is_late_position) return drop_table_find(search->table, key);
    const uint64_t entry = search->late_entries[late_slot(key)];
    return drop_entry_key(entry) == key ? (Bound)entry : 0;
}

static inline void store_bound(DropSearch *search, Layout layout, const GravityPosition *position,
                               Bound bound, uint64_t nodes) {
    const uint64_t key = gravity_key(layout, position);
    if (is_late(layout, position))
        search->late_entries[late_slot(key)] = key << DROP_KEY_SHIFT | bound;
    else
        drop_table_store(search->table, key, bound, bit_length(nodes + 1));
}

// The moves of one position.
typedef struct {
    int count;
    GravityPosition after[WIDEST_LAYOUT];
    uint64_t keys[WIDEST_LAYOUT];
    Score best; // of the bounds that their replies have given so far

    // Of those that are still to be searched: the priority, and in the low bits the index.
    int open_count;
    int open[WIDEST_LAYOUT];
} Moves;

enum { DROP_INDEXES = 16 };
_Static_assert((int)WIDEST_LAYOUT <= (int)DROP_INDEXES, "an index fits below the priority");

// Makes every move, and says whether one plainly reaches beta. Their table entries are fetched
// meanwhile.
static inline bool make_moves(const DropSearch *search, Layout layout,
                              const GravityPosition *position, Discs safe, Score beta,
                              Moves *moves) {
    for (moves->count = 0; safe; safe &= safe - 1, moves->count++) {
        const GravityPosition after = gravity_after(layout, position, safe & -safe);
        moves->after[moves->count] = after;
        moves->keys[moves->count] = gravity_key(layout, &after);
        if (!is_late(layout, &after))
            __builtin_prefetch(drop_bucket(search->table, moves->keys[moves->count]));
        moves->best = gravity_safe_moves(layout, &after)
                          ? -follow_up_bound(layout, &after)
                          : score_of_win(gravity_free_count(layout, &after) - 1);
        if (moves->best >= beta) return true;
    }
    return false;
}

// Asks the table about all of them before any is searched, and says whether one reaches beta.
static inline bool look_up_moves(const DropSearch *search, Layout layout,
                                 const GravityPosition *position, Score beta, Moves *moves) {
    int open_count = 0, indexes[WIDEST_LAYOUT];
    moves->best = -SCORE_BEYOND;
    for (int i = 0; i < moves->count; i++) {
        const Bound reply = find_bound(search, moves->keys[i], is_late(layout, moves->after));
        const Score score = -bound_score(reply);
        const bool is_settled = reply & (score >= beta ? UPPER_BOUND : LOWER_BOUND);
        if (is_settled && score > moves->best) moves->best = score;
        indexes[open_count] = i;
        open_count += !is_settled;
    }
    if (moves->best >= beta) return true;

    const DropWeights *weights = weights_for(beta);
    moves->open_count = open_count;
    for (int i = 0; i < open_count; i++) {
        const GravityPosition *after = &moves->after[indexes[i]];
        const int priority = open_count > 1 ? drop_priority(layout, weights, position, after) : 0;
        moves->open[i] = priority * DROP_INDEXES + indexes[i];
    }
    return false;
}

static inline const GravityPosition *take_likeliest_move(Moves *moves) {
    int best = 0;
    for (int i = 1; i < moves->open_count; i++)
        best = moves->open[i] > moves->open[best] ? i : best;
    const GravityPosition *after = &moves->after[(unsigned)moves->open[best] % DROP_INDEXES];
    moves->open[best] = moves->open[--moves->open_count];
    return after;
}

static inline Score search_moves(DropSearch *search, Score beta, Moves *moves) {
    while (moves->open_count > 0 && moves->best < beta) {
        const Score reply =
            search->negamax(search, take_likeliest_move(moves), beta_of_reply(beta));
        if (reply == SCORE_STOPPED) return SCORE_STOPPED;
        if (-reply > moves->best) moves->best = -reply;
    }
    return moves->best;
}

// Searches with the null window from alpha = beta - 1 to beta. An answer of beta or more is a lower
// bound on the score, and any other is an upper bound. The mover cannot win at once.
static inline Score negamax(DropSearch *search, Layout layout, const GravityPosition *position,
                            Score beta) {
    if (!budget_spend(search->budget)) return SCORE_STOPPED;
    const int free_cells = gravity_free_count(layout, position);
    const Discs safe = gravity_safe_moves(layout, position);
    if (!safe) return -score_of_win(free_cells - 1);

    // Mate distance pruning: neither side wins before its second move from here.
    const Score most = score_of_win(free_cells - 2), least = -score_of_win(free_cells - 3);
    if (most < beta) return most;
    if (least >= beta) return least;

    Moves moves;
    if (make_moves(search, layout, position, safe, beta, &moves)) return moves.best;
    if (most == beta && beta > 0) return most - 1; // that took a move with no safe reply
    if (look_up_moves(search, layout, position, beta, &moves)) return moves.best;

    const uint64_t first_node = search->budget->nodes;
    const Score score = search_moves(search, beta, &moves);
    // What took no search is quicker to find again than to keep.
    if (score == SCORE_STOPPED || search->budget->nodes == first_node) return score;
    store_bound(search, layout, position,
                bound_of(score, score >= beta ? LOWER_BOUND : UPPER_BOUND),
                search->budget->nodes - first_node);
    return score;
}

FAST_PATH static Score negamax_any_layout(DropSearch *search, const GravityPosition *position,
                                          Score beta) {
    return negamax(search, search->layout, position, beta);
}

// The same with every shift and mask known to the compiler.
FAST_PATH BIT_INSTRUCTIONS static Score
negamax_connect4(DropSearch *search, const GravityPosition *position, Score beta) {
    return negamax(search, layout_of(RULES_CONNECT4), position, beta);
}

void drop_search_start(DropSearch *search, Rules rules) {
    assert(rules_have_gravity(rules) && layout_fits(rules));
    if (rules_equal(rules, search->rules)) return;
    const bool is_fast = rules_equal(rules, RULES_CONNECT4) && has_fast_instructions();
    search->rules = rules;
    search->layout = layout_of(rules);
    search->negamax = is_fast ? negamax_connect4 : negamax_any_layout;
}

Score drop_search(DropSearch *search, const GravityPosition *position, Score beta) {
    if (gravity_can_win(search->layout, position))
        return score_of_win(gravity_free_count(search->layout, position));
    // The late entries go when the table has been cleared, and that counts as its first store.
    if (search->table->stores == 0) {
        memset(search->late_entries, 0, sizeof search->late_entries);
        search->table->stores++;
    }
    return search->negamax(search, position, beta);
}

// Goes outwards from the value by the least step. Halving the range would ask about bounds that are
// far from the score, whose work is of no use for the two searches that decide it.
Score drop_search_exactly(DropSearch *search, const GravityPosition *position, Value value,
                          Score least) {
    for (Score bound = least > value ? least : value; bound != 0;) {
        if (value == VALUE_LOSS && bound == least) return bound;
        const Score beta = value == VALUE_WIN ? bound + 1 : bound;
        const Score answer = drop_search(search, position, beta);
        if (answer == SCORE_STOPPED) return SCORE_STOPPED;
        const bool lies_further_out = value == VALUE_WIN ? answer >= beta : answer < beta;
        if (!lies_further_out) return bound;
        bound = answer;
    }
    return 0;
}
