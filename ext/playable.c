#include "playable.h"

#include "args.h"
#include "statement.h"
#include "vtab.h"

enum { PLAN_SCAN, PLAN_BY_ID };

// A rowid is id * ROWID_STRIDE + row, wrapping round. An odd stride keeps ids apart even near 2^63.
enum { ROWID_STRIDE = MAX_CELLS + 3 };

// A statement makes one move. One that matches more must be refused before its first, because
// SQLite does not always keep a journal to undo that. SQLite never says how many rows an UPDATE
// matched, but it finishes the scan first, and of each match it fetches the rowid and every column
// that is not SET. So a cursor counts the rows that are fetched whole.
typedef struct {
    int count; // up to 2
    sqlite3_int64 rowid;
} Matches;

typedef struct {
    Table base;
    Matches latest; // of the cursor that was used last
    Matches closed; // an OR may replace the cursor in mid-scan, and the new one counts on
    bool updated;   // since the last scan
} PlayableTable;

typedef struct {
    sqlite3_vtab_cursor base;
    sqlite3_stmt *games; // NULL where there is no store
    int plan;
    Stored game;
    int row, rows;
    uint32_t fetched; // the columns of this row that SQLite has asked for, and then the rowid
    Matches matches;
} PlayableCursor;

static void matches_add(Matches *matches, sqlite3_int64 rowid) {
    matches->count = matches->count == 0 ? 1 : matches->rowid == rowid ? matches->count : 2;
    matches->rowid = rowid;
}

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

// `game = ?` finds one game by its key. Anything else reads them all.
static int playable_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    const Playable *playable = vtab_details(table);
    info->idxNum = PLAN_SCAN;
    for (int i = 0; !playable->current_only && i < info->nConstraint; i++)
        if (info->aConstraint[i].iColumn == 0 && vtab_is_equality(&info->aConstraint[i])) {
            info->aConstraintUsage[i].argvIndex = 1;
            info->idxNum = PLAN_BY_ID;
            break;
        }
    const bool one_game = playable->current_only || info->idxNum == PLAN_BY_ID;
    info->estimatedRows = one_game ? 9 : 9000000;
    info->estimatedCost = (double)info->estimatedRows;
    return SQLITE_OK;
}

static int playable_open(sqlite3_vtab *table, sqlite3_vtab_cursor **cursor) {
    ((PlayableTable *)table)->closed = (Matches){0};
    return vtab_open_cursor(sizeof(PlayableCursor), cursor);
}

static int playable_close(sqlite3_vtab_cursor *base) {
    const PlayableCursor *cursor = (PlayableCursor *)base;
    ((PlayableTable *)base->pVtab)->closed = cursor->matches;
    statement_close(cursor->games);
    sqlite3_free(base);
    return SQLITE_OK;
}

static bool next_game(Call *call, PlayableCursor *cursor) {
    const Playable *playable = vtab_details(cursor->base.pVtab);
    bool found;
    cursor->row = cursor->rows = 0;
    return store_next(call, cursor->games, &cursor->game, &found) &&
           (!found || playable->count_rows(call, &cursor->game, &cursor->rows));
}

// In a join this runs for every outer row, so the statement is kept.
static bool start_games(Call *call, PlayableCursor *cursor, int plan) {
    if (cursor->games && cursor->plan == plan) {
        statement_rewind(cursor->games);
    } else {
        statement_close(cursor->games);
        cursor->plan = plan;
        if (!store_query(call, plan == PLAN_BY_ID ? STORE_BY_ID : STORE_ALL, &cursor->games))
            return false;
    }
    return (!cursor->games || plan != PLAN_BY_ID ||
            call_check(call, sqlite3_bind_value(cursor->games, 1, call->argv[0]))) &&
           next_game(call, cursor);
}

static int playable_filter(sqlite3_vtab_cursor *base, int plan, const char *plan_text UNUSED,
                           int argc, sqlite3_value **argv) {
    PlayableCursor *cursor = (PlayableCursor *)base;
    const Playable *playable = vtab_details(base->pVtab);
    Call call;
    vtab_call(&call, base->pVtab, NULL, argc, argv);
    PlayableTable *table = (PlayableTable *)base->pVtab;
    if (!cursor->matches.count) cursor->matches = table->closed;
    table->latest = cursor->matches;
    table->updated = false;
    cursor->fetched = 0;
    cursor->row = 0;
    return vtab_finish(&call, base->pVtab,
                       playable->current_only
                           ? store_load_current(&call, &cursor->game) &&
                                 playable->count_rows(&call, &cursor->game, &cursor->rows)
                           : start_games(&call, cursor, plan));
}

static int playable_next(sqlite3_vtab_cursor *base) {
    PlayableCursor *cursor = (PlayableCursor *)base;
    Call call;
    vtab_call(&call, base->pVtab, NULL, 0, NULL);
    cursor->fetched = 0;
    return vtab_finish(&call, base->pVtab,
                       ++cursor->row < cursor->rows || next_game(&call, cursor));
}

static int playable_eof(sqlite3_vtab_cursor *base) {
    const PlayableCursor *cursor = (PlayableCursor *)base;
    return cursor->row >= cursor->rows;
}

static uint64_t first_rowid(const Playable *playable, sqlite3_int64 id) {
    return playable->current_only ? 1 : (uint64_t)id * ROWID_STRIDE;
}

static sqlite3_int64 cursor_rowid(const PlayableCursor *cursor) {
    const Playable *playable = vtab_details(cursor->base.pVtab);
    const uint64_t rowid = first_rowid(playable, cursor->game.id) + (uint64_t)cursor->row;
    return (sqlite3_int64)rowid;
}

static void note_fetch(PlayableCursor *cursor, int column) {
    const Playable *playable = vtab_details(cursor->base.pVtab);
    cursor->fetched |= 1U << column;
    if ((cursor->fetched | playable->marks) != (2U << playable->columns) - 1) return;
    matches_add(&cursor->matches, cursor_rowid(cursor));
    ((PlayableTable *)cursor->base.pVtab)->latest = cursor->matches;
}

static int playable_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    PlayableCursor *cursor = (PlayableCursor *)base;
    const Playable *playable = vtab_details(base->pVtab);
    Call call;
    Datum datum;
    vtab_call(&call, base->pVtab, context, 0, NULL);
    note_fetch(cursor, column);
    playable->column(&cursor->game, cursor->row, column, &datum);
    return vtab_finish(&call, base->pVtab, return_datum(&call, &datum));
}

static int playable_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    PlayableCursor *cursor = (PlayableCursor *)base;
    const Playable *playable = vtab_details(base->pVtab);
    note_fetch(cursor, playable->columns);
    *rowid = cursor_rowid(cursor);
    return SQLITE_OK;
}

static bool refuse_other_change(Call *call) {
    return FAIL(&call->fault, FAULT_RULE, "only a mark can be changed");
}

// The game is read again, because all of the new values were computed before this call.
static bool find_updated_row(Call *call, const Playable *playable, sqlite3_int64 rowid,
                             Stored *game, int *row) {
    bool found = true;
    int rows;
    if (playable->current_only
            ? !store_load_current(call, game)
            : !store_find(call, STORE_BY_ID, sqlite3_value_int64(call->argv[0]), game, &found))
        return false;
    if (!found) return refuse_other_change(call);
    if (!playable->count_rows(call, game, &rows)) return false;
    const uint64_t offset = (uint64_t)rowid - first_rowid(playable, game->id);
    if (offset >= (uint64_t)rows) return refuse_other_change(call);
    *row = (int)offset;

    for (int column = 0; column < playable->columns; column++) {
        if (playable->marks >> column & 1) continue;
        Datum datum;
        bool unchanged;
        playable->column(game, *row, column, &datum);
        if (!arg_matches(call, column, &datum, &unchanged)) return false;
        if (!unchanged) return refuse_other_change(call);
    }
    return true;
}

static bool write_mark(Call *call, const Playable *playable, sqlite3_int64 rowid) {
    Stored game;
    int row, column;
    Cell cell;
    Side side;
    bool cleared;
    if (!find_updated_row(call, playable, rowid, &game, &row) ||
        !playable->target(call, &game, row, &cell, &column) ||
        !arg_matches(call, column, &(Datum){.type = SQLITE_NULL}, &cleared))
        return false;
    Match after = game.match;
    return (cleared ? match_take_back(&after, cell_bit(cell), &call->fault)
                    : arg_side(call, column, &side) &&
                          match_play(&after, call_engine(call), side, cell, &call->fault)) &&
           store_update(call, &game, &after);
}

static bool update_row(Call *call, PlayableTable *table, sqlite3_int64 rowid,
                       sqlite3_int64 new_rowid) {
    Matches matches = table->latest;
    matches_add(&matches, rowid);
    if (matches.count > 1) // not FAULT_RULE, which OR IGNORE would pass over
        return FAIL(&call->fault, FAULT_INPUT,
                    "a statement makes one move, but this one matches more than one row");
    if (table->updated) return true; // UPDATE ... FROM joined the same row again

    const bool moved = rowid == new_rowid ? write_mark(call, vtab_details(&table->base.base), rowid)
                                          : refuse_other_change(call);
    table->latest = matches; // a user's trigger may have scanned in between
    table->updated = true;
    return moved;
}

// argv has the old rowid, the new rowid and the columns. An INSERT has no old rowid, and a DELETE
// has nothing else.
static int playable_update(sqlite3_vtab *table, int argc, sqlite3_value **argv,
                           sqlite3_int64 *inserted UNUSED) {
    const bool is_update = argc > 1 && sqlite3_value_type(argv[0]) != SQLITE_NULL;
    Call call;
    vtab_call(&call, table, NULL, is_update ? argc - 2 : 0, is_update ? argv + 2 : NULL);
    const bool moved =
        is_update ? update_row(&call, (PlayableTable *)table, sqlite3_value_int64(argv[0]),
                               sqlite3_value_int64(argv[1]))
                  : FAIL(&call.fault, FAULT_RULE,
                         "rows cannot be inserted or deleted: UPDATE a mark, or change ttt_games");
    return vtab_finish(&call, table, moved);
}

const sqlite3_module *playable_module(void) {
    static const sqlite3_module module = {
        .xConnect = playable_connect,
        .xBestIndex = playable_best_index,
        .xDisconnect = vtab_disconnect,
        .xOpen = playable_open,
        .xClose = playable_close,
        .xFilter = playable_filter,
        .xNext = playable_next,
        .xEof = playable_eof,
        .xColumn = playable_column,
        .xRowid = playable_rowid,
        .xUpdate = playable_update,
    };
    return &module;
}
