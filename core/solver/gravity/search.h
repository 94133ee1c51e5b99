// The search for one fact under gravity: whether the side to move gets at least some value.
#ifndef TTT_GRAVITY_SEARCH_H
#define TTT_GRAVITY_SEARCH_H

#include "solver/budget.h"
#include "solver/gravity/columns.h"
#include "solver/gravity/table.h"

typedef enum { GOAL_MISSED, GOAL_REACHED, GOAL_STOPPED } GoalResult;

typedef struct DropSearch DropSearch;

struct DropSearch {
    Budget *budget;
    GoalResult (*visit)(DropSearch *search, const Stacks *stacks, Value goal);
    Layout layout;
    Cache *table;
    Rules rules;
};

// `search` is all zero the first time.
void drop_search_start(DropSearch *search, Rules rules);

// The goal is a win or a draw. The mover must not be able to win at once.
static inline GoalResult drop_search(DropSearch *search, const Stacks *stacks, Value goal) {
    return search->visit(search, stacks, goal);
}

// For move ordering: how likely the move that led from `stacks` to `after` is to be the best.
int drop_priority(Layout layout, const Stacks *stacks, const Stacks *after);

#endif
