// The gomoku solver, for plain rules with k up to 5 on boards of any size. To read it, start with
// patterns.h and grid.h, and then fours.h and threats.h.
#include "solver/solver.h"

#include "solver/deepening.h"
#include "solver/gomoku/judge.h"
#include "solver/gomoku/threats.h"

// The effort of `strong`.
enum { GOMOKU_PROOF_NODES = 40000, GOMOKU_JUDGED_NODES = 500000 };

typedef struct {
    ThreatSearch search; // first, since it starts with the budget
    HashedTable lasting_table, cold_table;
    union { // `strong` needs one at a time
        char cold_memory[256 * 1024];
        JudgeMemory judge_memory;
    };
} GomokuSolver;

static ThreatSearch *gomoku_load(void *state, const Board *board, Side attacker) {
    ThreatSearch *search = state;
    grid_start(&search->grid, board);
    search->attacker = attacker;
    search->defender = side_other(attacker);
    search->moves.count = search->attacks = 0;
    memset(search->winning_attacks, 0, sizeof search->winning_attacks);
    return search;
}

static Proof gomoku_prove(void *state, const Board *board, Side side, Side attacker, int depth) {
    ThreatSearch *search = gomoku_load(state, board, attacker);
    return side == attacker ? threats_attack(search, depth, NULL) : threats_defend(search, depth);
}

static Proof gomoku_find_win(void *state, const Board *board, Side side, int depth, Cell *cell) {
    return threats_attack(gomoku_load(state, board, side), depth, cell);
}

static void gomoku_order_moves(void *state, const Board *board, Side side, CellList *moves) {
    board_legal_moves(board, moves);
    grid_order(&gomoku_load(state, board, side)->grid, side, MAX_CELLS, moves);
}

static int gomoku_next_depth(const Board *board UNUSED, int depth) {
    enum { DEEPEST_THREATS = 120 };
    return depth < DEEPEST_THREATS ? depth + 1 + depth / 24 : ANY_DEPTH;
}

static const Prover GOMOKU_PROVER = {
    .prove = gomoku_prove,
    .find_win = gomoku_find_win,
    .order_moves = gomoku_order_moves,
    .next_depth = gomoku_next_depth,
};

static void gomoku_open(void *state) { ((ThreatSearch *)state)->grid.tables.k = 0; }

static void gomoku_clear_table(void *state, void *memory, size_t bytes) {
    hashed_table_start(&((GomokuSolver *)state)->lasting_table, memory, bytes);
}

static bool gomoku_value(void *state, const Board *board, Side side, Value *value) {
    GomokuSolver *solver = state;
    solver->search.table = &solver->lasting_table;
    return deepen_to_value(&GOMOKU_PROVER, state, board, side, value);
}

static bool gomoku_best_move(void *state, const Board *board, Side side, Value value, Cell *cell) {
    return deepen_to_move(&GOMOKU_PROVER, state, board, side, value, cell);
}

static void gomoku_allow_cold(GomokuSolver *solver, uint64_t nodes) {
    solver->search.table = &solver->cold_table;
    hashed_table_start(&solver->cold_table, solver->cold_memory, sizeof solver->cold_memory);
    budget_allow(&solver->search.budget, nodes);
}

// Of the judged moves, the first that a short search cannot refute.
static Cell first_unrefuted_move(GomokuSolver *solver, const Board *board, Side side,
                                 const CellList *moves) {
    Cell reply;
    gomoku_allow_cold(solver, GOMOKU_PROOF_NODES);
    for (int i = 0; i < moves->count && moves->count > 1; i++) {
        const Board after = board_after(board, side, moves->cells[i]);
        if (deepen_to_win(&GOMOKU_PROVER, solver, &after, side_other(side), &reply) != PROOF_WON)
            return moves->cells[i];
    }
    return moves->cells[0];
}

static Cell judge_board(GomokuSolver *solver, const Board *board, Side side) {
    const Rules rules = board->rules;
    CellList moves;
    if (board_free_count(board) == rules_area(rules))
        return cell_at((rules.height - 1) / 2, (rules.width - 1) / 2);
    board_urgent_moves(board, side, &moves);
    if (moves.count > 0) return moves.cells[0];
    ThreatSearch *search = gomoku_load(solver, board, side);
    budget_allow(&search->budget, GOMOKU_JUDGED_NODES);
    judge_grid(&search->grid, &search->budget, &solver->judge_memory, side, &moves);
    if (search->budget.interrupted) return moves.cells[0];
    return first_unrefuted_move(solver, board, side, &moves);
}

static bool gomoku_advise(void *state, const Board *board, Side side, Advice *advice) {
    GomokuSolver *solver = state;
    const Budget *budget = &solver->search.budget;
    gomoku_allow_cold(solver, GOMOKU_PROOF_NODES);
    advice->proved = deepen_to_value(&GOMOKU_PROVER, state, board, side, &advice->value);
    if (budget->interrupted) return false;
    if (advice->proved && advice->value != VALUE_LOSS) {
        budget_allow(&solver->search.budget, GOMOKU_PROOF_NODES);
        if (gomoku_best_move(state, board, side, advice->value, &advice->cell)) return true;
        if (budget->interrupted) return false;
        advice->proved = false; // a move that is only judged may not keep the value
    }
    advice->cell = judge_board(solver, board, side);
    return !budget->interrupted;
}

const Solver *gomoku_solver(void) {
    static const Solver solver = {
        .state_bytes = sizeof(GomokuSolver),
        .review_shares = {.first = 32, .hopeless = 400, .others = 512},
        .open = gomoku_open,
        .clear_table = gomoku_clear_table,
        .value = gomoku_value,
        .best_move = gomoku_best_move,
        .advise = gomoku_advise,
    };
    return &solver;
}
