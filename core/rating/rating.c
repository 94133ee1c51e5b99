// Newton's method on the log-likelihood, which is concave.
#include "rating/rating.h"

#include "rating/intervals.h"

#include <string.h>

static const double ANCHOR_RATING = 1500, ELO_PER_UNIT = 173.71779276130073; // 400 / ln 10
static const double STANDARD_ERRORS_IN_95_PERCENT = 1.96;

// A long step could overshoot, so no strength moves by more than 1. Returns the longest move.
static double take_step(const Model *model) {
    double longest = 0;
    for (int i = 0; i < model->players; i++) {
        if (model->step[i] > longest) longest = model->step[i];
        if (-model->step[i] > longest) longest = -model->step[i];
    }
    for (int i = 0; i < model->players; i++)
        model->strength[i] += model->step[i] / (longest > 1 ? longest : 1);
    return longest;
}

static bool fit_strengths(const Model *model, Fault *fault) {
    enum { MOST_STEPS = 300 };
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        model_measure(model);
        if (!model_solve(model, 1e-12, fault)) return false;
        if (take_step(model) < 1e-9) break;
    }
    return true;
}

bool rate_players(const Encounter *encounters, int encounter_count, int player_count,
                  const Callbacks *callbacks, Rating *ratings, Fault *fault) {
    enum { ARRAYS = 8 };
    const size_t n = (size_t)player_count,
                 bytes = (ARRAYS * n + (size_t)encounter_count + 1) * sizeof(double);
    double *memory = callbacks->allocate(bytes);
    if (!memory) return FAIL_MEMORY(fault);
    memset(memory, 0, bytes);
    double *variances = memory;
    const Model model = {
        .encounters = encounters,
        .encounter_count = encounter_count,
        .players = player_count,
        .callbacks = callbacks,
        .strength = memory + n,
        .gradient = memory + 2 * n,
        .information = memory + 3 * n,
        .anchor_weights = memory + 4 * n,
        .step = memory + 5 * n,
        .direction = memory + 6 * n,
        .product = memory + 7 * n,
        .weights = memory + ARRAYS * n,
    };
    Pools pools;
    const bool succeeded = pools_find(&model, &pools, fault) && fit_strengths(&model, fault) &&
                           find_variances(&model, &pools, variances, fault);
    for (int i = 0; succeeded && i < player_count; i++)
        ratings[i] = (Rating){
            .rating = ANCHOR_RATING + ELO_PER_UNIT * model.strength[i],
            .margin = STANDARD_ERRORS_IN_95_PERCENT * ELO_PER_UNIT * square_root(variances[i]),
            .pool = pools.of_player[i],
        };
    callbacks->release(pools.of_player);
    callbacks->release(memory);
    return succeeded;
}
