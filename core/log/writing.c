// Writes a game for other programs: in a numbering, as SGF or as PSQ.
#include "log/log.h"

static void write_numbered_cell(const Numbering *numbering, Rules rules, Cell cell,
                                const Printer *out) {
    const int row = cell_row(cell), column = cell_column(cell), base = numbering->base;
    const int level = rules.height - 1 - row;
    switch (numbering->order) {
    case BY_ROWS: print_to(out, "%d", base + row * rules.width + column); break;
    case BY_COLUMNS: print_to(out, "%d", base + column * rules.height + row); break;
    case BY_KEYPAD: print_to(out, "%d", base + level * rules.width + column); break;
    case BY_PAIRS: print_to(out, "%d,%d", base + row, base + column); break;
    case BY_DROPS: print_to(out, "%d", base + column); break;
    case BY_NAMES_UP: print_to(out, "%c%d", 'a' + column, base + level); break;
    }
}

// Connect Four's programs take columns that run together.
static bool write_numbered(const Game *game, const Numbering *numbering, const Printer *out,
                           Fault *fault) {
    const Rules rules = game->board.rules;
    const bool runs_together = numbering->order == BY_DROPS &&
                               numbering->base + rules.width <= 10 && game->first == SIDE_X;
    if (!numbering_check(numbering, rules, fault)) return false;
    if (game->first == SIDE_O) print_to(out, "O:");
    for (int ply = 0; ply < game->plies; ply++) {
        if (ply > 0 && !runs_together) print_to(out, " ");
        write_numbered_cell(numbering, rules, game->moves[ply], out);
    }
    return true;
}

// Each kind of file has a word for the kinds of five in a row. Other rules go by ttt's own name.
static Name rules_in_file(Rules rules, bool is_psq) {
    static const Name words[VARIANTS][2] = {[VARIANT_PLAIN] = {{"0"}, {"Freestyle"}},
                                            [VARIANT_EXACT] = {{"1"}, {"Standard"}},
                                            [VARIANT_RENJU] = {{"4"}, {"Renju"}}};
    const Name word = words[rules.variant][is_psq];
    return rules.k == 5 && *word.text ? word : rules_name(rules);
}

static bool check_names(const NamedGame *game, bool is_psq, Fault *fault) {
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const Span name = game->players[side];
        if (!name.at) continue;
        bool fits = span_size(trim_field(name)) == span_size(name) &&
                    (!is_psq || looks_like_psq_name(name));
        for (const char *at = name.at; at < name.end; at++) fits &= (uint8_t)*at >= ' ';
        if (!fits)
            return FAIL_INPUT(fault, "the name %s would not read back from such a file",
                              EXCERPT(name));
    }
    return true;
}

static void write_sgf_name(const char *property, Span name, const Printer *out) {
    if (!name.at) return;
    print_to(out, "%s[", property);
    for (const char *at = name.at; at < name.end; at++)
        print_to(out, *at == ']' || *at == '\\' ? "\\%.1s" : "%.1s", at);
    print_to(out, "]");
}

static bool write_sgf(const NamedGame *named, const Printer *out) {
    const Game *game = &named->game;
    const Rules rules = game->board.rules;
    const Result result = named_game_result(named);
    print_to(out, "(;FF[4]GM[4]CA[UTF-8]SZ[%d", rules.width);
    if (rules.height != rules.width) print_to(out, ":%d", rules.height);
    print_to(out, "]RU[%s]", rules_in_file(rules, false).text);
    write_sgf_name("PB", named->players[SIDE_X], out);
    write_sgf_name("PW", named->players[SIDE_O], out);
    if (result == RESULT_DRAW)
        print_to(out, "RE[0]");
    else if (result != RESULT_OPEN)
        print_to(out, "RE[%c+%s]", result == RESULT_X ? 'B' : 'W', named->ending ? "R" : "");
    for (int ply = 0; ply < game->plies; ply++)
        print_to(out, ";%c[%c%c]", "BW"[game_mover(game, ply)], 'a' + cell_column(game->moves[ply]),
                 'a' + cell_row(game->moves[ply]));
    print_to(out, ")");
    return true;
}

// Each move takes a millisecond, so there is no set opening and the result 1 is a win for X.
static bool write_psq(const NamedGame *named, const Printer *out, Fault *fault) {
    static const char *const results[] = {"1", "2", "0", "-1"};
    const Game *game = &named->game;
    const Rules rules = game->board.rules;
    if (game->first == SIDE_O) return FAIL_INPUT(fault, "PSQ cannot say that O opened: use 'sgf'");
    print_to(out, "Piskvorky %dx%d, 11:11, 0\n", rules.width, rules.height);
    for (const Cell *move = game->moves; move < game->moves + game->plies; move++)
        print_to(out, "%d,%d,1\n", cell_column(*move) + 1, cell_row(*move) + 1);
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const Span name = named->players[side].at ? named->players[side] : span_of(UNKNOWN_PLAYER);
        print_to(out, "%.*s\n", (int)span_size(name), name.at);
    }
    print_to(out, "-1\n%s,%s\n", results[named_game_result(named)],
             rules_in_file(rules, true).text);
    return true;
}

bool write_game(const NamedGame *game, Span format, const Printer *out, Fault *fault) {
    const bool is_psq = span_is_one_of(span_trim(format), "psq");
    const Numbering *numbering;
    if (is_psq || span_is_one_of(span_trim(format), "sgf"))
        return check_names(game, is_psq, fault) &&
               (is_psq ? write_psq(game, out, fault) : write_sgf(game, out));
    if (numbering_read(format, &numbering, fault))
        return write_numbered(&game->game, numbering, out, fault);
    return FAIL_INPUT(fault, "unknown format %s: use 'sgf', 'psq', " NUMBERING_CHOICES,
                      EXCERPT(format));
}
