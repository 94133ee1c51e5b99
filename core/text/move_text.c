// Reads lists of moves, as people and programs write them.
#include "text/text.h"

// ---- The words that moves are written in.

bool check_pair_closed(const Transcript *transcript) {
    if (!transcript->has_row) return true;
    return FAIL_INPUT(transcript->fault, "row %d has no column", transcript->row);
}

// Some programs print the number 4 as "4.", and that must not pass for a move number.
bool check_announced_move(const Transcript *transcript) {
    if (!transcript->announced || !transcript->numbering) return true;
    return FAIL_INPUT(transcript->fault, "a move number has no move after it");
}

static bool read_empty_field(Transcript *transcript) {
    return check_pair_closed(transcript) && transcript_pad(transcript);
}

static bool counts_in_pairs(const Transcript *transcript) {
    return transcript->numbering && transcript->numbering->order == BY_PAIRS;
}

static bool play_number(Transcript *transcript, int32_t number) {
    transcript->has_row = counts_in_pairs(transcript) && !transcript->has_row;
    if (transcript->has_row) transcript->row = number;
    return transcript->has_row || transcript_play_number(transcript, transcript->row, number);
}

bool are_plain_numbers(const Transcript *transcript, Span text) {
    if (!transcript->numbering || transcript->run_closed) return false;
    for (const char *at = text.at; at < text.end && char_is_digit((Char)*at++);) {
        const char *after_digit = at;
        if (at == text.end) return true;
        if (*at == ',') at++;
        if (at < text.end && *at == ' ') at++;
        if (at == after_digit) break; // two digits, which may be two moves
    }
    return false;
}

static bool not_a_move(const Transcript *transcript, Span word) {
    return FAIL_FOR(transcript->fault, word, "is not a move");
}

static bool check_numbering(Transcript *transcript, Span number) {
    transcript->needs_numbering = !transcript->numbering;
    return transcript->numbering ||
           FAIL_FOR(transcript->fault, number, "needs a numbering: " NUMBERING_CHOICES);
}

// Takes a game's last word as its score, if it is one such as 1-0.
static bool read_score(Transcript *transcript, Span word) {
    const Result result = score_spelled(word);
    const bool is_move = transcript->has_dashed_pair && result != RESULT_DRAW;
    if (result == RESULT_OPEN || is_move || transcript->game->plies == 0) return false;
    transcript->score = word;
    transcript->padded = true;
    return true;
}

// "5", "5.0", the pair "1-2", or digits run together: "5193", and "12" for a pair.
static bool play_numbers(Transcript *transcript, Span word) {
    int32_t number, column;
    Span rest = word;
    const bool is_pair =
        scan_digits(&rest, &number) && scan_skip(&rest, '-') && span_integer(rest, &column);
    if (!is_pair && !span_integer(word, &number)) return not_a_move(transcript, word);
    if (!check_numbering(transcript, word)) return false;
    const bool in_pairs = counts_in_pairs(transcript);
    if (is_pair) {
        if (!in_pairs) return not_a_move(transcript, word);
        transcript->has_dashed_pair = true;
        return check_pair_closed(transcript) && transcript_play_number(transcript, number, column);
    }
    const Rules rules = transcript->game->board.rules;
    Span digits = scan_field(&word, '.');
    const int length = span_length(digits);
    const int end = transcript->numbering->base + numbering_count(transcript->numbering, rules);
    const bool may_run_together =
        end <= 10 && length > 1 && char_is_digit(span_peek(digits)) && !transcript->has_row;
    const bool is_short_pair = in_pairs && length == 2;
    const bool is_whole_game = transcript->game->plies == 0 &&
                               (!in_pairs || rules_area(rules) == CELLS_3X3) &&
                               !(transcript->allows_refusals && transcript->has_mover);
    if (!may_run_together || !(is_short_pair || is_whole_game))
        return play_number(transcript, number);
    transcript->run_closed = !is_short_pair;
    for (Char c; (c = scan_char(&digits)) != CHAR_END;)
        if (!play_number(transcript, (int32_t)(c - '0'))) return false;
    return true;
}

// "r1c2" or "c2r1", both from 1, perhaps in angle brackets.
static bool split_lettered_pair(Span word, int32_t *row, int32_t *column) {
    const bool in_brackets = scan_skip(&word, '<');
    const bool row_first = scan_skip(&word, 'r');
    if (!row_first && !scan_skip(&word, 'c')) return false;
    if (!scan_digits(&word, row_first ? row : column)) return false;
    if (!scan_skip(&word, row_first ? 'c' : 'r')) return false;
    return scan_digits(&word, row_first ? column : row) &&
           span_equals(word, span_of(in_brackets ? ">" : ""));
}

// Under gravity: "d", or "<c4>" for the fourth column. Gives the column from 0.
static bool split_column(Span word, Rules rules, int32_t *column) {
    if (column_spelled(word, rules, column)) return true;
    return rules_have_gravity(rules) && scan_skip(&word, '<') && scan_skip(&word, 'c') &&
           scan_digits(&word, column) && --*column >= 0 && span_equals(word, span_of(">"));
}

// "b2", names joined as "b2a1", "b2-a1" or "b2_a1", and a column.
static bool play_names(Transcript *transcript, Span word) {
    const Rules rules = transcript->game->board.rules;
    int32_t row, column;
    if (!check_pair_closed(transcript)) return false;
    if (split_column(word, rules, &column)) return transcript_drop(transcript, column, word);
    if (split_lettered_pair(word, &row, &column)) {
        if (rules.width > 'r' - 'a' && span_peek(word) != '<')
            return FAIL_FOR(transcript->fault, word,
                            "may be a row and a column, or cells in the columns R and C");
        return transcript_play_at(transcript, row - 1, column - 1, word);
    }
    for (Span rest = word; !span_is_empty(rest);) {
        const char *start = rest.at;
        if (!name_scan(&rest, &row, &column)) return not_a_move(transcript, word);
        if (!transcript_play_name(transcript, row, column, (Span){start, rest.at})) return false;
        if (char_is_in(span_peek(rest), "-_")) scan_char(&rest);
    }
    return true;
}

// "2." or, before the second side's move, "2...". "2.0" is a number.
static bool skip_move_number(const Transcript *transcript, Span *word) {
    Span rest = *word;
    int32_t number;
    if (!scan_digits(&rest, &number) || !scan_skip(&rest, '.')) return false;
    if (char_is_digit(span_peek(rest))) return false;
    if (transcript->game->plies % 2) scan_any_of(&rest, ".");
    if (span_peek(rest) == '.') return false;
    *word = rest;
    return true;
}

// A mark alone, or one before a move, as in "X:B2", "o=5" or "X@B2". It may touch a number, as in
// "o5", where that cannot be a cell's name.
static bool skip_mark(const Transcript *transcript, Span *word, Side *side) {
    Span rest = *word;
    const Char first = scan_char(&rest);
    const Span mark = {word->at, rest.at};
    const bool touches_number = transcript->numbering && !transcript->has_mover &&
                                transcript->game->board.rules.width <= 'o' - 'a' &&
                                char_is_digit(span_peek(rest));
    if (char_is_digit(first)) return false;
    if (!touches_number && !span_is_empty(rest) && !char_is_in(scan_char(&rest), ":=@-"))
        return false;
    if (!side_spelled(mark, side)) return false;
    *word = rest;
    return true;
}

// As in "col 3".
static bool is_column_label(Span word) {
    return span_peek(word) == 'c' && span_is_one_of(word, "col column");
}

static bool is_padding(Span word) {
    if (span_has_only(word, "-?_")) return true;
    return char_is_in(span_peek(word), "n-") &&
           span_is_one_of(word, "null none nil nan na n/a -1 -1.0 -1--1");
}

bool read_row_and_column(Transcript *transcript, Span row, Span column) {
    int32_t row_number, column_number;
    if (!check_pair_closed(transcript)) return false;
    if (!span_integer(row, &row_number))
        return is_padding(row) ? transcript_pad(transcript) : not_a_move(transcript, row);
    if (!span_integer(column, &column_number)) {
        const Char letter = span_peek(column);
        if (span_length(column) == 1 && char_is_letter(letter))
            return transcript_play_name(transcript, row_number - 1, (int32_t)(letter - 'a'),
                                        column);
        return transcript->has_mover && is_padding(column) ? transcript_pad(transcript)
                                                           : not_a_move(transcript, column);
    }
    if (row_number == -1 && column_number == -1) return transcript_pad(transcript);
    if (!check_numbering(transcript, row)) return false;
    if (transcript->numbering->order == BY_DROPS) return play_number(transcript, column_number);
    if (!counts_in_pairs(transcript))
        return FAIL_INPUT(transcript->fault, "a row and a column need 'rowcol1' or 'rowcol0'");
    return transcript_play_number(transcript, row_number, column_number);
}

// Whether a word is a mark or a name, and so no move.
static bool word_is_mover(Span word) {
    int32_t row, column;
    if (span_peek(word) < 'a' || is_padding(word) || is_column_label(word)) return false;
    if (name_scan(&(Span){word.at, word.end}, &row, &column)) return false;
    return span_length(word) > 1 ? !span_count(word, ":=@") : side_spelled(word, &(Side){0});
}

static bool read_move_word(Transcript *transcript, Span word) {
    int32_t number;
    Side side;
    if (transcript->allows_refusals && transcript->has_mover && counts_in_pairs(transcript) &&
        span_integer(word, &number) && number < 0)
        return play_number(transcript, number); // half of the attempt -1,-1
    if (is_padding(word)) return read_empty_field(transcript);
    if (transcript->run_closed)
        return FAIL_FOR(transcript->fault, word,
                        "follows digits that run together: split all of the moves or none");
    if (skip_move_number(transcript, &word)) {
        if (!check_announced_move(transcript) || !check_pair_closed(transcript)) return false;
        transcript->announced = true;
    }
    Span colour = word; // as in "D_Red"
    const Span move = scan_field(&colour, '_');
    if (colour_spelled(colour)) word = move;
    if (colour_spelled(colour) && !transcript_set_mover(transcript, colour)) return false;
    // On a board that wide, a lone "O" is a column and not a mover.
    const Rules rules = transcript->game->board.rules;
    const bool is_column = column_spelled(word, rules, &number) && number < rules.width;
    if (!is_column && skip_mark(transcript, &word, &side)) {
        if (transcript->has_mover && transcript->game->plies > 0 && span_is_empty(word))
            return FAIL_INPUT(transcript->fault, "a mover has no move after it");
        if (!check_pair_closed(transcript) || !transcript_set_side(transcript, side)) return false;
    }
    if (span_is_empty(word) || (rules_have_gravity(rules) && is_column_label(word))) return true;
    const Char first = span_peek(word);
    if (first >= 'a' || first == '<') return play_names(transcript, word);
    return play_numbers(transcript, word);
}

// ---- The punctuation around moves.

// The members of {"row": 1, "col": 2, "player": "X"}, by role. A missing one has no text.
typedef struct {
    Span values[FIELD_ROLES];
    int fits[FIELD_ROLES];
    Span legal_key;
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
    const char *start = rest->at;
    scan_any_of(rest, "abcdefghijklmnopqrstuvwxyz_");
    *key = (Span){start, rest->at};
    if (rest->at == start && char_is_in(span_peek(*rest), "\"'")) *key = scan_token(rest).text;
    scan_spaces(rest);
    return !span_is_empty(*key) && char_is_in(scan_char(rest), ":=");
}

static void offer_member(MoveObject *object, Span key, Span value) {
    static const FieldRole roles[] = {FIELD_MARK, FIELD_MOVER, FIELD_CELL,
                                      FIELD_ROW,  FIELD_COL,   FIELD_LEGAL};
    const PlainName name = plain_name(key);
    int32_t number;
    for (int i = 0; i < COUNT(roles); i++) {
        const int fit = field_fit(&name, roles[i]);
        const bool is_turn_number =
            roles[i] == FIELD_MOVER && fit == FIT_WEAK && span_integer(value, &number);
        if (fit <= object->fits[roles[i]] || is_turn_number) continue;
        object->fits[roles[i]] = fit;
        object->values[roles[i]] = value;
        if (roles[i] == FIELD_LEGAL) object->legal_key = key;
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
    return span_is_blank(field) ? read_empty_field(transcript) : read_move_list(transcript, field);
}

static bool read_object_move(Transcript *transcript, const Span *values, Span text) {
    if (values[FIELD_ROW].at && values[FIELD_COL].at)
        return read_row_and_column(transcript, values[FIELD_ROW], values[FIELD_COL]);
    if (values[FIELD_CELL].at) return read_field(transcript, values[FIELD_CELL]);
    if (values[FIELD_COL].at && rules_have_gravity(transcript->game->board.rules))
        return read_field(transcript, values[FIELD_COL]);
    return FAIL_FOR(transcript->fault, text, "has no cell, and no row and col");
}

static bool read_object(Transcript *transcript, MoveObject *object, Span text) {
    Span *values = object->values;
    for (FieldRole role = 0; role < FIELD_ROLES; role++)
        if (transcript->absent_roles >> role & 1) values[role] = (Span){0};
    const Span mover = values[FIELD_MARK].at ? values[FIELD_MARK] : values[FIELD_MOVER];
    if (mover.at && !transcript_set_mover(transcript, mover)) return false;
    if (!values[FIELD_LEGAL].at || !transcript->allows_refusals)
        return read_object_move(transcript, values, text);
    transcript_start_marked(transcript, object->legal_key, values[FIELD_LEGAL]);
    return transcript_end_marked(transcript, read_object_move(transcript, values, text));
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
        if (token.kind != TOKEN_WORD && token.kind != TOKEN_QUOTE) continue;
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
    return FAIL_INPUT(transcript->fault, "%s is a list, but in '%s' a move is one number",
                      EXCERPT((Span){bracket.at, rest.at}), transcript->numbering->name);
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

static bool read_token(Transcript *transcript, ListReader *list, Token token) {
    const bool was_filled = list->field_filled;
    list->field_filled = token.kind != TOKEN_COMMA;
    if (token.text.at == list->mover) return true;
    const bool is_text = token.kind == TOKEN_WORD || token.kind == TOKEN_QUOTE;
    const bool ends_game =
        is_text && transcript->nesting == 1 && span_has_only(list->rest, " \t\n,;])}");
    if (ends_game && read_score(transcript, token.text)) return true;
    switch (token.kind) {
    case TOKEN_WORD: return read_move_word(transcript, token.text);
    case TOKEN_QUOTE: return read_field(transcript, token.text);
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
            return FAIL_INPUT(transcript->fault, "the brackets in %s do not match", EXCERPT(text));
        if (token.kind == TOKEN_END) return true;
    }
}

bool read_move_list(Transcript *transcript, Span text) {
    enum { DEEPEST = 8 }; // of quotes and objects within one another
    if (are_plain_numbers(transcript, text)) {
        for (const char *at = text.at; at < text.end; at++)
            if (char_is_digit((Char)*at) && !play_number(transcript, *at - '0')) return false;
        return true;
    }
    if (transcript->nesting == DEEPEST)
        return FAIL_FOR(transcript->fault, text, "is nested too deeply");
    transcript->nesting++;
    const bool succeeded = read_tokens(transcript, text);
    transcript->nesting--;
    return succeeded;
}
