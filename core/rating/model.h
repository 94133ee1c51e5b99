// The Bradley-Terry model at given strengths: the slope of the log-likelihood, and its curvature,
// which is the Fisher information matrix.
#ifndef TTT_RATING_MODEL_H
#define TTT_RATING_MODEL_H

#include "base/maths.h"
#include "rating/rating.h"

// Each array has a number for each player, but `weights`, which has one for each encounter.
typedef struct {
    const Encounter *encounters;
    int encounter_count, players;
    const Callbacks *callbacks;
    double *strength, *gradient;

    // The matrix is sparse. Its diagonal is `information`, of which `anchor_weights` come from the
    // drawn game with 1500. Where two players met, it has minus that encounter's weight.
    double *information, *anchor_weights, *weights;

    double *step, *direction, *product; // for model_solve
} Model;

// Both fail if the user has interrupted.
bool model_poll(const Model *model, Fault *fault);

// Solves information x step = gradient, and uses up the gradient. It stops when the square of what
// is left is down to `tolerance` times what it was.
bool model_solve(const Model *model, double tolerance, Fault *fault);

void model_measure(const Model *model);

#endif
