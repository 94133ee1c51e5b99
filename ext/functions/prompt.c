// Functions for a person at the prompt.
//
// A function's writes outlive a later error in its SELECT, so each of these does all that can
// fail, even drawing its answer, and only then writes, with one statement.
#include "functions/functions.h"
#include "functions/game_settings.h"
#include "glue/args.h"
#include "render/explanation.h"
#include "render/narration.h"
#include "store/kept_grades.h"
#include "store/schema.h"
#include "store/store.h"

static Printer draw_match(const Match *match) {
    const Printer out = printer_start();
    narrate_match(match, &out);
    return out;
}

static bool store_move(Call *call, const Stored *before, const Match *after) {
    char *picture;
    if (!printer_finish(call, draw_match(after), &picture)) return false;
    return return_allocated_if(call, picture, store_update(call, before, after, NULL));
}

static bool start_game(Call *call, Players players, const Game *opening, const Stored *model) {
    sqlite3_randomness(sizeof players.seed, &players.seed);
    players.seed &= (INT64_C(1) << 53) - 1; // exact as a double, as in the table's default
    Stored game = {.match = {.game = *opening, .players = players, .opening = opening->plies}};
    char *picture;
    if (!match_continue(&game.match, call_engine(call), &call->fault)) return false;
    if (!printer_finish(call, draw_match(&game.match), &picture)) return false;
    if (!return_allocated_if(call, picture, store_insert(call, &game, model))) return false;
    store_make_current(call, &game);
    return true;
}

static bool sql_new_game(Call *call) {
    GameSettings settings;
    if (!args_game_settings(call, &settings)) return false;
    return start_game(call, settings.players, &settings.opening, NULL);
}

static bool sql_rematch(Call *call) {
    Stored last;
    if (!store_load_current(call, &last)) return false;
    game_rewind(&last.match.game, 0);
    return start_game(call, last.match.players, &last.match.game, &last);
}

static bool sql_play(Call *call) {
    Stored game;
    Cell cell;
    if (!store_load_current(call, &game) || !arg_move(call, 0, &game.match.game.board, &cell))
        return false;
    Match after = game.match;
    if (!match_play(&after, call_engine(call), game_turn(&after.game), cell, &call->fault))
        return false;
    return store_move(call, &game, &after);
}

static bool sql_undo(Call *call) {
    Stored game;
    if (!store_load_current(call, &game)) return false;
    Match after = game.match;
    if (!match_take_back(&after, NULL, &call->fault)) return false;
    return store_move(call, &game, &after);
}

static bool sql_resign(Call *call) {
    Stored game;
    if (!store_load_current(call, &game)) return false;
    Match after = game.match;
    if (!match_end(&after, resignation_of(game_turn(&after.game)), &call->fault)) return false;
    return store_move(call, &game, &after);
}

// A position from elsewhere is a game with no moves, whose opener is the side to move.
static bool arg_position(Call *call, Match *match) {
    Game *game = &match->game;
    *match = (Match){0};
    if (!arg_board(call, 0, &game->board)) return false;
    game->first = board_turn(&game->board, SIDE_X);
    return !arg_given(call, 1) || arg_side(call, 1, &game->first);
}

static bool sql_hint(Call *call) {
    Stored game;
    if (call->argc > 0 && !arg_given(call, 0)) return true;
    if (call->argc > 0 ? !arg_position(call, &game.match) : !store_load_current(call, &game))
        return false;
    const Printer out = draw_match(&game.match);
    const bool hinted = narrate_hint(&game.match, call_engine(call), &out, &call->fault);
    char *picture;
    if (!printer_finish(call, out, &picture)) return false;
    return return_allocated_if(call, picture, hinted);
}

static bool arg_stored(Call *call, int index, Stored *game) {
    int64_t id;
    if (!arg_integer(call, index, "game", &id)) return false;
    return store_load(call, id, game);
}

static bool sql_show(Call *call) {
    Stored game;
    const bool loaded =
        arg_given(call, 0) ? arg_stored(call, 0, &game) : store_load_current(call, &game);
    if (!loaded) return false;
    return return_printed(call, draw_match(&game.match));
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
    return arg_game(call, index, &game->match.game);
}

static bool sql_explain(Call *call) {
    Stored game;
    char *words;
    if (!arg_game_to_explain(call, 0, &game)) return false;
    Review review;
    review.game = game.match.game;
    if (!start_review_from_store(call, &review)) return false;
    review.opening = game.match.opening;
    const Printer out = printer_start();
    const bool explained =
        explain_match(&game.match, &review, call_engine(call), &out, &call->fault);
    if (!printer_finish(call, out, &words)) return false;
    return return_allocated_if(call, words, explained);
}

static bool sql_resume(Call *call) {
    Stored game;
    if (arg_given(call, 0)) {
        if (!arg_stored(call, 0, &game)) return false;
    } else if (!store_find_resumable(call, &game)) {
        return !call->failed && sql_new_game(call); // which sees no argument either
    }
    if (!return_printed(call, draw_match(&game.match))) return false;
    store_make_current(call, &game);
    return true;
}

static bool sql_current_game(Call *call) {
    Stored game;
    return store_find_current(call, &game) ? return_integer(call, game.id) : !call->failed;
}

static bool sql_init(Call *call) {
    int format;
    if (!schema_ensure(call, &format)) return false;
    return return_integer(call, format);
}

const Entry *prompt_functions(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_init",
            .usage = "ttt_init()",
            .summary = "Creates, repairs or migrates the store, and returns its format.",
            .example = "SELECT ttt_init()",
            .run = sql_init,
            .arities = TAKES(0),
            .flags = DIRECT,
        },
        {
            .name = "ttt_new_game",
            .usage = "ttt_new_game([symbol [, first [, strategy [, rules or moves]]]])",
            .summary = "Starts a game. Strategies: easy, medium, hard, perfect and others.",
            .example = "SELECT ttt_new_game('O', 'computer', 'medium', 'connect4')",
            .run = sql_new_game,
            .arities = TAKES(0) | TAKES(1) | TAKES(2) | TAKES(3) | TAKES(4),
            .flags = DIRECT,
        },
        {
            .name = "ttt_rematch",
            .usage = "ttt_rematch()",
            .summary = "Starts a game with the current one's players and settings.",
            .example = "SELECT ttt_rematch()",
            .run = sql_rematch,
            .arities = TAKES(0),
            .flags = DIRECT,
        },
        {
            .name = "ttt_play",
            .usage = "ttt_play(cell)",
            .summary = "Moves in the current game.",
            .example = "SELECT ttt_play('C3')",
            .run = sql_play,
            .arities = TAKES(1),
            .required = 1,
            .flags = DIRECT,
        },
        {
            .name = "ttt_undo",
            .usage = "ttt_undo()",
            .summary = "Takes back a person's latest move, and the reply to it.",
            .example = "SELECT ttt_undo()",
            .run = sql_undo,
            .arities = TAKES(0),
            .flags = DIRECT,
        },
        {
            .name = "ttt_hint",
            .usage = "ttt_hint([board [, symbol]])",
            .summary = "Shows the current game and the move to make.",
            .example = "SELECT ttt_hint()",
            .run = sql_hint,
            .arities = TAKES(0) | TAKES(1) | TAKES(2),
            .flags = DIRECT,
        },
        {
            .name = "ttt_resign",
            .usage = "ttt_resign()",
            .summary = "Resigns the current game for the person to move.",
            .example = "SELECT ttt_resign()",
            .run = sql_resign,
            .arities = TAKES(0),
            .flags = DIRECT,
        },
        {
            .name = "ttt_explain",
            .usage = "ttt_explain([game])",
            .summary = "Says which move decided a game, and what would have held.",
            .example = "SELECT ttt_explain('B2 B1 A1')",
            .run = sql_explain,
            .arities = TAKES(0) | TAKES(1),
            .flags = DIRECT,
        },
        {
            .name = "ttt_show",
            .usage = "ttt_show([game])",
            .summary = "Shows the current game, or the one with that id.",
            .example = "SELECT ttt_show()",
            .run = sql_show,
            .arities = TAKES(0) | TAKES(1),
            .flags = DIRECT,
        },
        {
            .name = "ttt_resume",
            .usage = "ttt_resume([game])",
            .summary = "Goes back to a game, by default your newest unfinished one.",
            .example = "SELECT ttt_resume()",
            .run = sql_resume,
            .arities = TAKES(0) | TAKES(1),
            .flags = DIRECT,
        },
        {
            .name = "ttt_current_game",
            .usage = "ttt_current_game()",
            .summary = "The current game's id, or NULL.",
            .example = "SELECT ttt_current_game()",
            .run = sql_current_game,
            .arities = TAKES(0),
            .flags = DIRECT,
        },
        {0},
    };
    return entries;
}
