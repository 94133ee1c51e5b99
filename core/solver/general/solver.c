// The solver that tries every move, for rules that no quicker one knows.
#include "solver/general/general.h"

typedef struct {
    Budget *budget;
    TranspositionTable *table;
    Windows windows;
    Side attacker;
    CellList scratch;
    MoveStack moves;
} GeneralSolver;

// The attacker cannot win sooner, for lack of marks in a line.
static int least_plies_to_win(const GeneralSolver *solver, Side mover) {
    const bool is_misere = rules_are_misere(solver->windows.board.rules);
    const Side maker = is_misere ? side_other(solver->attacker) : solver->attacker;
    return 2 * windows_least_lacking(&solver->windows, maker) - (maker == mover);
}

static Proof search_plies(GeneralSolver *solver, Side mover, int depth);

// `*last` is the move that decided.
static Proof search_position(GeneralSolver *solver, Side mover, int depth, Cell *last) {
    const Outlook outlook = windows_list_moves(&solver->windows, mover, &solver->scratch);
    const int count = solver->scratch.count;
    const bool attacks = mover == solver->attacker;
    *last = solver->scratch.cells[0];
    if (outlook != OUTLOOK_OPEN)
        return (outlook == OUTLOOK_WINS) == attacks ? PROOF_WON : PROOF_HELD;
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

static Proof search_plies(GeneralSolver *solver, Side mover, int depth) {
    // A node of a large board counts as several, so that a limit means about the same time.
    const int free_count = board_free_count(&solver->windows.board);
    if (!budget_spend_many(solver->budget, 1 + (uint64_t)free_count / 64)) return PROOF_STOPPED;
    if (depth >= free_count) depth = ANY_DEPTH;
    const int least_plies = least_plies_to_win(solver, mover);
    if (least_plies > free_count) return PROOF_HELD;
    if (least_plies > depth) return PROOF_UNSURE;

    const Hash hash = hash_with_roles(solver->windows.hash, mover, solver->attacker);
    const HashedEntry *entry = hashed_table_find(solver->table, hash);
    if (hashed_entry_settles(entry, depth)) return entry->proof;
    const uint64_t first_node = solver->budget->nodes;
    Cell last;
    const Proof proof = search_position(solver, mover, depth, &last);
    hashed_table_store(solver->table, hash, proof, depth, last, solver->budget->nodes - first_node);
    return proof;
}

static GeneralSolver *general_load(const Search *search, const Board *board, Side attacker) {
    GeneralSolver *solver = search->workspace;
    solver->budget = search->budget;
    solver->table = search->table;
    windows_start(&solver->windows, board);
    solver->attacker = attacker;
    solver->moves.count = 0;
    return solver;
}

static Proof general_prove(const Search *search, Question question, Side attacker, int depth) {
    return search_plies(general_load(search, question.board, attacker), question.side, depth);
}

static Proof general_find_win(const Search *search, Question question, int depth, Cell *cell) {
    GeneralSolver *solver = general_load(search, question.board, question.side);
    return search_position(solver, question.side, depth, cell);
}

static void general_order_moves(const Search *search, Question question, CellList *moves) {
    const Windows *windows = &general_load(search, question.board, question.side)->windows;
    windows_list_moves(windows, question.side, moves);
    windows_order(windows, question.side, MAX_CELLS, moves);
}

static int one_ply_deeper(const Board *board, int depth) {
    return depth >= board_free_count(board) ? ANY_DEPTH : depth + 1;
}

static int half_again_deeper(const Board *board, int depth) {
    return one_ply_deeper(board, depth + depth / 2);
}

// The last resort, so a new variant must be considered here before it can be played.
_Static_assert(VARIANTS == VARIANT_RENJU + 1 && VARIANT_RENJU == 4,
               "say which solver knows the new variant");

static bool general_plays(Rules rules) {
    return rules.variant == VARIANT_PLAIN || rules_have_gravity(rules) || rules_are_misere(rules) ||
           rules.variant == VARIANT_EXACT;
}

static Proof general_rank_moves(const Search *search, Question question, CellList *moves) {
    GeneralSolver *solver = search->workspace;
    estimate_moves(&solver->windows, search->budget, question, moves);
    return PROOF_UNSURE;
}

static bool general_distance(const Search *search, Question question, Value value, int *plies) {
    const Side winner = value == VALUE_WIN ? question.side : side_other(question.side);
    *plies = board_free_count(question.board);
    for (int depth = 1; value != VALUE_DRAW && depth < *plies; depth++) {
        const Proof proof = general_prove(search, question, winner, depth);
        if (proof == PROOF_STOPPED) return false;
        if (proof == PROOF_WON) *plies = depth;
    }
    return true;
}

static bool general_quickest_move(const Search *search, Question question, Value value,
                                  Cell *cell) {
    Solver ply_by_ply = *search->solver;
    Search slower = *search;
    ply_by_ply.next_depth = one_ply_deeper;
    slower.solver = &ply_by_ply;
    return deepen_to_move(&slower, question, value, cell);
}

const Solver GENERAL_SOLVER = {
    .plays = general_plays,
    .workspace_bytes = sizeof(GeneralSolver),
    .least_buckets = 256,
    .has_rules_in_keys = true,
    .value = deepen_to_value,
    .best_move = deepen_to_move,
    .rank_moves = general_rank_moves,
    .distance = general_distance,
    .quickest_move = general_quickest_move,
    .prove = general_prove,
    .find_win = general_find_win,
    .order_moves = general_order_moves,
    .next_depth = half_again_deeper,
};
