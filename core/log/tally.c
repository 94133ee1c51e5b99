#include "log/log.h"

static void count_word(WordCount *counts, Span word) {
    int i = 0;
    if (!word.at) return;
    while (i < counts->count && i < MOST_LISTED_WORDS && !span_equals(counts->words[i], word)) i++;
    if (i == counts->count) counts->words[counts->count++] = word;
    counts->times[i]++;
}

void tally_rejection(Tally *tally, const LoggedGame *game) {
    if (tally->rejected++ == 0) tally->first_rejection = game->fault;
    count_word(&tally->other_kinds, game->other_kind);
}

void tally_game(Tally *tally, const LoggedGame *game, const Fingerprint *print) {
    const Change change = print->change;
    tally->stored += change == CHANGE_ADD;
    tally->known +=
        change != CHANGE_ADD && change != CHANGE_CORRECT && change != CHANGE_REINTERPRET;
    tally->grown += change == CHANGE_EXTEND;
    tally->withheld += change == CHANGE_WITHHOLD;
    tally->reinterpreted += change == CHANGE_REINTERPRET;
    if (change == CHANGE_CORRECT && tally->corrected++ < MOST_LISTED_WORDS) {
        tally->corrections[tally->corrected - 1].line = game->line;
        tally->corrections[tally->corrected - 1].id = print->row;
    }
    tally->unfinished += result_of(&game->named.game.board, game->named.ending) == RESULT_OPEN;
    tally->has_names |= game->named.players[SIDE_X].at || game->named.players[SIDE_O].at;
    count_word(&tally->unknown_results, game->unknown_result);
}

static void print_words(const char *title, const WordCount *counts, bool with_times,
                        const Printer *out) {
    if (counts->count == 0) return;
    print_to(out, " %s: ", title);
    for (int i = 0; i < counts->count && i < MOST_LISTED_WORDS; i++) {
        if (i > 0) print_to(out, ", ");
        if (with_times) print_to(out, "%d of ", counts->times[i]);
        print_to(out, "%s", span_excerpt(counts->words[i]).text);
    }
    print_to(out, counts->count > MOST_LISTED_WORDS ? " and more." : ".");
}

static void print_changes(const Tally *tally, const Printer *out) {
    if (tally->corrected > 0) print_to(out, " Corrected %d: ", tally->corrected);
    for (int i = 0; i < tally->corrected && i < MOST_LISTED_WORDS; i++)
        print_to(out, "%sgame %lld from line %d", i > 0 ? ", " : "",
                 (long long)tally->corrections[i].id, tally->corrections[i].line);
    if (tally->corrected > 0)
        print_to(out, tally->corrected > MOST_LISTED_WORDS ? " and more." : ".");
    if (tally->reinterpreted > 0)
        print_to(out, " This reading replaces an earlier one: %d changed and %d removed.",
                 tally->reinterpreted, tally->removed);
    if (tally->withheld > 0)
        print_to(
            out,
            " This is an older copy, so the store keeps its own version of the %d that differ.",
            tally->withheld);
}

void tally_print(const Tally *tally, const Log *log, const Printer *out) {
    print_to(out, "Stored %d game%s and rejected %d", tally->stored, tally->stored == 1 ? "" : "s",
             tally->rejected);
    if (tally->rejected > 0)
        print_to(out, " (%s%s)", tally->rejected > 1 ? "first at " : "",
                 tally->first_rejection.message);
    print_to(out, ". %d new, %d known already", tally->stored, tally->known);
    if (tally->grown > 0) print_to(out, " (%d brought up to date)", tally->grown);
    print_to(out, ", %d unfinished.", tally->unfinished);
    print_changes(tally, out);
    print_words("Games of other kinds", &tally->other_kinds, true, out);
    print_words("Results not understood", &tally->unknown_results, false, out);
    if (!tally->has_names && tally->stored + tally->known > 0)
        print_to(out, " Found no names of players.");
    if (log->table.encoding == ENCODING_WINDOWS_1252)
        print_to(out, " The file is not UTF-8, and was read as Windows-1252.");
    print_to(out, " Columns: ");
    columns_describe(&log->table, &log->columns, out);
    print_to(out, ".");
}
