// What the files of ttt --match and ttt --audit share.
#ifndef TTT_MATCH_H
#define TTT_MATCH_H

#include "cli/command.h"

// ---- program.c: a bot that is another program. None outlives ttt.

// Times are in milliseconds.
enum { MOMENT_AFTER_A_FORFEIT = 500, MOMENT_AT_THE_END = 3000 };
enum { LONGEST_ANSWER = 32000, LONGEST_ERROR_LINE = 1000 };

typedef struct {
    const char *name, *command;
    bool speaks_gomocup;
    int64_t move_time, time_taken, moves;

    // What came of the latest question. If it gave no answer, `reason` is the store's word for
    // that, and `words` say more. Otherwise `reason` is NULL.
    char answer[LONGEST_ANSWER + 1], words[256];
    const char *reason;
    char errors[2 * LONGEST_ERROR_LINE + 3]; // the last lines of its standard error

    _Atomic pid_t process; // or 0
    int input, output, error_output, exit_status;
    int64_t asked_at, answered_at;
    char *known_board;                       // that an engine has after its own move, or NULL
    char error_line[LONGEST_ERROR_LINE + 1]; // as far as it has come
} Program;

// Starts it if it is not running.
void program_ask(Program *program, const char *board, const char *symbol);

// They see the end of their input, and have a moment to save what they have learned. Then they are
// ended, with all that they have started.
void programs_stop(Program *programs, int count, int64_t moment);

// 0 while play goes on. Otherwise the signal that has stopped it, or STATUS_TRY_LATER.
extern _Atomic int stop_cause;

// ---- bots.c: the bots on the command line. Each job has a connection for ttt_match or ttt_audit,
// and its own run of each program. A SQL function asks that, so to the extension it is a SELECT.

typedef struct {
    const char *name;
    const char *command;  // as it was written, after any name
    const char *argument; // for ttt_match and ttt_audit
    int64_t checksum;     // of the files that the command names
    int64_t id;           // in ttt_bots, or 0
    bool is_left_out;
} Bot;

typedef struct {
    Bot *bots;
    int count, jobs;
    char *rules;
    int64_t move_time;
    sqlite3 **arenas;  // for each job
    Program *programs; // for each job and bot
} Roster;

// Refuses the call for a word that is no bot. There is one roster at a time.
Roster *roster_open(const Options *options, int jobs);

// Both end the programs. If a signal has stopped play, they then end ttt by that signal.
void roster_stop(void);
void roster_close(void);

// Its command is NULL if the bot is no program.
Program *roster_program(int job, int bot);

// Asks each program for one move, and leaves out those that give none.
void roster_try(void);

// As next_row, but false once play is stopped. Finalize such a query without checking.
bool next_played_row(sqlite3_stmt *query);

// ---- match_store.c: a match as rows of the store.

typedef struct {
    sqlite3 *db;
    Roster *roster;
    const Options *options;
    char *openings; // as a JSON array, if they were given
    int64_t id, seed;
} StoredMatch;

// Finds the match or adds it, with its bots. Fails if that would mix two bots or two settings.
void stored_match_open(StoredMatch *match);

// In the order of the query that plays a game, and then what the loser's program left.
enum { MOVES, RESIGNED, OPENING, REFUSALS, WORDS, REASON, ERRORS, GAME_FACTS };

typedef struct PlayedGame {
    int x, o; // indexes of bots
    int64_t number;
    bool is_done;
    char *facts[GAME_FACTS]; // all NULL unless it was played here
    struct PlayedGame *next;
} PlayedGame;

// Gives the game's id, moves and winner as a row, if the store has it.
sqlite3_stmt *stored_match_find(const StoredMatch *match, const PlayedGame *game);
void stored_match_add(const StoredMatch *match, const PlayedGame *game);

#endif
