// Conjugate gradients solve a well-mixed graph in a few rounds, but need a round for each step of a
// ladder. A banded Cholesky factor solves a ladder at once. So the factor preconditions them.
#include "rating/rating.h"

#include <stdlib.h>
#include <string.h>

void graph_net_flows(const Graph *graph, const double *flows, double *net) {
    memset(net, 0, (size_t)graph->vertex_count * sizeof *net);
    for (int i = 0; i < graph->edge_count; i++) {
        net[graph->edges[i].from] += flows[i];
        net[graph->edges[i].to] -= flows[i];
    }
}

static double *lower_cell(const Laplacian *matrix, int row, int column) {
    return matrix->lower + matrix->row_start[row] + (column - matrix->first_column[row]);
}

static int earlier_end(Edge edge) { return edge.from < edge.to ? edge.from : edge.to; }
static int later_end(Edge edge) { return edge.from < edge.to ? edge.to : edge.from; }

// Returns how many cells the rows have.
static int lay_out_rows(const Laplacian *matrix, int band) {
    const Graph *graph = matrix->graph;
    int cells = 0;
    for (int row = 0; row < graph->vertex_count; row++) matrix->first_column[row] = row;
    for (int i = 0; i < graph->edge_count; i++) {
        const int row = later_end(graph->edges[i]), column = earlier_end(graph->edges[i]);
        if (row - column <= band && column < matrix->first_column[row])
            matrix->first_column[row] = column;
    }
    for (int row = 0; row < graph->vertex_count; row++) {
        matrix->row_start[row] = cells;
        cells += row - matrix->first_column[row];
    }
    return cells;
}

static void fill_rows(const Laplacian *matrix) {
    const Graph *graph = matrix->graph;
    for (int i = 0; i < graph->edge_count; i++) {
        const int row = later_end(graph->edges[i]), column = earlier_end(graph->edges[i]);
        matrix->pivots[row] += matrix->weights[i];
        matrix->pivots[column] += matrix->weights[i];
        if (column >= matrix->first_column[row])
            *lower_cell(matrix, row, column) -= matrix->weights[i];
    }
    // The last pivot would be zero, because a constant can be added to any solution.
    matrix->pivots[graph->vertex_count - 1] *= 2;
}

static void factor_row(const Laplacian *matrix, int row) {
    const int first = matrix->first_column[row];
    for (int column = first; column < row; column++) {
        const int shared =
            matrix->first_column[column] > first ? matrix->first_column[column] : first;
        double sum = 0;
        for (int i = shared; i < column; i++)
            sum += *lower_cell(matrix, row, i) * *lower_cell(matrix, column, i);
        *lower_cell(matrix, row, column) -= sum;
    }
    for (int column = first; column < row; column++) {
        double *cell = lower_cell(matrix, row, column);
        matrix->pivots[row] -= *cell * *cell / matrix->pivots[column];
        *cell /= matrix->pivots[column];
    }
}

bool laplacian_factor(Laplacian *matrix, const Graph *graph, const double *weights, int band,
                      Arena *arena) {
    const int size = graph->vertex_count;
    *matrix = (Laplacian){.graph = graph, .weights = weights};
    matrix->first_column = arena_array(arena, size, sizeof(int32_t));
    matrix->row_start = arena_array(arena, size, sizeof(int32_t));
    matrix->pivots = arena_array(arena, size, sizeof(double));
    Lanes **vectors[] = {&matrix->solution, &matrix->residual, &matrix->guess, &matrix->direction,
                         &matrix->product};
    for (int i = 0; i < COUNT(vectors); i++) *vectors[i] = arena_array(arena, size, sizeof(Lanes));
    if (arena->failed) return false;
    matrix->lower = arena_array(arena, lay_out_rows(matrix, band), sizeof(double));
    if (arena->failed) return false;
    fill_rows(matrix);
    for (int row = 0; row < size; row++) factor_row(matrix, row);
    return true;
}

void laplacian_root_column(const Laplacian *matrix, int column, double *values) {
    const int size = matrix->graph->vertex_count;
    memset(values, 0, (size_t)size * sizeof *values);
    if (column >= size - 1) return;
    values[column] = square_root(matrix->pivots[column]);
    for (int row = column + 1; row < size; row++)
        if (column >= matrix->first_column[row])
            values[row] = values[column] * *lower_cell(matrix, row, column);
}

// Sets `guess` to the solution that the factors give for `residual`, and returns their dot product.
static Lanes precondition(const Laplacian *matrix) {
    const int size = matrix->graph->vertex_count;
    Lanes *guess = matrix->guess, error = {0};
    for (int row = 0; row < size; row++) {
        Lanes rest = matrix->residual[row];
        for (int column = matrix->first_column[row]; column < row; column++)
            rest -= *lower_cell(matrix, row, column) * guess[column];
        guess[row] = rest;
    }
    for (int row = 0; row < size; row++) {
        const Lanes scaled = guess[row] / matrix->pivots[row];
        error += guess[row] * scaled;
        guess[row] = scaled;
    }
    for (int row = size - 1; row > 0; row--)
        for (int column = matrix->first_column[row]; column < row; column++)
            guess[column] -= *lower_cell(matrix, row, column) * guess[row];
    return error;
}

// Sets `product` to the matrix times `direction`, and returns their dot product.
static Lanes multiply_direction(const Laplacian *matrix) {
    const Graph graph = *matrix->graph;
    const double *weights = matrix->weights;
    const Lanes *direction = matrix->direction;
    Lanes *product = matrix->product, curvature = {0};
    memset(product, 0, (size_t)graph.vertex_count * sizeof(Lanes));
    for (int i = 0; i < graph.edge_count; i++) {
        const Edge edge = graph.edges[i];
        const Lanes drop = direction[edge.from] - direction[edge.to], flow = weights[i] * drop;
        product[edge.from] += flow;
        product[edge.to] -= flow;
        curvature += flow * drop;
    }
    return curvature;
}

static void subtract_mean(Lanes *values, int count) {
    Lanes sum = {0};
    for (int i = 0; i < count; i++) sum += values[i];
    for (int i = 0; i < count; i++) values[i] -= sum / (double)count;
}

// Zero in a lane that has reached its goal, so that it stays as it is.
static Lanes ratio_unless_done(Lanes error, Lanes divisor, Lanes goal) {
    Lanes ratio = {0};
    for (int lane = 0; lane < LANES; lane++)
        if (error[lane] > goal[lane]) ratio[lane] = error[lane] / divisor[lane];
    return ratio;
}

static bool run_conjugate_gradients(const Laplacian *matrix, double tolerance, Progress *progress,
                                    Fault *fault) {
    const double rounding_error = 1e-28;
    const int size = matrix->graph->vertex_count;
    Lanes error = precondition(matrix), last_error = error;
    const Lanes goal = error * tolerance + rounding_error;
    for (int64_t round = 0; error[0] > goal[0] || error[1] > goal[1]; round++) {
        if (round > 100 + 20 * (int64_t)size)
            return FAIL_INPUT(fault, "the ratings do not converge");
        const Lanes inertia = ratio_unless_done(error, last_error, goal);
        for (int i = 0; i < size; i++)
            matrix->direction[i] = matrix->guess[i] + inertia * matrix->direction[i];
        const Lanes length = ratio_unless_done(error, multiply_direction(matrix), goal);
        for (int i = 0; i < size; i++) {
            matrix->solution[i] += length * matrix->direction[i];
            matrix->residual[i] -= length * matrix->product[i];
        }
        last_error = error;
        error = precondition(matrix);
        if (!progress_add(progress, (size_t)matrix->graph->edge_count, fault)) return false;
    }
    return true;
}

bool laplacian_solve(const Laplacian *matrix, double *const values[LANES], double tolerance,
                     Progress *progress, Fault *fault) {
    const int size = matrix->graph->vertex_count;
    for (int i = 0; i < size; i++) {
        matrix->residual[i] = (Lanes){values[0][i], values[1][i]};
        matrix->solution[i] = matrix->direction[i] = (Lanes){0};
    }
    subtract_mean(matrix->residual, size); // it is zero but for rounding
    if (!run_conjugate_gradients(matrix, tolerance, progress, fault)) return false;
    subtract_mean(matrix->solution, size);
    for (int lane = 0; lane < LANES; lane++)
        for (int i = 0; i < size; i++) values[lane][i] = matrix->solution[i][lane];
    return true;
}
