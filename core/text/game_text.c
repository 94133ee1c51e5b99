// After the rules and the opener, each word is the first of these that fits: padding, a move
// number, names, numbers. docs/input.md gives the same order to users.
#include "text/game_text.h"

#include "game/names.h"
#include "text/board_text.h"
#include "text/notation.h"

static const char PADDING_SPELLINGS[] = "null none nil nan na n/a -1 -1.0 -1--1";

typedef struct {
    Game *game;
    const Numbering *numbering;
    Fault *fault;
    bool padded;     // padding was seen, so no move may follow
    bool announced;  // a move number was seen, and its move was not
    bool run_closed; // digits ran together, so they must be the whole game
    bool has_row;    // `row` waits for its column
    int32_t row;
} Reader;

// The fast path: a 3x3 game in its canonical text. Anything else, errors too, takes the long way.
static inline bool read_canonical_game(Span text, Game *game) {
    const bool o_opens = span_size(text) >= 2 && text.at[0] == 'O' && text.at[1] == ':';
    const uint8_t *at = (const uint8_t *)text.at + (o_opens ? 2 : 0);
    const size_t size = span_size(text) - (o_opens ? 2 : 0), plies = (size + 1) / 3;
    if (plies > 9 || (size && size != plies * 3 - 1)) return false;

    uint32_t latest = 0, earlier = 0, bit = 0; // the marks of who moved last, and of the other side
    for (size_t ply = 0; ply < plies; ply++, at += 3) {
        const uint8_t column = at[0] - 'A', row = at[1] - '1';
        if (column > 2 || row > 2 || (ply > 0 && at[-1] != ' ')) return false;
        game->moves[ply] = cell_at(row, column);
        bit = 1U << (3 * row + column);
        if (bit & (latest | earlier)) return false;
        const uint32_t moved = earlier | bit;
        earlier = latest;
        latest = moved;
    }
    // Lines never go away, so if there is none before the last move, no move came after the end.
    if (has_line_3x3(earlier) || has_line_3x3(latest ^ bit)) return false;
    game->first = o_opens ? SIDE_O : SIDE_X;
    game->plies = (int)plies;
    const bool x_is_next = game_turn(game) == SIDE_X;
    board_from_3x3(&game->board,
                   (Board3x3){{x_is_next ? earlier : latest, x_is_next ? latest : earlier}});
    return true;
}

static bool check_pair_closed(const Reader *reader) {
    if (!reader->has_row) return true;
    return FAIL(reader->fault, FAULT_INPUT, "row %d has no column", reader->row);
}

static bool play_cell(Reader *reader, Cell cell) {
    reader->announced = false;
    if (reader->padded)
        return FAIL(reader->fault, FAULT_INPUT, "%s comes after padding or an empty field",
                    cell_name(cell).text);
    return game_play(reader->game, game_turn(reader->game), cell, reader->fault);
}

static bool play_number(Reader *reader, int32_t number) {
    if (reader->numbering->order == BY_PAIRS) {
        reader->has_row = !reader->has_row;
        if (reader->has_row) {
            reader->row = number;
            return true;
        }
    }
    Cell cell;
    const Rules rules = reader->game->board.rules;
    if (!numbering_cell(reader->numbering, rules, reader->row, number, &cell, reader->fault))
        return false;
    return play_cell(reader, cell);
}

static bool not_a_move(const Reader *reader, Span word) {
    return FAIL(reader->fault, FAULT_INPUT, "%s is not a move", span_excerpt(word).text);
}

// "5", "5.0", the pair "1-2", or digits run together: "5193", and "12" for a pair.
static bool play_numbers(Reader *reader, Span word) {
    Span rest = word;
    int32_t number, column;
    const bool is_pair =
        scan_digits(&rest, &number) && scan_skip(&rest, '-') && span_integer(rest, &column);
    if (!is_pair && !span_integer(word, &number)) return not_a_move(reader, word);
    if (!reader->numbering)
        return FAIL(reader->fault, FAULT_INPUT, "%s needs a numbering: " NUMBERING_CHOICES,
                    span_excerpt(word).text);
    const bool by_pairs = reader->numbering->order == BY_PAIRS;
    if (is_pair) {
        if (!by_pairs) return not_a_move(reader, word);
        if (!check_pair_closed(reader) || !play_number(reader, number)) return false;
        return play_number(reader, column);
    }

    rest = word;
    Span digits = scan_field(&rest, '.');
    const int length = span_length(digits);
    const bool is_short_pair = by_pairs && length == 2 && !reader->has_row;
    const bool is_whole_game =
        reader->game->plies == 0 && !reader->has_row && rules_are_3x3(reader->game->board.rules);
    if (length == 1 || !char_is_digit(span_peek(digits)) || !(is_short_pair || is_whole_game))
        return play_number(reader, number);
    reader->run_closed = !is_short_pair;
    for (Char c; (c = scan_char(&digits)) != CHAR_END;)
        if (!play_number(reader, (int32_t)(c - '0'))) return false;
    return true;
}

// "b2", and names joined as "b2a1" or "b2-a1".
static bool play_names(Reader *reader, Span word) {
    for (Span rest = word; !span_is_empty(rest); scan_skip(&rest, '-')) {
        const char *start = rest.at;
        int32_t row, column;
        Cell cell;
        if (!name_scan(&rest, &row, &column)) return not_a_move(reader, word);
        if (!check_pair_closed(reader)) return false;
        const Span name = {start, rest.at};
        if (!cell_locate(reader->game->board.rules, row, column, name, &cell, reader->fault))
            return false;
        if (!play_cell(reader, cell)) return false;
    }
    return true;
}

// "2." or, before the second side's move, "2...". "2.0" is a number.
static bool skip_move_number(Reader *reader, Span *word) {
    Span rest = *word;
    int32_t number;
    if (!scan_digits(&rest, &number) || !scan_skip(&rest, '.') || char_is_digit(span_peek(rest)))
        return false;
    while (reader->game->plies % 2 && scan_skip(&rest, '.')) continue;
    if (span_peek(rest) == '.') return false;
    *word = rest;
    return true;
}

// Some programs print the number 4 as "4.", and that must not pass for a move number.
static bool check_announced_move(const Reader *reader) {
    if (!reader->announced || !reader->numbering) return true;
    return FAIL(reader->fault, FAULT_INPUT, "a move number has no move after it");
}

static bool read_padding(Reader *reader) {
    reader->padded = true;
    return check_pair_closed(reader);
}

static bool is_padding(Span word) {
    const Char first = span_peek(word);
    if (char_is_in(first, "-?_") && span_count(word, "-?_") == span_length(word)) return true;
    return char_is_in(first, "n-") && span_is_one_of(word, PADDING_SPELLINGS);
}

static bool read_word(Reader *reader, Span word) {
    if (is_padding(word)) return read_padding(reader);
    if (reader->run_closed)
        return FAIL(reader->fault, FAULT_INPUT,
                    "%s follows digits that run together: split all of the moves or none",
                    span_excerpt(word).text);
    if (skip_move_number(reader, &word)) {
        if (!check_announced_move(reader) || !check_pair_closed(reader)) return false;
        reader->announced = true;
        if (span_is_empty(word)) return true;
    }
    return span_peek(word) >= 'a' ? play_names(reader, word) : play_numbers(reader, word);
}

// Quotes nest at most twice, since there are two kinds.
static bool read_tokens(Reader *reader, Span text) {
    bool field_filled = false;
    int depth = 0;
    for (Span rest = text;;) {
        const Token token = scan_token(&rest);
        bool sound = true;
        switch (token.kind) {
        case TOKEN_WORD: sound = read_word(reader, token.text); break;
        case TOKEN_QUOTED:
            sound =
                span_is_blank(token.text) ? read_padding(reader) : read_tokens(reader, token.text);
            break;
        case TOKEN_COMMA: sound = field_filled || read_padding(reader); break;
        case TOKEN_OPEN:
        case TOKEN_CLOSE:
            depth += token.kind == TOKEN_OPEN ? 1 : -1;
            sound = check_pair_closed(reader);
            break;
        case TOKEN_END: break;
        }
        if (!sound) return false;
        if (depth < 0 || (depth && token.kind == TOKEN_END))
            return FAIL(reader->fault, FAULT_INPUT, "the brackets in %s do not match",
                        span_excerpt(text).text);
        if (token.kind == TOKEN_END) return true;
        field_filled = token.kind != TOKEN_COMMA && token.kind != TOKEN_OPEN;
    }
}

static bool scan_mover(Span *rest, Side *side) {
    Span after = *rest;
    scan_spaces(&after);
    const char *start = after.at;
    scan_char(&after);
    const Span symbol = {start, after.at};
    scan_spaces(&after);
    if (!scan_skip(&after, ':') || !side_spelled(symbol, side)) return false;
    *rest = after;
    return true;
}

// Reads the rules, the mover and the moves of a whole game, or of one row of a log.
static bool read_part(Reader *reader, Span text) {
    Game *game = reader->game;
    Rules rules = game->board.rules;
    Side mover;
    if (!rules_scan(&text, &rules, reader->fault)) return false;
    if (!scan_mover(&text, &mover)) mover = game_turn(game);
    if (game->plies == 0) game_start(game, rules, mover);

    if (!rules_equal(rules, game->board.rules))
        fault_write(reader->fault, FAULT_INPUT, "the rules change to %s", rules_name(rules).text);
    else if (mover != game_turn(game))
        fault_write(reader->fault, FAULT_RULE, "it is not %s's turn", side_name(mover));
    else if (read_tokens(reader, text) && check_pair_closed(reader) && check_announced_move(reader))
        return true;
    return FAIL_AT(reader->fault, "ply %d", game->plies + 1);
}

OUT_OF_LINE static bool read_any_game(Span text, const Numbering *numbering, Game *game,
                                      Fault *fault) {
    game_start(game, RULES_3X3, SIDE_X);
    return read_part(&(Reader){.game = game, .numbering = numbering, .fault = fault},
                     span_unquote(text));
}

bool game_read(Span text, const Numbering *numbering, Game *game, Fault *fault) {
    assert(text.at <= text.end);
    if (read_canonical_game(text, game)) return true;
    return read_any_game(text, numbering, game, fault);
}

bool game_read_rows(const Span *rows, int count, const Numbering *numbering, Game *game,
                    Fault *fault) {
    Reader reader = {.game = game, .numbering = numbering, .fault = fault};
    game_start(game, RULES_3X3, SIDE_X);
    for (int i = 0; i < count; i++) {
        const int before = game->plies;
        if (!read_part(&reader, rows[i])) return false;
        if (game->plies > before + 1)
            return FAIL(fault, FAULT_INPUT, "ply %d: %s is more than one move", before + 1,
                        span_excerpt(rows[i]).text);
        // Only a first row of rules alone may hold no move and still be followed by one.
        if (game->plies == before && (i || span_is_blank(rows[i]))) reader.padded = true;
    }
    return true;
}

void game_write(const Game *game, char out[GAME_TEXT_SIZE]) {
    char *end = rules_write_prefix(game->board.rules, out);
    if (game->first == SIDE_O) {
        *end++ = 'O';
        *end++ = ':';
    }
    for (int ply = 0; ply < game->plies; ply++) {
        const Name name = cell_name(game->moves[ply]);
        if (ply) *end++ = ' ';
        *end++ = name.text[0];
        *end++ = name.text[1];
    }
    *end = 0;
}
