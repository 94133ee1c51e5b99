#include "rating/intervals.h"

#include "base/split_mix.h"

#include <string.h>

// The information matrix of one pool, in full. Only the lower triangle is used.
typedef struct {
    int size;
    double *cells, *spare_row;
    int32_t players[LARGEST_EXACT_POOL]; // by their places
} PoolMatrix;

static double *matrix_row(const PoolMatrix *matrix, int row) {
    return matrix->cells + (size_t)row * (size_t)matrix->size;
}

static void fill_matrix(const Model *model, const Pools *pools, int pool, PoolMatrix *matrix) {
    const size_t size = (size_t)matrix->size;
    memset(matrix->cells, 0, size * size * sizeof(double));
    for (int32_t i = pools->first_encounter[pool]; i >= 0; i = pools->next_encounter[i]) {
        const Encounter *met = &model->encounters[i];
        const int32_t a = pools->place[met->first], b = pools->place[met->second];
        matrix->players[a] = met->first;
        matrix->players[b] = met->second;
        matrix_row(matrix, a)[a] = model->information[met->first];
        matrix_row(matrix, b)[b] = model->information[met->second];
        matrix_row(matrix, a)[b] = matrix_row(matrix, b)[a] = -model->weights[i];
    }
}

// Cholesky: replaces the matrix with the triangle L for which it is L times L transposed.
static void factor_matrix(const PoolMatrix *matrix) {
    for (int i = 0; i < matrix->size; i++) {
        double *row = matrix_row(matrix, i);
        for (int j = 0; j <= i; j++) {
            const double *earlier = matrix_row(matrix, j);
            double rest = row[j];
            for (int k = 0; k < j; k++) rest -= row[k] * earlier[k];
            row[j] = j < i ? rest / earlier[j] : square_root(rest);
        }
    }
}

static void invert_triangle(const PoolMatrix *matrix) {
    double *inverse = matrix->spare_row;
    for (int i = 0; i < matrix->size; i++) {
        double *row = matrix_row(matrix, i);
        for (int j = 0; j < matrix->size; j++) inverse[j] = j == i;
        for (int j = 0; j < i; j++) {
            const double factor = row[j], *earlier = matrix_row(matrix, j);
            for (int k = 0; k <= j; k++) inverse[k] -= factor * earlier[k];
        }
        const double pivot = row[i];
        for (int j = 0; j < matrix->size; j++) row[j] = inverse[j] / pivot;
    }
}

// Each row of the inverse of L is one independent source of error in the strengths. Less its mean,
// it is that source's part in the leads.
static void add_exact_variances(const PoolMatrix *matrix, double *variances) {
    for (int i = 0; i < matrix->size; i++) {
        const double *row = matrix_row(matrix, i);
        double mean = 0;
        for (int j = 0; j < matrix->size; j++) mean += row[j] / matrix->size;
        for (int j = 0; j < matrix->size; j++)
            variances[matrix->players[j]] += (row[j] - mean) * (row[j] - mean);
    }
}

static bool solve_small_pool(const Model *model, const Pools *pools, int pool, double *variances,
                             Fault *fault) {
    PoolMatrix matrix = {.size = pools->sizes[pool]};
    const size_t size = (size_t)matrix.size;
    matrix.cells = model->callbacks->allocate((size + 1) * size * sizeof(double));
    if (!matrix.cells) return FAIL_MEMORY(fault);
    matrix.spare_row = matrix.cells + size * size;
    fill_matrix(model, pools, pool, &matrix);
    factor_matrix(&matrix);
    invert_triangle(&matrix);
    add_exact_variances(&matrix, variances);
    model->callbacks->release(matrix.cells);
    return model_poll(model, fault);
}

// Plus or minus the root of the weight, so that its variance is the weight.
static double draw_luck(double weight, uint64_t *dice) {
    return split_mix(++*dice) & 1 ? square_root(weight) : -square_root(weight);
}

// Gives every encounter some luck, and leaves in `step` how far that would move the strengths.
static bool simulate_errors(const Model *model, uint64_t *dice, double *luck, Fault *fault) {
    for (int i = 0; i < model->players; i++) luck[i] = draw_luck(model->anchor_weights[i], dice);
    for (int i = 0; i < model->encounter_count; i++) {
        const double shift = draw_luck(model->weights[i], dice);
        luck[model->encounters[i].first] += shift;
        luck[model->encounters[i].second] -= shift;
    }
    memcpy(model->gradient, luck, (size_t)model->players * sizeof *luck);
    return model_solve(model, 1e-8, fault);
}

// A player's error is that of its own games, whose variance is known, and that of its opponents'
// strengths. Only the second is simulated.
static bool estimate_large_pools(const Model *model, const Pools *pools, double *variances,
                                 Fault *fault) {
    enum { SIMULATIONS = 64 };
    uint64_t dice = 0;
    double *luck = model->callbacks->allocate(2 * (size_t)model->players * sizeof *luck);
    if (!luck) return FAIL_MEMORY(fault);
    double *means = luck + model->players;
    bool succeeded = true;
    for (int round = 0; succeeded && round < SIMULATIONS; round++) {
        succeeded = simulate_errors(model, &dice, luck, fault);
        for (int pool = 0; pool <= pools->count; pool++) means[pool] = 0;
        for (int i = 0; i < model->players; i++) means[pools->of_player[i]] += model->step[i];
        for (int i = 0; i < model->players; i++) {
            const int32_t pool = pools->of_player[i], size = pools->sizes[pool];
            if (size <= LARGEST_EXACT_POOL) continue;
            const double own_variance = 1 / model->information[i];
            const double others = model->step[i] - luck[i] * own_variance - means[pool] / size;
            variances[i] += (own_variance + others * others) / SIMULATIONS;
        }
    }
    model->callbacks->release(luck);
    return succeeded;
}

bool find_variances(const Model *model, const Pools *pools, double *variances, Fault *fault) {
    bool has_large_pool = false;
    for (int pool = 1; pool <= pools->count; pool++) {
        if (pools->sizes[pool] > LARGEST_EXACT_POOL)
            has_large_pool = true;
        else if (!solve_small_pool(model, pools, pool, variances, fault))
            return false;
    }
    return has_large_pool ? estimate_large_pools(model, pools, variances, fault) : true;
}
