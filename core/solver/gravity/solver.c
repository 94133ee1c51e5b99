// The gravity solver, for Connect Four and the other boards that fit its bit sets. To read it,
// start with columns.h and search.c.
#include "solver/solver.h"

#include "solver/deepening.h"
#include "solver/general/estimate.h"
#include "solver/gravity/search.h"
#include "solver/processor.h"

// A key does not say which rules it is for, so a table serves one set of them at a time.
typedef struct {
    DropTable table;
    Rules rules;
    void *memory;
    size_t bytes;
} RuledTable;

typedef struct {
    DropSearch search; // first, since it starts with the budget
    RuledTable lasting;
    DropTable cold_table;
    Windows windows;
    char cold_memory[768 * 1024];
} GravitySolver;

static Stacks stacks_of(Layout layout, const Board *board, Side side) {
    Stacks stacks = {0};
    for (int number = 1; number <= rules_area(board->rules); number++) {
        const Cell cell = rules_cell(board->rules, number);
        if (!board_is_free(board, cell)) stacks.taken |= layout_disc(layout, cell);
        if (board_has_mark(board, side, cell)) stacks.mover |= layout_disc(layout, cell);
    }
    stacks.mover_gaps = discs_gaps(layout, stacks.mover, stacks.taken);
    stacks.waiter_gaps = discs_gaps(layout, stacks.mover ^ stacks.taken, stacks.taken);
    return stacks;
}

static Proof gravity_prove(void *state, const Board *board, Side side, Side attacker,
                           int depth UNUSED) {
    DropSearch *search = state;
    const bool attacks = side == attacker;
    const Stacks stacks = stacks_of(search->layout, board, side);
    GoalResult result = GOAL_REACHED;
    if (!(stacks.mover_gaps & discs_playable(search->layout, stacks.taken)))
        result = drop_search(search, &stacks, attacks ? VALUE_WIN : VALUE_DRAW);
    if (result == GOAL_STOPPED) return PROOF_STOPPED;
    return (result == GOAL_REACHED) == attacks ? PROOF_WON : PROOF_HELD;
}

static void gravity_order_moves(void *state, const Board *board, Side side, CellList *moves) {
    const Layout layout = ((DropSearch *)state)->layout;
    const Stacks stacks = stacks_of(layout, board, side);
    int promises[WIDEST_LAYOUT];
    Discs left = stacks_safe_moves(layout, &stacks);
    board_urgent_moves(board, side, moves);
    if (moves->count > 0) return;
    if (!left) left = discs_playable(layout, stacks.taken);
    for (; left; left &= left - 1) {
        const Stacks after = stacks_after(layout, &stacks, left & -left);
        const bool wins_next = !stacks_safe_moves(layout, &after);
        const int promise = wins_next ? INT32_MAX : drop_promise(layout, &stacks, &after);
        int at = moves->count++;
        for (; at > 0 && promises[at - 1] < promise; at--) {
            promises[at] = promises[at - 1];
            moves->cells[at] = moves->cells[at - 1];
        }
        promises[at] = promise;
        moves->cells[at] = layout_cell(layout, left & -left);
    }
}

static const Prover GRAVITY_PROVER;

static Proof gravity_find_win(void *state, const Board *board, Side side, int depth UNUSED,
                              Cell *cell) {
    CellList moves;
    Proof proof = PROOF_HELD;
    gravity_order_moves(state, board, side, &moves);
    for (int i = 0; i < moves.count && proof == PROOF_HELD; i++) {
        *cell = moves.cells[i];
        proof = prove_after_move(&GRAVITY_PROVER, state, board, side, *cell, side, ANY_DEPTH);
    }
    return proof;
}

static int gravity_next_depth(const Board *board UNUSED, int depth UNUSED) { return ANY_DEPTH; }

static const Prover GRAVITY_PROVER = {
    .prove = gravity_prove,
    .find_win = gravity_find_win,
    .order_moves = gravity_order_moves,
    .next_depth = gravity_next_depth,
};

static void gravity_open(void *state) {
    ((DropSearch *)state)->has_bit_instructions = has_bit_instructions();
}

static void gravity_clear_table(void *state, void *memory, size_t bytes) {
    ((GravitySolver *)state)->lasting = (RuledTable){.memory = memory, .bytes = bytes};
}

static bool gravity_value(void *state, const Board *board, Side side, Value *value) {
    GravitySolver *solver = state;
    RuledTable *lasting = &solver->lasting;
    if (!rules_equal(lasting->rules, board->rules))
        drop_table_start(&lasting->table, lasting->memory, lasting->bytes);
    lasting->rules = board->rules;
    solver->search.table = &lasting->table;
    drop_search_start(&solver->search, board->rules);
    return deepen_to_value(&GRAVITY_PROVER, state, board, side, value);
}

static bool gravity_best_move(void *state, const Board *board, Side side, Value value, Cell *cell) {
    return deepen_to_move(&GRAVITY_PROVER, state, board, side, value, cell);
}

// Of the estimated moves, the first that a short search cannot refute.
static bool choose_unrefuted_move(GravitySolver *solver, const Board *board, Side side,
                                  bool is_lost, Cell *cell) {
    enum { GRAVITY_REFUTATION_NODES = 1500000 };
    Budget *budget = &solver->search.budget;
    CellList moves;
    if (!estimate_moves(&solver->windows, budget, board, side, &moves)) return false;
    *cell = moves.cells[0];
    budget_allow(budget, GRAVITY_REFUTATION_NODES);
    for (int i = 0; i < moves.count && moves.count > 1 && !is_lost; i++) {
        const Proof refutation = prove_after_move(&GRAVITY_PROVER, solver, board, side,
                                                  moves.cells[i], side_other(side), ANY_DEPTH);
        if (refutation == PROOF_WON) continue;
        *cell = moves.cells[i];
        break;
    }
    return !budget->interrupted;
}

static bool gravity_advise(void *state, const Board *board, Side side, Advice *advice) {
    enum { GRAVITY_PROOF_NODES = 3000000 };
    GravitySolver *solver = state;
    solver->search.table = &solver->cold_table;
    drop_table_start(&solver->cold_table, solver->cold_memory, sizeof solver->cold_memory);
    drop_search_start(&solver->search, board->rules);
    budget_allow(&solver->search.budget, GRAVITY_PROOF_NODES);
    const bool has_value = deepen_to_value(&GRAVITY_PROVER, state, board, side, &advice->value);
    // In a lost game every move is perfect, but some are harder to beat.
    const bool is_lost = has_value && advice->value == VALUE_LOSS;
    advice->proved = is_lost;
    if (has_value && !is_lost &&
        gravity_best_move(state, board, side, advice->value, &advice->cell)) {
        advice->proved = true;
        return true;
    }
    if (solver->search.budget.interrupted) return false;
    return choose_unrefuted_move(solver, board, side, is_lost, &advice->cell);
}

const Solver *gravity_solver(void) {
    static const Solver solver = {
        .state_bytes = sizeof(GravitySolver),
        .review_shares = {.first = 5, .hopeless = 200, .others = 16},
        .open = gravity_open,
        .clear_table = gravity_clear_table,
        .value = gravity_value,
        .best_move = gravity_best_move,
        .advise = gravity_advise,
    };
    return &solver;
}
