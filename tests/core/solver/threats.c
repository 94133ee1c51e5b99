// The gomoku solver on open positions, which minimax cannot reach: beside the zone solver, which
// works in another way, and by playing its wins out.
#include "solver_rig.h"

// Marks at random, but with no four on the board. Both sides have threes to make fours from.
static Board random_open_board(Rules rules, int marks) {
    Board board;
    board_start(&board, rules);
    for (int tries = 0; tries < 1000 && rules_area(rules) - board_free_count(&board) < marks;
         tries++) {
        const Side side = board_turn(&board, SIDE_X);
        const Board after = board_after(&board, side, random_legal_move(&board, side));
        CellList wins;
        board_winning_moves(&after, side, &wins);
        if (wins.count == 0) board = after;
    }
    return board;
}

static void check_beside_zones(const char *name, int marks, int count) {
    SolverRig gomoku, zones;
    int compared = 0;
    rig_open(&gomoku, &GOMOKU_SOLVER, 1 << 20);
    rig_open(&zones, &ZONE_SOLVER, 1 << 22);
    for (int i = 0; i < count; i++) {
        const Board board = random_open_board(board_of(name).rules, marks + i % 8);
        const Side side = random_below(2);
        Advice answer, expected, reply;
        if (!rig_solve(&gomoku, &board, side, 3000, &answer)) continue;
        if (!rig_solve(&zones, &board, side, 100000, &expected)) continue;
        CHECK(answer.value == expected.value, "%s, %s", text_of(&board), side_name(side));
        const Board after = board_after(&board, side, answer.cell);
        if (!board_is_over(&after) && rig_solve(&zones, &after, side_other(side), 100000, &reply))
            CHECK(reply.value == value_for_other(answer.value), "%s", text_of(&board));
        compared++;
    }
    CHECK(compared > count / 4, "%s: only %d were compared", name, compared);
    rig_close(&gomoku);
    rig_close(&zones);
}

// Each reply is tried once. Two solvers with different tables must choose the same moves.
static void check_win_against_all_replies(SolverRig *rig, SolverRig *small, Board board) {
    Advice answer, other;
    while (!board_is_over(&board)) {
        CHECK(rig_solve(rig, &board, SIDE_X, 1000000, &answer) && answer.value == VALUE_WIN, "%s",
              text_of(&board));
        CHECK(rig_solve(small, &board, SIDE_X, 0, &other) && other.cell == answer.cell, "%s",
              text_of(&board));
        board_put(&board, SIDE_X, answer.cell);
        CellList replies;
        board_legal_moves(&board, SIDE_O, &replies);
        for (int i = 0; i < replies.count; i++) {
            const Board after = board_after(&board, SIDE_O, replies.cells[i]);
            CHECK(!board_is_over(&after) && rig_solve(rig, &after, SIDE_X, 1000000, &answer) &&
                      answer.value == VALUE_WIN,
                  "%s", text_of(&after));
        }
        if (replies.count == 0) break;
        CHECK(rig_solve(rig, &board, SIDE_O, 0, &answer), "%s", text_of(&board));
        board_put(&board, SIDE_O, answer.cell);
    }
    CHECK(board_result(&board) == RESULT_X, "%s", text_of(&board));
}

static void check_playing_out(int count) {
    SolverRig rig, small;
    rig_open(&rig, &GOMOKU_SOLVER, 1 << 22);
    rig_open(&small, &GOMOKU_SOLVER, 1 << 12);
    while (count > 0) {
        const Board board = random_open_board(board_of("11x11k5").rules, 24);
        Advice answer;
        const bool is_easy = rig_solve(&rig, &board, SIDE_X, 100, &answer);
        if (is_easy || !rig_solve(&rig, &board, SIDE_X, 3000, &answer)) continue;
        if (answer.value != VALUE_WIN) continue;
        check_win_against_all_replies(&rig, &small, board);
        count--;
    }
    rig_close(&rig);
    rig_close(&small);
}

int main(int argc, char **argv) {
    const int rounds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1; // more for a long run
    check_beside_zones("8x8k5", 16, 900 * rounds);
    check_beside_zones("7x7k5", 26, 600 * rounds);
    check_beside_zones("6x5k4", 6, 900 * rounds);
    check_playing_out(25 * rounds);
    return 0;
}
