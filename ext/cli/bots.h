// The bots on the command line. One that is a program is asked by a SQL function of this
// connection, so to the extension it is a SELECT like any other. None outlives ttt.
#ifndef TTT_CLI_BOTS_H
#define TTT_CLI_BOTS_H

#include "cli/command.h"

#include <sqlite3.h>

// Refuses the call for a word that is no bot, or for rules that ttt does not know.
void bots_open(sqlite3 *db, const Options *options);
void bots_close(void);

// These take the index of the bot's word. The first gives what ttt_match and ttt_audit take.
const char *bot_as_argument(int index);

// Why the program's latest answer was none, or NULL.
const char *bot_trouble(int index);

// Its latest answer, and the reason that the store gives if it has forfeited by that.
const char *bot_answer(int index);
const char *bot_reason(int index);

// It starts again when it is next asked.
void bot_stop(int index);

#endif
