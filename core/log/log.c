#include "log/log.h"

#include "log/dialect.h"
#include "log/grouping.h"
#include "log/logged_game.h"
#include "log/psq.h"
#include "log/sgf.h"

#include <stdio.h>
#include <string.h>

enum { SAMPLED_GAMES = 500 };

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

bool log_read_text(Log *log, Span text, const LogOptions *options, Fault *fault) {
    if (looks_like_sgf(text)) return sgf_read(text, options->rules, &log->table, fault);
    if (looks_like_psq(text)) return psq_read(text, options->rules, &log->table, fault);
    return dialect_read(text, options->rules, &options->named, &log->table, fault);
}

typedef struct {
    int games, legal, numbered;
} NumberingTrial;

static NumberingTrial try_numbering(const Log *log, const Numbering *numbering) {
    NumberingTrial trial = {0};
    const int step = 1 + log->game_count / SAMPLED_GAMES;
    for (int index = 0; index < log->game_count; index += step) {
        LoggedGame game;
        bool needs_numbering;
        const bool is_legal = referee_logged_game(log, index, numbering, &game, &needs_numbering);
        trial.games++;
        trial.legal += is_legal && game.game.plies > 0;
        trial.numbered += needs_numbering;
    }
    return trial;
}

// Lists the numberings under which the most games are legal, if that is at least half of them.
static void list_fitting_numberings(const Log *log, int to_beat, char *list, size_t size) {
    int most = to_beat + 1;
    *list = 0;
    for (int i = 0; numbering_at(i); i++) {
        const NumberingTrial trial = try_numbering(log, numbering_at(i));
        if (trial.legal < most || 2 * trial.legal < trial.games) continue;
        const size_t used = trial.legal == most ? strlen(list) : 0;
        snprintf(list + used, size - used, "%s'%s'", used ? " or " : "", numbering_at(i)->name);
        most = trial.legal;
    }
}

static bool check_numbering_fits(Log *log, Fault *fault) {
    const NumberingTrial trial = try_numbering(log, log->numbering);
    if (2 * trial.legal > trial.games) return true;
    list_fitting_numberings(log, trial.legal, log->better_numberings,
                            sizeof log->better_numberings);
    if (trial.numbered <= trial.legal) return true;
    if (*log->better_numberings)
        return FAIL(
            fault, FAULT_INPUT,
            "the log numbers its cells, so give its numbering: its games are legal under %s",
            log->better_numberings);
    return FAIL(fault, FAULT_INPUT,
                "the log numbers its cells, so give its numbering: " NUMBERING_CHOICES
                ". None makes most of its games legal, so check the rules too");
}

bool log_find_games(Log *log, const LogOptions *options, Fault *fault) {
    log->numbering = options->numbering;
    log->rules = options->rules;
    if (table_count(&log->table) == 0) return FAIL(fault, FAULT_INPUT, "the log has no games");
    if (!columns_find(&log->table, &options->named, options->rules, &log->columns, fault))
        return false;
    if (!log->columns.is_row_per_move)
        log->game_count = table_count(&log->table);
    else if (!group_attempts(log, fault))
        return false;
    return check_numbering_fits(log, fault);
}

void log_game(const Log *log, int index, LoggedGame *game) {
    bool needs_numbering;
    game->is_rejected = !referee_logged_game(log, index, log->numbering, game, &needs_numbering);
    if (!game->is_rejected || !*log->better_numberings) return;
    const Fault cause = game->fault;
    fault_write(&game->fault, cause.kind, "%s; more of the games are legal under %s", cause.message,
                log->better_numberings);
}
