#include "glue/transaction.h"

#include "glue/statement.h"

bool transaction_run(Call *call, bool (*work)(Call *call, void *context), void *context) {
    sqlite3 *db = call->connection->db;
    const bool alone = sqlite3_get_autocommit(db);
    const char *begin = alone ? "BEGIN IMMEDIATE" : "SAVEPOINT ttt";
    const char *commit = alone ? "COMMIT" : "RELEASE ttt";
    const char *rollback = alone ? "ROLLBACK" : "ROLLBACK TO ttt; RELEASE ttt";

    // Once memory has run out, no statement can start, not even a ROLLBACK. But a reader that is
    // under way rolls the transaction back when it is closed, so one is kept for that.
    sqlite3_stmt *reader;
    bool has_row;
    if (!statement_prepare(call, "SELECT count(*) FROM main.sqlite_schema", &reader)) return false;
    const bool begun = statement_run_script(call, begin);
    bool succeeded = begun && statement_step(call, reader, &has_row);
    if (succeeded) succeeded = work(call, context);
    if (succeeded) succeeded = statement_run_script(call, commit);

    // The first error is the one to report. This fails where that error has rolled back already.
    if (begun && !succeeded) (void)sqlite3_exec(db, rollback, NULL, NULL, NULL);
    statement_close(call->connection, reader);
    return succeeded;
}
