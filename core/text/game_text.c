// Reads a whole game or one move, and writes a game's canonical text.
#include "text/text.h"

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

static bool read_rules_and_mover(Transcript *transcript, Span *text) {
    Game *game = transcript->game;
    Rules rules = game->board.rules;
    if (!rules_scan(text, &rules, transcript->fault)) return false;
    if (game->plies == 0) board_start(&game->board, rules);
    if (!rules_equal(rules, game->board.rules))
        return FAIL_INPUT(transcript->fault, "the rules change to %s", rules_name(rules).text);
    Span after = *text;
    Side mover;
    scan_spaces(&after);
    const char *start = after.at;
    scan_char(&after);
    const Span symbol = {start, after.at};
    scan_spaces(&after);
    if (!scan_skip(&after, ':') || !side_spelled(symbol, &mover)) return true;
    *text = after;
    return transcript_set_side(transcript, mover);
}

// One cell's canonical name on this board, and the space after it.
static bool scan_plain_name(Span *rest, Rules rules, int32_t *row, int32_t *column, Span *name) {
    const char *at = rest->at;
    *column = *at++ - 'A';
    for (*row = 0; at < rest->end && *at >= '0' + (*row == 0) && *at <= '9' && *row <= MAX_SIZE;)
        *row = 10 * *row + (*at++ - '0');
    *name = (Span){rest->at, at};
    rest->at = at + (at < rest->end);
    return rules_contain(rules, --*row, *column) && (at == rest->end || *at == ' ');
}

// Logs that have nothing but names, such as "B2 A1", take a short cut.
bool game_read_part(Transcript *transcript, Span text) {
    const Rules rules = transcript->game->board.rules;
    int32_t row, column;
    Span name;
    bool is_plain = span_size(text) > 0;
    for (Span rest = text; is_plain && rest.at < rest.end;)
        is_plain = scan_plain_name(&rest, rules, &row, &column, &name);
    while (is_plain && text.at < text.end && scan_plain_name(&text, rules, &row, &column, &name))
        if (!transcript_play_name(transcript, row, column, name)) return false;
    if (!is_plain && !are_plain_numbers(transcript, text) &&
        !read_rules_and_mover(transcript, &text))
        return false;
    return (is_plain || read_move_list(transcript, text)) && check_pair_closed(transcript) &&
           check_announced_move(transcript);
}

// A fault in the rules is no fault of the first ply.
static bool read_part(Transcript *transcript, Span text) {
    Rules rules;
    if (!rules_scan(&(Span){text.at, text.end}, &rules, transcript->fault)) return false;
    if (game_read_part(transcript, text)) return true;
    return FAIL_AT(transcript->fault, "ply %d", transcript->game->plies + 1);
}

OUT_OF_LINE static bool read_any_game(Span text, const Numbering *numbering, Game *game,
                                      Fault *fault) {
    Transcript transcript = {.game = game, .numbering = numbering, .fault = fault};
    game_start(game, RULES_3X3, SIDE_X);
    return read_part(&transcript, span_unquote(text));
}

bool game_read(Span text, const Numbering *numbering, Game *game, Fault *fault) {
    return read_canonical_game(text, game) || read_any_game(text, numbering, game, fault);
}

bool game_read_rows(const Span *rows, int count, const Numbering *numbering, Game *game,
                    Fault *fault) {
    Transcript transcript = {.game = game, .numbering = numbering, .fault = fault};
    game_start(game, RULES_3X3, SIDE_X);
    for (int i = 0; i < count; i++) {
        const int before = game->plies;
        if (!read_part(&transcript, rows[i])) return false;
        if (game->plies > before + 1)
            return FAIL_INPUT(fault, "ply %d: %s is more than one move", before + 1,
                              EXCERPT(rows[i]));
        // Only a first row of rules alone may hold no move and still be followed by one.
        if (game->plies == before && (i || span_is_blank(rows[i]))) transcript.padded = true;
    }
    return true;
}

void order_survey_add(OrderSurvey *survey, double previous, double order) {
    enum { SHORTEST_LONG_STEP = 5, LARGEST_COUNT = 1000000 };
    survey->has_short_step |= order > previous && order < previous + SHORTEST_LONG_STEP;
    survey->has_other_number |= order < -1 || order > LARGEST_COUNT || order != (int32_t)order;
}

bool check_no_gap(OrderSurvey survey, double previous, double order, Fault *fault) {
    if (!orders_count_moves(survey) || order <= previous + 1) return true;
    return FAIL_INPUT(fault, "order %d follows %d, so move %d is missing", (int)order,
                      (int)previous, (int)previous + 1);
}

bool game_read_cell(Span text, Rules rules, const Numbering *numbering, Cell *cell, Fault *fault) {
    Game game;
    Transcript transcript = {.game = &game, .numbering = numbering, .fault = fault};
    // A cell is named here, and not played, so it need not rest on another.
    if (!numbering || numbering->order != BY_DROPS) rules.variant = VARIANT_PLAIN;
    game_start(&game, rules, SIDE_X);
    if (!read_move_list(&transcript, text) || !check_pair_closed(&transcript)) return false;
    if (game.plies != 1) return FAIL_FOR(fault, text, "is not one cell");
    *cell = game.moves[0];
    return true;
}

bool move_read_bare(Span text, const Board *board, const Numbering *numbering, Cell *cell,
                    Fault *fault) {
    static const Numbering columns = {"columns1", BY_DROPS, 1};
    const bool is_name_among_columns =
        numbering && numbering->order == BY_DROPS && char_is_letter(span_peek(text));
    if ((!numbering || is_name_among_columns) && move_read(text, board, cell, fault)) return true;
    if (!numbering && fault->kind != FAULT_INPUT) return false;
    const bool says_column = rules_have_gravity(board->rules) &&
                             strncmp(plain_name(text).text, "col", strlen("col")) == 0;
    if (!numbering && says_column) numbering = &columns;
    if (!game_read_cell(text, board->rules, numbering, cell, numbering ? fault : &(Fault){0}))
        return false;
    // As without a numbering, the numbers of the top row stand for their columns.
    const bool is_column =
        numbering && rules_have_gravity(board->rules) &&
        (numbering->order == BY_DROPS || (numbering->order == BY_ROWS && cell_row(*cell) == 0));
    if (is_column) *cell = board_landing(board, cell_column(*cell));
    return true;
}

bool move_read_any(Span text, const Board *board, const Numbering *numbering, Cell *cell,
                   Fault *fault) {
    if (move_read_bare(text, board, numbering, cell, fault)) return true;
    return fault->kind == FAULT_INPUT &&
           move_read_bare(reply_move(text, board, numbering), board, numbering, cell, fault);
}

void game_write(const Game *game, char out[GAME_TEXT_SIZE]) {
    char *end = rules_write_prefix(game->board.rules, out);
    for (const char *opener = game->first == SIDE_O ? "O:" : ""; *opener;) *end++ = *opener++;
    for (int ply = 0; ply < game->plies; ply++) {
        if (ply) *end++ = ' ';
        end = write_cell_name(game->moves[ply], end);
    }
    *end = 0;
}
