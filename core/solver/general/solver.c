// The general solver plays by any rules, which it knows only through Board. It tries every move, to
// a depth in plies, so it also gives distances.
#include "solver/solver.h"

#include "solver/deepening.h"
#include "solver/general/estimate.h"
#include "solver/move_stack.h"

typedef struct {
    Budget budget; // first, where the engine expects it
    Windows windows;
    Side attacker;
    CellList scratch;
    MoveStack moves;

    HashedTable *table; // one of the two
    HashedTable lasting_table, cold_table;
    char cold_memory[512 * 1024];
} GeneralSolver;

// The attacker cannot win sooner, for lack of marks in a line.
static int least_plies_to_win(const GeneralSolver *solver, Side mover) {
    const bool is_misere = rules_are_misere(solver->windows.board.rules);
    const Side maker = is_misere ? side_other(solver->attacker) : solver->attacker;
    return 2 * windows_least_lacking(&solver->windows, maker) - (maker == mover);
}

static Proof search_plies(GeneralSolver *solver, Side mover, int depth);

// Searches the moves in `scratch`. `*last` is the one that decided.
static Proof search_listed_moves(GeneralSolver *solver, Side mover, int depth, Cell *last) {
    const int count = solver->scratch.count;
    const bool attacks = mover == solver->attacker;
    Cell *moves = move_stack_push(&solver->moves, &solver->scratch);
    Proof result = attacks ? PROOF_HELD : PROOF_WON;
    for (int i = 0; i < count; i++) {
        windows_pick_move(&solver->windows, mover, moves + i, count - i);
        windows_put(&solver->windows, mover, moves[i]);
        const Proof proof = search_plies(solver, side_other(mover), depth_less(depth, 1));
        windows_take_back(&solver->windows, mover, moves[i]);
        *last = moves[i];
        if (proof != PROOF_HELD || !attacks) result = proof;
        if (proof == PROOF_STOPPED || (proof == PROOF_WON) == attacks) break;
    }
    move_stack_pop(&solver->moves, moves);
    return result;
}

static Proof search_position(GeneralSolver *solver, Side mover, int depth, Cell *last) {
    const Outlook outlook = windows_list_moves(&solver->windows, mover, &solver->scratch);
    *last = solver->scratch.cells[0];
    if (outlook != OUTLOOK_OPEN)
        return (outlook == OUTLOOK_WINS) == (mover == solver->attacker) ? PROOF_WON : PROOF_HELD;
    return search_listed_moves(solver, mover, depth, last);
}

static Proof search_plies(GeneralSolver *solver, Side mover, int depth) {
    // A node of a large board counts as several, so that a limit means about the same time.
    const int free_count = board_free_count(&solver->windows.board);
    if (!budget_spend_many(&solver->budget, 1 + (uint64_t)free_count / 64)) return PROOF_STOPPED;
    if (depth >= free_count) depth = ANY_DEPTH;
    const int least_plies = least_plies_to_win(solver, mover);
    if (least_plies > free_count) return PROOF_HELD;
    if (least_plies > depth) return PROOF_UNSURE;

    const Hash hash = hash_with_roles(solver->windows.hash, mover, solver->attacker);
    const HashedEntry *entry = hashed_table_find(solver->table, hash);
    if (hashed_entry_settles(entry, depth)) return entry->proof;
    const uint64_t first_node = solver->budget.nodes;
    Cell last;
    const Proof proof = search_position(solver, mover, depth, &last);
    hashed_table_store(solver->table, hash, proof, depth, last, solver->budget.nodes - first_node);
    return proof;
}

static GeneralSolver *general_load(void *state, const Board *board, Side attacker) {
    GeneralSolver *solver = state;
    windows_start(&solver->windows, board);
    solver->attacker = attacker;
    solver->moves.count = 0;
    return solver;
}

static Proof general_prove(void *state, const Board *board, Side side, Side attacker, int depth) {
    return search_plies(general_load(state, board, attacker), side, depth);
}

static Proof general_find_win(void *state, const Board *board, Side side, int depth, Cell *cell) {
    return search_position(general_load(state, board, side), side, depth, cell);
}

static void general_order_moves(void *state, const Board *board, Side side, CellList *moves) {
    const Windows *windows = &general_load(state, board, side)->windows;
    windows_list_moves(windows, side, moves);
    windows_order(windows, side, MAX_CELLS, moves);
}

static int general_next_depth(const Board *board, int depth) {
    const int next = depth + 1 + (rules_have_distances(board->rules) ? 0 : depth / 2);
    return next > board_free_count(board) ? ANY_DEPTH : next;
}

static const Prover GENERAL_PROVER = {
    .prove = general_prove,
    .find_win = general_find_win,
    .order_moves = general_order_moves,
    .next_depth = general_next_depth,
};

static void general_open(void *state UNUSED) {}

static void general_clear_table(void *state, void *memory, size_t bytes) {
    hashed_table_start(&((GeneralSolver *)state)->lasting_table, memory, bytes);
}

static bool general_value(void *state, const Board *board, Side side, Value *value) {
    GeneralSolver *solver = state;
    solver->table = &solver->lasting_table;
    return deepen_to_value(&GENERAL_PROVER, state, board, side, value);
}

static bool general_distance(void *state, const Board *board, Side side, Value value, int *plies) {
    const Side winner = value == VALUE_WIN ? side : side_other(side);
    *plies = board_free_count(board);
    for (int depth = 1; value != VALUE_DRAW && depth < *plies; depth++) {
        const Proof proof = general_prove(state, board, side, winner, depth);
        if (proof == PROOF_STOPPED) return false;
        if (proof == PROOF_WON) *plies = depth;
    }
    return true;
}

static bool general_best_move(void *state, const Board *board, Side side, Value value, Cell *cell) {
    return deepen_to_move(&GENERAL_PROVER, state, board, side, value, cell);
}

static bool general_advise(void *state, const Board *board, Side side, Advice *advice) {
    enum { GENERAL_PROOF_NODES = 200000 };
    GeneralSolver *solver = state;
    solver->table = &solver->cold_table;
    hashed_table_start(solver->table, solver->cold_memory, sizeof solver->cold_memory);
    budget_allow(&solver->budget, rules_have_distances(board->rules) ? 0 : GENERAL_PROOF_NODES);
    advice->proved = deepen_to_value(&GENERAL_PROVER, state, board, side, &advice->value) &&
                     general_best_move(state, board, side, advice->value, &advice->cell);
    if (advice->proved || solver->budget.interrupted) return advice->proved;
    CellList moves;
    if (!estimate_moves(&solver->windows, &solver->budget, board, side, &moves)) return false;
    advice->cell = moves.cells[0];
    return true;
}

const Solver *general_solver(void) {
    static const Solver solver = {
        .state_bytes = sizeof(GeneralSolver),
        .review_shares = {.first = 4, .hopeless = 1024, .others = 16},
        .open = general_open,
        .clear_table = general_clear_table,
        .value = general_value,
        .distance = general_distance,
        .best_move = general_best_move,
        .advise = general_advise,
    };
    return &solver;
}
