// Seeded games of the gomoku solver's alpha-beta search against itself, to train the network and to
// check it.
#ifndef TTT_INCLUDE_SELF_PLAY_H
#define TTT_INCLUDE_SELF_PLAY_H

#include "fixtures.h"
#include "solver/gomoku/gomoku.h"

typedef struct {
    Game game;
    int opening_plies;
    int16_t scores[MAX_CELLS]; // of the position before each later move, for its mover
} SelfPlay;

static inline Grid *grid_for(const Board *board) {
    static Grid grid;
    grid_start(&grid, board);
    return &grid;
}

static inline int search_move(const Board *board, Side side, uint64_t nodes, Cell *cell) {
    static AlphaBeta search;
    static uint64_t memory[1 << 14];
    const TranspositionTable table = {.memory = memory, .bytes = sizeof memory};
    const Callbacks callbacks = plain_callbacks();
    Budget budget = {.callbacks = &callbacks};
    CellList moves;
    budget_allow(&budget, nodes);
    board_urgent_moves(board, side, &moves);
    const bool wins = moves.count > 0 && board_joins_line(board, side, moves.cells[0]);
    search.grid = grid_for(board);
    search.budget = &budget;
    const int score = wins ? WON_SCORE : alpha_beta_rank(&search, &table, side, &moves);
    search.budget = NULL;
    *cell = moves.cells[0];
    return score;
}

// A few marks at random, close to one another anywhere on the board, that leave the game open.
static inline void play_random_opening(Game *game, Rules rules) {
    enum { CLEAR_LEAD = SCORE_PER_LOGIT };
    Cell cell;
    Fault fault;
    do {
        const int spread = 5 + random_below(4), top = random_below(rules.height - spread + 1),
                  left = random_below(rules.width - spread + 1);
        game_start(game, rules, SIDE_X);
        for (int plies = 2 + random_below(7); game->plies < plies;)
            (void)game_play(game, game_turn(game),
                            cell_at(top + random_below(spread), left + random_below(spread)),
                            &fault);
    } while (abs(search_move(&game->board, game_turn(game), 500, &cell)) > CLEAR_LEAD);
}

static inline void play_searched_move(SelfPlay *play, uint64_t nodes) {
    Game *game = &play->game;
    Cell cell;
    Fault fault;
    play->scores[game->plies] = (int16_t)search_move(&game->board, game_turn(game), nodes, &cell);
    CHECK(game_play(game, game_turn(game), cell, &fault), "%s", fault.message);
}

// Long games are mostly draws, so their late moves get less effort.
static inline void play_self(SelfPlay *play, Rules rules, uint64_t nodes) {
    enum { LATE = 70 };
    *play = (SelfPlay){0};
    play_random_opening(&play->game, rules);
    play->opening_plies = play->game.plies;
    while (!board_is_over(&play->game.board))
        play_searched_move(play, play->game.plies > LATE ? nodes / 4 : nodes);
}

// A line has the rules, the opening's plies, all the plies, and each move's cell and score.
static inline void print_self_play(const SelfPlay *play) {
    const Game *game = &play->game;
    printf("%s %d %d", rules_name(game->board.rules).text, play->opening_plies, game->plies);
    for (int ply = 0; ply < game->plies; ply++)
        printf(" %d %d", game->moves[ply], play->scores[ply]);
    printf("\n");
}

static inline bool read_self_play(FILE *file, SelfPlay *play) {
    static char line[16 * MAX_CELLS];
    if (!fgets(line, sizeof line, file)) return false;
    char *rest = line + strcspn(line, " ");
    Fault fault;
    *rest++ = 0;
    game_start(&play->game, board_of(line).rules, SIDE_X);
    play->opening_plies = (int)strtol(rest, &rest, 10);
    for (long ply = 0, plies = strtol(rest, &rest, 10); ply < plies; ply++) {
        const Cell cell = (Cell)strtol(rest, &rest, 10);
        CHECK(game_play(&play->game, game_turn(&play->game), cell, &fault), "%s", fault.message);
        play->scores[ply] = (int16_t)strtol(rest, &rest, 10);
    }
    return true;
}

static inline double final_score(const Game *game, Side side) {
    const Result result = board_result(&game->board);
    return result == RESULT_X || result == RESULT_O ? result == (Result)side : 0.5;
}

#endif
