#include "functions/functions.h"
#include "render/render.h"
#include "store/store.h"

// ---- The arguments of ttt_new_game. A strategy, rules or moves, 'player' and 'computer' are known
// wherever they stand. The other arguments are the person's symbol and then the side that opens.

typedef struct {
    Players players;
    Game opening; // the rules, the side that opens, and any moves to start from
} GameSettings;

// In the order in which they are documented.
typedef enum {
    SETTING_SYMBOL,
    SETTING_FIRST,
    SETTING_STRATEGY,
    SETTING_RULES,
    GAME_SETTINGS
} GameSetting;
enum { NOT_GIVEN = -1 };

// GAME_SETTINGS if the word alone does not say.
static GameSetting recognise_setting(Span word) {
    Strategy strategy;
    Rules rules;
    Fault other;
    if (span_is_one_of(word, "player computer")) return SETTING_FIRST;
    if (!span_is_empty(word) && strategy_read(word, &strategy, &other)) return SETTING_STRATEGY;
    // Moves start with a cell's name, or have a colon.
    const bool is_meant_as_rules =
        span_count(word, ":") || (span_count(word, "0123456789") && span_length(word) > 1);
    return is_meant_as_rules || rules_read(word, &rules, &other) ? SETTING_RULES : GAME_SETTINGS;
}

// Finds the index of the argument that gives each setting.
static bool sort_settings(Call *call, int indexes[GAME_SETTINGS]) {
    static const char *const names[] = {"symbols", "openers", "strategies", "sets of rules"};
    GameSetting next = SETTING_SYMBOL;
    for (int i = 0; i < call->argc; i++) {
        Span text;
        if (!arg_text_or_empty(call, i, &text)) return false;
        GameSetting setting = recognise_setting(span_trim(text));
        if (setting == GAME_SETTINGS) {
            while (next < SETTING_RULES && indexes[next] != NOT_GIVEN) next++;
            setting = next;
            if (next < SETTING_RULES) next++;
        }
        if (!arg_given(call, i)) continue;
        if (indexes[setting] != NOT_GIVEN)
            return FAIL(&call->fault, FAULT_INPUT, "two %s were given", names[setting]);
        indexes[setting] = i;
    }
    return true;
}

static bool refuse_word(Call *call, Span text) {
    return FAIL(&call->fault, FAULT_INPUT,
                "%s is no symbol, game or strategy. The games are connect4, gomoku, renju, misere, "
                "5x5k4 and so on, and the strategies " STRATEGY_CHOICES,
                span_excerpt(text).text);
}

static bool arg_person(Call *call, int index, Side *person) {
    Span text;
    if (!arg_text(call, index, &text)) return false;
    if (side_read(text, person, &call->fault)) return true;
    if (span_length(text) <= 1) return false;
    return refuse_word(call, text);
}

static bool arg_opener(Call *call, int index, Side person, Side *first) {
    Span text;
    if (!arg_text(call, index, &text)) return false;
    const Span word = span_trim(text);
    *first = span_equals(word, span_of("player")) ? person : side_other(person);
    if (span_is_one_of(word, "player computer") || side_spelled(word, first)) return true;
    return FAIL(&call->fault, FAULT_INPUT, "first must be 'player', 'computer', 'X' or 'O', not %s",
                span_excerpt(text).text);
}

// Sets `has_moves` if the text says more than the rules, and so who opened.
static bool arg_opening(Call *call, int index, Game *opening, bool *has_moves) {
    Span text;
    Rules rules;
    if (!arg_text(call, index, &text)) return false;
    if (rules_read(text, &rules, &call->fault)) {
        game_start(opening, rules, SIDE_X);
        return true;
    }
    *has_moves = true;
    const bool starts_as_word = char_is_letter(span_peek(text)) && span_size(text) > 2 &&
                                char_is_letter((Char)(text.at[1] | ' '));
    if (starts_as_word && !span_count(text, ":")) return refuse_word(call, text);
    const bool may_be_moves = span_count(text, ":") || char_is_letter(span_peek(span_trim(text)));
    return may_be_moves && arg_game(call, index, opening) &&
           check_game_goes_on(&opening->board, &call->fault);
}

static bool args_game_settings(Call *call, GameSettings *settings) {
    int at[GAME_SETTINGS] = {NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN};
    Game *opening = &settings->opening;
    bool has_moves = false;
    settings->players = (Players){0};
    game_start(opening, RULES_3X3, SIDE_X);
    if (!sort_settings(call, at)) return false;
    if (at[SETTING_RULES] != NOT_GIVEN &&
        !arg_opening(call, at[SETTING_RULES], opening, &has_moves))
        return false;

    const Rules rules = opening->board.rules;
    Side person = game_turn(opening);
    if (at[SETTING_SYMBOL] != NOT_GIVEN && !arg_person(call, at[SETTING_SYMBOL], &person))
        return false;
    Side first = has_moves || !rules_let_open(rules, person) ? opening->first : person;
    if (at[SETTING_FIRST] != NOT_GIVEN && !arg_opener(call, at[SETTING_FIRST], person, &first))
        return false;
    if (has_moves && first != opening->first)
        return FAIL(&call->fault, FAULT_INPUT, "the moves say that %s opened",
                    side_name(opening->first));
    if (!check_may_open(rules, first, &call->fault)) return false;
    opening->first = first;

    Strategy *opponent = &settings->players.strategies[side_other(person)];
    *opponent = strategy_default(rules);
    if (at[SETTING_STRATEGY] == NOT_GIVEN) return true;
    return arg_strategy(call, at[SETTING_STRATEGY], opponent);
}

// ---- Functions for a person at the prompt.
//
// A function's writes outlive a later error in its SELECT, so each of these does all that can
// fail, even drawing its answer, and only then writes, with one statement.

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
    players.seed = store_new_seed(call);
    Stored game = {.match = {.game = *opening, .players = players, .opening = opening->plies}};
    char *picture;
    if (!match_continue(&game.match, call_engine(call), &call->fault)) return false;
    if (!printer_finish(call, draw_match(&game.match), &picture)) return false;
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
    game_rewind(&last.match.game, 0);
    return start_game(call, last.match.players, &last.match.game, &last);
}

bool sql_play(Call *call) {
    Stored game;
    Cell cell;
    if (!store_load_current(call, &game) || !arg_move(call, 0, &game.match.game.board, &cell))
        return false;
    Match after = game.match;
    if (!match_play(&after, call_engine(call), game_turn(&after.game), cell, &call->fault))
        return false;
    return store_move(call, &game, &after);
}

static bool arg_stored(Call *call, int index, Stored *game) {
    int64_t id;
    if (!arg_integer(call, index, "game", &id)) return false;
    return store_load(call, id, game);
}

// The game whose id is the first argument, or else the current one.
static bool arg_stored_or_current(Call *call, Stored *game) {
    return call->argc > 0 ? arg_stored(call, 0, game) : store_load_current(call, game);
}

bool sql_undo(Call *call) {
    Stored game;
    if (!arg_stored_or_current(call, &game)) return false;
    Match after = game.match;
    if (!match_take_back(&after, NULL, &call->fault)) return false;
    return store_move(call, &game, &after);
}

bool sql_resign(Call *call) {
    Stored game;
    if (!arg_stored_or_current(call, &game)) return false;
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

bool sql_hint(Call *call) {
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

bool sql_show(Call *call) {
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

bool sql_explain(Call *call) {
    Stored game;
    char *words;
    if (!arg_game_to_explain(call, 0, &game)) return false;
    Review review;
    review.game = game.match.game;
    if (!start_review_from_store(call, &review)) return false;
    review.opening = game.match.opening;

    // Players go by their names, if those tell them apart.
    sqlite3_stmt *row =
        game.id
            ? db_query(
                  call,
                  "SELECT coalesce(nullif(x_player, ''), 'X'), coalesce(nullif(o_player, ''), 'O')"
                  " FROM main.ttt_games WHERE id = ?1 AND x_player IS NOT o_player",
                  VALUES(as_integer(game.id)))
            : NULL;
    const char *names[2] = {"X", "O"};
    const bool has_names = db_next(call, row);
    for (Side side = SIDE_X; has_names && side <= SIDE_O; side++)
        names[side] = db_text(call, row, (int)side).at;
    char *copies[2] = {sqlite3_mprintf("%s", names[SIDE_X]), sqlite3_mprintf("%s", names[SIDE_O])};
    if (!copies[SIDE_X] || !copies[SIDE_O]) call_check(call, SQLITE_NOMEM);
    const Printer out = printer_start();
    const bool explained =
        db_close(call, row) && explain_match(&game.match, (const char *const *)copies, &review,
                                             call_engine(call), &out, &call->fault);
    for (Side side = SIDE_X; side <= SIDE_O; side++) sqlite3_free(copies[side]);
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
    if (!return_printed(call, draw_match(&game.match))) return false;
    store_make_current(call, &game);
    return true;
}

bool sql_current_game(Call *call) {
    Stored game;
    return store_find_current(call, &game) ? return_integer(call, game.id) : !call->failed;
}

bool sql_init(Call *call) {
    int format;
    if (!schema_ensure(call, &format)) return false;
    return return_integer(call, format);
}

// ---- ttt_move: one move for an application, which is safe to retry.

static bool check_expected_moves(Call *call, int index, const Stored *stored) {
    Game expected;
    char expected_text[GAME_TEXT_SIZE], stored_text[GAME_TEXT_SIZE];
    if (!arg_game(call, index, &expected)) return FAIL_AT(&call->fault, "expected_moves");
    game_write(&expected, expected_text);
    game_write(&stored->match.game, stored_text);
    if (strcmp(expected_text, stored_text) == 0) return true;
    return FAIL(&call->fault, FAULT_RULE, "game %lld has the moves %s, not the expected %s",
                stored->id, span_excerpt(span_of(stored_text)).text,
                span_excerpt(span_of(expected_text)).text);
}

static void print_member(const Printer *out, const char *key, const char *text) {
    print_to(out, ",\"%s\":", key);
    if (text)
        print_json_string(out, span_of(text));
    else
        print_to(out, "null");
}

static Printer print_result(const Stored *before, const Match *after) {
    static const RowColumn columns[] = {ROW_MOVES, ROW_BOARD, ROW_TURN, ROW_WINNER};
    const Printer out = printer_start();
    const Game *game = &after->game;
    RowBuffer buffer;
    print_to(&out, "{\"id\":%lld", before->id);
    for (int i = 0; i < COUNT(columns); i++)
        print_member(&out, row_column_name(columns[i]), row_text(after, columns[i], &buffer));
    const int reply = before->match.game.plies + 1;
    print_member(&out, "reply", reply < game->plies ? cell_name(game->moves[reply]).text : NULL);

    const char *comma = "";
    print_to(&out, ",\"winning\":[");
    for (int number = 1; number <= rules_area(game->board.rules); number++) {
        const Cell cell = rules_cell(game->board.rules, number);
        if (!board_is_on_line(&game->board, cell)) continue;
        print_to(&out, "%s\"%s\"", comma, cell_name(cell).text);
        comma = ",";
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
    Side side = game_turn(&game.match.game);
    if (!arg_move(call, 1, &game.match.game.board, &cell)) return false;
    if (arg_given(call, 2) && !arg_side(call, 2, &side)) return false;

    Match after = game.match;
    char *json;
    if (!match_play(&after, call_engine(call), side, cell, &call->fault)) return false;
    if (!printer_finish(call, print_result(&game, &after), &json)) return false;
    return return_allocated_if(call, json, store_update(call, &game, &after, NULL)) &&
           return_as_json(call);
}
