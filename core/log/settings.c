#include "log/settings.h"

#include "log/logged_game.h"
#include "text/notation.h"

#include <stdio.h>
#include <string.h>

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

typedef struct {
    int score;
    char names[sizeof((Log *)NULL)->better_numberings];
} BestNumberings;

// Of the numberings under which at least half of the games are legal, those with the most games
// that are legal, or won. It has no names unless they score at least `least`.
static BestNumberings find_best_numberings(const Log *log, Rules rules, bool counts_won,
                                           int least) {
    BestNumberings best = {.score = least};
    for (int i = 0; numbering_at(i); i++) {
        const SettingsTrial trial = try_settings(log, (LogSettings){numbering_at(i), rules});
        const int score = counts_won ? trial.won : trial.legal;
        if (score < best.score || 2 * trial.legal < trial.games) continue;
        const size_t used = score == best.score ? strlen(best.names) : 0;
        snprintf(best.names + used, sizeof best.names - used, "%s'%s'", used ? " or " : "",
                 numbering_at(i)->name);
        best.score = score;
    }
    return best;
}

// Far better is twice as many games won on the board and two more, and a fifth of all games.
static int far_more_than(SettingsTrial trial) {
    const int twice = 2 * trial.won + 2, fifth = trial.games / 5;
    return twice > fifth ? twice : fifth;
}

static bool check_none_fits_far_better(const Log *log, SettingsTrial given, Fault *fault) {
    static const char *const named_rules[] = {NULL, "3x3k3", "connect4", "gomoku", "renju"};
    const bool names_its_rules = log->columns.of_role[FIELD_KIND] != NO_COLUMN;
    int least = far_more_than(given);
    bool fits = true;
    for (int i = 0; i < (names_its_rules ? 1 : COUNT(named_rules)) && least <= given.games; i++) {
        Rules rules = log->settings.rules;
        if (named_rules[i] && !rules_read(span_of(named_rules[i]), &rules, fault)) return false;
        const BestNumberings best = find_best_numberings(log, rules, true, least);
        if (!*best.names) continue;
        fault_write(fault, FAULT_INPUT,
                    "the log fits other settings"
                    " far better: of %d games tried, %d end in a line, but %d do under ",
                    given.games, given.won, best.score);
        const bool numbering_fits =
            try_settings(log, (LogSettings){log->settings.numbering, rules}).won == best.score;
        if (named_rules[i])
            fault_add(fault, "the rules '%s'%s", named_rules[i], numbering_fits ? "" : " and ");
        if (!numbering_fits) fault_add(fault, "the numbering %s", best.names);
        least = best.score + 1;
        fits = false;
    }
    return fits;
}

bool check_numbering_fits(Log *log, Fault *fault) {
    const SettingsTrial trial = try_settings(log, log->settings);
    if (trial.legal == trial.games) return true;
    // Under the wrong numbering most games may still be legal, but seldom all.
    const bool most_are_legal = 2 * trial.legal > trial.games;
    if (most_are_legal && !log->settings.numbering) return true;
    const BestNumberings best = find_best_numberings(
        log, log->settings.rules, false, most_are_legal ? trial.games : trial.legal + 1);
    memcpy(log->better_numberings, best.names, sizeof best.names);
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

bool check_settings_fit(const Log *log, Fault *fault) {
    const SettingsTrial given = try_settings(log, log->settings);
    if (!check_none_fits_far_better(log, given, fault)) return FAIL_AT(fault, "nothing was stored");
    if (log->table.has_header || 2 * given.legal >= given.games) return true;
    LoggedGame game = {0};
    for (int index = 0; index < log->game_count && !game.is_rejected; index++)
        log_game(log, index, NULL, &game);
    return FAIL(fault, FAULT_INPUT,
                "nothing was stored, because the file has no header and most of its lines are no"
                " legal games, so the rest may be misread: %.280s",
                game.fault.message);
}
