#include "log/log.h"

#include <stdio.h>

// ---- Whether a log fits the numbering and the rules that it was given.

enum { SAMPLED_GAMES = 500 };

typedef struct {
    int games, numbered;
    int legal, won; // with a line on the board
} SettingsTrial;

static SettingsTrial try_settings(const Log *log, LogSettings settings) {
    SettingsTrial trial = {0};
    const int step = 1 + log->game_count / SAMPLED_GAMES;
    for (int index = 0; index < log->game_count; index += step) {
        LoggedGame game;
        const bool is_legal = referee_logged_game(log, index, settings, NULL, &game);
        const Result result = board_result(&game.named.game.board);
        if (game.other_kind.at || game.missing_moves > 0) continue;
        trial.games++;
        trial.legal += is_legal && (game.named.game.plies > 0 || log->table.is_of_game_records);
        trial.won += is_legal && (result == RESULT_X || result == RESULT_O);
        trial.numbered += game.needs_numbering;
    }
    return trial;
}

// Of the numberings under which at least half of the games are legal, those with the most games
// that are legal, or won. There are none unless they reach `score`, which becomes theirs.
static BetterSettings find_best_numberings(const Log *log, Rules rules, bool counts_won,
                                           int *score) {
    BetterSettings best = {0};
    for (int i = 0; numbering_at(i); i++) {
        const SettingsTrial trial = try_settings(log, (LogSettings){numbering_at(i), rules});
        const int games = counts_won ? trial.won : trial.legal;
        if (games < *score || 2 * trial.legal < trial.games) continue;
        if (games > *score) best = (BetterSettings){0};
        const size_t used = strlen(best.names);
        snprintf(best.names + used, sizeof best.names - used, "%s'%s'", used ? " or " : "",
                 numbering_at(i)->name);
        best.numberings |= 1U << i;
        *score = games;
    }
    return best;
}

// Far better is twice as many games won on the board and two more, and a fifth of all games.
static int far_more_than(SettingsTrial trial) {
    const int twice = 2 * trial.won + 2, fifth = trial.games / 5;
    return twice > fifth ? twice : fifth;
}

static bool check_none_fits_far_better(Log *log, SettingsTrial given, Fault *fault) {
    static const char *const named_rules[] = {NULL, "3x3k3", "connect4", "gomoku", "renju"};
    const bool names_its_rules = log->columns.of_role[FIELD_KIND] != NO_COLUMN;
    int least = far_more_than(given);
    bool fits = true;
    for (int i = 0; i < (names_its_rules ? 1 : COUNT(named_rules)) && least <= given.games; i++) {
        Rules rules = log->settings.rules;
        if (named_rules[i] && !rules_read(span_of(named_rules[i]), &rules, fault)) return false;
        const BetterSettings best = find_best_numberings(log, rules, true, &least);
        if (!*best.names) continue;
        fault_write(fault, FAULT_INPUT,
                    "the log fits other settings"
                    " far better: of %d games tried, %d end in a line, but %d do under ",
                    given.games, given.won, least);
        const bool numbering_fits =
            try_settings(log, (LogSettings){log->settings.numbering, rules}).won == least;
        if (named_rules[i])
            fault_add(fault, "the rules '%s'%s", named_rules[i], numbering_fits ? "" : " and ");
        if (!numbering_fits) fault_add(fault, "the numbering %s", best.names);
        log->better = numbering_fits ? (BetterSettings){0} : best;
        log->better.rules = named_rules[i];
        least++;
        fits = false;
    }
    return fits;
}

// Fails if the log needs a numbering. Notes in the log those under which more games are legal.
static bool check_numbering_fits(Log *log, Fault *fault) {
    const SettingsTrial trial = try_settings(log, log->settings);
    if (trial.legal == trial.games) return true;
    // Under the wrong numbering most games may still be legal, but seldom all.
    const bool most_are_legal = 2 * trial.legal > trial.games;
    if (most_are_legal && !log->settings.numbering) return true;
    const BetterSettings best = log->better = find_best_numberings(
        log, log->settings.rules, false, &(int){most_are_legal ? trial.games : trial.legal + 1});
    if (trial.numbered <= trial.legal) return true;
    if (!*best.names && !check_none_fits_far_better(log, trial, fault))
        return FAIL_AT(fault, "give the numbering and the rules");
    fault_write(fault, FAULT_INPUT, "the log numbers its cells, so give its numbering: ");
    if (*best.names)
        fault_add(fault, "its games are legal under %s", best.names);
    else
        fault_add(fault,
                  NUMBERING_CHOICES ". None makes most of its games legal, so check the rules too");
    return false;
}

bool check_settings_fit(Log *log, Fault *fault) {
    const SettingsTrial given = try_settings(log, log->settings);
    if (!check_none_fits_far_better(log, given, fault)) return FAIL_AT(fault, "nothing was stored");
    if (log->table.has_header || 2 * given.legal >= given.games) return true;
    LoggedGame game = {0};
    for (int index = 0; index < log->game_count && !game.is_rejected; index++)
        log_game(log, index, NULL, &game);
    return FAIL(fault, FAULT_INPUT,
                "nothing was stored, because the file has no header and most of its lines are not"
                " legal games, so the rest may be misread: %.280s",
                game.fault.message);
}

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

static bool read_records(Log *log, Span text, const LogOptions *options, Fault *fault) {
    const Rules rules = options->settings.rules;
    bool is_json;
    if (!options->read_json(options->context, text, &options->named, &log->table, &is_json))
        return false;
    if (is_json) return true;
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
    return FAIL(fault, FAULT_INPUT, "line %d: %s", first->line, record_error_text(first->damage));
}

bool log_read(Log *log, Span bytes, const LogOptions *options, Fault *fault) {
    Table *table = &log->table;
    Span text;
    log->settings = options->settings;

    if (span_size(bytes) > MAX_LOG_BYTES)
        return FAIL(fault, FAULT_INPUT, "the log is over the limit of 500 MB");

    // Bytes become text, and text becomes records.
    const bool has_records = decode_text(bytes, &log->scratch, &text, &table->encoding, fault) &&
                             read_records(log, text, options, fault) &&
                             check_some_record_is_sound(table, fault);
    buffer_free(&log->scratch);
    if (!has_records) return false;

    // Each column gets a role, and the records are grouped into games.
    if (!columns_find(table, &options->named, log->settings.rules, &log->columns, fault))
        return false;
    if (!log->columns.is_row_per_move) log->game_count = table_count(table);
    if (log->columns.is_row_per_move && !group_attempts(log, fault)) return false;

    // Some games are refereed, to see whether the numbering fits. The rest wait for log_game.
    return check_numbering_fits(log, fault);
}
