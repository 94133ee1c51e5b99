// ttt_move: one move for an application, which is safe to retry.
//
//     SELECT ttt_move(1, 'C3', 'X', 'B2 A1');
#include "functions/functions.h"
#include "store/store.h"

static bool check_expected_moves(Call *call, int index, const Stored *stored) {
    Game expected;
    char expected_text[GAME_TEXT_SIZE], stored_text[GAME_TEXT_SIZE];
    if (!arg_game(call, index, &expected)) return FAIL_AT(&call->fault, "expected_moves");
    game_write(&expected, expected_text);
    game_write(&stored->state.game, stored_text);
    if (strcmp(expected_text, stored_text) == 0) return true;
    return FAIL(&call->fault, FAULT_RULE, "game %lld has the moves %s, not the expected %s",
                stored->id, EXCERPT(span_of(stored_text)), EXCERPT(span_of(expected_text)));
}

static Printer print_result(const Stored *before, const GameState *after) {
    const Printer out = printer_start();
    const Game *game = &after->game;
    const int reply = before->state.game.plies + 1;
    RowBuffer moves, board;
    print_json(&out, "{'id':?,'moves':?,'board':?,'turn':?,'winner':?,'reply':?,'winning':[",
               VALUES(as_integer(before->id), as_text(row_text(after, ROW_MOVES, &moves)),
                      as_text(row_text(after, ROW_BOARD, &board)),
                      as_text(row_text(after, ROW_TURN, NULL)),
                      as_text(row_text(after, ROW_WINNER, NULL)),
                      as_text(reply < game->plies ? cell_name(game->moves[reply]).text : NULL)));
    for (int number = 1; number <= rules_area(game->board.rules); number++) {
        const Cell cell = rules_cell(game->board.rules, number);
        if (board_is_on_line(&game->board, cell))
            print_json(&out, ",?", VALUES(as_text(cell_name(cell).text)));
    }
    print_to(&out, "]}");
    return out;
}

bool sql_move(Call *call) {
    Stored game;
    Cell cell;
    int64_t id;
    if (!arg_integer(call, 0, "game", &id) || !store_load(call, id, &game)) return false;
    if (arg_given(call, 3) && !check_expected_moves(call, 3, &game)) return false;
    Side side = game_turn(&game.state.game);
    if (!arg_move(call, 1, &game.state.game.board, &cell)) return false;
    if (arg_given(call, 2) && !arg_side(call, 2, &side)) return false;

    GameState after = game.state;
    char *json;
    if (!state_play(&after, call_engine(call), side, cell, &call->fault)) return false;
    if (!printer_finish(call, print_result(&game, &after), &json)) return false;
    return return_allocated_if(call, json, store_update(call, &game, &after, NULL)) &&
           return_as_json(call);
}
