// The groups of players whom games connect.
#ifndef TTT_RATING_POOLS_H
#define TTT_RATING_POOLS_H

#include "rating/model.h"

// The arrays are one allocation, which starts with `of_player`.
typedef struct {
    int count;
    int32_t *of_player, *place; // a player's pool, and its number among that pool's players
    int32_t *sizes;             // by pool

    // A pool's encounters are a list that ends in -1.
    int32_t *first_encounter, *next_encounter;
} Pools;

bool pools_find(const Model *model, Pools *pools, Fault *fault);

#endif
