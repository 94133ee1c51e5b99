// No solver needs many more nodes than plain alpha-beta, on either side of each size at which it or
// the engine changes its method: 16 free cells, 16 cells in all, 8x8, k = 5 and 56 bits of columns.
#include "base/base.h"
#include "solver_rig.h"

typedef struct {
    int8_t least, most;
} Bounds;

// It has a table, wins at once and blocks, and knows nothing else.
typedef struct {
    KeySet positions; // each with its Bounds
    uint64_t nodes, most_nodes;
} PlainSearch;

static int alpha_beta(PlainSearch *search, const Board *board, Side side, int alpha, int beta) {
    if (++search->nodes > search->most_nodes) return 0;
    if (board_is_over(board)) return value_of_result(board_result(board), side);
    const int known = search->positions.count;
    const int index = key_set_add(&search->positions, BYTES_OF(board->rows));
    CHECK(index >= 0, "no memory");
    if (index == known) *(Bounds *)key_set_record(&search->positions, index) = (Bounds){-1, 1};
    const Bounds before = *(Bounds *)key_set_record(&search->positions, index);
    if (before.least >= beta || before.least == before.most) return before.least;
    if (before.most <= alpha) return before.most;

    CellList moves;
    int best = VALUE_LOSS;
    board_urgent_moves(board, side, &moves);
    if (moves.count == 0) board_legal_moves(board, side, &moves);
    for (int i = 0; i < moves.count && best < beta; i++) {
        const Board after = board_after(board, side, moves.cells[i]);
        const int value =
            -alpha_beta(search, &after, side_other(side), -beta, best > alpha ? -best : -alpha);
        if (value > best) best = value;
    }
    Bounds *bounds = key_set_record(&search->positions, index);
    if (best > alpha) bounds->least = (int8_t)best;
    if (best < beta) bounds->most = (int8_t)best;
    return best;
}

// False if the position is too hard for the plain search.
static bool check_effort(const Board *board, Side side, uint64_t most_nodes) {
    enum { TIMES_AS_MANY = 10, FEW_NODES = 2000 };
    const Callbacks callbacks = plain_callbacks();
    Arena arena = {.callbacks = &callbacks};
    PlainSearch plain = {key_set_start(&arena, sizeof(Bounds)), 0, most_nodes};
    const int expected = alpha_beta(&plain, board, side, VALUE_LOSS, VALUE_WIN);
    arena_free(&arena);
    if (plain.nodes > most_nodes) return false;

    SolverRig rig;
    Value value;
    rig_open(&rig, policy_for(board->rules).solver, 1 << 25);
    budget_allow(&rig.budget, TIMES_AS_MANY * plain.nodes + FEW_NODES);
    CHECK(rig.solver->value(&rig.search, (Question){board, side}, &value) && value == expected,
          "%s, %s: plain alpha-beta needs %d nodes", text_of(board), side_name(side),
          (int)plain.nodes);
    rig_close(&rig);
    return true;
}

int main(void) {
    static const char *const names[] = {
        "4x4k4",         "6x3k4",         "8x8k5",         "9x3k5",         "9x4k4",
        "9x8k5",         "9x8k6",         "4x4k4+gravity", "6x3k4+gravity", "connect4",
        "7x7k4+gravity", "8x7k5+gravity", "4x4k3+misere",  "6x3k3+misere"};
    static const int free_counts[] = {9, 12, 16, 17, 18};
    for (int i = 0; i < COUNT(names); i++) {
        const Rules rules = board_of(names[i]).rules;
        int compared = 0;
        for (int j = 0; j < 2 * COUNT(free_counts); j++) {
            const int free_count = free_counts[j / 2];
            if (free_count > rules_area(rules)) continue;
            const Board board = rules_have_gravity(rules) ? random_stacked_board(rules, free_count)
                                                          : random_quiet_board(rules, free_count);
            compared += check_effort(&board, j % 2, 200000);
        }
        CHECK(compared >= 3, "%s: only %d were compared", names[i], compared);
    }
    const Board drawn = board_of("9x3k5:.OOXX..../..XO...../..XXO....");
    CHECK(check_effort(&drawn, SIDE_O, 20000000), "it is too hard for plain alpha-beta");
    return 0;
}
