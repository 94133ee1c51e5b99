// What a move does, in a coach's words.
#ifndef TTT_IDEA_H
#define TTT_IDEA_H

#include "game/board.h"

typedef enum { IDEA_WIN, IDEA_BLOCK, IDEA_FORK, IDEA_THREAT, IDEA_NONE } Idea;

// The first that applies.
Idea idea_of(const Board *board, Side side, Cell cell);

// NULL for IDEA_NONE.
const char *idea_name(Idea idea);

#endif
