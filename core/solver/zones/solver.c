// The zone solver proves who wins on plain boards up to 8x8. To read it, start with search.c, which
// asks one thing: whether an attacker can force a line. prove.c builds values and moves from that.
//
// Here boards are packed on the way in, and squares become cells on the way out.
#include "solver/solver.h"

#include "solver/zones/distance.h"
#include "solver/zones/prove.h"

static bool zone_plays(Rules rules) {
    return rules.variant == VARIANT_PLAIN && rules_fit_8x8(rules);
}

static bool zone_value(const Search *search, Question question, Value *value) {
    const PackedBoard packed = board_pack(question.board);
    return prove_value(zone_solver_load(search), &packed, question.side, value);
}

static bool zone_best_move(const Search *search, Question question, Value value, Cell *cell) {
    const PackedBoard packed = board_pack(question.board);
    Square square = 0;
    const bool found =
        prove_best_move(zone_solver_load(search), &packed, question.side, value, &square);
    *cell = square_cell(square);
    return found;
}

static Proof zone_refute(const Search *search, Question question, Cell cell) {
    const PackedBoard packed = board_pack(question.board);
    return prove_refutation(zone_solver_load(search), &packed, question.side, cell_square(cell));
}

// A quick win, or else the most aggressive moves first.
static Proof zone_rank_moves(const Search *search, Question question, CellList *moves) {
    ZoneSolver *solver = zone_solver_load(search);
    const PackedBoard packed = board_pack(question.board);
    MoveList squares = {.count = 1};
    const Proof proof = prove_quick_win(solver, &packed, question.side, &squares.cells[0]);
    if (proof != PROOF_WON) prove_list_moves(solver, &packed, question.side, ATTACKER, &squares);
    moves->count = squares.count;
    for (int i = 0; i < squares.count; i++) moves->cells[i] = square_cell(squares.cells[i]);
    return proof;
}

const Solver *zone_solver(void) {
    static const Solver solver = {
        .plays = zone_plays,
        .workspace_bytes = sizeof(ZoneSolver),
        .least_buckets = 512,
        .has_rules_in_keys = true,
        .value = zone_value,
        .best_move = zone_best_move,
        .refute = zone_refute,
        .rank_moves = zone_rank_moves,
    };
    return &solver;
}

static bool zone_distance(const Search *search, Question question, Value value, int *plies) {
    const PackedBoard packed = board_pack(question.board);
    return distance_find(zone_solver_load(search), &packed, question.side, value, plies);
}

static bool zone_quickest_move(const Search *search, Question question, Value value, Cell *cell) {
    const PackedBoard packed = board_pack(question.board);
    Square square = 0;
    const bool found =
        prove_quickest_move(zone_solver_load(search), &packed, question.side, value, &square);
    *cell = square_cell(square);
    return found;
}

const DistanceSolver *zone_distance_solver(void) {
    static const DistanceSolver solver = {zone_distance, zone_quickest_move};
    return &solver;
}
