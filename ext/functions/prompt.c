// Functions for a person at the prompt, who has a current game.
//
//     SELECT ttt_play('B2');
#include "embedded.h"
#include "functions/functions.h"
#include "render/render.h"
#include "store/store.h"

// A function's writes outlive a later error in its SELECT, so each of these does all that can
// fail, even drawing its answer, and only then writes, with one statement.

static Printer draw_state(const GameState *state) {
    const Printer out = printer_start();
    narrate_game(state, &out);
    return out;
}

static bool store_move(Call *call, const Stored *before, const GameState *after) {
    char *picture;
    if (!printer_finish(call, draw_state(after), &picture)) return false;
    return return_allocated_if(call, picture, store_update(call, before, after, NULL));
}

static bool start_game(Call *call, Players players, const Game *opening, const Stored *model) {
    players.seed = store_new_seed(call);
    Stored game = {.state = {.game = *opening, .players = players, .opening = opening->plies}};
    char *picture;
    if (!state_continue(&game.state, call_engine(call), &call->fault)) return false;
    if (!printer_finish(call, draw_state(&game.state), &picture)) return false;
    if (!return_allocated_if(call, picture, store_insert(call, &game, model))) return false;
    store_make_current(call, &game);
    return true;
}

bool sql_new_game(Call *call) {
    GameSettings settings;
    if (!args_game_settings(call, &settings)) return false;
    return start_game(call, settings.players, &settings.opening, NULL);
}

bool sql_rematch(Call *call) {
    Stored last;
    if (!store_load_current(call, &last)) return false;
    game_rewind(&last.state.game, 0);
    return start_game(call, last.state.players, &last.state.game, &last);
}

bool sql_play(Call *call) {
    Stored game;
    Cell cell;
    if (!store_load_current(call, &game) || !arg_move(call, 0, &game.state.game.board, &cell))
        return false;
    GameState after = game.state;
    if (!state_play(&after, call_engine(call), game_turn(&after.game), cell, &call->fault))
        return false;
    return store_move(call, &game, &after);
}

static bool arg_stored(Call *call, int index, Stored *game) {
    int64_t id;
    return arg_integer(call, index, "game", &id) && store_load(call, id, game);
}

// The game whose id is the first argument, or else the current one.
static bool arg_stored_or_current(Call *call, Stored *game) {
    return call->argc > 0 ? arg_stored(call, 0, game) : store_load_current(call, game);
}

bool sql_undo(Call *call) {
    Stored game;
    if (!arg_stored_or_current(call, &game)) return false;
    GameState after = game.state;
    return state_take_back(&after, NULL, &call->fault) && store_move(call, &game, &after);
}

bool sql_resign(Call *call) {
    Stored game;
    if (!arg_stored_or_current(call, &game)) return false;
    GameState after = game.state;
    if (!state_end(&after, resignation_of(game_turn(&after.game)), &call->fault)) return false;
    return store_move(call, &game, &after);
}

// A position from elsewhere is a game with no moves, whose opener is the side to move.
static bool arg_position(Call *call, GameState *state) {
    Game *game = &state->game;
    *state = (GameState){0};
    if (!arg_board(call, 0, &game->board)) return false;
    game->first = board_turn(&game->board, SIDE_X);
    return !arg_given(call, 1) || arg_side(call, 1, &game->first);
}

bool sql_hint(Call *call) {
    Stored game;
    if (call->argc > 0 && !arg_given(call, 0)) return true;
    if (call->argc > 0 ? !arg_position(call, &game.state) : !store_load_current(call, &game))
        return false;
    const Printer out = draw_state(&game.state);
    const bool hinted = narrate_hint(&game.state, call_engine(call), &out, &call->fault);
    return return_printed_if(call, out, hinted);
}

bool sql_show(Call *call) {
    Stored game;
    if (arg_given(call, 0) ? !arg_stored(call, 0, &game) : !store_load_current(call, &game))
        return false;
    return return_printed(call, draw_state(&game.state));
}

// The current game, a stored one by its id, or moves.
static bool arg_game_to_explain(Call *call, int index, Stored *game) {
    Span text;
    int32_t id;
    if (!arg_given(call, index))
        return store_load_current(call, game) && store_load_details(call, game);
    if (!arg_text(call, index, &text)) return false;
    if (span_integer(text, &id))
        return arg_stored(call, index, game) && store_load_details(call, game);
    *game = (Stored){0};
    return arg_game(call, index, &game->state.game);
}

bool sql_explain(Call *call) {
    Stored game;
    char *words;
    if (!arg_game_to_explain(call, 0, &game)) return false;
    Review review;
    review.game = game.state.game;
    if (!start_review_from_store(call, &review)) return false;
    review.opening = game.state.opening;

    Arena arena = call_arena(call);
    const char *names[2] = {"X", "O"};
    sqlite3_stmt *row =
        game.id ? db_query(call, SQL_STORE_PLAYER_NAMES, VALUES(as_integer(game.id))) : NULL;
    if (db_next(call, row))
        for (int side = 0; side < 2; side++)
            names[side] = arena_copy(&arena, db_text(call, row, side)).at;
    const Printer out = printer_start();
    const bool explained = db_close(call, row) && call_check_memory(call, &arena) &&
                           explain_game(&game.state, names, &review, &out);
    arena_free(&arena);
    if (!printer_finish(call, out, &words)) return false;
    wrap_for_terminal(words);
    return return_allocated_if(call, words, explained);
}

bool sql_resume(Call *call) {
    Stored game;
    if (arg_given(call, 0)) {
        if (!arg_stored(call, 0, &game)) return false;
    } else if (!store_find_resumable(call, &game)) {
        return !call->failed && sql_new_game(call); // which sees no argument either
    }
    if (!return_printed(call, draw_state(&game.state))) return false;
    store_make_current(call, &game);
    return true;
}

bool sql_current_game(Call *call) {
    Stored game;
    return store_find_current(call, &game) ? return_integer(call, game.id) : !call->failed;
}

bool sql_init(Call *call) {
    const int format = schema_ensure(call);
    return format > 0 && return_integer(call, format);
}
