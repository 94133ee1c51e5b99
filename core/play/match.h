// A game with its players: the computer replies, people take moves back, and a side may resign.
#ifndef TTT_MATCH_H
#define TTT_MATCH_H

#include "play/strategy.h"

typedef struct {
    Game game;
    Players players;
    bool resigned;
    Side resigner;
} Match;

Result match_result(const Match *match);
bool match_is_person(const Match *match, Side side);

// Whether the match goes on and a strategy is to move.
bool match_awaits_computer(const Match *match);

// Lets the strategies move, until the match is over or a person is to move.
bool match_continue(Match *match, Engine *engine, Fault *fault);

bool match_resign(Match *match, Side side, Fault *fault);

// Makes the move, and the computer's reply.
bool match_play(Match *match, Engine *engine, Side side, Cell cell, Fault *fault);

// Takes back a person's latest move, which must be in one of `cells`, and the reply to it.
bool match_take_back(Match *match, Cells cells, Fault *fault);

#endif
