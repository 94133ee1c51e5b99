// +exact and renju, where one more mark can hurt its owner. Late positions with overlines and fouls
// in them go beside plain minimax, and wins in open positions are played out.
#include "minimax.h"
#include "solver_rig.h"

// Whether a mark of the side there would be part of a run that is too long.
static bool makes_overline(const Board *board, Side side, Cell cell) {
    Board plain = *board;
    plain.rules.variant = VARIANT_PLAIN;
    return board_joins_line(&plain, side, cell) && !board_joins_line(board, side, cell);
}

// Puts k marks of X round a free cell, as far as there is room.
static void plant_overline(Board *board, const CellList *patch) {
    const Cell gap = patch->cells[random_below(patch->count)];
    const Direction direction = (Direction)random_below(DIRECTIONS);
    const int first = -1 - random_below(board->rules.k - 1);
    for (int steps = first; steps <= first + board->rules.k; steps++) {
        const int row = cell_row(gap) + steps * direction_down(direction);
        const int column = cell_column(gap) + steps * direction_right(direction);
        if (rules_contain(board->rules, row, column) && !cell_list_has(patch, cell_at(row, column)))
            board_put(board, SIDE_X, cell_at(row, column));
    }
}

// X's marks crowd round a free patch. The rest keeps the counts level, with `side` to move.
static bool try_crowded_board(Rules rules, int free_count, Board *board, Side *side) {
    CellList patch;
    board_start(board, rules);
    choose_patch(rules, free_count, &patch);
    plant_overline(board, &patch);
    const int marks = rules_area(rules) - free_count, wanted[2] = {(marks + 1) / 2, marks / 2};
    const int share_of_x = 3 + random_below(6);
    *side = marks % 2 ? SIDE_O : SIDE_X;
    for (int reach = 1; reach < MAX_SIZE; reach++)
        for (int number = 1; number <= rules_area(rules); number++) {
            const Cell cell = rules_cell(rules, number);
            bool is_near = false;
            for (int i = 0; i < patch.count; i++)
                is_near |= abs(cell_row(cell) - cell_row(patch.cells[i])) <= reach &&
                           abs(cell_column(cell) - cell_column(patch.cells[i])) <= reach;
            if (!is_near || cell_list_has(&patch, cell) || !board_is_free(board, cell)) continue;
            Side owner = random_below(10) < share_of_x ? SIDE_X : SIDE_O;
            if (reach > 2)
                owner =
                    board_count(board, SIDE_X) > board_count(board, SIDE_O) + random_below(3) - 1;
            if (board_count(board, owner) == wanted[owner]) owner = side_other(owner);
            if (!put_quietly(board, owner, cell, &patch) &&
                !put_quietly(board, side_other(owner), cell, &patch))
                return false;
        }
    return board_count(board, SIDE_X) == wanted[SIDE_X] && !board_is_over(board);
}

static void check_late_positions(const Solver *solver, Rules rules, int free_count, int count) {
    int decided = 0, hurting = 0;
    SolverRig rig;
    rig_open(&rig, solver, 4096 * 5);
    for (int i = 0; i < count; i++) {
        Board board;
        Side side;
        Minimax minimax;
        Advice answer;
        while (!try_crowded_board(rules, free_count - i % 4, &board, &side)) continue;
        minimax_start(&minimax, &board);
        const Value value = minimax_value(minimax_score(&minimax, &board, side));
        CHECK(rig_solve(&rig, &board, side, 0, &answer) && answer.value == value &&
                  board_is_playable(&board, side, answer.cell) &&
                  minimax_value(minimax_move_score(&minimax, &board, side, answer.cell)) == value,
              "%s, %s", text_of(&board), side_name(side));
        decided += value != VALUE_DRAW;
        for (int j = 0; j < minimax.cells.count; j++)
            hurting += makes_overline(&board, SIDE_X, minimax.cells.cells[j]) ||
                       !board_is_playable(&board, SIDE_X, minimax.cells.cells[j]);
        minimax_free(&minimax);
    }
    CHECK(decided > 0 && hurting > 0, "%s: %d decided, %d hurting", rules_name(rules).text, decided,
          hurting);
    rig_close(&rig);
}

static Board random_middle_game(Rules rules, Side *side) {
    enum { CORNER = 4, SIDE_LENGTH = 7 };
    Board board;
    board_start(&board, rules);
    *side = SIDE_X;
    for (int tries = 20 + random_below(16); tries > 0; tries--) {
        const Cell cell =
            cell_at(CORNER + random_below(SIDE_LENGTH), CORNER + random_below(SIDE_LENGTH));
        if (!board_is_playable(&board, *side, cell)) continue;
        const Board after = board_after(&board, *side, cell);
        CellList wins;
        board_winning_moves(&after, *side, &wins);
        if (wins.count > 0) continue;
        board = after;
        *side = side_other(*side);
    }
    return board;
}

// The referee checks each move, and after each of the winner's every reply must still lose.
static void check_playing_out(const char *name, int count) {
    SolverRig rig;
    rig_open(&rig, &GOMOKU_SOLVER, 1 << 22);
    while (count > 0) {
        Side winner;
        Board board = random_middle_game(board_of(name).rules, &winner);
        Advice answer;
        Fault fault;
        if (!rig_solve(&rig, &board, winner, 1000, &answer) || answer.value != VALUE_WIN) continue;
        const Side loser = side_other(winner);
        for (count--;;) {
            CellList replies;
            CHECK(rig_solve(&rig, &board, winner, 1000000, &answer) &&
                      referee_move(&board, winner, answer.cell, &fault),
                  "%s", text_of(&board));
            if (board_is_over(&board)) break;
            board_legal_moves(&board, loser, &replies);
            for (int i = 0; i < replies.count; i++) {
                const Board after = board_after(&board, loser, replies.cells[i]);
                CHECK(!board_is_over(&after) && rig_solve(&rig, &after, winner, 1000000, &answer) &&
                          answer.value == VALUE_WIN,
                      "%s", text_of(&after));
            }
            CHECK(rig_solve(&rig, &board, loser, 0, &answer) &&
                      referee_move(&board, loser, answer.cell, &fault),
                  "%s", text_of(&board));
        }
        CHECK(board_result(&board) == (Result)winner, "%s", text_of(&board));
    }
    rig_close(&rig);
}

int main(int argc, char **argv) {
    const int rounds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1; // more for a long run
    check_late_positions(&GOMOKU_SOLVER, (Rules){8, 8, 5, VARIANT_RENJU}, 10, 150 * rounds);
    check_late_positions(&GOMOKU_SOLVER, board_of("renju").rules, 9, 30 * rounds);
    check_late_positions(&GOMOKU_SOLVER, board_of("9x8k5+exact").rules, 9, 150 * rounds);
    check_late_positions(&GOMOKU_SOLVER, board_of("7x5k4+exact").rules, 9, 150 * rounds);
    check_late_positions(&GENERAL_SOLVER, board_of("9x8k6+exact").rules, 9, 60 * rounds);
    check_playing_out("renju", 40 * rounds);
    check_playing_out("15x15k5+exact", 20 * rounds);
    return 0;
}
