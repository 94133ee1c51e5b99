// Finds out what a file has of the store, and creates, repairs or migrates the rest.
#include "embedded.h"
#include "store/store.h"

// The bits that main_parts.sql and other_parts.sql add up.
enum { HAS_GAMES = 1, HAS_META = 2, HAS_TRIGGERS = 4, HAS_SIDE_TABLES = 8, HAS_IMPOSTOR = 16 };
enum { HAS_ALL_FOR_PLAY = HAS_GAMES | HAS_META | HAS_TRIGGERS };

typedef struct {
    sqlite3_int64 parts, format;
} SchemaState;

static bool read_format(Call *call, SchemaState *state) {
    sqlite3_stmt *row =
        db_query(call, "SELECT value FROM main.ttt_meta WHERE key = 'format'", NULL);
    const bool is_stated = db_next(call, row);
    if (is_stated) state->format = sqlite3_column_int64(row, 0);
    if (!db_close(call, row)) return FAIL_AT(&call->fault, "cannot read ttt_meta");
    if (!is_stated) state->parts &= ~HAS_META;
    if (state->format > STORE_FORMAT)
        return FAIL_INPUT(&call->fault,
                          "the games are stored in format %lld, newer than this ttt's"
                          " format %d: upgrade ttt",
                          state->format, STORE_FORMAT);
    if (is_stated && state->format < 1)
        return FAIL_INPUT(&call->fault, "the format in ttt_meta is not a version number");
    return true;
}

static bool inspect_main_parts(Call *call, SchemaState *state) {
    static const char columns[] =
        "SELECT id, x_player, o_player, x_strategy, o_strategy, moves, resigned, board, turn,"
        " winner, seed, started_at, updated_at FROM main.ttt_games LIMIT 0";
    *state = (SchemaState){.parts = db_integer(call, SQL_STORE_MAIN_PARTS, NULL)};
    if (state->parts & HAS_IMPOSTOR)
        return FAIL_INPUT(&call->fault, "ttt_games or ttt_meta is not an ordinary table, so this is"
                                        " not a store of games");
    if (state->parts & HAS_META && !read_format(call, state)) return false;
    if (state->parts & HAS_GAMES && !db_run(call, columns, NULL) && call->code == SQLITE_ERROR)
        return FAIL_AT(&call->fault, "ttt_games is not a store of games");
    return !call->failed;
}

bool schema_exists(Call *call) {
    SchemaState state;
    return call_require(call, inspect_main_parts(call, &state)) && state.parts & HAS_GAMES;
}

bool schema_has_table(Call *call, const char *name) {
    const int code = sqlite3_table_column_metadata(call->connection->db, "main", name, NULL, NULL,
                                                   NULL, NULL, NULL, NULL);
    return code != SQLITE_ERROR && call_check(call, code);
}

static bool inspect_schema(Call *call, SchemaState *state) {
    if (!inspect_main_parts(call, state)) return false;
    state->parts |= db_integer(call, SQL_STORE_OTHER_PARTS, NULL);
    return !call->failed;
}

static bool is_up_to_date(const SchemaState *state) {
    return state->parts == (HAS_ALL_FOR_PLAY | HAS_SIDE_TABLES) && state->format == STORE_FORMAT;
}

bool schema_is_up_to_date(Call *call) {
    SchemaState state;
    return call_require(call, inspect_schema(call, &state)) && is_up_to_date(&state);
}

static bool has_column(Call *call, const char *table, const char *column) {
    return db_integer(call, "SELECT 1 FROM pragma_table_info(?1, 'main') WHERE name = ?2",
                      VALUES(as_text(table), as_text(column)));
}

// A row whose game is gone would pass for that of the next game to get its id.
static bool clear_rows_without_game(Call *call) {
    static const char *const tables[][2] = {{"logged", "game, fields, id_hash"},
                                            {"details", "game, opening, reason"},
                                            {"refusals", "game, ply, side, text, cause"},
                                            {"match_games", "game, match_id, forfeit"}};
    for (int i = 0; i < COUNT(tables) && !call->failed; i++) {
        const char *name = tables[i][0];
        if (!db_close(call,
                      db_query_format(call, "SELECT %s FROM main.ttt_%s", tables[i][1], name)))
            return FAIL_AT(&call->fault, "ttt_%s is not ttt's table, so rename it", name);
        db_run_generated(call, SQL_STORE_ARCHIVE, VALUES(as_text(name)));
    }
    return !call->failed;
}

bool schema_update(Call *call) {
    SchemaState state;
    if (!inspect_schema(call, &state)) return false;
    if (is_up_to_date(&state)) return true;
    // A copy made with CREATE TABLE AS has our columns but no key, and its ids would stay NULL.
    if (state.parts & HAS_GAMES && !db_integer(call, SQL_STORE_KEYED, NULL) && !call->failed)
        return FAIL_INPUT(&call->fault,
                          "ttt_games is not a store of games: id is not its INTEGER PRIMARY KEY");
    if (has_column(call, "ttt_logged", "log_records")) db_run_script(call, SQL_STORE_FROM_FORMAT3);
    db_run_script(call, SQL_STORE_TABLES);
    if (!clear_rows_without_game(call)) return false;
    if (!has_column(call, "ttt_logs", "source")) db_run_script(call, SQL_STORE_FROM_FORMAT4);
    db_run_script(call, SQL_STORE_INDEXES);
    if (state.format < STORE_FORMAT) store_migrate_logs(call);
    db_run_script(call, SQL_STORE_DROP_TRIGGERS);
    db_run_script(call, SQL_STORE_TRIGGERS);

    // SQLite fires the newest trigger first. A user's trigger that ran before ours, to filter rows
    // for example, must still do so once ours are new.
    while (db_run_generated(call, SQL_STORE_USER_TRIGGERS, NULL)) continue;
    return !call->failed;
}

// Looks again under the lock, because another connection may have been doing the same.
static bool bring_up_to_date(Call *call, void *context UNUSED) { return schema_update(call); }

int schema_ensure(Call *call) {
    SchemaState state;
    if (!inspect_schema(call, &state)) return 0;
    if (is_up_to_date(&state)) return STORE_FORMAT;

    // A whole store in an older format works as it is, so it is no error that it cannot migrate.
    const bool is_whole = (state.parts & HAS_ALL_FOR_PLAY) == HAS_ALL_FOR_PLAY;
    if (running_write(call->connection->db)) {
        if (is_whole) return (int)state.format;
        return FAIL_INPUT(&call->fault, "cannot create the store inside a statement that writes:"
                                        " run SELECT ttt_init() first");
    }
    if (db_transaction(call, TRANSACTION_WRITE, bring_up_to_date, NULL)) return STORE_FORMAT;
    if (!is_whole || (call->code & 0xFF) != SQLITE_READONLY) return 0;
    call->code = SQLITE_OK;
    call->failed = false;
    return (int)state.format;
}
