// The gravity solver, for Connect Four and the other boards that fit its bit sets. To read it,
// start with columns.h and search.c.
#include "solver/solver.h"

#include "solver/deepening.h"
#include "solver/general/estimate.h"
#include "solver/gravity/search.h"

typedef struct {
    DropSearch drops;
    Windows windows;
} GravityWorkspace;

static DropSearch *gravity_load(const Search *search, Rules rules) {
    DropSearch *drops = &((GravityWorkspace *)search->workspace)->drops;
    drops->budget = search->budget;
    drops->table = search->table;
    drop_search_start(drops, rules);
    return drops;
}

static Stacks stacks_of(Layout layout, Question question) {
    const Board *board = question.board;
    Stacks stacks = {0};
    for (int number = 1; number <= rules_area(board->rules); number++) {
        const Cell cell = rules_cell(board->rules, number);
        if (!board_is_free(board, cell)) stacks.taken |= layout_disc(layout, cell);
        if (board_has_mark(board, question.side, cell)) stacks.mover |= layout_disc(layout, cell);
    }
    stacks.mover_gaps = discs_gaps(layout, stacks.mover, stacks.taken);
    stacks.waiter_gaps = discs_gaps(layout, stacks.mover ^ stacks.taken, stacks.taken);
    return stacks;
}

static Proof gravity_prove(const Search *search, Question question, Side attacker,
                           int depth UNUSED) {
    DropSearch *drops = gravity_load(search, question.board->rules);
    const bool attacks = question.side == attacker;
    const Stacks stacks = stacks_of(drops->layout, question);
    GoalResult result = GOAL_REACHED;
    if (!(stacks.mover_gaps & discs_playable(drops->layout, stacks.taken)))
        result = drop_search(drops, &stacks, attacks ? VALUE_WIN : VALUE_DRAW);
    if (result == GOAL_STOPPED) return PROOF_STOPPED;
    return (result == GOAL_REACHED) == attacks ? PROOF_WON : PROOF_HELD;
}

static void gravity_order_moves(const Search *search UNUSED, Question question, CellList *moves) {
    const Layout layout = layout_of(question.board->rules);
    const Stacks stacks = stacks_of(layout, question);
    int priorities[WIDEST_LAYOUT];
    Discs left = stacks_safe_moves(layout, &stacks);
    board_urgent_moves(question.board, question.side, moves);
    if (moves->count > 0) return;
    if (!left) left = discs_playable(layout, stacks.taken);
    for (; left; left &= left - 1) {
        const Stacks after = stacks_after(layout, &stacks, left & -left);
        const bool wins_next = !stacks_safe_moves(layout, &after);
        const int priority = wins_next ? INT32_MAX : drop_priority(layout, &stacks, &after);
        int at = moves->count++;
        for (; at > 0 && priorities[at - 1] < priority; at--) {
            priorities[at] = priorities[at - 1];
            moves->cells[at] = moves->cells[at - 1];
        }
        priorities[at] = priority;
        moves->cells[at] = layout_cell(layout, left & -left);
    }
}

static const Prover GRAVITY_PROVER;

static Proof gravity_find_win(const Search *search, Question question, int depth UNUSED,
                              Cell *cell) {
    CellList moves;
    Proof proof = PROOF_HELD;
    gravity_order_moves(search, question, &moves);
    for (int i = 0; i < moves.count && proof == PROOF_HELD; i++) {
        *cell = moves.cells[i];
        proof =
            prove_after_move(&GRAVITY_PROVER, search, question, *cell, question.side, ANY_DEPTH);
    }
    return proof;
}

static int gravity_next_depth(const Board *board UNUSED, int depth UNUSED) { return ANY_DEPTH; }

static const Prover GRAVITY_PROVER = {gravity_prove, gravity_find_win, gravity_order_moves,
                                      gravity_next_depth};

static bool gravity_plays(Rules rules) { return rules_have_gravity(rules) && layout_fits(rules); }

static bool gravity_value(const Search *search, Question question, Value *value) {
    return deepen_to_value(&GRAVITY_PROVER, search, question, value);
}

static bool gravity_best_move(const Search *search, Question question, Value value, Cell *cell) {
    return deepen_to_move(&GRAVITY_PROVER, search, question, value, cell);
}

static Proof gravity_refute(const Search *search, Question question, Cell cell) {
    return deepen_to_refutation(&GRAVITY_PROVER, search, question, cell);
}

static Proof gravity_rank_moves(const Search *search, Question question, CellList *moves) {
    GravityWorkspace *workspace = search->workspace;
    estimate_moves(&workspace->windows, search->budget, question, moves);
    return PROOF_UNSURE;
}

const Solver *gravity_solver(void) {
    static const Solver solver = {
        .plays = gravity_plays,
        .workspace_bytes = sizeof(GravityWorkspace),
        .least_buckets = 256,
        .value = gravity_value,
        .best_move = gravity_best_move,
        .refute = gravity_refute,
        .rank_moves = gravity_rank_moves,
    };
    return &solver;
}
