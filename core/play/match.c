#include "play/match.h"

#include "game/names.h"

Result match_result(const Match *match) { return result_of(&match->game.board, match->ending); }

bool match_is_person(const Match *match, Side side) {
    return match->players.strategies[side] == STRATEGY_PERSON;
}

static bool check_not_ended(const Match *match, Fault *fault) {
    if (match->ending == ENDING_NONE) return true;
    if (match->ending == ENDING_AGREED_DRAW)
        return FAIL(fault, FAULT_RULE, "the game is over: it was declared a draw");
    return FAIL(fault, FAULT_RULE, "the game is over: %s %s", ending_name(match->ending),
                reason_verb(match->reason));
}

bool match_awaits_computer(const Match *match) {
    return !match_is_person(match, game_turn(&match->game)) && match_result(match) == RESULT_OPEN;
}

bool match_continue(Match *match, Engine *engine, Fault *fault) {
    if (match->ending != ENDING_NONE) return true;
    return strategy_continue(engine, &match->players, &match->game, fault);
}

bool match_end(Match *match, Ending ending, Fault *fault) {
    if (!check_not_ended(match, fault)) return false;
    if (!check_game_goes_on(&match->game.board, fault)) return false;
    match->ending = ending;
    match->reason = REASON_RESIGNATION;
    return true;
}

bool match_play(Match *match, Engine *engine, Side side, Cell cell, Fault *fault) {
    if (!check_not_ended(match, fault)) return false;
    if (!game_play(&match->game, side, cell, fault)) return false;
    return match_continue(match, engine, fault);
}

bool match_take_back(Match *match, const Cell *expected, Fault *fault) {
    if (!check_not_ended(match, fault)) return false;
    Game *game = &match->game;
    int kept = game->plies - 1;
    while (kept >= 0 && !match_is_person(match, game_mover(game, kept))) kept--;
    if (kept < 0) return FAIL(fault, FAULT_RULE, "no person has made a move to take back");
    if (expected && *expected != game->moves[kept])
        return FAIL(fault, FAULT_RULE, "only a person's latest move, %s, can be taken back",
                    cell_name(game->moves[kept]).text);
    game_rewind(game, kept);
    return true;
}
