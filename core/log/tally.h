// What became of the games of a log that was imported, and the line that says so.
#ifndef TTT_LOG_TALLY_H
#define TTT_LOG_TALLY_H

#include "log/log.h"

enum { MOST_LISTED_RESULTS = 8 };

// All zero to begin with.
typedef struct {
    int stored, known, grown, rejected; // a grown game is also known
    int unfinished;
    bool has_names;
    Fault first_rejection;
    Span unknown_results[MOST_LISTED_RESULTS + 1];
    int unknown_count;
} Tally;

void tally_rejection(Tally *tally, const Fault *reason);

// Notes what is worth telling about a game that the store now has.
void tally_game(Tally *tally, const LoggedGame *game);

void tally_print(const Tally *tally, const Log *log, const Printer *out);

#endif
