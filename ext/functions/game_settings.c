// The arguments of ttt_new_game. A strategy, rules or moves, 'player' and 'computer' are known
// wherever they stand. The other arguments are the person's symbol and then the side that opens.
//
//     SELECT ttt_new_game('connect4', 'O', 'level3');
#include "functions/functions.h"

// In the order in which they are documented.
typedef enum { SETTING_SYMBOL, SETTING_FIRST, SETTING_STRATEGY, SETTING_RULES, SETTINGS } Setting;
enum { NOT_GIVEN = -1 };

// SETTINGS if the word alone does not say.
static Setting recognise_setting(Span word) {
    Strategy strategy;
    Rules rules;
    Fault other;
    if (span_is_one_of(word, "player computer")) return SETTING_FIRST;
    if (!span_is_empty(word) && strategy_read(word, &strategy, &other)) return SETTING_STRATEGY;
    // Moves start with a cell's name, or have a colon.
    const bool is_meant_as_rules =
        span_count(word, ":") || (span_count(word, "0123456789") && span_length(word) > 1);
    return is_meant_as_rules || rules_read(word, &rules, &other) ? SETTING_RULES : SETTINGS;
}

// Finds the index of the argument that gives each setting.
static bool sort_settings(Call *call, int indexes[SETTINGS]) {
    static const char *const names[] = {"symbols", "openers", "strategies", "sets of rules"};
    Setting next = SETTING_SYMBOL;
    for (int i = 0; i < call->argc; i++) {
        Span text;
        if (!arg_text_or_empty(call, i, &text)) return false;
        Setting setting = recognise_setting(span_trim(text));
        if (setting == SETTINGS) {
            while (next < SETTING_RULES && indexes[next] != NOT_GIVEN) next++;
            setting = next;
            if (next < SETTING_RULES) next++;
        }
        if (!arg_given(call, i)) continue;
        if (indexes[setting] != NOT_GIVEN)
            return FAIL_INPUT(&call->fault, "two %s were given", names[setting]);
        indexes[setting] = i;
    }
    return true;
}

static bool refuse_word(Call *call, Span text) {
    return FAIL_INPUT(
        &call->fault,
        "%s is no symbol, game or strategy. The games are connect4, gomoku, renju, misere, "
        "5x5k4 and so on, and the strategies " STRATEGY_CHOICES,
        EXCERPT(text));
}

static bool arg_person(Call *call, int index, Side *person) {
    Span text;
    if (!arg_text(call, index, &text)) return false;
    return side_read(text, person, &call->fault) ||
           (span_length(text) > 1 && refuse_word(call, text));
}

static bool arg_opener(Call *call, int index, Side person, Side *first) {
    Span text;
    if (!arg_text(call, index, &text)) return false;
    const Span word = span_trim(text);
    *first = span_equals(word, span_of("player")) ? person : side_other(person);
    if (span_is_one_of(word, "player computer") || side_spelled(word, first)) return true;
    return FAIL_INPUT(&call->fault, "first must be 'player', 'computer', 'X' or 'O', not %s",
                      EXCERPT(text));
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

bool args_game_settings(Call *call, GameSettings *settings) {
    int at[SETTINGS] = {NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN};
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
        return FAIL_INPUT(&call->fault, "the moves say that %s opened", side_name(opening->first));
    if (!check_may_open(rules, first, &call->fault)) return false;
    opening->first = first;

    Strategy *opponent = &settings->players.strategies[side_other(person)];
    *opponent = strategy_default(rules);
    if (at[SETTING_STRATEGY] == NOT_GIVEN) return true;
    return arg_strategy(call, at[SETTING_STRATEGY], opponent);
}
