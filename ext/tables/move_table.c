#include "tables/move_table.h"

#include "glue/key_plan.h"
#include "tables/one_move.h"
#include "glue/running_sql.h"
#include "glue/statement.h"
#include "glue/vtab.h"

typedef struct {
    Table base;
    OneMove update;
} PlayableTable;

typedef struct {
    sqlite3_vtab_cursor base;
    sqlite3_stmt *games; // NULL where there is no store
    const char *plan;    // that `games` was prepared for
    Stored game;
    int row, rows;

    // The rows that an UPDATE is known to have matched.
    bool has_match, matches_several;
    sqlite3_int64 matched_rowid;
} PlayableCursor;

static int playable_connect(sqlite3 *db, void *binding, int argc UNUSED,
                            const char *const *argv UNUSED, sqlite3_vtab **table,
                            char **error UNUSED) {
    const Playable *playable = ((const Binding *)binding)->entry->details;
    // Promises that xUpdate changes nothing before SQLITE_CONSTRAINT, so that OR IGNORE works.
    const int code = sqlite3_vtab_config(db, SQLITE_VTAB_CONSTRAINT_SUPPORT, 1);
    if (code != SQLITE_OK) return code;
    return vtab_connect(binding, playable->schema,
                        playable->current_only ? SQLITE_VTAB_DIRECTONLY : SQLITE_VTAB_INNOCUOUS,
                        sizeof(PlayableTable), table);
}

static int playable_disconnect(sqlite3_vtab *table) {
    one_move_reset(&((PlayableTable *)table)->update, false);
    return vtab_disconnect(table);
}

static int playable_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    enum { USUAL_ROWS = 9 };
    const Playable *playable = vtab_details(table);
    int arguments;
    if (!playable->current_only) return key_plan_choose(info, "id", USUAL_ROWS, &arguments);
    info->estimatedRows = USUAL_ROWS;
    info->estimatedCost = USUAL_ROWS;
    return SQLITE_OK;
}

static int playable_open(sqlite3_vtab *table UNUSED, sqlite3_vtab_cursor **cursor) {
    return vtab_open_cursor(sizeof(PlayableCursor), cursor);
}

static int playable_close(sqlite3_vtab_cursor *base) {
    statement_close(vtab_binding(base->pVtab)->connection, ((PlayableCursor *)base)->games);
    sqlite3_free(base);
    return SQLITE_OK;
}

static bool next_game(Call *call, PlayableCursor *cursor) {
    const Playable *playable = vtab_details(cursor->base.pVtab);
    bool found;
    cursor->row = cursor->rows = 0;
    if (!store_next(call, cursor->games, &cursor->game, &found)) return false;
    return found ? playable->count_rows(call, &cursor->game, &cursor->rows) : true;
}

// In a join this runs for every outer row, so the statement is kept.
static bool start_games(Call *call, PlayableCursor *cursor, const char *plan) {
    if (cursor->games && cursor->plan == plan) {
        statement_rewind(cursor->games);
    } else {
        statement_close(call->connection, cursor->games);
        cursor->plan = plan;
        if (!store_query(call, plan, &cursor->games)) return false;
    }
    if (cursor->games && !key_plan_bind(call, cursor->games, call->argc)) return false;
    return next_game(call, cursor);
}

static bool start_current_game(Call *call, PlayableCursor *cursor) {
    const Playable *playable = vtab_details(cursor->base.pVtab);
    cursor->row = 0;
    if (!store_load_current(call, &cursor->game)) return false;
    return playable->count_rows(call, &cursor->game, &cursor->rows);
}

static int finish_scan_step(const Call *call, const PlayableCursor *cursor, bool succeeded) {
    PlayableTable *table = (PlayableTable *)cursor->base.pVtab;
    one_move_reset(&table->update, cursor->matches_several);
    return vtab_finish(call, cursor->base.pVtab, succeeded);
}

static int playable_filter(sqlite3_vtab_cursor *base, int plan_number UNUSED, const char *plan,
                           int argc, sqlite3_value **argv) {
    PlayableCursor *cursor = (PlayableCursor *)base;
    const Playable *playable = vtab_details(base->pVtab);
    Call call;
    vtab_call(&call, base->pVtab, NULL, argc, argv);
    const bool started = playable->current_only ? start_current_game(&call, cursor)
                                                : start_games(&call, cursor, plan);
    return finish_scan_step(&call, cursor, started);
}

static int playable_next(sqlite3_vtab_cursor *base) {
    PlayableCursor *cursor = (PlayableCursor *)base;
    Call call;
    vtab_call(&call, base->pVtab, NULL, 0, NULL);
    cursor->row++;
    const bool advanced = cursor->row < cursor->rows ? true : next_game(&call, cursor);
    return finish_scan_step(&call, cursor, advanced);
}

static int playable_eof(sqlite3_vtab_cursor *base) {
    const PlayableCursor *cursor = (PlayableCursor *)base;
    return cursor->row >= cursor->rows;
}

static sqlite3_int64 cursor_rowid(const PlayableCursor *cursor) {
    const Playable *playable = vtab_details(cursor->base.pVtab);
    const uint64_t rowid = playable_first_rowid(playable, cursor->game.id) + (uint64_t)cursor->row;
    return (sqlite3_int64)rowid;
}

static void note_match(PlayableCursor *cursor) {
    const sqlite3_int64 rowid = cursor_rowid(cursor);
    if (cursor->has_match && rowid != cursor->matched_rowid) cursor->matches_several = true;
    cursor->has_match = true;
    cursor->matched_rowid = rowid;
}

static int playable_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    PlayableCursor *cursor = (PlayableCursor *)base;
    const Playable *playable = vtab_details(base->pVtab);
    Call call;
    Datum datum;
    vtab_call(&call, base->pVtab, context, 0, NULL);
    // This is true only for a row that an UPDATE has matched, though not for every such row.
    if (sqlite3_vtab_nochange(context)) note_match(cursor);
    playable->column(&cursor->game, cursor->row, column, &datum);
    return vtab_finish(&call, base->pVtab, return_datum(&call, &datum));
}

static int playable_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    *rowid = cursor_rowid((PlayableCursor *)base);
    return SQLITE_OK;
}

// SQLite takes club.ttt_cells for main's table, so the move would land in the wrong file.
static bool check_not_attached(Call *call, const char *table) {
    sqlite3 *db = call->connection->db;
    const char *sql = running_write(db);
    if (!sql || !sql_names_attached_table(db, sql, table)) return true;
    return FAIL(&call->fault, FAULT_INPUT,
                "it shows only the games in main: open the attached file itself, or UPDATE"
                " its ttt_games");
}

// argv has the old rowid, the new rowid and the columns. An INSERT has no old rowid, and a DELETE
// has nothing else.
static int playable_update(sqlite3_vtab *table, int argc, sqlite3_value **argv,
                           sqlite3_int64 *inserted UNUSED) {
    Call call;
    if (argc == 1 || sqlite3_value_type(argv[0]) == SQLITE_NULL) {
        vtab_call(&call, table, NULL, 0, NULL);
        fault_write(&call.fault, FAULT_RULE,
                    "rows cannot be inserted or deleted: UPDATE a mark, or change ttt_games");
        return vtab_finish(&call, table, false);
    }
    vtab_call(&call, table, NULL, argc - 2, argv + 2);
    if (!check_not_attached(&call, vtab_binding(table)->entry->name))
        return vtab_finish(&call, table, false);
    const bool moved =
        one_move_update(&call, &((PlayableTable *)table)->update, vtab_details(table),
                        sqlite3_value_int64(argv[0]), sqlite3_value_int64(argv[1]));
    return vtab_finish(&call, table, moved);
}

static int playable_begin(sqlite3_vtab *table) {
    statements_start_keeping(vtab_binding(table)->connection);
    return SQLITE_OK;
}

static int playable_end(sqlite3_vtab *table) {
    statements_stop_keeping(vtab_binding(table)->connection);
    return SQLITE_OK;
}

const sqlite3_module *playable_module(void) {
    static const sqlite3_module module = {
        .xConnect = playable_connect,
        .xBestIndex = playable_best_index,
        .xDisconnect = playable_disconnect,
        .xOpen = playable_open,
        .xClose = playable_close,
        .xFilter = playable_filter,
        .xNext = playable_next,
        .xEof = playable_eof,
        .xColumn = playable_column,
        .xRowid = playable_rowid,
        .xUpdate = playable_update,
        .xBegin = playable_begin,
        .xCommit = playable_end,
        .xRollback = playable_end,
    };
    return &module;
}
