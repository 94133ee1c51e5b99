// core/rating turns results into strengths, by the Bradley-Terry model. The opener's expected score
// is 1 / (1 + e^-d), where d is its strength, less the other's, plus what the first move is worth.
// A draw scores a half. Strengths are shown on the Elo scale: 400 points are odds of ten to one.
#ifndef TTT_RATING_H
#define TTT_RATING_H

#include "base/base.h"

#define POINTS_PER_UNIT 173.71779276130073 // of strength: 400 / ln 10

// All the games that one player opened against another. Players are numbered from 0.
typedef struct {
    int32_t opener, responder;
    int32_t wins, draws, losses; // of the opener
    bool is_replayed;            // they are all the same game
    double superiority;          // a result: the probability that the opener is the stronger
} Encounter;

// A pool is the players whom games connect. In a larger one the margins come from a simulation.
enum { NO_POOL = 0, LARGEST_EXACT_POOL = 1000 };

typedef struct {
    int32_t pool;         // NO_POOL for a player in no encounter, of whom the rest says nothing
    double rating;        // the pool's mean is 1500
    double margin;        // 1.96 standard errors of the lead over that mean
    double ahead_of_next; // the probability of being the stronger, or 0 for the last of a pool
} Rating;

// The games under one set of rules.
typedef struct {
    Encounter *encounters;
    int encounter_count, player_count;
    int32_t last_pool; // pools are numbered on from here, in the order of their first players

    // The results. The caller provides a zeroed Rating for each player.
    Rating *ratings;
    bool knows_first_move; // false if the schedule cannot separate it from the strengths
    double first_move;     // in points
} Tournament;

bool rate_players(Tournament *tournament, const Callbacks *callbacks, Fault *fault);

// ---- The Laplacian of a connected graph: the matrix that has minus an edge's weight where two
// vertices meet, and rows that sum to zero. The information matrix of a pool's strengths is one.

typedef struct {
    int32_t from, to;
} Edge;

// Solving is quick if the vertices are in breadth-first order, which keeps a ladder's edges short.
typedef struct {
    int vertex_count, edge_count;
    Edge *edges;
} Graph;

// Gives each vertex what flows out of it, less what flows in.
void graph_net_flows(const Graph *graph, const double *flows, double *net);

// Two systems are solved at once, in the lanes of a vector, which costs little more than one.
enum { LANES = 2 };
typedef double Lanes __attribute__((vector_size(LANES * sizeof(double)), aligned(sizeof(double))));

typedef struct {
    const Graph *graph;
    const double *weights;

    // The Cholesky factors L D L' of the matrix without its long edges. Row i of L has the columns
    // from first_column[i] up to i - 1, and starts at row_start[i] in `lower`.
    int32_t *first_column, *row_start;
    double *lower, *pivots;

    Lanes *solution, *residual, *guess, *direction, *product; // for conjugate gradients
} Laplacian;

// An edge is long if its ends are more than `band` apart. False if the arena ran out of memory.
bool laplacian_factor(Laplacian *matrix, const Graph *graph, const double *weights, int band,
                      Arena *arena);

// A column of L times the root of its pivot, or zeros past the last but one. If no edge is
// long, the outer products of these columns sum to the matrix.
void laplacian_root_column(const Laplacian *matrix, int column, double *values);

// Replaces each lane's b with the x of mean zero for which the matrix times x is b. It stops when
// the square of what is left of b is down to `tolerance` times what it was.
bool laplacian_solve(const Laplacian *matrix, double *const values[LANES], double tolerance,
                     Progress *progress, Fault *fault);

#endif
