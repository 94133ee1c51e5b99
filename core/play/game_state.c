// A game with its players: a move and the computer's reply, taking back, and ending off the board.
#include "play/play.h"

Result state_result(const GameState *state) { return result_of(&state->game.board, state->ending); }

bool state_is_person(const GameState *state, Side side) {
    return state->players.strategies[side] == STRATEGY_PERSON;
}

static bool check_not_ended(const GameState *state, Fault *fault) {
    if (state->ending == ENDING_NONE) return true;
    if (state->ending == ENDING_AGREED_DRAW)
        return FAIL(fault, FAULT_RULE, "the game is over: it %s a draw",
                    state->reason == REASON_NOT_RECORDED ? "was" : "was declared");
    return FAIL(fault, FAULT_RULE, "the game is over: %s %s", ending_name(state->ending),
                reason_verb(state->reason));
}

bool state_awaits_computer(const GameState *state) {
    return !state_is_person(state, game_turn(&state->game)) && state_result(state) == RESULT_OPEN;
}

bool state_continue(GameState *state, Engine *engine, Fault *fault) {
    if (state->ending != ENDING_NONE) return true;
    return strategy_continue(engine, &state->players, &state->game, fault);
}

bool state_end(GameState *state, Ending ending, Fault *fault) {
    if (!check_not_ended(state, fault)) return false;
    if (!check_game_goes_on(&state->game.board, fault)) return false;
    state->ending = ending;
    state->reason = ending == ENDING_AGREED_DRAW ? REASON_AGREEMENT : REASON_RESIGNATION;
    return true;
}

bool state_play(GameState *state, Engine *engine, Side side, Cell cell, Fault *fault) {
    if (!check_not_ended(state, fault)) return false;
    return game_play(&state->game, side, cell, fault) && state_continue(state, engine, fault);
}

bool state_take_back(GameState *state, const Cell *expected, Fault *fault) {
    if (!check_not_ended(state, fault)) return false;
    Game *game = &state->game;
    int kept = game->plies - 1;
    while (kept >= 0 && !state_is_person(state, game_mover(game, kept))) kept--;
    if (kept < 0) return FAIL(fault, FAULT_RULE, "no person has made a move to take back");
    if (expected && *expected != game->moves[kept])
        return FAIL(fault, FAULT_RULE, "only a person's latest move, %s, can be taken back",
                    cell_name(game->moves[kept]).text);
    game_rewind(game, kept);
    return true;
}
