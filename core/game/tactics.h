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

// Whether the move passes over a win in one.
bool move_misses_win(const Board *board, Side side, Cell cell);

// Whether the opponent has a winning move that could be blocked, and this move neither wins nor
// blocks.
bool move_misses_block(const Board *board, Side side, Cell cell);

#endif
