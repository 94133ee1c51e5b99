// Alpha-beta with a null window under gravity: whether the side to move gets at least some score.
#ifndef TTT_SOLVER_GRAVITY_SEARCH_H
#define TTT_SOLVER_GRAVITY_SEARCH_H

#include "game/value.h"
#include "solver/budget.h"
#include "solver/gravity/columns.h"
#include "solver/gravity/table.h"

typedef struct DropSearch DropSearch;

struct DropSearch {
    Budget *budget;
    Score (*visit)(DropSearch *search, const Stacks *stacks, Score goal);
    Layout layout;
    Cache *table;
    Rules rules;
};

// `search` is all zero the first time.
void drop_search_start(DropSearch *search, Rules rules);

// Both give SCORE_STOPPED if the budget stops them.
//
// The first fails soft. If its answer reaches the goal, the score is at least that answer, and if
// not, it is at most that.
Score drop_search(DropSearch *search, const Stacks *stacks, Score goal);
Score drop_search_exactly(DropSearch *search, const Stacks *stacks, Value value);

#endif
