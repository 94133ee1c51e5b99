// Writes a log's games to ttt_games and ttt_logged, inside the import's transaction.
#ifndef TTT_LOGS_LOG_ROWS_H
#define TTT_LOGS_LOG_ROWS_H

#include "glue/call.h"
#include "log/identity.h"

typedef struct {
    const LogIdentity *identity;
    sqlite3_stmt *add_game, *add_logged, *update_game, *update_logged;
} LogRows;

// Close them even if this fails.
bool log_rows_open(Call *call, const LogIdentity *identity, LogRows *rows);
void log_rows_close(Call *call, LogRows *rows);

// A user's trigger may keep either from being written.
bool log_rows_add(Call *call, const LogRows *rows, int index, const LoggedGame *game,
                  bool *written);
bool log_rows_update(Call *call, const LogRows *rows, sqlite3_int64 id, const LoggedGame *game,
                     bool *written);

#endif
