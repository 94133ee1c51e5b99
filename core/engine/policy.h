// What the engine does under each set of rules: which solver it asks, and how hard it tries.
#ifndef TTT_POLICY_H
#define TTT_POLICY_H

#include "solver/solver.h"

// A review asks about every position of a game, so each gets the search limit divided by these.
typedef struct {
    int first;    // until one is out of reach
    int hopeless; // after that, or 0 to stop there
    int others;   // the moves that were not played
} ReviewShares;

// In a lost game every move is perfect, but some are harder to beat.
typedef enum {
    RESIST_AS_PERFECT,
    RESIST_BY_RANK,       // with the move that the estimate likes best
    RESIST_BY_REFUTATION, // with the first that a short search cannot refute
    RESIST_LONGEST,       // the same, or else the one whose refutation took longest
} Resistance;

enum { NODES_PER_ESTIMATE = 20000 };

// The fixed effort of `strong`, in nodes. Where all is in reach, it plays as `perfect` instead.
typedef struct {
    uint64_t proof;
    uint64_t move;            // once the value is proved, or 0 for what the proof has left
    uint64_t ranking;         // where that fails
    uint64_t refutations;     // of all the ranked moves, or 0 to take the first
    uint64_t each_refutation; // or 0 for what is left of those
    size_t table_kb;
    Resistance resistance;
} StrongEffort;

typedef double Estimator(const Search *search, Question question, Cell *cell);

typedef struct {
    const Solver *solver;
    const DistanceSolver *distances; // NULL where none are given
    Estimator *estimate;             // NULL where none are given
    bool is_all_in_reach;            // every position is proved promptly, at the default settings
    bool is_slow_by_distance;        // otherwise a move is slow only if it passes over a win in one
    bool has_perfect_opponent;       // by default, and otherwise `strong`
    ReviewShares review_shares;
    StrongEffort strong;
} Policy;

Policy policy_for(Rules rules);

#endif
