// The gravity, gomoku and general solvers against plain minimax.
#include "minimax.h"
#include "solver_rig.h"

static Minimax minimax;

static void check_position(SolverRig *rig, const Board *board, Side side) {
    const int score = minimax_score(&minimax, board, side);
    Advice answer;
    int plies;
    CHECK(rig_solve(rig, board, side, 0, &answer), "%s", text_of(board));
    CHECK(answer.value == minimax_value(score), "%s, %s: %d", text_of(board), side_name(side),
          score);
    CHECK(board_is_playable(board, side, answer.cell), "%s", text_of(board));
    const int after = minimax_move_score(&minimax, board, side, answer.cell);
    CHECK(minimax_value(after) == answer.value, "%s, %s", text_of(board), side_name(side));
    const Policy policy = policy_for(board->rules);
    const Question question = {board, side};
    if (!rules_are_solved(board->rules) || policy.solver != rig->solver) return;
    CHECK(rig->solver->quickest_move(&rig->search, question, answer.value, &answer.cell) &&
              minimax_move_score(&minimax, board, side, answer.cell) == score,
          "%s, %s", text_of(board), side_name(side));
    CHECK(rig->solver->distance(&rig->search, question, answer.value, &plies), "stopped");
    CHECK(plies == (score ? MINIMAX_WIN - abs(score) : board_free_count(board)), "%s, %s: %d",
          text_of(board), side_name(side), plies);
}

static void check_from(SolverRig *rig, KeySet *seen, const Board *board, Side side) {
    const uint64_t key = minimax_key(&minimax, board, side);
    const int known = seen->count;
    CellList moves;
    if (key_set_add(seen, BYTES_OF(key)) < known || board_is_over(board)) return;
    check_position(rig, board, side);
    board_legal_moves(board, side, &moves);
    for (int i = 0; i < moves.count; i++) {
        const Board after = board_after(board, side, moves.cells[i]);
        check_from(rig, seen, &after, side_other(side));
    }
}

static void check_every_position(const Solver *solver, const char *rules, int positions) {
    const Board board = board_of(rules);
    SolverRig rig;
    rig_open(&rig, solver, 1 << 20);
    minimax_start(&minimax, &board);
    Arena arena = {.callbacks = &minimax.callbacks};
    KeySet seen = key_set_start(&arena, 0);
    check_from(&rig, &seen, &board, SIDE_X);
    CHECK(!positions || seen.count == positions, "%s has %d positions", rules, seen.count);
    arena_free(&arena);
    minimax_free(&minimax);
    rig_close(&rig);
}

static void check_late_positions(const Solver *solver, const char *name, int free_count,
                                 int count) {
    const Rules rules = board_of(name).rules;
    int values[3] = {0};
    Engine *engine = new_engine();
    SolverRig rig;
    rig_open(&rig, solver, 4096 * 5); // small, so that entries are replaced
    for (int i = 0; i < count; i++) {
        const int cells = free_count - i % 2;
        const Board board = rules_have_gravity(rules) ? random_stacked_board(rules, cells)
                                                      : random_quiet_board(rules, cells);
        minimax_start(&minimax, &board);
        for (Side side = SIDE_X; side <= SIDE_O; side++) {
            Advice advice;
            check_position(&rig, &board, side);
            const Value value = minimax_value(minimax_score(&minimax, &board, side));
            Fault fault;
            CHECK(engine_advise(engine, &board, side, &advice, &fault), "%s", fault.message);
            CHECK(advice.proved && advice.value == value, "%s", text_of(&board));
            CHECK(minimax_value(minimax_move_score(&minimax, &board, side, advice.cell)) == value,
                  "%s", text_of(&board));
            values[value - VALUE_LOSS]++;
        }
        minimax_free(&minimax);
    }
    CHECK(values[0] + values[2] > 0, "%s: only draws were tried", name);
    engine_close(engine);
    rig_close(&rig);
}

int main(int argc, char **argv) {
    const int rounds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1; // more for a long run
    check_every_position(&GENERAL_SOLVER, "3x3k3+misere", 5478);
    check_every_position(&GENERAL_SOLVER, "4x3k3+misere", 111973);
    check_every_position(&GENERAL_SOLVER, "4x3k3+gravity", 7157);
    check_every_position(&GENERAL_SOLVER, "3x3k3", 5478);
    check_every_position(&GRAVITY_SOLVER, "4x3k3+gravity", 7157);
    check_every_position(&GRAVITY_SOLVER, "4x4k4+gravity", 161029);
    check_every_position(&GRAVITY_SOLVER, "3x5k3+gravity", 0);
    check_every_position(&GRAVITY_SOLVER, "5x3k4+gravity", 0);
    check_every_position(&GOMOKU_SOLVER, "3x3k3", 5478);
    check_every_position(&GOMOKU_SOLVER, "4x3k3", 111973);
    check_every_position(&GOMOKU_SOLVER, "4x3k3+exact", 0);
    check_every_position(&GENERAL_SOLVER, "4x3k3+exact", 0);

    check_late_positions(&GRAVITY_SOLVER, "connect4", 14, 100 * rounds);
    check_late_positions(&GRAVITY_SOLVER, "5x5k4+gravity", 14, 40 * rounds);
    check_late_positions(&GRAVITY_SOLVER, "7x7k5+gravity", 13, 40 * rounds);
    check_late_positions(&GENERAL_SOLVER, "9x7k5+gravity", 11, 30 * rounds);
    check_late_positions(&GENERAL_SOLVER, "6x6k4+misere", 8, 30 * rounds);
    check_late_positions(&GENERAL_SOLVER, "10x9k6", 9, 40 * rounds);
    check_late_positions(&GOMOKU_SOLVER, "gomoku", 9, 60 * rounds);
    check_late_positions(&GOMOKU_SOLVER, "20x9k5", 9, 30 * rounds);
    check_late_positions(&GOMOKU_SOLVER, "9x4k4", 9, 60 * rounds);
    return 0;
}
