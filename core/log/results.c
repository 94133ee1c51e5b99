// Reads what a log says about who won a game, and why.
#include "log/log.h"

// These are plain names: in lower case, and without spaces.
static const char DRAW_WORDS[] = "draw drawn tie tied agreeddraw drawagreed drawbyagreement";
static const char WINNING_WORDS[] = "win wins won winner victory";
static const char LOSING_WORDS[] =
    "loses lost loss loser resign resigns resigned resignation disqualified forfeit forfeits"
    " forfeited timeout timedout lostontime crash crashed";

// Neither is for certain if both sides fit.
static Result side_that_fits(bool x_fits, bool o_fits) {
    if (x_fits == o_fits) return RESULT_OPEN;
    return x_fits ? RESULT_X : RESULT_O;
}

static bool is_named(Span word, Span name) {
    return name.at && span_equals(word, span_of(plain_name(name).text));
}

// B may be black, unless the log has no colours and a player is called Bo.
static Colour colour_in_result(Span word, const SideNames *sides) {
    const Colour colour = colour_or_initial(word);
    if (colour == sides->colours[SIDE_X] || colour == sides->colours[SIDE_O])
        return sides->may_be_score && colour == COLOUR_WHITE ? colour_spelled(word) : colour;
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        if (sides->names[side].at && span_peek(sides->names[side]) == span_peek(word))
            return colour_spelled(word);
    return sides->takes_initials ? colour : colour_spelled(word);
}

// The side that a plain word stands for, as the result of its winning.
static Result side_in_words(Span word, const SideNames *sides) {
    const Span *names = sides->names;
    const bool is_x = is_named(word, names[SIDE_X]), is_o = is_named(word, names[SIDE_O]);
    if (is_x || is_o) return side_that_fits(is_x, is_o);
    // "heron X", or "X heron"
    for (Side side = SIDE_X; side <= SIDE_O && span_size(word) > 1; side++) {
        const Span name = names[side];
        if (word.end[-1] == "xo"[side] && is_named((Span){word.at, word.end - 1}, name))
            return (Result)side;
        if (*word.at == "xo"[side] && is_named((Span){word.at + 1, word.end}, name))
            return (Result)side;
    }
    const Colour colour = colour_in_result(word, sides);
    if (colour != COLOUR_NONE) {
        const Result by_log =
            side_that_fits(sides->colours[SIDE_X] == colour, sides->colours[SIDE_O] == colour);
        return by_log == RESULT_OPEN ? (Result)colour_usual_side(colour) : by_log;
    }
    if (span_is_one_of(word, "x playerx")) return RESULT_X;
    if (span_is_one_of(word, "o playero")) return RESULT_O;
    if (sides->opener != SIDE_X) return RESULT_OPEN; // the first may be X, or the one who opened
    return side_that_fits(span_is_one_of(word, "1st first firstplayer player1 p1 playera"),
                          span_is_one_of(word, "2nd second secondplayer player2 p2 playerb"));
}

// A model's reasoning may mention anything, so only a short text counts. "No error" denies one.
Reason reason_spelled(Span text) {
    static const char *const words[REASONS] = {
        [REASON_RESIGNATION] = "resign",
        [REASON_AGREEMENT] = "agree",
        [REASON_TIME] = "timeout timedout ontime outoftime timeforfeit timelimit",
        [REASON_ILLEGAL_MOVE] = "illegal invalid forbidden foul",
        [REASON_CRASH] = "crash error exception",
    };
    const PlainName name = plain_name(text);
    if (span_size(text) >= sizeof name.text) return REASON_UNKNOWN;
    if (starts_with_bytes(span_of(name.text), "no") || name_contains(&name, "none without false"))
        return REASON_UNKNOWN;
    for (Reason reason = REASON_RESIGNATION; reason <= REASON_CRASH; reason++)
        if (name_contains(&name, words[reason])) return reason;
    return strcmp(name.text, "time") == 0 ? REASON_TIME : REASON_UNKNOWN;
}

static Result read_side_and_verb(Span side, Span verb, const SideNames *sides, Reason *reason) {
    const bool wins = span_is_one_of(verb, WINNING_WORDS);
    if (!wins && !span_is_one_of(verb, LOSING_WORDS)) return RESULT_OPEN;
    const Result named = side_in_words(side, sides);
    if (named != RESULT_OPEN) *reason = reason_spelled(verb);
    return wins || named == RESULT_OPEN ? named : (Result)side_other((Side)named);
}

Result result_spelled(Span text, const SideNames *sides, Reason *reason) {
    Side side;
    const Span *const callings[] = {sides->names, sides->labels};
    for (int i = 0; i < 2; i++) {
        const bool is_x = callings[i][SIDE_X].at && same_spelling(text, callings[i][SIDE_X]);
        const bool is_o = callings[i][SIDE_O].at && same_spelling(text, callings[i][SIDE_O]);
        if (is_x || is_o) return side_that_fits(is_x, is_o);
    }
    if (!char_is_digit(span_peek(text)) && side_spelled(text, &side)) return (Result)side;
    const Result score = score_spelled(text);
    if (score == RESULT_DRAW || (score != RESULT_OPEN && sides->opener == SIDE_X)) return score;

    const PlainName plain = plain_name(text);
    const Span words = span_of(plain.text);
    if (!span_count(words, "abcdefghijklmnopqrstuvwxyz")) return RESULT_OPEN;
    Result result = span_is_one_of(words, DRAW_WORDS) ? RESULT_DRAW : side_in_words(words, sides);
    if (result == RESULT_DRAW) *reason = reason_spelled(words);
    for (const char *split = words.at + 1; result == RESULT_OPEN && split < words.end; split++) {
        const Span front = {words.at, split}, back = {split, words.end};
        result = read_side_and_verb(front, back, sides, reason);
        if (result == RESULT_OPEN) result = read_side_and_verb(back, front, sides, reason);
    }
    return result;
}
