// The proof search: whether an attacker wins by a sequence of threats, against every defence.
//
// A threat is a move after which the attacker would win by fours if the defender passed. The
// defender then needs to try only what could stop those fours. After any other move it tries all.
//
// Depth is not counted in plies. An attack costs more the further down it is in the order of moves,
// and more again if it is no threat, while a forced move costs nothing. So likely lines are
// followed far, and at ANY_DEPTH nothing is left out.
#ifndef TTT_GOMOKU_THREATS_H
#define TTT_GOMOKU_THREATS_H

#include "solver/gomoku/fours.h"
#include "solver/move_stack.h"

typedef struct {
    Budget *budget;
    Grid grid;
    Side attacker, defender;
    Cache *table;
    int attacks;                     // on the path from the root
    Cell winning_attacks[MAX_CELLS]; // by that count: the move that last won
    MoveStack moves;
    CellList scratch;
    FourSequence sequence;
} ThreatSearch;

// The attacker is to move. `*first` is set for a win, unless it is NULL.
Proof threats_attack(ThreatSearch *search, int depth, Cell *first);

// The defender is to move.
Proof threats_defend(ThreatSearch *search, int depth);

#endif
