// usage: self_play SEED GAMES NODES >games.txt        through `make weights`
//
// Plays seeded games of gomoku with the present network, for weights.c to learn from.
#include "self_play.h"

// A search evaluates many positions that no good game reaches. So each game has side lines, which
// leave it by a few likely moves and end with one searched move.
static void play_side_line(const SelfPlay *play, int ply, uint64_t nodes) {
    enum { MOST_PLIES = 4, LIKELY_MOVES = 6 };
    SelfPlay line = {.game = play->game};
    Game *game = &line.game;
    game_rewind(game, ply);
    for (int left = 1 + random_below(MOST_PLIES); left > 0; left--) {
        const Side side = game_turn(game);
        const Grid *grid = grid_for(&game->board);
        CellList moves;
        Fault fault;
        board_urgent_moves(&game->board, side, &moves);
        if (moves.count == 0) board_legal_moves(&game->board, side, &moves);
        network_order(grid, NULL, side, grid_is_threatened(grid, side) ? 2 : LIKELY_MOVES, &moves,
                      NULL);
        if (moves.count == 0) return;
        CHECK(game_play(game, side, moves.cells[random_below(moves.count)], &fault), "%s",
              fault.message);
        if (board_is_over(&game->board)) return;
    }
    line.opening_plies = game->plies;
    play_searched_move(&line, nodes);
    print_self_play(&line);
}

int main(int argc, char **argv) {
    // The tables are made anew for other rules, so the games come in runs.
    static const char *const rules[] = {"gomoku", "renju",  "gomoku",  "15x15k5+exact",
                                        "renju",  "gomoku", "20x20k5", "gomoku",
                                        "renju",  "gomoku", "12x12k5"};
    enum { GAMES_PER_RUN = 20, LAST_SIDE_LINE = 70 };
    CHECK(argc == 4, "usage: self_play SEED GAMES NODES");
    random_state = split_mix(strtoull(argv[1], NULL, 10));
    const uint64_t nodes = strtoull(argv[3], NULL, 10);
    for (long i = 0, games = strtol(argv[2], NULL, 10); i < games; i++) {
        SelfPlay play;
        play_self(&play, board_of(rules[i / GAMES_PER_RUN % COUNT(rules)]).rules, nodes);
        print_self_play(&play);
        for (int ply = play.opening_plies; ply < play.game.plies && ply < LAST_SIDE_LINE; ply++)
            if (abs(play.scores[ply]) < DECIDED_SCORE) play_side_line(&play, ply, nodes / 2);
    }
    return fflush(stdout) != 0;
}
