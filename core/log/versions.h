// Whether a log is a version of an earlier one, and which of its games are then known.
//
// One game's likeness to another proves nothing, so the games of two logs are paired, and the
// pairs are judged together. Earlier logs are found by marks, which are hashes that the store
// keeps in an index. Stores hold all of these hashes, so how they are made can never change.
#ifndef TTT_LOG_VERSIONS_H
#define TTT_LOG_VERSIONS_H

#include "log/log.h"
#include "log/writing.h"

// What an import does with a game.
typedef enum {
    CHANGE_ADD,
    CHANGE_NONE,
    CHANGE_HASHES,      // the game is known, and only its fingerprint is new
    CHANGE_EXTEND,      // it has gone on
    CHANGE_CORRECT,     // it differs from the stored game
    CHANGE_WITHHOLD,    // likewise, but the log is an older copy
    CHANGE_REINTERPRET, // the same text now reads as another game, or as none
} Change;

enum { NO_PARTNER = -1 };

typedef struct {
    uint64_t id;     // a hash of the game's ids, or 0
    uint64_t game;   // of its players, rules, moves and ending, or 0 if it is rejected
    uint64_t text;   // of those as the log wrote them, or 0 if that is not known
    int64_t row;     // its id in the store, once that is known
    int32_t partner; // the same game in the other log
    int32_t refusals;
    int16_t resumed_at; // the plies that a fragment takes from its stored game
    uint8_t change;
    bool is_fragment, is_open, ends_on_board;
} Fingerprint;

typedef struct {
    Fingerprint *games;
    int count, legal_count;
    int id_columns;
    double twin_share; // of its games, those that another of them equals
} LogFingerprints;

uint64_t hash_id(Span id);
void fingerprint_game(const NamedGame *game, Fingerprint *print);

// A mark is even if it stands for a game. An odd one is a clue: a reason to compare two logs that
// share no such mark. These append the marks to keep for a log, and those to look for.
void add_marks_to_keep(const LogFingerprints *log, Buffer *marks);
void add_marks_to_seek(const LogFingerprints *log, Buffer *marks);

typedef enum { KEY_TEXT, KEY_GAME, KEY_ID, KEYS } PairingKey;

// A log that is being imported. Fill in the first group and leave the rest zero.
typedef struct {
    const Log *log;
    bool (*load_stored)(void *context, int64_t row, NamedGame *game);
    void *context;
    Arena arena;
    Fault *fault;

    LogFingerprints prints;
    int unpaired;           // legal games and fragments that no earlier log has claimed
    double commonest_share; // of its games, those that equal the commonest
    bool has_long_ids;      // which no other log would reuse
    bool has_mixed_ids; // its stored games have other id columns, so they cannot be compared by id
    struct SortedKey *sorted[2][KEYS]; // without and with ids, each made when it is first needed
} Comparison;

bool comparison_start(Comparison *comparison);

// Whether an earlier log with this many of the marks may be a version. Its games are not needed.
bool is_worth_comparing(const Comparison *comparison, const LogFingerprints *earlier, int hits);

typedef enum { LOG_IS_ANOTHER, LOG_IS_UNCLEAR, LOG_IS_VERSION } Kinship;

typedef struct {
    Kinship kinship;
    int agreeing, differing;
    int continuing; // of those that agree, the games of which one only starts the other
    int cut_short;  // the same, but the shorter has a result, so they neither agree nor differ
} Likeness;

// Pairs the games that are still unpaired with those of the earlier log. One of the next two must
// follow.
bool compare_logs(Comparison *comparison, LogFingerprints *earlier, Likeness *likeness);
void accept_as_version(Comparison *comparison, LogFingerprints *earlier);
void dismiss_as_version(Comparison *comparison, const LogFingerprints *earlier);

#endif
