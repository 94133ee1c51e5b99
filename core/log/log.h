// core/log reads a file of logged games. It works in three steps:
//
//     encoding.h, csv.h    the file's bytes become a Table of text. So do those of sgf.h and psq.h,
//                          and the caller does this for JSON.
//     columns.h            each column gets a role, by its name and by what it holds
//     here                 the records are grouped into games, and each game is refereed on demand
//
//     log_start(&log, callbacks);
//     log_read_text(&log, text, &options, &fault);  log_find_games(&log, &options, &fault);
//     for (int i = 0; i < log.game_count; i++) log_game(&log, i, &game);
//     log_free(&log);
//
// A fault from the first steps is about the whole file. A game's own fault rejects that game alone.
#ifndef TTT_LOG_H
#define TTT_LOG_H

#include "game/ending.h"
#include "game/game.h"
#include "log/columns.h"
#include "text/game_text.h"

enum { MAX_LOG_BYTES = 500 * 1000 * 1000 };

typedef struct {
    const Numbering *numbering; // NULL where cells may only be named
    Rules rules;                // of games that state none
} LogSettings;

typedef struct {
    LogSettings settings;
    NamedColumns named;
} LogOptions;

typedef struct {
    Table table;
    Columns columns;
    LogSettings settings;
    int game_count;

    // In a log with a row per move: its records by game and in order, and where each game starts.
    Buffer attempts, starts;
    OrderSurvey orders;
    int first_order; // of a whole game, where the orders count moves

    Buffer scratch;
    char better_numberings[128]; // those under which far fewer games are rejected, or none
} Log;

typedef struct {
    Game game;
    Span players[2]; // a name that is not known has no text
    Ending ending;
} NamedGame;

// Its texts lie in the Log.
typedef struct {
    int record, line; // the first
    bool is_rejected;
    bool needs_numbering; // which is why it is rejected
    Span other_kind;      // of game, which is why it is rejected
    int missing_moves;    // before its first row, which is why it is rejected
    Fault fault;
    NamedGame named;
    int refusals[2];
    Reason reason;
    int32_t opening;     // the plies that were set
    Span unknown_result; // what the log says of the result, if that is not understood
} LoggedGame;

typedef struct {
    const NamedGame *start; // for a game whose first rows are missing: where to take them from
    int resumed_at;         // and how many plies
    RefusalListener listener;
} RefereeOptions;

void log_start(Log *log, const Callbacks *callbacks);
void log_free(Log *log);

// Fills the table from UTF-8 text that is not JSON.
bool log_read_text(Log *log, Span text, const LogOptions *options, Fault *fault);

bool log_find_games(Log *log, const LogOptions *options, Fault *fault);

// `options` may be NULL.
void log_game(const Log *log, int index, const RefereeOptions *options, LoggedGame *game);

// A game's records, in the order of its moves.
int log_record_count(const Log *log, int game);
int log_record(const Log *log, int game, int index);

#endif
