// The Laplacian of a connected graph: the matrix that has minus an edge's weight where two vertices
// meet, and rows that sum to zero. The information matrix of a pool's strengths is one.
#ifndef TTT_LAPLACIAN_H
#define TTT_LAPLACIAN_H

#include "base/buffer.h"

#include <stdint.h>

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
