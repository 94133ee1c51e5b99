#include "rating/model.h"

void model_measure(const Model *model) {
    for (int i = 0; i < model->players; i++) {
        const double chance = logistic(model->strength[i]);
        model->gradient[i] = 0.5 - chance;
        model->information[i] = model->anchor_weights[i] = chance * (1 - chance);
    }
    for (int i = 0; i < model->encounter_count; i++) {
        const Encounter *met = &model->encounters[i];
        const double chance = logistic(model->strength[met->first] - model->strength[met->second]);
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

bool model_poll(const Model *model, Fault *fault) {
    return !model->callbacks->interrupted(model->callbacks->context) ||
           FAIL(fault, FAULT_INTERRUPT, "interrupted");
}

// By conjugate gradients, so the work grows with the encounters and not with the players squared.
bool model_solve(const Model *model, double tolerance, Fault *fault) {
    enum { MOST_ROUNDS = 500 };
    double *residual = model->gradient, last_size = 1, first_size = 0;
    for (int i = 0; i < model->players; i++) model->step[i] = model->direction[i] = 0;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        double size = 0;
        for (int i = 0; i < model->players; i++)
            size += residual[i] * residual[i] / model->information[i];
        if (round == 0) first_size = size;
        if (size <= first_size * tolerance) break;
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
    return model_poll(model, fault);
}
