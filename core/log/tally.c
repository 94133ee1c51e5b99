#include "log/tally.h"

void tally_rejection(Tally *tally, const Fault *reason) {
    if (tally->rejected++ == 0) tally->first_rejection = *reason;
}

void tally_game(Tally *tally, const LoggedGame *game) {
    tally->unfinished += result_of(&game->game.board, game->ending) == RESULT_OPEN;
    tally->has_names |= game->players[SIDE_X].at || game->players[SIDE_O].at;
    if (!game->unknown_result.at || tally->unknown_count > MOST_LISTED_RESULTS) return;
    for (int i = 0; i < tally->unknown_count; i++)
        if (span_equals(tally->unknown_results[i], game->unknown_result)) return;
    tally->unknown_results[tally->unknown_count++] = game->unknown_result;
}

static void print_unknown_results(const Tally *tally, const Printer *out) {
    if (tally->unknown_count == 0) return;
    print_to(out, " Results not understood: ");
    for (int i = 0; i < tally->unknown_count && i < MOST_LISTED_RESULTS; i++)
        print_to(out, "%s%s", i > 0 ? ", " : "", span_excerpt(tally->unknown_results[i]).text);
    print_to(out, tally->unknown_count > MOST_LISTED_RESULTS ? " and more." : ".");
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
    print_unknown_results(tally, out);
    if (!tally->has_names && tally->stored + tally->known > 0)
        print_to(out, " Found no names of players.");
    if (log->is_windows_1252)
        print_to(out, " The file is not UTF-8, and was read as Windows-1252.");
    print_to(out, " Columns: ");
    columns_describe(&log->table, &log->columns, out);
    print_to(out, ".");
}
