#include "schema.h"

#include "embedded.h"
#include "statement.h"

// The bits that sql/store/parts.sql adds up.
enum { HAS_GAMES = 1, HAS_META = 2, HAS_TRIGGERS = 4, HAS_ALL = 7, HAS_IMPOSTOR = 8 };

static bool check_format(Call *call, sqlite3_int64 *parts) {
    const sqlite3_int64 absent = INT64_MIN;
    sqlite3_int64 format = absent;
    if (!statement_integer(call, "SELECT value FROM main.ttt_meta WHERE key = 'format'", &format))
        return FAIL_AT(&call->fault, "cannot read ttt_meta");
    if (format == absent)
        *parts &= ~HAS_META;
    else if (format > STORE_FORMAT)
        return FAIL(
            &call->fault, FAULT_INPUT,
            "the games are stored in format %lld, newer than this ttt's format %d: upgrade ttt",
            format, STORE_FORMAT);
    else if (format < 1)
        return FAIL(&call->fault, FAULT_INPUT, "the format in ttt_meta is not a version number");
    return true;
}

static bool check_columns(Call *call) {
    sqlite3_int64 unused;
    return statement_integer(
               call,
               "SELECT id, x_player, o_player, x_strategy, o_strategy, moves, resigned,"
               " board, turn, winner, seed, started_at, updated_at"
               " FROM main.ttt_games LIMIT 0",
               &unused) ||
           (call->code == SQLITE_ERROR &&
            FAIL_AT(&call->fault, "ttt_games is not a store of games"));
}

static bool inspect(Call *call, sqlite3_int64 *parts) {
    *parts = 0;
    if (!statement_integer(call, SQL_STORE_PARTS, parts)) return false;
    if (*parts & HAS_IMPOSTOR)
        return FAIL(
            &call->fault, FAULT_INPUT,
            "ttt_games or ttt_meta is not an ordinary table, so this is not a store of games");
    return (!(*parts & HAS_META) || check_format(call, parts)) &&
           (!(*parts & HAS_GAMES) || check_columns(call));
}

bool schema_check(Call *call, bool *exists) {
    sqlite3_int64 parts;
    const bool sound = inspect(call, &parts);
    *exists = sound && parts & HAS_GAMES;
    return sound;
}

// A copy made with CREATE TABLE AS has our columns but no key, and its ids would stay NULL.
static bool check_key(Call *call) {
    sqlite3_int64 keyed = 0;
    return statement_integer(call, SQL_STORE_KEYED, &keyed) &&
           (keyed || FAIL(&call->fault, FAULT_INPUT,
                          "ttt_games is not a store of games: id is not its INTEGER PRIMARY KEY"));
}

static bool is_inside_write(sqlite3 *db) {
    for (sqlite3_stmt *other = NULL; (other = sqlite3_next_stmt(db, other));)
        if (sqlite3_stmt_busy(other) && !sqlite3_stmt_readonly(other)) return true;
    return false;
}

// Locks first and then looks again, because another connection may be creating the store too.
static bool create_missing(Call *call) {
    sqlite3 *db = call->connection->db;
    const bool alone = sqlite3_get_autocommit(db);

    // Once memory has run out, no statement can start, not even a ROLLBACK. But a reader that is
    // under way rolls the transaction back when it is closed, so one is kept for that.
    sqlite3_stmt *reader;
    sqlite3_int64 parts;
    bool has_row;
    const bool begun =
        statement_prepare(call, "SELECT count(*) FROM main.sqlite_schema", &reader) &&
        statement_run(call, alone ? "BEGIN IMMEDIATE" : "SAVEPOINT ttt_init");
    const bool created = begun && statement_step(call, reader, &has_row) && inspect(call, &parts) &&
                         (!(parts & HAS_GAMES) || check_key(call)) &&
                         statement_run(call, SQL_STORE_TABLES) &&
                         statement_run(call, SQL_STORE_TRIGGERS) &&
                         statement_run(call, alone ? "COMMIT" : "RELEASE ttt_init");
    statement_close(reader);

    // The first error is the one to report. This fails where that error has rolled back already.
    if (begun && !created)
        (void)sqlite3_exec(db, alone ? "ROLLBACK" : "ROLLBACK TO ttt_init; RELEASE ttt_init", NULL,
                           NULL, NULL);
    return created;
}

bool schema_ensure(Call *call) {
    sqlite3_int64 parts;
    if (!inspect(call, &parts)) return false;
    if (parts == HAS_ALL) return true;
    if (is_inside_write(call->connection->db))
        return FAIL(
            &call->fault, FAULT_INPUT,
            "cannot create the store inside a statement that writes: run SELECT ttt_init() first");
    return create_missing(call);
}
