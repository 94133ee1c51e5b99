// core/play has the players. strategy.h names the computer's, and a Match is a game together with
// who plays it: the computer replies, people take moves back, and a side may resign.
//
//     match_play(&match, engine, SIDE_X, cell, &fault);    // the move, and the reply to it
#ifndef TTT_MATCH_H
#define TTT_MATCH_H

#include "game/ending.h"
#include "play/strategy.h"

typedef struct {
    Game game;
    Players players;
    Ending ending;
    Reason reason; // for that ending
    int opening;   // how many plies were set, and not chosen by the players
} Match;

Result match_result(const Match *match);
bool match_is_person(const Match *match, Side side);

// Whether the match goes on and a strategy is to move.
bool match_awaits_computer(const Match *match);

// Lets the strategies move, until the match is over or a person is to move.
bool match_continue(Match *match, Engine *engine, Fault *fault);

bool match_end(Match *match, Ending ending, Fault *fault);

// Makes the move, and the computer's reply.
bool match_play(Match *match, Engine *engine, Side side, Cell cell, Fault *fault);

// Takes back a person's latest move and the reply to it. It must be `expected`, unless that is
// NULL.
bool match_take_back(Match *match, const Cell *expected, Fault *fault);

#endif
