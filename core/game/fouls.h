// The moves that renju forbids to X. None is a foul if it also makes exactly five.
//
// A four is one move from exactly five, and two may lie on one line, as in X.XXX.X. A three is one
// move from a straight four, which can be completed at both ends. It counts only if that move is
// itself allowed and makes no five, so the test is recursive.
#ifndef TTT_GAME_FOULS_H
#define TTT_GAME_FOULS_H

#include "game/board.h"

typedef enum { FOUL_NONE, FOUL_OVERLINE, FOUL_DOUBLE_FOUR, FOUL_DOUBLE_THREE } Foul;

// Of a mark of X in a free cell. Both take the rules for renju.
Foul foul_at(const Board *board, Cell cell);

// Whether the cell stays allowed, wherever X or O puts one more mark.
bool is_far_from_foul(const Board *board, Cell cell);

const char *foul_name(Foul foul);

#endif
