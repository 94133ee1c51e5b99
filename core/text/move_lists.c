#include "text/move_lists.h"

#include "text/field_names.h"
#include "text/move_words.h"

// The members of {"row": 1, "col": 2, "player": "X"}, by role. A missing one has no text.
typedef struct {
    Span values[FIELD_ROLES];
    int fits[FIELD_ROLES];
} MoveObject;

// numpy prints the number 5 as np.int64(5).
static Token scan_move_token(Span *rest) {
    const Token token = scan_token(rest);
    if (span_peek(*rest) != '(' || token.kind != TOKEN_WORD) return token;
    Span name = token.text;
    if (!span_is_one_of(scan_field(&name, '.'), "np") || span_is_empty(name)) return token;
    scan_char(rest);
    return (Token){TOKEN_WORD, scan_field(rest, ')')};
}

// Takes a key and its colon.
static bool scan_key(Span *rest, Span *key) {
    scan_spaces(rest);
    const Char quote = span_peek(*rest);
    if (char_is_in(quote, "\"'")) {
        scan_char(rest);
        *key = scan_field(rest, quote);
    } else {
        *key = (Span){rest->at, rest->at};
        while (char_is_letter(span_peek(*rest)) || span_peek(*rest) == '_') scan_char(rest);
        key->end = rest->at;
    }
    scan_spaces(rest);
    return !span_is_empty(*key) && char_is_in(scan_char(rest), ":=");
}

static void offer_member(MoveObject *object, Span key, Span value) {
    static const FieldRole roles[] = {FIELD_MARK, FIELD_MOVER, FIELD_CELL, FIELD_ROW, FIELD_COL};
    const PlainName name = plain_name(key);
    int32_t number;
    for (int i = 0; i < COUNT(roles); i++) {
        const int fit = field_fit(&name, roles[i]);
        const bool is_turn_number =
            roles[i] == FIELD_MOVER && fit == FIT_WEAK && span_integer(value, &number);
        if (fit <= object->fits[roles[i]] || is_turn_number) continue;
        object->fits[roles[i]] = fit;
        object->values[roles[i]] = value;
    }
}

// `rest` starts after the opening brace, and is left after the closing one.
static bool scan_object(Span *rest, MoveObject *object) {
    for (Span key; scan_key(rest, &key);) {
        offer_member(object, key, span_unquote(span_trim(scan_item(rest))));
        if (scan_skip(rest, '}')) return true;
        if (!scan_skip(rest, ',')) return false;
    }
    return false;
}

static bool read_field(Transcript *transcript, Span field) {
    if (span_is_blank(field)) return read_empty_field(transcript);
    return read_move_list(transcript, field);
}

static bool read_object(Transcript *transcript, const MoveObject *object, Span text) {
    const Span *values = object->values;
    const Span mover = values[FIELD_MARK].at ? values[FIELD_MARK] : values[FIELD_MOVER];
    if (mover.at && !transcript_set_mover(transcript, mover)) return false;
    if (values[FIELD_ROW].at && values[FIELD_COL].at)
        return read_row_and_column(transcript, values[FIELD_ROW], values[FIELD_COL]);
    if (values[FIELD_CELL].at) return read_field(transcript, values[FIELD_CELL]);
    if (values[FIELD_COL].at && rules_have_gravity(transcript->game->board.rules))
        return read_field(transcript, values[FIELD_COL]);
    return FAIL(transcript->fault, FAULT_INPUT, "%s has no cell, and no row and col",
                span_excerpt(text).text);
}

// In a tuple such as ('Ada', (1, 2)) or [4, "X"], the one item that is a mover and not a move.
// `rest` starts after the opening bracket.
static bool find_tuple_mover(Span rest, Span *mover) {
    enum { MOST_TOKENS = 12 };
    int movers = 0, moves = 0, depth = 0;
    for (int i = 0; i < MOST_TOKENS; i++) {
        const Token token = scan_move_token(&rest);
        if (token.kind == TOKEN_END) return false;
        if (token.kind == TOKEN_OPEN) depth++;
        if (token.kind == TOKEN_CLOSE && depth-- == 0) return movers == 1 && moves > 0;
        if (token.kind != TOKEN_WORD && token.kind != TOKEN_QUOTED) continue;
        if (depth == 0 && word_is_mover(token.text)) {
            *mover = token.text;
            movers++;
        } else {
            moves++;
        }
    }
    return false;
}

typedef struct {
    Span rest;
    int depth;
    bool field_filled; // something stands between the last comma and here
    const char *mover; // the start of a tuple's mover, which has been read ahead
} ListReader;

// Brackets may hold a whole game. Inside a game they hold one move, so [1, 3] is not two.
static bool check_not_listed(const Transcript *transcript, const ListReader *list, Span bracket) {
    Span rest = list->rest;
    int numbers = 0;
    Token token;
    if (!transcript->numbering || transcript->numbering->order == BY_PAIRS) return true;
    for (int32_t number; (token = scan_move_token(&rest)).kind != TOKEN_CLOSE;) {
        if (token.kind == TOKEN_END || token.kind == TOKEN_OPEN) return true;
        numbers += span_integer(token.text, &number);
    }
    const bool is_whole_game =
        list->depth == 0 && transcript->nesting == 1 && transcript->game->plies == 0 &&
        scan_token(&(Span){rest.at + (span_peek(rest) == ','), rest.end}).kind != TOKEN_OPEN;
    if (numbers < 2 || is_whole_game) return true;
    return FAIL(transcript->fault, FAULT_INPUT, "%s is a list, but in '%s' a move is one number",
                span_excerpt((Span){bracket.at, rest.at}).text, transcript->numbering->name);
}

static bool read_opening(Transcript *transcript, ListReader *list, Span bracket) {
    if (!check_pair_closed(transcript)) return false;
    Span after = list->rest, mover;
    MoveObject object = {0};
    if (span_peek(bracket) == '{' && scan_object(&after, &object)) {
        list->rest = after;
        list->field_filled = true;
        return read_object(transcript, &object, (Span){bracket.at, after.at});
    }
    if (!check_not_listed(transcript, list, bracket)) return false;
    const bool may_be_tuple = list->depth > 0 || span_peek(bracket) == '(';
    list->depth++;
    list->field_filled = false;
    if (!may_be_tuple || !find_tuple_mover(list->rest, &mover)) return true;
    list->mover = mover.at;
    return transcript_set_mover(transcript, mover);
}

static bool has_no_more_words(Span rest) {
    while (char_is_in(span_peek(rest), " \t\n,;])}")) scan_char(&rest);
    return span_is_empty(rest);
}

static bool read_token(Transcript *transcript, ListReader *list, Token token) {
    const bool was_filled = list->field_filled;
    list->field_filled = token.kind != TOKEN_COMMA;
    if (token.text.at == list->mover) return true;
    const bool is_text = token.kind == TOKEN_WORD || token.kind == TOKEN_QUOTED;
    const bool ends_game = is_text && transcript->nesting == 1 && has_no_more_words(list->rest);
    if (ends_game && read_score(transcript, token.text)) return true;
    switch (token.kind) {
    case TOKEN_WORD: return read_move_word(transcript, token.text);
    case TOKEN_QUOTED: return read_field(transcript, token.text);
    case TOKEN_COMMA: return was_filled ? true : read_empty_field(transcript);
    case TOKEN_OPEN: return read_opening(transcript, list, token.text);
    case TOKEN_CLOSE: list->depth--; return check_pair_closed(transcript);
    default: return true;
    }
}

static bool read_tokens(Transcript *transcript, Span text) {
    for (ListReader list = {.rest = text};;) {
        const Token token = scan_move_token(&list.rest);
        if (!read_token(transcript, &list, token)) return false;
        if (list.depth < 0 || (list.depth > 0 && token.kind == TOKEN_END))
            return FAIL(transcript->fault, FAULT_INPUT, "the brackets in %s do not match",
                        span_excerpt(text).text);
        if (token.kind == TOKEN_END) return true;
    }
}

bool read_move_list(Transcript *transcript, Span text) {
    enum { DEEPEST = 8 }; // of quotes and objects within one another
    bool played;
    if (!read_plain_numbers(transcript, text, &played)) return false;
    if (played) return true;
    if (transcript->nesting == DEEPEST)
        return FAIL(transcript->fault, FAULT_INPUT, "%s is nested too deeply",
                    span_excerpt(text).text);
    transcript->nesting++;
    const bool succeeded = read_tokens(transcript, text);
    transcript->nesting--;
    return succeeded;
}
