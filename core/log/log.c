#include "log/log.h"

#include "log/dialect.h"
#include "log/grouping.h"
#include "log/logged_game.h"
#include "log/psq.h"
#include "log/settings.h"
#include "log/sgf.h"

void log_start(Log *log, const Callbacks *callbacks) {
    const Buffer empty = {.callbacks = callbacks};
    *log = (Log){
        .table = table_start(callbacks), .attempts = empty, .starts = empty, .scratch = empty};
}

void log_free(Log *log) {
    table_free(&log->table);
    buffer_free(&log->attempts);
    buffer_free(&log->starts);
    buffer_free(&log->scratch);
}

// A tag such as [Event "club night"].
static bool looks_like_pgn(Span text) {
    if (scan_token(&text).kind != TOKEN_OPEN) return false;
    const Token name = scan_token(&text), value = scan_token(&text);
    return name.kind == TOKEN_WORD && span_length(name.text) > 3 && value.kind == TOKEN_QUOTED &&
           scan_skip(&text, ']');
}

// A move such as <r1c2> has a digit where a tag has its second letter.
static bool looks_like_xml(Span text) {
    scan_spaces(&text);
    if (!scan_skip(&text, '<')) return false;
    const Char first = scan_char(&text);
    return (char_is_letter(first) || char_is_in(first, "?!")) && !char_is_digit(scan_char(&text));
}

bool log_read_text(Log *log, Span text, const LogOptions *options, Fault *fault) {
    const Rules rules = options->settings.rules;
    if (looks_like_pgn(text) || looks_like_xml(text))
        return FAIL(fault, FAULT_INPUT, "this is %s, and ttt reads CSV, JSON, SGF and PSQ",
                    looks_like_pgn(text) ? "PGN" : "XML");
    if (looks_like_sgf(text)) return sgf_read(text, rules, &log->table, fault);
    if (looks_like_psq(text)) return psq_read(text, rules, &log->table, fault);
    return dialect_read(text, rules, &options->named, &log->table, fault);
}

static bool check_some_record_is_sound(const Table *table, Fault *fault) {
    if (table_count(table) == 0) return FAIL(fault, FAULT_INPUT, "the log has no games");
    for (int record = 0; record < table_count(table); record++)
        if (table_record(table, record)->damage == DAMAGE_NONE) return true;
    const Record *first = table_record(table, 0);
    return FAIL(fault, FAULT_INPUT, "line %d: %s", first->line, damage_told(first->damage));
}

bool log_find_games(Log *log, const LogOptions *options, Fault *fault) {
    log->settings = options->settings;
    if (!check_some_record_is_sound(&log->table, fault)) return false;
    if (!columns_find(&log->table, &options->named, log->settings.rules, &log->columns, fault))
        return false;
    if (!log->columns.is_row_per_move)
        log->game_count = table_count(&log->table);
    else if (!group_attempts(log, fault))
        return false;
    return check_numbering_fits(log, fault);
}

static Excerpt player_excerpt(Span name) { return name.at ? span_excerpt(name) : (Excerpt){"?"}; }

void log_game(const Log *log, int index, const RefereeOptions *options, LoggedGame *game) {
    game->is_rejected = !referee_logged_game(log, index, log->settings, options, game);
    if (!game->is_rejected) return;
    // The line is not enough where the whole file is one.
    fault_add(&game->fault, " (game %d", index + 1);
    if (game->named.players[SIDE_X].at || game->named.players[SIDE_O].at)
        fault_add(&game->fault, ", %s against %s", player_excerpt(game->named.players[SIDE_X]).text,
                  player_excerpt(game->named.players[SIDE_O]).text);
    fault_add(&game->fault, ")");
    if (*log->better_numberings && !game->other_kind.at)
        fault_add(&game->fault, "; more of the games are legal under %s", log->better_numberings);
}
