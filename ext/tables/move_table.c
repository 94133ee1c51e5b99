#include "tables/move_table.h"

#include "glue/key_plan.h"
#include "glue/statement.h"
#include "glue/vtab.h"
#include "tables/one_move.h"

typedef struct {
    VirtualTable base;
    OneMove update;
} WritableTable;

typedef struct {
    sqlite3_vtab_cursor base;
    sqlite3_stmt *games; // NULL where there is no store
    const char *plan;    // that `games` was prepared for
    Stored game;
    int row, rows;

    // The rows that an UPDATE is known to have matched.
    bool has_match, matches_several;
    sqlite3_int64 matched_rowid;
} MoveCursor;

static int move_table_connect(sqlite3 *db, void *binding, int argc UNUSED,
                              const char *const *argv UNUSED, sqlite3_vtab **table,
                              char **error UNUSED) {
    const MoveRows *kind = ((const Binding *)binding)->entry->details;
    // Promises that xUpdate changes nothing before SQLITE_CONSTRAINT, so that OR IGNORE works.
    const int code = sqlite3_vtab_config(db, SQLITE_VTAB_CONSTRAINT_SUPPORT, 1);
    if (code != SQLITE_OK) return code;
    return vtab_connect(binding, kind->schema,
                        kind->current_only ? SQLITE_VTAB_DIRECTONLY : SQLITE_VTAB_INNOCUOUS,
                        sizeof(WritableTable), table);
}

static int move_table_disconnect(sqlite3_vtab *table) {
    one_move_reset(&((WritableTable *)table)->update, false);
    return vtab_disconnect(table);
}

static int move_table_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    enum { USUAL_ROWS = 9 };
    const MoveRows *kind = vtab_details(table);
    int arguments;
    if (!kind->current_only) return key_plan_choose(info, "id", USUAL_ROWS, &arguments);
    info->estimatedRows = USUAL_ROWS;
    info->estimatedCost = USUAL_ROWS;
    return SQLITE_OK;
}

static int move_table_open(sqlite3_vtab *table, sqlite3_vtab_cursor **cursor) {
    return vtab_open_cursor(table, sizeof(MoveCursor), cursor);
}

static int move_table_close(sqlite3_vtab_cursor *base) {
    statement_close(vtab_binding(base->pVtab)->connection, ((MoveCursor *)base)->games);
    sqlite3_free(base);
    return SQLITE_OK;
}

static bool next_game(Call *call, MoveCursor *cursor) {
    const MoveRows *kind = vtab_details(cursor->base.pVtab);
    cursor->row = cursor->rows = 0;
    if (!store_next(call, cursor->games, &cursor->game)) return !call->failed;
    return kind->count_rows(call, &cursor->game, &cursor->rows);
}

// In a join this runs for every outer row, so the statement is kept.
static bool start_games(Call *call, MoveCursor *cursor, const char *plan) {
    if (cursor->games && cursor->plan == plan) {
        statement_rewind(cursor->games);
    } else {
        statement_close(call->connection, cursor->games);
        cursor->plan = plan;
        cursor->games = store_query(call, NULL, plan);
    }
    if (cursor->games && !key_plan_bind(call, cursor->games, call->argc)) return false;
    return next_game(call, cursor);
}

static bool start_current_game(Call *call, MoveCursor *cursor) {
    const MoveRows *kind = vtab_details(cursor->base.pVtab);
    cursor->row = 0;
    if (!store_load_current(call, &cursor->game)) return false;
    return kind->count_rows(call, &cursor->game, &cursor->rows);
}

static int finish_scan_step(const Call *call, const MoveCursor *cursor, bool succeeded) {
    WritableTable *table = (WritableTable *)cursor->base.pVtab;
    one_move_reset(&table->update, cursor->matches_several);
    return vtab_finish(call, cursor->base.pVtab, succeeded);
}

static int move_table_filter(sqlite3_vtab_cursor *base, int plan_number UNUSED, const char *plan,
                             int argc, sqlite3_value **argv) {
    MoveCursor *cursor = (MoveCursor *)base;
    const MoveRows *kind = vtab_details(base->pVtab);
    Call call;
    vtab_call(&call, base->pVtab, NULL, argc, argv);
    const bool started =
        kind->current_only ? start_current_game(&call, cursor) : start_games(&call, cursor, plan);
    return finish_scan_step(&call, cursor, started);
}

static int move_table_next(sqlite3_vtab_cursor *base) {
    MoveCursor *cursor = (MoveCursor *)base;
    Call call;
    vtab_call(&call, base->pVtab, NULL, 0, NULL);
    cursor->row++;
    const bool advanced = cursor->row < cursor->rows ? true : next_game(&call, cursor);
    return finish_scan_step(&call, cursor, advanced);
}

static int move_table_eof(sqlite3_vtab_cursor *base) {
    const MoveCursor *cursor = (MoveCursor *)base;
    return cursor->row >= cursor->rows;
}

static sqlite3_int64 cursor_rowid(const MoveCursor *cursor) {
    const MoveRows *kind = vtab_details(cursor->base.pVtab);
    const uint64_t rowid = move_rows_first_rowid(kind, cursor->game.id) + (uint64_t)cursor->row;
    return (sqlite3_int64)rowid;
}

static void note_match(MoveCursor *cursor) {
    const sqlite3_int64 rowid = cursor_rowid(cursor);
    if (cursor->has_match && rowid != cursor->matched_rowid) cursor->matches_several = true;
    cursor->has_match = true;
    cursor->matched_rowid = rowid;
}

static int move_table_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    MoveCursor *cursor = (MoveCursor *)base;
    const MoveRows *kind = vtab_details(base->pVtab);
    Call call;
    Datum datum;
    vtab_call(&call, base->pVtab, context, 0, NULL);
    // This is true only for a row that an UPDATE has matched, though not for every such row.
    if (sqlite3_vtab_nochange(context)) note_match(cursor);
    kind->column(&cursor->game, cursor->row, column, &datum);
    return vtab_finish(&call, base->pVtab, return_datum(&call, &datum));
}

static int move_table_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    *rowid = cursor_rowid((MoveCursor *)base);
    return SQLITE_OK;
}

// argv has the old rowid, the new rowid and the columns. An INSERT has no old rowid, and a DELETE
// has nothing else.
static int move_table_update(sqlite3_vtab *table, int argc, sqlite3_value **argv,
                             sqlite3_int64 *inserted UNUSED) {
    Call call;
    if (argc == 1 || sqlite3_value_type(argv[0]) == SQLITE_NULL) {
        vtab_call(&call, table, NULL, 0, NULL);
        fault_write(&call.fault, FAULT_RULE,
                    "rows cannot be inserted or deleted: UPDATE a mark, or change ttt_games");
        return vtab_finish(&call, table, false);
    }
    vtab_call(&call, table, NULL, argc - 2, argv + 2);
    const bool moved =
        one_move_update(&call, &((WritableTable *)table)->update, vtab_details(table),
                        sqlite3_value_int64(argv[0]), sqlite3_value_int64(argv[1]));
    return vtab_finish(&call, table, moved);
}

static int move_table_begin(sqlite3_vtab *table) {
    db_start_keeping(vtab_binding(table)->connection);
    return SQLITE_OK;
}

static int move_table_end(sqlite3_vtab *table) {
    db_stop_keeping(vtab_binding(table)->connection);
    return SQLITE_OK;
}

const sqlite3_module *move_table_module(void) {
    static const sqlite3_module module = {
        .xConnect = move_table_connect,
        .xBestIndex = move_table_best_index,
        .xDisconnect = move_table_disconnect,
        .xOpen = move_table_open,
        .xClose = move_table_close,
        .xFilter = move_table_filter,
        .xNext = move_table_next,
        .xEof = move_table_eof,
        .xColumn = move_table_column,
        .xRowid = move_table_rowid,
        .xUpdate = move_table_update,
        .xBegin = move_table_begin,
        .xCommit = move_table_end,
        .xRollback = move_table_end,
    };
    return &module;
}
