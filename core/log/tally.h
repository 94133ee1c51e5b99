// What became of the games of a log that was imported, and the line that says so.
#ifndef TTT_LOG_TALLY_H
#define TTT_LOG_TALLY_H

#include "log/versions.h"

// The first few different words of some kind, and how often each came.
enum { MOST_LISTED_WORDS = 8 };
typedef struct {
    int count; // one more than are listed, if there are others
    Span words[MOST_LISTED_WORDS + 1];
    int times[MOST_LISTED_WORDS + 1];
} WordCount;

// All zero to begin with.
typedef struct {
    int stored, known, grown, rejected; // a grown game is also known
    int reinterpreted, removed, withheld;
    int corrected;
    struct {
        int line;
        int64_t id;
    } corrections[MOST_LISTED_WORDS];
    int unfinished;
    bool has_names;
    Fault first_rejection;
    WordCount unknown_results, other_kinds;
} Tally;

void tally_rejection(Tally *tally, const LoggedGame *game);

// Notes what is worth telling about a game that the store now has.
void tally_game(Tally *tally, const LoggedGame *game, const Fingerprint *print);

void tally_print(const Tally *tally, const Log *log, const Printer *out);

#endif
