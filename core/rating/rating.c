// Newton's method on the log-likelihood, which is concave. Each step solves a sparse linear system
// by conjugate gradients, so the work grows with the encounters and not with the players squared.
#include "rating/rating.h"

#include <string.h>

static const double ANCHOR_RATING = 1500, ELO_PER_UNIT = 173.71779276130073; // 400 / ln 10

// These two stand in for libm, so that the library links only libc.
static double exponential(double x) {
    enum { HALVINGS = 8, TERMS = 16 };
    double sum = 1;
    for (int term = TERMS; term > 0; term--) sum = 1 + sum * x / (1 << HALVINGS) / term;
    for (int i = 0; i < HALVINGS; i++) sum *= sum;
    return sum;
}

static double square_root(double x) {
    double root = x > 1 ? x : 1;
    for (int i = 0; i < 100; i++) root = (root + x / root) / 2;
    return root;
}

static double win_chance(double lead) { return 1 / (1 + exponential(-lead)); }

// Each array has a number for each player, but `weights`, which has one for each encounter.
typedef struct {
    const Encounter *encounters;
    int encounter_count, players;
    double *strength, *gradient, *information, *step, *direction, *product, *weights;
} Model;

static void measure_slope(const Model *model) {
    for (int i = 0; i < model->players; i++) {
        const double chance = win_chance(model->strength[i]);
        model->gradient[i] = 0.5 - chance;
        model->information[i] = chance * (1 - chance);
    }
    for (int i = 0; i < model->encounter_count; i++) {
        const Encounter *met = &model->encounters[i];
        const double chance =
            win_chance(model->strength[met->first] - model->strength[met->second]);
        const double surprise = met->first_score - met->games * chance;
        model->weights[i] = met->games * chance * (1 - chance);
        model->gradient[met->first] += surprise;
        model->gradient[met->second] -= surprise;
        model->information[met->first] += model->weights[i];
        model->information[met->second] += model->weights[i];
    }
}

// Sets `product` to the information matrix times `direction`, and returns direction . product.
static double apply_information(const Model *model) {
    double curvature = 0;
    for (int i = 0; i < model->players; i++)
        model->product[i] = model->information[i] * model->direction[i];
    for (int i = 0; i < model->encounter_count; i++) {
        const Encounter *met = &model->encounters[i];
        model->product[met->first] -= model->weights[i] * model->direction[met->second];
        model->product[met->second] -= model->weights[i] * model->direction[met->first];
    }
    for (int i = 0; i < model->players; i++) curvature += model->direction[i] * model->product[i];
    return curvature;
}

// Solves information x step = gradient, and uses up the gradient.
static void find_step(const Model *model) {
    enum { MOST_ROUNDS = 500 };
    double *residual = model->gradient, last_size = 1, first_size = 0;
    for (int i = 0; i < model->players; i++) model->step[i] = model->direction[i] = 0;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        double size = 0;
        for (int i = 0; i < model->players; i++)
            size += residual[i] * residual[i] / model->information[i];
        if (round == 0) first_size = size;
        if (size <= first_size * 1e-12) return;
        for (int i = 0; i < model->players; i++)
            model->direction[i] =
                residual[i] / model->information[i] + size / last_size * model->direction[i];
        const double length = size / apply_information(model);
        for (int i = 0; i < model->players; i++) {
            model->step[i] += length * model->direction[i];
            residual[i] -= length * model->product[i];
        }
        last_size = size;
    }
}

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

bool rate_players(const Encounter *encounters, int encounter_count, int player_count,
                  const Callbacks *callbacks, Rating *ratings, Fault *fault) {
    enum { MOST_STEPS = 300, ARRAYS = 6 };
    const size_t n = (size_t)player_count,
                 bytes = (ARRAYS * n + (size_t)encounter_count + 1) * sizeof(double);
    double *memory = callbacks->allocate(bytes);
    if (!memory) return FAIL_MEMORY(fault);
    memset(memory, 0, bytes);
    const Model model = {
        .encounters = encounters,
        .encounter_count = encounter_count,
        .players = player_count,
        .strength = memory,
        .gradient = memory + n,
        .information = memory + 2 * n,
        .step = memory + 3 * n,
        .direction = memory + 4 * n,
        .product = memory + 5 * n,
        .weights = memory + 6 * n,
    };
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        measure_slope(&model);
        find_step(&model);
        if (take_step(&model) < 1e-9) break;
    }
    for (int i = 0; i < player_count; i++)
        ratings[i] = (Rating){.rating = ANCHOR_RATING + ELO_PER_UNIT * model.strength[i],
                              .margin = 1.96 * ELO_PER_UNIT / square_root(model.information[i])};
    callbacks->release(memory);
    return true;
}
