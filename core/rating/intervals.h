// How sure each rating is. Games say only how players differ, so the question is about a player's
// lead over the mean of its pool. The covariance of the strengths is the inverse of the information
// matrix.
#ifndef TTT_RATING_INTERVALS_H
#define TTT_RATING_INTERVALS_H

#include "rating/pools.h"

// Adds the variance of each player's lead to `variances`. It is exact in a pool of up to
// LARGEST_EXACT_POOL players, and an estimate in a larger one.
bool find_variances(const Model *model, const Pools *pools, double *variances, Fault *fault);

#endif
