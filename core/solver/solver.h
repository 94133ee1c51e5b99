// core/solver has a solver for each kind of rules. Only the engine uses them, through this header.
// A solver searches. Which one is asked, with how much effort and with what in its table, is up to
// the engine.
#ifndef TTT_SOLVER_H
#define TTT_SOLVER_H

#include "game/game.h"

// ---- How much searching is allowed, counted in nodes: the positions that a search visits.

typedef struct {
    const Callbacks *callbacks;
    uint64_t nodes;     // visited so far
    uint64_t last_node; // that is allowed
    uint64_t next_poll; // the node at which to ask again whether the user has interrupted
    bool interrupted;

    // If there is a clock, the budget is also spent once that has reached the deadline.
    int64_t (*now)(void);
    int64_t deadline;
} Budget;

enum { NODES_PER_POLL = 16384, NODES_PER_GLANCE = 256 };

// Allows this many more nodes, or any number for 0.
static inline void budget_allow(Budget *budget, uint64_t nodes) {
    budget->last_node = nodes ? budget->nodes + nodes : UINT64_MAX;
    budget->interrupted = false;
}

// Counts nodes. False once the budget is spent or the user has interrupted.
static inline bool budget_spend_many(Budget *budget, uint64_t nodes) {
    budget->nodes += nodes;
    if (budget->nodes >= budget->next_poll) {
        budget->next_poll = budget->nodes + (budget->now ? NODES_PER_GLANCE : NODES_PER_POLL);
        if (!budget->now)
            budget->interrupted |= budget->callbacks->interrupted(budget->callbacks->context);
        else if (budget->now() >= budget->deadline)
            budget->last_node = 0;
    }
    return budget->nodes <= budget->last_node && !budget->interrupted;
}

static inline bool budget_spend(Budget *budget) { return budget_spend_many(budget, 1); }

// ---- The memory of a transposition table: buckets that each lie on one line of the processor's
// cache. It starts with few of them and doubles their number as it fills, so an easy proof touches
// few pages. What a bucket holds is up to the solver.

enum { BUCKET_BYTES = 64 };

// Fill in the first group, and then call transposition_clear.
typedef struct {
    void *memory;
    size_t bytes, least_buckets;

    char *buckets;
    size_t size, capacity; // in buckets: those that are in use, and all
    size_t stores;
} TranspositionTable;

void transposition_clear(TranspositionTable *cache);

// Scales the hash to the size, so that doubling splits bucket i into 2i and 2i + 1.
static inline void *transposition_bucket(const TranspositionTable *cache, uint32_t hash) {
    return cache->buckets + BUCKET_BYTES * ((uint64_t)hash * cache->size >> 32);
}

// Inserts the entries of a bucket again, after the cache has grown.
typedef void Rehash(const TranspositionTable *cache, const void *bucket);
void transposition_grow(TranspositionTable *cache, Rehash *rehash);

// Call it before each store. It grows the cache after so many stores for each bucket.
static inline void transposition_make_room(TranspositionTable *cache, size_t stores_per_bucket,
                                           Rehash *rehash) {
    const bool is_crowded = ++cache->stores > stores_per_bucket * cache->size;
    if (is_crowded && 2 * cache->size <= cache->capacity) transposition_grow(cache, rehash);
}

static inline int bit_length(uint64_t number) {
    assert(number > 0);
    return 64 - __builtin_clzll(number);
}

// ---- The answer to the one question that every solver asks: can the attacker force a win?

typedef enum {
    PROOF_UNSURE,  // no win was found, but the search left something out
    PROOF_WON,     // yes, against every defence
    PROOF_HELD,    // no: the defender draws or wins
    PROOF_STOPPED, // by the budget or an interrupt
} Proof;

// All that a solver has to work with. Nothing else lasts from one question to the next.
typedef struct {
    Budget *budget;
    TranspositionTable *table;
    TranspositionTable *cold_table; // to clear, for a search that must not depend on `table`
    void *workspace; // of `workspace_bytes`, zero at first, and known only to the solver
    int book_plies;  // up to which an opening book may be used, or -1
    const struct Solver *solver;
} Search;

// An unfinished board, and who is to move.
typedef struct {
    const Board *board;
    Side side;
} Question;

// A function that returns false was stopped by the budget or by an interrupt.
typedef bool FindValue(const Search *search, Question question, Value *value);

// These two are told the value. A choice among equal moves never depends on what the table holds.
typedef bool FindMove(const Search *search, Question question, Value value, Cell *cell);
typedef bool FindDistance(const Search *search, Question question, Value value, int *plies);

typedef struct Solver {
    bool (*plays)(Rules rules);
    size_t workspace_bytes, least_buckets;
    bool has_rules_in_keys; // so that one table can serve several sets of rules

    FindValue *value;
    FindMove *best_move;

    // At least one move, the likeliest first, by an estimate that uses up the budget. PROOF_WON
    // says that the first is proved to win.
    Proof (*rank_moves)(const Search *search, Question question, CellList *moves);

    // These two are NULL in a solver that gives no distances.
    FindDistance *distance;
    FindMove *quickest_move; // or the slowest, in a lost game

    // A depth is in the solver's own measure. After 0 comes the first, and the last leaves nothing
    // out.
    Proof (*prove)(const Search *search, Question question, Side attacker, int depth);
    int (*next_depth)(const Board *board, int depth);

    // A solver whose `best_move` comes from deepening.c has these as well.

    // The side to move is the attacker. A win comes with its first move.
    Proof (*find_win)(const Search *search, Question question, int depth, Cell *cell);

    // At least one move, and all that may be best, with the likeliest first.
    void (*order_moves)(const Search *search, Question question, CellList *moves);

} Solver;

extern const Solver ZONE_SOLVER;    // plain rules up to 8x8
extern const Solver GOMOKU_SOLVER;  // plain rules, +exact and renju, with k up to 5
extern const Solver GRAVITY_SOLVER; // gravity, on a board that fits its bit sets
extern const Solver GENERAL_SOLVER; // any rules but renju

// A guess at the best move and at the score that the side to move can expect, from 0 for a loss to
// 1 for a win. It uses up the budget, and depends on nothing but that and the position.
double gomoku_estimate(const Search *search, Question question, Cell *cell);

// It differs between networks, and so tells their estimates apart.
uint64_t gomoku_edition(void);

// ---- Values, distances and moves, from a search that says whether an attacker wins within some
// depth.
//
// Whether that search answers PROOF_WON must depend on the position and the depth alone, and never
// on its table. Then so do the moves that are chosen here.

// A depth that never runs out, so that the answer is never PROOF_UNSURE.
enum { ANY_DEPTH = 1000 };

static inline int depth_less(int depth, int cost) {
    return depth == ANY_DEPTH ? depth : depth - cost;
}

// Whether `attacker` wins after this move, which may end the game.
Proof prove_after_move(const Search *search, Question question, Cell cell, Side attacker,
                       int depth);

// These are false if the search was stopped.
bool deepen_to_value(const Search *search, Question question, Value *value);

// The win at the least depth, the first draw, or the loss that needs the greatest depth.
bool deepen_to_move(const Search *search, Question question, Value value, Cell *cell);

// As prove_after_move, at each depth until it is not PROOF_UNSURE.
Proof deepen_after_move(const Search *search, Question question, Cell cell, Side attacker);

// ---- A transposition table for boards that are too large to be their own keys. An entry keeps 96
// bits of hash, so a look-up takes one position for another with a chance below 1 in 10^20.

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
const HashedEntry *hashed_table_find(const TranspositionTable *table, Hash hash);

// Whether an entry, which may be NULL, says what a search to this depth would.
static inline bool hashed_entry_settles(const HashedEntry *entry, int depth) {
    if (!entry) return false;
    if (entry->proof == PROOF_HELD) return true;
    return entry->proof == PROOF_WON ? (int)entry->depth <= depth : (int)entry->depth >= depth;
}

void hashed_table_store(TranspositionTable *table, Hash hash, Proof proof, int depth, Cell cell,
                        uint64_t nodes);

// ---- The moves of every position on a search's path. They are not on the C stack, which may be as
// small as 128 KB.

// Each position has at least one move fewer than the one before it.
typedef struct {
    int count;
    Cell cells[MAX_CELLS * (MAX_CELLS + 1) / 2];
} MoveStack;

static inline Cell *move_stack_push(MoveStack *stack, const CellList *moves) {
    assert(stack->count + moves->count <= COUNT(stack->cells));
    Cell *copy = stack->cells + stack->count;
    memcpy(copy, moves->cells, (size_t)moves->count * sizeof *copy);
    stack->count += moves->count;
    return copy;
}

static inline void move_stack_pop(MoveStack *stack, const Cell *moves) {
    stack->count = (int)(moves - stack->cells);
}

// ---- The first x86-64 processors cannot count bits, and have only short vectors. So a hot
// function is compiled twice: as it stands, and with one of these marks for when
// has_fast_instructions. Both versions give the same integers.

#ifdef __x86_64__
#define BIT_INSTRUCTIONS __attribute__((target("popcnt,bmi,bmi2")))
#define WITH_AVX2 __attribute__((target("avx2,bmi2")))

static inline bool has_fast_instructions(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}
#else
#define BIT_INSTRUCTIONS
#define WITH_AVX2

static inline bool has_fast_instructions(void) { return true; } // both versions are the same
#endif

#endif
