// ttt_import: stores the legal games of a log that the store lacks, all or none.
#include "glue/running_sql.h"
#include "glue/transaction.h"
#include "log/settings.h"
#include "log/tally.h"
#include "logs/known_games.h"
#include "logs/log_rows.h"
#include "logs/logs.h"
#include "store/schema.h"

typedef struct {
    Log log;
    LogIdentity identity;
    KnownGames known;
    LogRows rows;
    Tally tally;
    char *summary;
} Import;

static bool import_game(Call *call, Import *import, int index) {
    Tally *tally = &import->tally;
    LoggedGame game;
    Novelty novelty;
    sqlite3_int64 id;
    bool written = true;
    if (!table_poll(&import->log.table, 0, &call->fault)) return false;
    log_game(&import->log, index, &game);
    if (game.is_rejected) {
        tally_rejection(tally, &game);
        return true;
    }
    if (!known_games_find(call, &import->known, index, &game, &novelty, &id)) return false;
    if (novelty == GAME_NEW && !log_rows_add(call, &import->rows, index, &game, &written))
        return false;
    if (novelty == GAME_GROWN && !log_rows_update(call, &import->rows, id, &game, &written))
        return false;
    if (!written) {
        fault_write(&game.fault, FAULT_RULE, "line %d: a trigger ignored the game", game.line);
        tally_rejection(tally, &game);
        return true;
    }
    tally->stored += novelty == GAME_NEW;
    tally->known += novelty != GAME_NEW;
    tally->grown += novelty == GAME_GROWN;
    tally_game(tally, &game);
    return true;
}

// The summary is written before the commit, since nothing may fail after that.
static bool store_games(Call *call, void *context) {
    Import *import = context;
    bool succeeded = schema_update(call) &&
                     known_games_open(call, &import->identity, &import->known) &&
                     log_rows_open(call, &import->identity, &import->rows);
    for (int index = 0; succeeded && index < import->log.game_count; index++)
        succeeded = import_game(call, import, index);
    log_rows_close(call, &import->rows);
    known_games_close(call, &import->known);
    if (!succeeded) return false;
    const Printer out = printer_start();
    tally_print(&import->tally, &import->log, &out);
    return printer_finish(call, out, &import->summary);
}

static bool sql_import(Call *call) {
    if (running_write(call->connection->db))
        return FAIL(
            &call->fault, FAULT_INPUT,
            "it cannot run inside a statement that writes: use SELECT, or insert from ttt_read");
    Import *import = allocate_zeroed(sizeof *import); // too large for a small stack
    if (!import) return FAIL_MEMORY(&call->fault);
    const bool succeeded = open_log(call, &import->log) &&
                           check_settings_fit(&import->log, &call->fault) &&
                           identity_start(&import->identity, &import->log, &call->fault) &&
                           transaction_run(call, store_games, import);
    return_allocated_if(call, import->summary, succeeded);
    identity_free(&import->identity);
    log_free(&import->log);
    sqlite3_free(import);
    return succeeded;
}

const Entry *import_functions(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_import",
            .usage = "ttt_import(data [, numbering [, rules [, columns]]])",
            .summary = "Stores the new legal games of a log, and says what it did.",
            .example = "SELECT ttt_import('5 1 9', 'from1')",
            .run = sql_import,
            .arities = TAKES(1) | TAKES(2) | TAKES(3) | TAKES(4),
            .flags = DIRECT,
        },
        {0},
    };
    return entries;
}
