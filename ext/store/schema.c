#include "store/schema.h"

#include "embedded.h"
#include "glue/running_sql.h"
#include "glue/statement.h"
#include "glue/transaction.h"

// The bits that main_parts.sql and other_parts.sql add up.
enum { HAS_GAMES = 1, HAS_META = 2, HAS_TRIGGERS = 4, HAS_LOGS_AND_GRADES = 8, HAS_IMPOSTOR = 16 };
enum { HAS_ALL_FOR_PLAY = HAS_GAMES | HAS_META | HAS_TRIGGERS };

typedef struct {
    sqlite3_int64 parts, format;
} SchemaState;

static bool read_format(Call *call, SchemaState *state) {
    const sqlite3_int64 absent = INT64_MIN;
    state->format = absent;
    if (!statement_integer(call, "SELECT value FROM main.ttt_meta WHERE key = 'format'",
                           &state->format))
        return FAIL_AT(&call->fault, "cannot read ttt_meta");
    if (state->format == absent) {
        state->parts &= ~HAS_META;
        return true;
    }
    if (state->format > STORE_FORMAT)
        return FAIL(
            &call->fault, FAULT_INPUT,
            "the games are stored in format %lld, newer than this ttt's format %d: upgrade ttt",
            state->format, STORE_FORMAT);
    if (state->format < 1)
        return FAIL(&call->fault, FAULT_INPUT, "the format in ttt_meta is not a version number");
    return true;
}

static bool check_columns(Call *call) {
    if (statement_run(call, "SELECT id, x_player, o_player, x_strategy, o_strategy, moves,"
                            " resigned, board, turn, winner, seed, started_at, updated_at"
                            " FROM main.ttt_games LIMIT 0"))
        return true;
    if (call->code != SQLITE_ERROR) return false;
    return FAIL_AT(&call->fault, "ttt_games is not a store of games");
}

static bool inspect_main_parts(Call *call, SchemaState *state) {
    *state = (SchemaState){0};
    if (!statement_integer(call, SQL_STORE_MAIN_PARTS, &state->parts)) return false;
    if (state->parts & HAS_IMPOSTOR)
        return FAIL(
            &call->fault, FAULT_INPUT,
            "ttt_games or ttt_meta is not an ordinary table, so this is not a store of games");
    if (state->parts & HAS_META && !read_format(call, state)) return false;
    return state->parts & HAS_GAMES ? check_columns(call) : true;
}

bool schema_check(Call *call, bool *exists) {
    SchemaState state;
    const bool sound = inspect_main_parts(call, &state);
    *exists = sound && state.parts & HAS_GAMES;
    return sound;
}

static bool inspect_schema(Call *call, SchemaState *state) {
    sqlite3_int64 other_parts = 0;
    if (!inspect_main_parts(call, state)) return false;
    if (!statement_integer(call, SQL_STORE_OTHER_PARTS, &other_parts)) return false;
    state->parts |= other_parts;
    return true;
}

// A copy made with CREATE TABLE AS has our columns but no key, and its ids would stay NULL.
static bool check_key(Call *call) {
    sqlite3_int64 keyed = 0;
    if (!statement_integer(call, SQL_STORE_KEYED, &keyed)) return false;
    if (keyed) return true;
    return FAIL(&call->fault, FAULT_INPUT,
                "ttt_games is not a store of games: id is not its INTEGER PRIMARY KEY");
}

// SQLite fires the newest trigger first. A user's trigger that ran before ours, to filter rows for
// example, must still do so once ours are new.
static bool renew_user_triggers(Call *call) {
    for (bool found = true; found;)
        if (!statement_run_generated(call, SQL_STORE_USER_TRIGGERS, &found)) return false;
    return true;
}

// A row whose game is gone would pass for that of the next game to get its id.
static bool clear_logged_rows_without_game(Call *call) {
    bool was_archived;
    if (!statement_run(call, "SELECT game, fields, origin FROM main.ttt_logged LIMIT 0"))
        return FAIL_AT(&call->fault, "ttt_logged is not ttt's table, so rename it");
    if (!statement_run_generated(call, SQL_STORE_ARCHIVE_LOGGED, &was_archived)) return false;
    return statement_run(
        call, "DELETE FROM main.ttt_logged WHERE game NOT IN (SELECT id FROM main.ttt_games)");
}

static bool is_up_to_date(const SchemaState *state) {
    return state->parts == (HAS_ALL_FOR_PLAY | HAS_LOGS_AND_GRADES) &&
           state->format == STORE_FORMAT;
}

bool schema_update(Call *call) {
    SchemaState state;
    if (!inspect_schema(call, &state)) return false;
    if (is_up_to_date(&state)) return true;
    if (state.parts & HAS_GAMES && !check_key(call)) return false;
    if (!statement_run_script(call, SQL_STORE_TABLES)) return false;
    if (!clear_logged_rows_without_game(call)) return false;
    if (!statement_run_script(call, SQL_STORE_DROP_TRIGGERS)) return false;
    if (!statement_run_script(call, SQL_STORE_TRIGGERS)) return false;
    return renew_user_triggers(call);
}

// Looks again under the lock, because another connection may have been doing the same.
static bool bring_up_to_date(Call *call, void *context UNUSED) { return schema_update(call); }

bool schema_ensure(Call *call, int *format) {
    SchemaState state;
    if (!inspect_schema(call, &state)) return false;
    *format = STORE_FORMAT;
    if (is_up_to_date(&state)) return true;

    // A whole store in an older format works as it is, so it is no error that it cannot migrate.
    const bool is_whole = (state.parts & HAS_ALL_FOR_PLAY) == HAS_ALL_FOR_PLAY;
    if (running_write(call->connection->db)) {
        if (!is_whole)
            return FAIL(&call->fault, FAULT_INPUT,
                        "cannot create the store inside a statement that writes:"
                        " run SELECT ttt_init() first");
    } else {
        if (transaction_run(call, bring_up_to_date, NULL)) return true;
        if (!is_whole || (call->code & 0xFF) != SQLITE_READONLY) return false;
        call->code = SQLITE_OK;
    }
    *format = (int)state.format;
    return true;
}
