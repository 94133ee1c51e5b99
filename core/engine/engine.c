#include "engine/engine.h"

#include "engine/review_memo.h"
#include "engine/table3x3.h"

struct Engine {
    Callbacks callbacks;
    int64_t search_limit, cache_mb;
    ReviewMemo memo;

    // Each is NULL until it is needed.
    Table3x3 *table3x3;
    const Solver *solver;
    Budget *solver_state; // which starts with its budget
    void *table_memory;
};

Engine *engine_open(Callbacks callbacks) {
    Engine *engine = callbacks.allocate(sizeof *engine);
    if (!engine) return NULL;
    *engine = (Engine){callbacks, DEFAULT_SEARCH_LIMIT, .cache_mb = DEFAULT_CACHE_MB};
    engine->memo = review_memo_start(&engine->callbacks);
    return engine;
}

static void release_table(Engine *engine) {
    engine->callbacks.release(engine->table_memory);
    engine->table_memory = NULL;
}

static void release_solver(Engine *engine) {
    release_table(engine);
    engine->callbacks.release(engine->solver_state);
    engine->solver_state = NULL;
    engine->solver = NULL;
}

void engine_close(Engine *engine) {
    if (!engine) return;
    release_solver(engine);
    review_memo_free(&engine->memo);
    engine->callbacks.release(engine->table3x3);
    engine->callbacks.release(engine);
}

int64_t engine_search_limit(const Engine *engine) { return engine->search_limit; }
int64_t engine_cache_mb(const Engine *engine) { return engine->cache_mb; }

void engine_set_search_limit(Engine *engine, int64_t nodes) {
    assert(nodes >= 0);
    engine->search_limit = nodes;
}

void engine_set_cache_mb(Engine *engine, int64_t cache_mb) {
    assert(cache_mb >= 1 && cache_mb <= MAX_CACHE_MB);
    if (cache_mb != engine->cache_mb) release_table(engine);
    engine->cache_mb = cache_mb;
}

static size_t table_bytes(const Engine *engine) {
    return ((size_t)engine->cache_mb << 20) - engine->solver->state_bytes;
}

void engine_start_cold(Engine *engine, Rules rules) {
    const bool all_in_reach =
        rules_are_3x3(rules) || engine->search_limit == 0 ||
        (rules_have_distances(rules) && engine->search_limit >= DEFAULT_SEARCH_LIMIT);
    if (engine->table_memory && !all_in_reach)
        engine->solver->clear_table(engine->solver_state, engine->table_memory,
                                    table_bytes(engine));
}

OUT_OF_LINE static bool allocate_table3x3(Engine *engine, Fault *fault) {
    engine->table3x3 = engine->callbacks.allocate(sizeof *engine->table3x3);
    if (!engine->table3x3) return FAIL_MEMORY(fault);
    table3x3_start(engine->table3x3);
    return true;
}

static bool look_up(Engine *engine, Board3x3 board, Side side, Solution *solution, Fault *fault) {
    if (!engine->table3x3 && !allocate_table3x3(engine, fault)) return false;
    const uint32_t mover = side == SIDE_X ? board.marks[SIDE_X] : board.marks[SIDE_O];
    const uint32_t waiter = (board.marks[SIDE_X] | board.marks[SIDE_O]) & ~mover;
    *solution = table3x3_look_up(engine->table3x3, mover, waiter);
    return true;
}

// One solver is open at a time, so that all stay within cache_mb.
static bool open_solver(Engine *engine, Rules rules, Fault *fault) {
    const Solver *solver = solver_for(rules);
    if (solver == engine->solver) return true;
    release_solver(engine);
    engine->solver_state = engine->callbacks.allocate(solver->state_bytes);
    if (!engine->solver_state) return FAIL_MEMORY(fault);
    *engine->solver_state = (Budget){.callbacks = &engine->callbacks, .next_poll = NODES_PER_POLL};
    engine->solver = solver;
    solver->open(engine->solver_state);
    return true;
}

static bool open_table(Engine *engine, Fault *fault) {
    if (engine->table_memory) return true;
    engine->table_memory = engine->callbacks.allocate(table_bytes(engine));
    if (!engine->table_memory) return FAIL_MEMORY(fault);
    engine->solver->clear_table(engine->solver_state, engine->table_memory, table_bytes(engine));
    return true;
}

OUT_OF_LINE void engine_explain_limit(const Engine *engine, Fault *fault) {
    fault_write(fault, FAULT_LIMIT,
                "not proved within the search_limit of %lld nodes: raise it with ttt_config",
                (long long)engine->search_limit);
}

static bool explain_stop(const Engine *engine, Fault *fault) {
    if (engine->solver_state->interrupted) return FAIL(fault, FAULT_INTERRUPT, "interrupted");
    return FAIL_AT_LIMIT(engine, fault);
}

// Starts an answer. What is asked of the solver afterwards comes out of the same budget.
static bool search_value(Engine *engine, const Board *board, Side side, int share, Value *value,
                         Fault *fault) {
    assert(!board_is_over(board));
    if (!open_solver(engine, board->rules, fault) || !open_table(engine, fault)) return false;
    const int64_t nodes = engine->search_limit / share + (engine->search_limit % share > 0);
    budget_allow(engine->solver_state, (uint64_t)nodes);
    if (engine->solver->value(engine->solver_state, board, side, value)) return true;
    return explain_stop(engine, fault);
}

ReviewShares engine_review_shares(Rules rules) {
    const ReviewShares whole = {.first = 1, .others = 1};
    return rules_have_distances(rules) ? whole : solver_for(rules)->review_shares;
}

static Effort effort_of(const Engine *engine) {
    return (Effort){.search_limit = engine->search_limit, .cache_mb = engine->cache_mb};
}

bool engine_recall_review(const Engine *engine, const Game *game, int8_t *values) {
    return review_memo_recall(&engine->memo, game, effort_of(engine), values);
}

bool engine_keep_review(Engine *engine, const Game *game, const int8_t *values, Fault *fault) {
    if (review_memo_keep(&engine->memo, game, effort_of(engine), values)) return true;
    return FAIL_MEMORY(fault);
}

bool engine_value(Engine *engine, const Board *board, Side side, Value *value, Fault *fault) {
    return engine_value_within(engine, board, side, 1, value, fault);
}

OUT_OF_LINE bool engine_value_within(Engine *engine, const Board *board, Side side, int share,
                                     Value *value, Fault *fault) {
    assert(share > 0);
    if (board_is_over(board)) {
        *value = value_of_result(board_result(board), side);
        return true;
    }
    if (!rules_are_3x3(board->rules)) return search_value(engine, board, side, share, value, fault);
    Solution solution;
    if (!look_up(engine, board_to_3x3(board), side, &solution, fault)) return false;
    *value = (Value)solution.value;
    return true;
}

OUT_OF_LINE bool engine_distance(Engine *engine, const Board *board, Side side, int *distance,
                                 Fault *fault) {
    assert(rules_have_distances(board->rules));
    *distance = 0;
    if (board_is_over(board)) return true;
    if (rules_are_3x3(board->rules)) {
        Solution solution;
        if (!look_up(engine, board_to_3x3(board), side, &solution, fault)) return false;
        *distance = solution.distance;
        return true;
    }
    Value value;
    if (!search_value(engine, board, side, 1, &value, fault)) return false;
    if (engine->solver->distance(engine->solver_state, board, side, value, distance)) return true;
    return explain_stop(engine, fault);
}

OUT_OF_LINE bool engine_best_move(Engine *engine, const Board *board, Side side, Cell *cell,
                                  Fault *fault) {
    assert(!board_is_over(board));
    if (rules_are_3x3(board->rules)) {
        Solution solution;
        if (!look_up(engine, board_to_3x3(board), side, &solution, fault)) return false;
        *cell = cell_from_3x3(solution.best);
        return true;
    }
    // A win in one, or else the block of one, is best whatever the position is worth.
    CellList urgent;
    board_urgent_moves(board, side, &urgent);
    if (urgent.count > 0) {
        *cell = urgent.cells[0];
        return true;
    }
    Value value;
    if (!search_value(engine, board, side, 1, &value, fault)) return false;
    if (engine->solver->best_move(engine->solver_state, board, side, value, cell)) return true;
    return explain_stop(engine, fault);
}

OUT_OF_LINE bool engine_advise(Engine *engine, const Board *board, Side side, Advice *advice,
                               Fault *fault) {
    assert(!board_is_over(board));
    if (rules_are_3x3(board->rules)) {
        advice->proved = true;
        if (!engine_value(engine, board, side, &advice->value, fault)) return false;
        return engine_best_move(engine, board, side, &advice->cell, fault);
    }
    if (!open_solver(engine, board->rules, fault)) return false;
    if (engine->solver->advise(engine->solver_state, board, side, advice)) return true;
    return explain_stop(engine, fault);
}

bool engine_best_number_3x3(Engine *engine, Board3x3 board, Side side, int *number, Fault *fault) {
    Solution solution;
    if (!look_up(engine, board, side, &solution, fault)) return false;
    *number = solution.distance > 0 ? solution.best + 1 : 0;
    return true;
}

bool engine_solve_game_3x3(Engine *engine, const Game *game, int8_t *values, uint8_t *distances,
                           Fault *fault) {
    assert(rules_are_3x3(game->board.rules));
    if (!engine->table3x3 && !allocate_table3x3(engine, fault)) return false;
    Table3x3 *table = engine->table3x3;
    uint32_t mover = 0, waiter = 0;
    for (int ply = 0, plies = game->plies;; ply++) {
        const Solution solution = table3x3_look_up(table, mover, waiter);
        values[ply] = solution.value;
        distances[ply] = solution.distance;
        if (ply == plies) return true;
        const uint32_t moved = mover | 1U << cell_to_3x3(game->moves[ply]);
        mover = waiter;
        waiter = moved;
    }
}
