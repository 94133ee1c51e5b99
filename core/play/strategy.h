// The computer players.
#ifndef TTT_STRATEGY_H
#define TTT_STRATEGY_H

#include "engine/engine.h"
#include "game/game.h"
#include "text/lexer.h"

typedef enum {
    STRATEGY_PERSON,
    STRATEGY_PERFECT,
    STRATEGY_STRONG,
    STRATEGY_CLASSIC,
    STRATEGY_CAD,
    STRATEGY_RANDOM,
    STRATEGY_EASY,
    STRATEGY_MEDIUM,
    STRATEGY_HARD,
    STRATEGIES,
} Strategy;

#define STRATEGY_CHOICES                                                                           \
    "'easy', 'medium', 'hard', 'perfect', 'strong', 'classic', 'cad' or 'random'"

// Who plays each side, and the seed that makes their random choices repeat.
typedef struct {
    Strategy strategies[2];
    int64_t seed;
} Players;

// "none" and "" are a person.
bool strategy_read(Span text, Strategy *strategy, Fault *fault);

// NULL for a person.
const char *strategy_name(Strategy strategy);

// The best opponent that always answers promptly.
Strategy strategy_default(Rules rules);

// The move of the strategy that plays `side`, on an unfinished board.
bool strategy_move(Engine *engine, const Players *players, const Board *board, Side side,
                   Cell *cell, Fault *fault);

// Plays on until the game ends or a person is to move.
bool strategy_continue(Engine *engine, const Players *players, Game *game, Fault *fault);

#endif
