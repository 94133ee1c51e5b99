// The zone solver proves who wins on plain boards up to 8x8. To read it, start with search.c, which
// asks one thing: whether an attacker can force a line. prove.c builds values and moves from that.
//
// Here boards are packed on the way in, and squares become cells on the way out.
#include "solver/solver.h"

#include "solver/zones/distance.h"
#include "solver/zones/prove.h"
#include "solver/zones/strong.h"

static void zone_open(void *state) { solver_start(state); }

static void zone_clear_table(void *state, void *memory, size_t bytes) {
    ZoneSolver *solver = state;
    transposition_start(&solver->lasting_table, memory, bytes);
}

static bool zone_value(void *state, const Board *board, Side side, Value *value) {
    ZoneSolver *solver = state;
    const PackedBoard packed = board_pack(board);
    solver->table = &solver->lasting_table;
    return prove_value(solver, &packed, side, value);
}

static bool zone_distance(void *state, const Board *board, Side side, Value value, int *plies) {
    const PackedBoard packed = board_pack(board);
    return distance_find(state, &packed, side, value, plies);
}

static bool zone_best_move(void *state, const Board *board, Side side, Value value, Cell *cell) {
    const PackedBoard packed = board_pack(board);
    Square square = 0;
    const bool found = prove_best_move(state, &packed, side, value, &square);
    *cell = square_cell(square);
    return found;
}

static bool zone_advise(void *state, const Board *board, Side side, Advice *advice) {
    const PackedBoard packed = board_pack(board);
    return strong_advise(state, &packed, side, advice);
}

const Solver *zone_solver(void) {
    static const Solver solver = {
        .state_bytes = sizeof(ZoneSolver),
        .review_shares = {.first = 1, .others = 1},
        .open = zone_open,
        .clear_table = zone_clear_table,
        .value = zone_value,
        .distance = zone_distance,
        .best_move = zone_best_move,
        .advise = zone_advise,
    };
    return &solver;
}
