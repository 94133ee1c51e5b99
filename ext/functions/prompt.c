// Functions for a person at the prompt.
//
// A function's writes outlive a later error in its SELECT, so each of these does all that can
// fail, even drawing its answer, and only then writes, with one statement.
#include "glue/args.h"
#include "catalog.h"
#include "render/narration.h"
#include "text/notation.h"
#include "store/schema.h"
#include "store/store.h"

static Printer draw_match(const Match *match) {
    const Printer out = printer_start();
    narrate_match(match, &out);
    return out;
}

static bool return_picture_if(Call *call, char *picture, bool succeeded) {
    if (succeeded)
        sqlite3_result_text(call->context, picture, -1, sqlite3_free);
    else
        sqlite3_free(picture);
    return succeeded;
}

static bool store_move(Call *call, const Stored *before, const Match *after) {
    char *picture;
    return printer_finish(call, draw_match(after), &picture) &&
           return_picture_if(call, picture, store_update(call, before, after, NULL));
}

static bool start_game(Call *call, Players players, Rules rules, Side first, const Stored *model) {
    sqlite3_randomness(sizeof players.seed, &players.seed);
    players.seed &= (INT64_C(1) << 53) - 1; // exact as a double, as in the table's default
    Stored game = {.match.players = players};
    char *picture;
    game_start(&game.match.game, rules, first);
    if (!match_continue(&game.match, call_engine(call), &call->fault) ||
        !printer_finish(call, draw_match(&game.match), &picture) ||
        !return_picture_if(call, picture, store_insert(call, &game, model)))
        return false;
    store_make_current(call, &game);
    return true;
}

static bool arg_opener(Call *call, int index, Side person, Side *first) {
    Span text;
    if (!arg_text(call, index, &text)) return false;
    const Span word = span_trim(text);
    *first = span_equals(word, span_of("player")) ? person : side_other(person);
    return span_is_one_of(word, "player computer") || side_spelled(word, first) ||
           FAIL(&call->fault, FAULT_INPUT, "first is 'player', 'computer', 'X' or 'O', not %s",
                span_excerpt(text).text);
}

static bool sql_new_game(Call *call) {
    Side person = SIDE_X;
    if (arg_given(call, 0) && !arg_side(call, 0, &person)) return false;
    Side first = person;
    Rules rules = RULES_3X3;
    if ((arg_given(call, 1) && !arg_opener(call, 1, person, &first)) ||
        (arg_given(call, 3) && !arg_rules(call, 3, &rules)))
        return false;
    Players players = {0};
    Strategy *opponent = &players.strategies[side_other(person)];
    *opponent = strategy_default(rules);
    return (!arg_given(call, 2) || arg_strategy(call, 2, opponent)) &&
           start_game(call, players, rules, first, NULL);
}

static bool sql_rematch(Call *call) {
    Stored last;
    return store_load_current(call, &last) &&
           start_game(call, last.match.players, last.match.game.board.rules, last.match.game.first,
                      &last);
}

static bool sql_play(Call *call) {
    Stored game;
    Cell cell;
    if (!store_load_current(call, &game) || !arg_cell(call, 0, game.match.game.board.rules, &cell))
        return false;
    Match after = game.match;
    return match_play(&after, call_engine(call), game_turn(&after.game), cell, &call->fault) &&
           store_move(call, &game, &after);
}

static bool sql_undo(Call *call) {
    Stored game;
    if (!store_load_current(call, &game)) return false;
    Match after = game.match;
    return match_take_back(&after, board_taken(&after.game.board), &call->fault) &&
           store_move(call, &game, &after);
}

static bool sql_hint(Call *call) {
    Stored game;
    if (!store_load_current(call, &game)) return false;
    const Printer out = draw_match(&game.match);
    const bool hinted = narrate_hint(&game.match, call_engine(call), &out, &call->fault);
    char *picture;
    return printer_finish(call, out, &picture) && return_picture_if(call, picture, hinted);
}

static bool arg_stored(Call *call, int index, Stored *game) {
    int64_t id;
    return arg_integer(call, index, "game", &id) && store_load(call, id, game);
}

static bool sql_show(Call *call) {
    Stored game;
    return (arg_given(call, 0) ? arg_stored(call, 0, &game) : store_load_current(call, &game)) &&
           return_printed(call, draw_match(&game.match));
}

static bool sql_resume(Call *call) {
    Stored game;
    bool found = true;
    if (!(arg_given(call, 0) ? arg_stored(call, 0, &game)
                             : store_find_resumable(call, &game, &found)))
        return false;
    if (!found) return sql_new_game(call); // which sees no argument either
    if (!return_printed(call, draw_match(&game.match))) return false;
    store_make_current(call, &game);
    return true;
}

static bool sql_current_game(Call *call) {
    Stored game;
    bool found;
    return store_find_current(call, &game, &found) && (!found || return_integer(call, game.id));
}

static bool sql_init(Call *call) {
    int format;
    return schema_ensure(call, &format) && return_integer(call, format);
}

const Entry *prompt_functions(void) {
    static const Entry entries[] = {
        {"ttt_init", "ttt_init()",
         "Creates, repairs or migrates the store, and returns its format.", "SELECT ttt_init()",
         .run = sql_init, TAKES(0), 0, DIRECT},
        {"ttt_new_game", "ttt_new_game([symbol [, first [, strategy [, rules]]]])",
         "Starts a game and makes it current.", "SELECT ttt_new_game('O', 'computer', 'classic')",
         .run = sql_new_game, TAKES(0) | TAKES(1) | TAKES(2) | TAKES(3) | TAKES(4), 0, DIRECT},
        {"ttt_rematch", "ttt_rematch()",
         "Starts a game with the current one's players and settings.", "SELECT ttt_rematch()",
         .run = sql_rematch, TAKES(0), 0, DIRECT},
        {"ttt_play", "ttt_play(cell)", "Moves in the current game.", "SELECT ttt_play('C3')",
         .run = sql_play, TAKES(1), 1, DIRECT},
        {"ttt_undo", "ttt_undo()", "Takes back a person's latest move, and the reply to it.",
         "SELECT ttt_undo()", .run = sql_undo, TAKES(0), 0, DIRECT},
        {"ttt_hint", "ttt_hint()", "Shows the current game and the move to make.",
         "SELECT ttt_hint()", .run = sql_hint, TAKES(0), 0, DIRECT},
        {"ttt_show", "ttt_show([game])", "Shows the current game, or the one with that id.",
         "SELECT ttt_show()", .run = sql_show, TAKES(0) | TAKES(1), 0, DIRECT},
        {"ttt_resume", "ttt_resume([game])",
         "Makes a game current: by default your newest unfinished one, else a new one.",
         "SELECT ttt_resume()", .run = sql_resume, TAKES(0) | TAKES(1), 0, DIRECT},
        {"ttt_current_game", "ttt_current_game()", "The current game's id, or NULL.",
         "SELECT ttt_current_game()", .run = sql_current_game, TAKES(0), 0, DIRECT},
        {0},
    };
    return entries;
}
