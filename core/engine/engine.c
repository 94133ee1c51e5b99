#include "engine/engine.h"

#include "solver/prove.h"

#include <string.h>

void engine_open(Engine *engine, Host host) {
    *engine = (Engine){host, DEFAULT_SEARCH_LIMIT, .cache_mb = DEFAULT_CACHE_MB};
}

void engine_close(Engine *engine) {
    engine->host.release(engine->solved);
    engine->host.release(engine->solver);
    engine->host.release(engine->cache_memory);
}

void engine_set_cache_mb(Engine *engine, int64_t cache_mb) {
    if (cache_mb == engine->cache_mb) return;
    engine->host.release(engine->cache_memory);
    engine->cache_memory = NULL;
    engine->cache_mb = cache_mb;
}

static size_t cache_bytes(const Engine *engine) {
    return ((size_t)engine->cache_mb << 20) - sizeof *engine->solver;
}

void engine_start_cold(Engine *engine, Rules rules) {
    const bool all_in_reach =
        rules_are_3x3(rules) || engine->search_limit == 0 ||
        (rules_have_distances(rules) && engine->search_limit >= DEFAULT_SEARCH_LIMIT);
    if (engine->cache_memory && !all_in_reach)
        cache_start(&engine->cache, engine->cache_memory, cache_bytes(engine));
}

OUT_OF_LINE static bool allocate_table(Engine *engine, Fault *fault) {
    engine->solved = engine->host.allocate(sizeof *engine->solved);
    if (!engine->solved) return FAIL_MEMORY(fault);
    memset(engine->solved->solutions, 0, sizeof engine->solved->solutions);
    return true;
}

static inline bool look_up(Engine *engine, const Board *board, Side side, Solution *solution,
                           Fault *fault) {
    if (!engine->solved && !allocate_table(engine, fault)) return false;
    *solution = solved_lookup(engine->solved, board->marks[side], board->marks[side_other(side)]);
    return true;
}

static bool need_solver(Engine *engine, Fault *fault) {
    if (engine->solver) return true;
    engine->solver = engine->host.allocate(sizeof *engine->solver);
    if (!engine->solver) return FAIL_MEMORY(fault);
    solver_start(engine->solver, &engine->host);
    return true;
}

static bool explain_stop(const Engine *engine, Fault *fault) {
    if (engine->solver->interrupted) return FAIL(fault, FAULT_INTERRUPT, "interrupted");
    return FAIL(fault, FAULT_LIMIT,
                "not proved within the search_limit of %lld nodes: raise it with ttt_config",
                (long long)engine->search_limit);
}

// Starts an answer. What is asked of the solver afterwards comes out of the same allowance.
OUT_OF_LINE static bool search_value(Engine *engine, const Board *board, Side side, Value *value,
                                     Fault *fault) {
    const Result result = board_result(board);
    *value = value_of_result(result, side);
    if (result != RESULT_OPEN) return true;
    if (!need_solver(engine, fault)) return false;
    if (!engine->cache_memory) {
        const size_t bytes = cache_bytes(engine);
        engine->cache_memory = engine->host.allocate(bytes);
        if (!engine->cache_memory) return FAIL_MEMORY(fault);
        cache_start(&engine->cache, engine->cache_memory, bytes);
    }
    solver_allow(engine->solver, &engine->cache, (uint64_t)engine->search_limit);
    return prove_value(engine->solver, board, side, value) || explain_stop(engine, fault);
}

bool engine_value(Engine *engine, const Board *board, Side side, Value *value, Fault *fault) {
    Solution solution;
    if (!rules_are_3x3(board->rules)) return search_value(engine, board, side, value, fault);
    if (!look_up(engine, board, side, &solution, fault)) return false;
    *value = (Value)solution.value;
    return true;
}

OUT_OF_LINE static bool search_distance(Engine *engine, const Board *board, Side side,
                                        int *distance, Fault *fault) {
    Value value;
    return search_value(engine, board, side, &value, fault) &&
           (distance_find(engine->solver, board, side, value, distance) ||
            explain_stop(engine, fault));
}

bool engine_distance(Engine *engine, const Board *board, Side side, int *distance, Fault *fault) {
    Solution solution;
    if (!rules_are_3x3(board->rules)) return search_distance(engine, board, side, distance, fault);
    if (!look_up(engine, board, side, &solution, fault)) return false;
    *distance = solution.distance;
    return true;
}

OUT_OF_LINE static bool search_best_move(Engine *engine, const Board *board, Side side, Cell *cell,
                                         Fault *fault) {
    // A win in one, or else the block of one, is best whatever the position is worth.
    const Cells urgent = board_urgent_cells(board, side);
    if (urgent) {
        *cell = cells_first(urgent);
        return true;
    }
    Value value;
    return search_value(engine, board, side, &value, fault) &&
           (prove_best_move(engine->solver, board, side, value, cell) ||
            explain_stop(engine, fault));
}

bool engine_best_move(Engine *engine, const Board *board, Side side, Cell *cell, Fault *fault) {
    Solution solution;
    if (!rules_are_3x3(board->rules)) return search_best_move(engine, board, side, cell, fault);
    if (!look_up(engine, board, side, &solution, fault)) return false;
    *cell = solution.best;
    return true;
}

bool engine_advise(Engine *engine, const Board *board, Side side, Advice *advice, Fault *fault) {
    advice->proved = true;
    if (rules_are_3x3(board->rules))
        return engine_value(engine, board, side, &advice->value, fault) &&
               engine_best_move(engine, board, side, &advice->cell, fault);
    return need_solver(engine, fault) &&
           (strong_advise(engine->solver, board, side, advice) || explain_stop(engine, fault));
}
