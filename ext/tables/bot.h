// A bot as ttt_audit and ttt_match take it: a strategy's name, or one SELECT that only reads.
#ifndef TTT_TABLES_BOT_H
#define TTT_TABLES_BOT_H

#include "glue/call.h"
#include "play/audit.h"
#include "play/strategy.h"

typedef struct {
    Strategy strategy;
    sqlite3_stmt *query; // if it is no strategy
} SqlBot;

// `bot` starts as zeros. Close it even if this fails.
bool arg_bot(Call *call, int index, SqlBot *bot);
void bot_close(Connection *connection, SqlBot *bot);

// `said` is what a query gave, or NULL. Free it with sqlite3_value_free, even if this fails.
bool bot_ask(Call *call, const SqlBot *bot, const Board *board, Side side, int64_t seed,
             Answer *answer, sqlite3_value **said);

#endif
