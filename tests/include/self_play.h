// Seeded games of the gomoku solver's alpha-beta search against itself, to fit weights and to check
// them.
#ifndef TTT_INCLUDE_SELF_PLAY_H
#define TTT_INCLUDE_SELF_PLAY_H

#include "fixtures.h"
#include "solver/gomoku/gomoku.h"

typedef struct {
    Game game;
    int opening_plies;
    int scores[MAX_CELLS]; // of the position before each later move, for its mover
} SelfPlay;

static inline Grid *grid_for(const Board *board) {
    static Grid grid;
    grid_start(&grid, board);
    return &grid;
}

static inline int search_move(const Board *board, Side side, uint64_t nodes, Cell *cell) {
    static char memory[1 << 18];
    const Cache table = {.memory = memory, .bytes = sizeof memory};
    const Callbacks callbacks = plain_callbacks();
    Budget budget = {.callbacks = &callbacks};
    CellList moves;
    budget_allow(&budget, nodes);
    board_urgent_moves(board, side, &moves);
    const bool wins = moves.count > 0 && board_joins_line(board, side, moves.cells[0]);
    const int score =
        wins ? INT16_MAX : alpha_beta_rank(grid_for(board), &budget, &table, side, &moves);
    *cell = moves.cells[0];
    return score;
}

// A few marks at random, close to one another anywhere on the board, that leave the game open.
static inline void play_random_opening(Game *game) {
    enum { SPREAD = 6, CLEAR_LEAD = 700 };
    const Rules rules = board_of("gomoku").rules;
    Cell cell;
    Fault fault;
    do {
        const int top = random_below(rules.height - SPREAD + 1),
                  left = random_below(rules.width - SPREAD + 1);
        game_start(game, rules, SIDE_X);
        for (int plies = 3 + random_below(5); game->plies < plies;)
            (void)game_play(game, game_turn(game),
                            cell_at(top + random_below(SPREAD), left + random_below(SPREAD)),
                            &fault);
    } while (abs(search_move(&game->board, game_turn(game), 2000, &cell)) > CLEAR_LEAD);
}

// A game that is still open after this many plies counts as drawn.
enum { LONGEST_SELF_PLAY = 120 };

static inline void play_self(SelfPlay *play, uint64_t nodes) {
    Game *game = &play->game;
    play_random_opening(game);
    play->opening_plies = game->plies;
    while (!board_is_over(&game->board) && game->plies < LONGEST_SELF_PLAY) {
        Cell cell;
        Fault fault;
        play->scores[game->plies] = search_move(&game->board, game_turn(game), nodes, &cell);
        CHECK(game_play(game, game_turn(game), cell, &fault), "%s", fault.message);
    }
}

static inline double final_score(const Game *game, Side side) {
    const Result result = board_result(&game->board);
    return result == RESULT_X || result == RESULT_O ? result == (Result)side : 0.5;
}

// Whether the search would evaluate the position, and not see a win or have one forced move.
static inline bool is_undecided(Grid *grid, Side side) {
    Budget unlimited = {0};
    return grid->counts[SIDE_X][THREAT_FIVE] + grid->counts[SIDE_O][THREAT_FIVE] == 0 &&
           !win_by_fours(grid, &unlimited, side, NULL);
}

#endif
