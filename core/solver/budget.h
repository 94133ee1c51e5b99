// How much searching is allowed, counted in nodes: the positions that a search visits.
#ifndef TTT_BUDGET_H
#define TTT_BUDGET_H

#include "base/callbacks.h"

#include <stdint.h>

typedef struct {
    const Callbacks *callbacks;
    uint64_t nodes;     // visited so far
    uint64_t last_node; // that is allowed
    uint64_t next_poll; // the node at which to ask again whether the user has interrupted
    bool interrupted;
} Budget;

enum { NODES_PER_POLL = 8192 };

// Allows this many more nodes, or any number for 0.
static inline void budget_allow(Budget *budget, uint64_t nodes) {
    budget->last_node = nodes ? budget->nodes + nodes : UINT64_MAX;
    budget->interrupted = false;
}

// Counts nodes. False once the budget is spent or the user has interrupted.
static inline bool budget_spend_many(Budget *budget, uint64_t nodes) {
    budget->nodes += nodes;
    if (budget->nodes >= budget->next_poll) {
        budget->next_poll = budget->nodes + NODES_PER_POLL;
        budget->interrupted |= budget->callbacks->interrupted(budget->callbacks->context);
    }
    return budget->nodes <= budget->last_node && !budget->interrupted;
}

static inline bool budget_spend(Budget *budget) { return budget_spend_many(budget, 1); }

#endif
