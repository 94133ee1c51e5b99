// Tests a reading of a log against its games. They confirm it if most of them end on the board,
// and agree there with the log's results. A guess at a column stands only then, and only such a
// numbering and such rules are ever suggested.
#include "log/log.h"

#include <stdio.h>

typedef struct {
    int games;    // that have moves, of a sample
    int numbered; // and lack a numbering
    int legal, ended;
} Trial;

static Trial try_settings(const Log *log, LogSettings settings) {
    enum { SAMPLED_GAMES = 500 };
    Trial trial = {0};
    for (int index = 0; index < log->game_count; index += 1 + log->game_count / SAMPLED_GAMES) {
        LoggedGame game;
        const bool is_legal = referee_logged_game(log, index, settings, NULL, &game);
        if (game.other_kind.at || game.missing_moves > 0) continue;
        trial.games++;
        trial.numbered += game.needs_numbering;
        trial.legal += is_legal;
        trial.ended += is_legal && board_is_over(&game.named.game.board);
    }
    return trial;
}

static bool is_confirmed(Trial trial) { return 2 * trial.ended > trial.games; }

// The confirmed settings under which most games end. The given rules come first, and a column that
// names the game rules out other kinds.
static BetterSettings find_best_settings(const Log *log, Trial *best_trial) {
    static const char *const named_rules[] = {NULL, "3x3k3", "connect4", "gomoku", "renju"};
    BetterSettings best = {0};
    *best_trial = (Trial){0};
    for (int kind = 0; kind < COUNT(named_rules); kind++) {
        Rules rules = log->settings.rules;
        const bool is_other_kind = kind > 0 && strcmp(named_rules[kind], kind_of_rules(rules)) != 0;
        if (is_other_kind && has_role(&log->columns, FIELD_KIND)) continue;
        if (kind > 0) rules = rules_of_kind(span_of(named_rules[kind]));
        for (int i = 0; numbering_at(i); i++) {
            const Trial trial = try_settings(log, (LogSettings){numbering_at(i), rules});
            const bool is_better = trial.ended > best_trial->ended;
            const bool is_as_good =
                trial.ended == best_trial->ended && best.rules == named_rules[kind];
            if (!is_confirmed(trial) || !(is_better || is_as_good)) continue;
            if (is_better) best = (BetterSettings){.rules = named_rules[kind]};
            const size_t used = strlen(best.names);
            snprintf(best.names + used, sizeof best.names - used, "%s'%s'", used ? " or " : "",
                     numbering_at(i)->name);
            best.numberings |= 1U << i;
            *best_trial = trial;
        }
        const Trial with_own = try_settings(log, (LogSettings){log->settings.numbering, rules});
        if (best.rules == named_rules[kind] && with_own.ended == best_trial->ended)
            best = (BetterSettings){.rules = best.rules};
    }
    return best;
}

// ---- Guesses at columns.

// Tries the guess with all of the unlisted ids, without each in turn, and with none. It keeps those
// under which the greatest share of the games ends on the board, or none if the games confirm none.
// The caller may not yet have given the right numbering.
static bool try_guess(Log *log, Guess *guess, bool *stands, Fault *fault) {
    Guess tried = *guess;
    double best_share = 0;
    guess->id_left_out = ALL_IDS;
    for (int left_out = NO_ID, ids = 0; left_out == NO_ID || (ids > 0 && left_out <= ids);
         left_out++) {
        tried.id_left_out = left_out < ids ? left_out : ALL_IDS;
        if (!columns_find(log, tried, fault)) return false;
        ids = log->columns.unlisted_ids.count;
        Trial trial = try_settings(log, log->settings);
        if (!is_confirmed(trial)) find_best_settings(log, &trial);
        if (trial.games == 0 || (double)trial.ended / trial.games <= best_share) continue;
        best_share = (double)trial.ended / trial.games;
        *guess = tried;
    }
    *stands = best_share > 0;
    return true;
}

static bool guess_moves(Log *log, Guess *chosen, Fault *fault) {
    Guess guesses[MOST_GUESSES];
    const int count = list_guesses(log, guesses);
    for (Guess *guess = guesses; guess < guesses + count; guess++) {
        bool stands;
        if (!try_guess(log, guess, &stands, fault)) return false;
        if (stands && chosen->column != NO_COLUMN)
            return refuse_tie(&log->table, guess->role, chosen->column, guess->column, fault);
        if (stands) *chosen = *guess;
    }
    log->unconfirmed_count = chosen->column == NO_COLUMN ? count : 0;
    memcpy(log->unconfirmed, guesses, sizeof guesses);
    return true;
}

bool confirm_columns(Log *log, Fault *fault) {
    const Columns *columns = &log->columns;
    const ColumnList *ids = &columns->unlisted_ids;
    Guess chosen = {FIELD_MOVES, NO_COLUMN, NO_ID};
    if (!columns_find(log, chosen, fault)) return false;
    if (has_moves(columns) && ids->count == 0) return true;
    const bool has_guessed = has_moves(columns) ? try_guess(log, &chosen, &(bool){false}, fault)
                                                : guess_moves(log, &chosen, fault);
    if (!has_guessed || !columns_find(log, chosen, fault)) return false;
    for (int i = 0; chosen.id_left_out == ALL_IDS && i < ids->count && i < MOST_GUESSES; i++)
        log->unconfirmed[log->unconfirmed_count++] = (Guess){FIELD_GAME, ids->at[i], NO_ID};
    return has_moves(columns) || check_has_results(log, fault);
}

// ---- The numbering and the rules.

// Always false.
static bool name_better_settings(const BetterSettings *better, Fault *fault) {
    if (better->rules)
        fault_add(fault, "the rules '%s'%s", better->rules, *better->names ? " and " : "");
    if (*better->names) fault_add(fault, "the numbering %s", better->names);
    return false;
}

// Under a wrong numbering most games may still be legal, but seldom all.
bool check_numbering_fits(Log *log, Fault *fault) {
    const Trial given = try_settings(log, log->settings);
    Trial best;
    if (given.legal == given.games || !has_moves(&log->columns)) return true;
    const BetterSettings better = find_best_settings(log, &best);
    if (best.ended > given.ended && best.legal > given.legal) log->better = better;
    if (given.numbered <= given.legal) return true;
    fault_write(fault, FAULT_INPUT, "the log numbers its cells, so give its numbering: %s",
                best.games > 0 ? "its games fit "
                               : NUMBERING_CHOICES
                    ". Its games confirm none of these, so check the rules too");
    return name_better_settings(&better, fault);
}

static bool refuse_for_first_rejection(const Log *log, const char *cause, Fault *fault) {
    LoggedGame game = {0};
    for (int index = 0; index < log->game_count && !game.is_rejected; index++)
        log_game(log, index, NULL, &game);
    return FAIL_INPUT(fault, "nothing was stored, because %s: %.280s", cause, game.fault.message);
}

// A table that has only the rows whose result is plain, such as the draws, would mislead.
static bool check_results_are_understood(const Log *log, Trial given, Fault *fault) {
    if (given.legal == given.games) return true;
    for (int index = 0; index < log->game_count && 2 * given.legal > given.games; index++) {
        LoggedGame game;
        log_game(log, index, NULL, &game);
        if (!game.is_rejected && game.named.ending != ENDING_AGREED_DRAW) return true;
    }
    refuse_for_first_rejection(log, "the log has no moves to confirm what its results mean", fault);
    return FAIL_WITH_REMEDY(fault, "give each winner by name, " SEE_OTHER_SHAPES);
}

// Far better is twice as many games that end on the board, and two more.
bool check_settings_fit(Log *log, Fault *fault) {
    static const char no_header[] = "the file has no header and most of its lines are not legal "
                                    "games, so the rest may be misread";
    const Trial given = try_settings(log, log->settings);
    Trial best = given;
    if (!has_moves(&log->columns)) return check_results_are_understood(log, given, fault);
    const BetterSettings better =
        is_confirmed(given) ? log->better : find_best_settings(log, &best);
    if (best.ended < 2 * given.ended + 2)
        return log->table.has_header || 2 * given.legal >= given.games ||
               refuse_for_first_rejection(log, no_header, fault);
    log->better = better;
    fault_write(fault, FAULT_INPUT,
                "nothing was stored: the log fits other settings far better: of %d games tried,"
                " %d end on the board, but %d do under ",
                given.games, given.ended, best.ended);
    return name_better_settings(&better, fault);
}
