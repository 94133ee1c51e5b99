#include "rating/pools.h"

#include <string.h>

// Union-find: each player points towards the first of its pool.
static int32_t find_first_player(int32_t *towards, int32_t player) {
    while (towards[player] != player) player = towards[player] = towards[towards[player]];
    return player;
}

static void number_pools(const Model *model, int32_t *towards, Pools *pools) {
    enum { NOT_NUMBERED = -1 };
    for (int32_t player = 0; player < model->players; player++) towards[player] = player;
    for (int i = 0; i < model->encounter_count; i++) {
        const Encounter *met = &model->encounters[i];
        const int32_t a = find_first_player(towards, met->first);
        const int32_t b = find_first_player(towards, met->second);
        towards[a] = towards[b] = a < b ? a : b;
        pools->of_player[met->first] = pools->of_player[met->second] = NOT_NUMBERED;
    }
    for (int32_t player = 0; player < model->players; player++) {
        if (pools->of_player[player] == NO_POOL) continue;
        const int32_t first = find_first_player(towards, player);
        const int32_t pool = first == player ? ++pools->count : pools->of_player[first];
        pools->of_player[player] = pool;
        pools->place[player] = pools->sizes[pool]++;
    }
}

bool pools_find(const Model *model, Pools *pools, Fault *fault) {
    enum { ARRAYS = 5 };
    const size_t n = (size_t)model->players + 1,
                 bytes = (ARRAYS * n + (size_t)model->encounter_count) * sizeof(int32_t);
    int32_t *memory = pools->of_player = model->callbacks->allocate(bytes);
    if (!memory) return FAIL_MEMORY(fault);
    memset(memory, 0, bytes);
    *pools = (Pools){.of_player = memory,
                     .place = memory + n,
                     .sizes = memory + 2 * n,
                     .first_encounter = memory + 3 * n,
                     .next_encounter = memory + ARRAYS * n};
    number_pools(model, memory + 4 * n, pools);
    for (int pool = 1; pool <= pools->count; pool++) pools->first_encounter[pool] = -1;
    for (int32_t i = 0; i < model->encounter_count; i++) {
        const int32_t pool = pools->of_player[model->encounters[i].first];
        pools->next_encounter[i] = pools->first_encounter[pool];
        pools->first_encounter[pool] = i;
    }
    return true;
}
