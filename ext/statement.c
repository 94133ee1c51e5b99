#include "statement.h"

// A user's trigger may move through ttt_cells, which fires that trigger again, and a file may
// define our tables as views of one another. Without a bound either would overflow the stack.
enum { MAX_DEPTH = 16 };

bool statement_prepare(Call *call, const char *sql, sqlite3_stmt **statement) {
    return call_check(call, sqlite3_prepare_v2(call->connection->db, sql, -1, statement, NULL));
}

bool statement_step(Call *call, sqlite3_stmt *statement, bool *has_row) {
    Connection *connection = call->connection;
    *has_row = false;
    if (connection->depth == MAX_DEPTH)
        return FAIL(&call->fault, FAULT_INPUT, "a view or trigger leads back here without end");
    connection->depth++;
    const int code = sqlite3_step(statement);
    connection->depth--;
    *has_row = code == SQLITE_ROW;
    return call_check(call, code);
}

// Both of these only repeat the code of the last step.
void statement_close(sqlite3_stmt *statement) { (void)sqlite3_finalize(statement); }
void statement_rewind(sqlite3_stmt *statement) { (void)sqlite3_reset(statement); }

bool statement_integer(Call *call, const char *sql, sqlite3_int64 *number) {
    sqlite3_stmt *statement;
    bool has_row = false;
    const bool succeeded =
        statement_prepare(call, sql, &statement) && statement_step(call, statement, &has_row);
    if (has_row) *number = sqlite3_column_int64(statement, 0);
    statement_close(statement);
    return succeeded;
}

bool statement_run(Call *call, const char *script) {
    return call_check(call, sqlite3_exec(call->connection->db, script, NULL, NULL, NULL));
}
