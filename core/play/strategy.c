#include "play/strategy.h"

#include "play/levels.h"
#include "play/macros.h"

static const char *const STRATEGY_NAMES[STRATEGIES] = {
    "none", "perfect", "strong", "classic", "cad", "random", "easy", "medium", "hard"};

bool strategy_read(Span text, Strategy *strategy, Fault *fault) {
    const Span word = span_trim(text);
    *strategy = STRATEGY_PERSON;
    if (span_is_empty(word)) return true;
    for (; *strategy < STRATEGIES; ++*strategy)
        if (span_equals(word, span_of(STRATEGY_NAMES[*strategy]))) return true;
    return FAIL(fault, FAULT_INPUT, "unknown strategy %s: use " STRATEGY_CHOICES,
                span_excerpt(text).text);
}

const char *strategy_name(Strategy strategy) {
    return strategy == STRATEGY_PERSON ? NULL : STRATEGY_NAMES[strategy];
}

Strategy strategy_default(Rules rules) {
    return policy_for(rules).has_perfect_opponent ? STRATEGY_PERFECT : STRATEGY_STRONG;
}

bool strategy_move(Engine *engine, const Players *players, const Board *board, Side side,
                   Cell *cell, Fault *fault) {
    assert(!board_is_over(board));
    Advice advice;
    switch (players->strategies[side]) {
    case STRATEGY_PERFECT: return engine_best_move(engine, board, side, cell, fault);
    case STRATEGY_STRONG:
        if (!engine_advise(engine, board, side, &advice, fault)) return false;
        *cell = advice.cell;
        return true;
    case STRATEGY_CLASSIC: *cell = classic_move(board, side); return true;
    case STRATEGY_CAD: *cell = cad_move(board, side); return true;
    case STRATEGY_RANDOM: *cell = random_move(board, side, players->seed); return true;
    case STRATEGY_EASY: *cell = easy_move(board, side, players->seed); return true;
    case STRATEGY_MEDIUM: *cell = medium_move(board, side, players->seed); return true;
    case STRATEGY_HARD: return hard_move(engine, board, side, players->seed, cell, fault);
    default: return FAIL(fault, FAULT_INPUT, "the strategy 'none' is a person, and has no move");
    }
}

bool strategy_continue(Engine *engine, const Players *players, Game *game, Fault *fault) {
    while (players->strategies[game_turn(game)] != STRATEGY_PERSON &&
           !board_is_over(&game->board)) {
        const Side side = game_turn(game);
        Cell cell;
        if (!strategy_move(engine, players, &game->board, side, &cell, fault)) return false;
        if (!game_play(game, side, cell, fault)) return false;
    }
    return true;
}
