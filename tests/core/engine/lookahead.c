// Puzzles' answers and depths, and the search behind them, agree with plain minimax.
#include "minimax.h"
#include "play/play.h"

static Minimax minimax;
static Engine *engine;

static int plies_of(int score) { return MINIMAX_WIN - abs(score); }

static void check_puzzle(const Puzzles *puzzle) {
    const Board *board = &puzzle->game.board;
    const Side side = game_turn(&puzzle->game);
    const int best = minimax_score(&minimax, board, side),
              horizon = lookahead_horizon(board->rules);
    const bool is_solved = rules_are_solved(board->rules);
    int slowest_loss = NO_DEPTH;
    CellList moves;
    board_legal_moves(board, side, &moves);
    CHECK(puzzle->answers.count > 0 && 2 * puzzle->answers.count < moves.count, "%s",
          text_of(board));
    for (int i = 0; i < moves.count; i++) {
        const int score = minimax_move_score(&minimax, board, side, moves.cells[i]);
        const bool is_answer = cell_list_has(&puzzle->answers, moves.cells[i]);
        const bool is_punished = score < 0 && plies_of(score) - 1 <= horizon;
        CHECK(is_answer == (puzzle->is_win ? score == best : !is_punished), "%s", text_of(board));
        CHECK(!is_solved || is_answer == (minimax_value(score) == minimax_value(best)), "%s",
              text_of(board));
        if (is_punished && plies_of(score) - 1 > slowest_loss) slowest_loss = plies_of(score) - 1;
    }
    CHECK(puzzle->depth == (puzzle->is_win ? plies_of(best) : slowest_loss), "%s", text_of(board));
    CHECK(!puzzle->is_win || best > 0, "%s", text_of(board));
}

// Minimax can follow only positions with few free cells.
static void check_puzzles(const char *rules, int most_free_cells, int count) {
    const Callbacks callbacks = plain_callbacks();
    Puzzles puzzles;
    Fault fault;
    bool found;
    Arena arena = {.callbacks = &callbacks};
    puzzles_start(&puzzles, board_of(rules).rules, 1, &arena);
    puzzles.wants_wins = puzzles.wants_saves = true;
    while (count > 0) {
        CHECK(puzzles_next(&puzzles, engine, &found, &fault) && found, "%s lacks %d", rules, count);
        if (board_free_count(&puzzles.game.board) > most_free_cells) continue;
        minimax_start(&minimax, &puzzles.game.board);
        check_puzzle(&puzzles);
        minimax_free(&minimax);
        count--;
    }
    arena_free(&arena);
}

// Crowded boards, where fouls and overlines are common.
static void check_shortest_wins(const char *rules, int count) {
    enum { FREE_CELLS = 8 };
    while (count > 0) {
        Board board = board_of(rules);
        Side side = SIDE_X;
        for (int tries = 0; tries < 20000 && board_free_count(&board) > FREE_CELLS; tries++) {
            const Cell cell = rules_cell(board.rules, 1 + random_below(rules_area(board.rules)));
            if (!board_is_playable(&board, side, cell) || board_joins_line(&board, side, cell))
                continue;
            board_put(&board, side, cell);
            side = side_other(side);
        }
        if (board_free_count(&board) > FREE_CELLS) continue;
        minimax_start(&minimax, &board);
        const int score = minimax_score(&minimax, &board, side);
        CHECK(shortest_win(&board, side, side, FREE_CELLS) ==
                  (score > 0 ? plies_of(score) : NO_DEPTH),
              "%s", text_of(&board));
        CHECK(shortest_win(&board, side, side_other(side), FREE_CELLS) ==
                  (score < 0 ? plies_of(score) : NO_DEPTH),
              "%s", text_of(&board));
        minimax_free(&minimax);
        count--;
    }
}

int main(void) {
    engine = new_engine();
    check_puzzles("3x3k3", 9, 200);
    check_puzzles("3x3k3+misere", 9, 30);
    check_puzzles("4x4k3", 9, 40);
    check_puzzles("5x4k4+gravity", 12, 40);
    check_puzzles("connect4", 13, 15);
    check_shortest_wins("renju", 10);
    check_shortest_wins("6x5k4+exact", 100);
    check_shortest_wins("5x5k4", 100);
    check_shortest_wins("4x4k3+misere", 30);
    engine_close(engine);
    return 0;
}
