#include "game/game.h"

#include "game/fouls.h"
#include "game/names.h"

bool check_game_goes_on(const Board *board, Fault *fault) {
    const Result result = board_result(board);
    if (result == RESULT_OPEN) return true;
    if (result == RESULT_DRAW) return FAIL(fault, FAULT_RULE, "the game is over: it is a draw");
    return FAIL(fault, FAULT_RULE, "the game is over: %s won", result_name(result));
}

static bool refuse_move(const Board *board, Side side, Cell cell, Legality why, Fault *fault) {
    if (!check_game_goes_on(board, fault)) return false;
    const Cell landing = board_landing(board, cell_column(cell));
    if (why == MOVE_FLOATS)
        return FAIL(fault, FAULT_RULE, "%s would float: the free cell of its column is %s",
                    cell_name(cell).text, cell_name(landing).text);
    if (why == MOVE_FOUL)
        return FAIL(fault, FAULT_RULE, "%s is forbidden to X: it makes %s", cell_name(cell).text,
                    foul_name(foul_at(board, cell)));
    if (why == MOVE_TAKEN && rules_have_gravity(board->rules) && !board_is_free(board, landing))
        return FAIL(fault, FAULT_RULE, "column %c is full", 'A' + cell_column(cell));
    if (why == MOVE_TAKEN)
        return FAIL(fault, FAULT_RULE, "%s is taken by %s", cell_name(cell).text,
                    side_name(board_owner(board, cell)));
    return FAIL(fault, FAULT_RULE, "it is %s's turn, not %s's", side_name(side_other(side)),
                side_name(side));
}

bool referee_move(Board *board, Side side, Cell cell, Fault *fault) {
    const Legality legality = board_legality(board, side, cell);
    if (legality != MOVE_LEGAL) return refuse_move(board, side, cell, legality, fault);
    board_put(board, side, cell);
    return true;
}

// A game that goes on after a six was probably played under other rules.
OUT_OF_LINE static void hint_at_exact_rules(const Game *game, Fault *fault) {
    Board exact = game->board;
    if (exact.rules.variant != VARIANT_PLAIN || game->plies == 0) return;
    const Cell last = game->moves[game->plies - 1];
    exact.rules.variant = VARIANT_EXACT;
    if (board_is_on_line(&game->board, last) && !board_is_on_line(&exact, last))
        fault_add(fault, " with more than %d in a row, which is no win under '%s'", exact.rules.k,
                  rules_name(exact.rules).text);
}

bool check_may_open(Rules rules, Side side, Fault *fault) {
    return rules_let_open(rules, side) || FAIL(fault, FAULT_RULE, "in renju X opens");
}

bool game_play(Game *game, Side side, Cell cell, Fault *fault) {
    // On equal counts a board lets either side move, but a game knows who opened.
    if (side != game_turn(game) && board_legality(&game->board, side, cell) == MOVE_LEGAL)
        return refuse_move(&game->board, side, cell, MOVE_OUT_OF_TURN, fault);
    if (!referee_move(&game->board, side, cell, fault)) {
        hint_at_exact_rules(game, fault);
        return false;
    }
    game->moves[game->plies++] = cell;
    return true;
}

void game_rewind(Game *game, int plies) {
    while (game->plies > plies) {
        game->plies--;
        board_take_back(&game->board, game_turn(game), game->moves[game->plies]);
    }
}

int game_ply_of(const Game *game, Cell cell) {
    for (int i = 0; i < game->plies; i++)
        if (game->moves[i] == cell) return i + 1;
    return 0;
}
