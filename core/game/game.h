// A legal game, finished or not, and the one place where a move is refereed.
#ifndef TTT_GAME_H
#define TTT_GAME_H

#include "base/fault.h"
#include "game/board.h"

typedef struct {
    Board board; // after the last move
    Side first;
    int plies;
    Cell moves[MAX_CELLS];
} Game;

static inline void game_start(Game *game, Rules rules, Side first) {
    board_start(&game->board, rules);
    game->first = first;
    game->plies = 0;
}

// Who moves after this many plies.
static inline Side game_mover(const Game *game, int plies) {
    return plies % 2 ? side_other(game->first) : game->first;
}

static inline Side game_turn(const Game *game) { return game_mover(game, game->plies); }

// Fails for a finished board, and says how it ended.
bool check_game_goes_on(const Board *board, Fault *fault);

bool check_may_open(Rules rules, Side side, Fault *fault);

// Puts a mark on the board, or says which rule forbids it.
bool referee_move(Board *board, Side side, Cell cell, Fault *fault);

bool game_play(Game *game, Side side, Cell cell, Fault *fault);

// Takes moves back until `plies` are left.
void game_rewind(Game *game, int plies);

// The ply, from 1, that filled the cell, or 0.
int game_ply_of(const Game *game, Cell cell);

#endif
