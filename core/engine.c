#include "engine.h"

#include <string.h>

void engine_open(Engine *engine, Host host) { *engine = (Engine){.host = host}; }

void engine_close(Engine *engine) { engine->host.release(engine->solved); }

static bool look_up(Engine *engine, const Board *board, Side side, Solution *solution,
                    Fault *fault) {
    if (!rules_are_3x3(board->rules)) return FAIL(fault, FAULT_LIMIT, "only 3x3 is solved");
    if (!engine->solved) {
        engine->solved = engine->host.allocate(sizeof *engine->solved);
        if (!engine->solved) return FAIL_MEMORY(fault);
        memset(engine->solved->solutions, 0, sizeof engine->solved->solutions);
    }
    *solution = solved_lookup(engine->solved, board->marks[side], board->marks[side_other(side)]);
    return true;
}

bool engine_value(Engine *engine, const Board *board, Side side, Value *value, Fault *fault) {
    Solution solution;
    if (!look_up(engine, board, side, &solution, fault)) return false;
    *value = (Value)solution.value;
    return true;
}

bool engine_distance(Engine *engine, const Board *board, Side side, int *distance, Fault *fault) {
    Solution solution;
    if (!look_up(engine, board, side, &solution, fault)) return false;
    *distance = solution.distance;
    return true;
}

bool engine_best_move(Engine *engine, const Board *board, Side side, Cell *cell, Fault *fault) {
    Solution solution;
    if (!look_up(engine, board, side, &solution, fault)) return false;
    *cell = solution.best;
    return true;
}
