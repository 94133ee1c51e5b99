// What a move does, as far as can be seen without a search.
#ifndef TTT_TACTICS_H
#define TTT_TACTICS_H

#include "game/board.h"

// A threat makes one new winning move for its side, and a fork makes two or more. Under misere
// no move wins at once, so no move has an idea.
typedef enum { IDEA_WIN, IDEA_BLOCK, IDEA_FORK, IDEA_THREAT, IDEA_NONE } Idea;

// The first that applies.
Idea idea_of(const Board *board, Side side, Cell cell);

// NULL for IDEA_NONE.
const char *idea_name(Idea idea);

typedef enum { CHANCE_NONE, CHANCE_TAKEN, CHANCE_MISSED } Chance;

// Whether there is a win in one, and whether the move takes it.
Chance chance_to_win(const Board *board, Side side, Cell cell);

// The same for blocking a winning move of the opponent's. A move that wins has no need to.
Chance chance_to_block(const Board *board, Side side, Cell cell);

static inline bool move_misses_win(const Board *board, Side side, Cell cell) {
    return chance_to_win(board, side, cell) == CHANCE_MISSED;
}

static inline bool move_misses_block(const Board *board, Side side, Cell cell) {
    return chance_to_block(board, side, cell) == CHANCE_MISSED;
}

#endif
