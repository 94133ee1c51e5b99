// ttt_import: stores the good games of a log, all or none.
#include "glue/running_sql.h"
#include "glue/statement.h"
#include "glue/transaction.h"
#include "logs/logs.h"
#include "store/schema.h"
#include "store/store.h"

typedef struct {
    Log log;
    char *summary;
} Import;

static bool write_summary(Call *call, Import *import, int stored, const Fault *first_reason) {
    const int rejected = import->log.game_count - stored;
    const Printer out = printer_start();
    print_to(&out, "Stored %d game%s and rejected %d", stored, stored == 1 ? "" : "s", rejected);
    if (rejected > 0)
        print_to(&out, " (%s%s)", rejected > 1 ? "first at " : "", first_reason->message);
    print_to(&out, ". Columns: ");
    columns_describe(&import->log.table, &import->log.columns, &out);
    print_to(&out, ".");
    return printer_finish(call, out, &import->summary);
}

// The summary is written before the commit, since nothing may fail after that.
static bool store_games(Call *call, void *context) {
    Import *import = context;
    sqlite3_stmt *insert;
    LoggedGame game;
    Fault first_reason = {0};
    int stored = 0;
    if (!schema_update(call) || !store_prepare_adding(call, &insert)) return false;
    bool succeeded = true;
    for (int i = 0; succeeded && i < import->log.game_count; i++) {
        log_game(&import->log, i, &game);
        if (game.is_rejected) {
            if (!*first_reason.message) first_reason = game.fault;
            continue;
        }
        const Match match = {
            .game = game.game, .resigned = game.resigned, .resigner = game.resigner};
        bool added = false;
        succeeded = store_add(call, insert, &match, game.players, &added);
        stored += added;
        if (!added && !*first_reason.message)
            fault_write(&first_reason, FAULT_RULE, "line %d: a trigger ignored the game",
                        game.line);
    }
    statement_close(call->connection, insert);
    return succeeded ? write_summary(call, import, stored, &first_reason) : false;
}

static bool sql_import(Call *call) {
    if (running_write(call->connection->db))
        return FAIL(
            &call->fault, FAULT_INPUT,
            "it cannot run inside a statement that writes: use SELECT, or insert from ttt_read");
    Import *import = sqlite3_malloc64(sizeof *import); // too large for a small stack
    if (!import) return FAIL_MEMORY(&call->fault);
    import->summary = NULL;
    const bool succeeded =
        open_log(call, &import->log) && transaction_run(call, store_games, import);
    return_allocated_if(call, import->summary, succeeded);
    log_free(&import->log);
    sqlite3_free(import);
    return succeeded;
}

const Entry *import_functions(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_import",
            .usage = "ttt_import(data [, numbering [, rules [, columns]]])",
            .summary = "Stores the legal games of a log, and says what it did.",
            .example = "SELECT ttt_import('5 1 9', 'from1')",
            .run = sql_import,
            .arities = TAKES(1) | TAKES(2) | TAKES(3) | TAKES(4),
            .flags = DIRECT,
        },
        {0},
    };
    return entries;
}
