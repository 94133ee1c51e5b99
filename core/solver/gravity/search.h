// The search for one fact under gravity: whether the side to move gets at least some value.
#ifndef TTT_GRAVITY_SEARCH_H
#define TTT_GRAVITY_SEARCH_H

#include "solver/budget.h"
#include "solver/gravity/table.h"

typedef enum { GOAL_MISSED, GOAL_REACHED, GOAL_STOPPED } GoalResult;

typedef struct DropSearch DropSearch;

struct DropSearch {
    Budget budget; // first, where the engine expects it
    GoalResult (*visit)(DropSearch *search, const Stacks *stacks, Value goal);
    Layout layout;
    DropTable *table;
    bool has_bit_instructions;
};

void drop_search_start(DropSearch *search, Rules rules);

// The goal is a win or a draw. The mover must not be able to win at once.
static inline GoalResult drop_search(DropSearch *search, const Stacks *stacks, Value goal) {
    return search->visit(search, stacks, goal);
}

// How promising the move is that led from `stacks` to `after`.
int drop_promise(Layout layout, const Stacks *stacks, const Stacks *after);

#endif
