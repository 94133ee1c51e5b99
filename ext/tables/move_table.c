// The module behind the tables in which an UPDATE is a move.
#include "tables/tables.h"

void datum_integer(Datum *datum, sqlite3_int64 number) {
    datum->type = SQLITE_INTEGER;
    datum->number = number;
}

void datum_text(Datum *datum, const char *text) {
    datum->type = text ? SQLITE_TEXT : SQLITE_NULL;
    sqlite3_snprintf(sizeof datum->text, datum->text, "%s", text ? text : "");
}

bool return_datum(Call *call, const Datum *datum) {
    if (datum->type == SQLITE_INTEGER) return return_integer(call, datum->number);
    return datum->type == SQLITE_NULL || return_text(call, datum->text);
}

bool arg_matches(Call *call, int index, const Datum *datum, bool *matches) {
    Span text;
    if (!arg_text_or_empty(call, index, &text)) return false;
    char digits[sizeof "-9223372036854775808"];
    const char *expected = datum->type == SQLITE_INTEGER
                               ? sqlite3_snprintf(sizeof digits, digits, "%lld", datum->number)
                               : datum->text;
    *matches = span_equals(text, span_of(expected));
    return true;
}

// The rowid of a game's first row, from which its other rows count up. In ttt_cells it is a
// multiple of the id, wrapping round. An odd stride keeps ids apart even near 2^63.
static inline uint64_t move_rows_first_rowid(const MoveRows *kind, sqlite3_int64 id) {
    enum { ROWID_STRIDE = MAX_CELLS + 3 };
    return kind->current_only ? 1 : (uint64_t)id * ROWID_STRIDE;
}

// ---- An UPDATE of ttt_cells or ttt_sheet makes one move, or changes no game.
//
// SQLite finishes the scan and then calls xUpdate for each row that matched, without saying how
// many there are. It keeps no journal for an UPDATE ... FROM inside a transaction, so an error
// alone would not undo the first row's move. That move is therefore remembered, and put back if a
// second row arrives.

// What is known of the UPDATE under way. All zero to begin with.
typedef struct {
    bool matches_several; // known before the first row, which is not always possible
    bool has_row;
    sqlite3_int64 rowid;

    // The first row's move, if it was made.
    sqlite3_value *updated_at_before;
    Stored after;
    GameState before;
} OneMove;

// A scan has moved, so any xUpdate that follows belongs to a new statement.
static void one_move_reset(OneMove *update, bool matches_several) {
    if (update->updated_at_before) sqlite3_value_free(update->updated_at_before);
    update->updated_at_before = NULL;
    update->matches_several = matches_several;
    update->has_row = false;
}

static bool refuse_other_change(Call *call) {
    return FAIL(&call->fault, FAULT_RULE, "only a mark can be changed");
}

// Not FAULT_RULE, which OR IGNORE would pass over.
static bool refuse_several_rows(Call *call, const MoveRows *kind) {
    return FAIL_INPUT(
        &call->fault, "a statement makes one move, but this one matches more than one row%s",
        kind->current_only ? ""
                           : ": name one cell and one game, as with game = ttt_current_game()");
}

// The game is read again, because all of the new values were computed before this call.
static bool find_updated_row(Call *call, const MoveRows *kind, sqlite3_int64 rowid, Stored *game,
                             int *row) {
    if (kind->current_only) {
        if (!store_load_current(call, game)) return false;
    } else if (!store_find(call, sqlite3_value_int64(call->argv[0]), game)) {
        return !call->failed && refuse_other_change(call);
    }
    int rows;
    if (!kind->count_rows(call, game, &rows)) return false;
    const uint64_t offset = (uint64_t)rowid - move_rows_first_rowid(kind, game->id);
    if (offset >= (uint64_t)rows) return refuse_other_change(call);
    *row = (int)offset;
    return true;
}

static bool check_only_marks_change(Call *call, const MoveRows *kind, const Stored *game, int row) {
    for (int column = 0; column < kind->columns; column++) {
        if (kind->marks >> column & 1) continue;
        Datum datum;
        bool unchanged;
        kind->column(game, row, column, &datum);
        if (!arg_matches(call, column, &datum, &unchanged)) return false;
        if (!unchanged) return refuse_other_change(call);
    }
    return true;
}

// Writing a mark plays it, and clearing one takes it back.
static bool apply_mark(Call *call, const MoveRows *kind, const Stored *game, int row,
                       GameState *after) {
    int column;
    Cell cell;
    Side side;
    bool cleared;
    if (!kind->target(call, game, row, &cell, &column)) return false;
    if (!arg_matches(call, column, &(Datum){.type = SQLITE_NULL}, &cleared)) return false;
    *after = game->state;
    // NULL is what `turn` gives after the end, so a winning move that is run again would come here.
    if (!arg_given(call, column) && state_result(after) != RESULT_OPEN)
        return FAIL(&call->fault, FAULT_RULE,
                    "the game is over, so NULL is not a move: to take the last one back, write ''");
    if (cleared) return state_take_back(after, &cell, &call->fault);
    if (!arg_side(call, column, &side)) return false;
    return state_play(after, call_engine(call), side, cell, &call->fault);
}

static bool make_first_move(Call *call, OneMove *first, const MoveRows *kind) {
    Stored game;
    int row;
    if (!find_updated_row(call, kind, first->rowid, &game, &row)) return false;
    if (!check_only_marks_change(call, kind, &game, row)) return false;
    if (!apply_mark(call, kind, &game, row, &first->after.state)) return false;
    first->after.id = game.id;
    first->before = game.state;

    sqlite3_value *updated_at;
    if (!store_copy_updated_at(call, game.id, &updated_at)) return false;
    if (!store_update(call, &game, &first->after.state, NULL)) {
        sqlite3_value_free(updated_at);
        return false;
    }
    first->updated_at_before = updated_at;
    return true;
}

static bool put_first_move_back(Call *call, OneMove *update) {
    OneMove first = *update; // a user's trigger may start a scan, which resets the original
    update->updated_at_before = NULL;
    if (!first.updated_at_before) return true;
    const bool put_back = store_update(call, &first.after, &first.before, first.updated_at_before);
    one_move_reset(&first, false);
    if (put_back) return true;
    if ((call->code & 0xFF) == SQLITE_CONSTRAINT) call->code = SQLITE_OK;
    if (call->fault.kind == FAULT_RULE) call->fault.kind = FAULT_INPUT;
    return FAIL_AT(&call->fault,
                   "a statement makes one move, but this one matches more, and its move in game"
                   " %lld may remain until you ROLLBACK",
                   first.after.id);
}

// Serves xUpdate. The call's arguments are the row's new values.
static bool one_move_update(Call *call, OneMove *update, const MoveRows *kind, sqlite3_int64 rowid,
                            sqlite3_int64 new_rowid) {
    if (update->matches_several) return refuse_several_rows(call, kind);
    if (update->has_row) {
        if (rowid == update->rowid) return true; // UPDATE ... FROM joined the same row again
        return put_first_move_back(call, update) && refuse_several_rows(call, kind);
    }
    // Built apart, because a user's trigger may use this table while the move is being stored.
    OneMove first = {.has_row = true, .rowid = rowid};
    const bool moved =
        rowid == new_rowid ? make_first_move(call, &first, kind) : refuse_other_change(call);
    one_move_reset(update, false);
    *update = first;
    return moved;
}

// ---- The module behind ttt_cells and ttt_sheet.

typedef struct {
    VirtualTable base;
    OneMove update;
} WritableTable;

typedef struct {
    sqlite3_vtab_cursor base;
    const MoveRows *kind;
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
    const MoveRows *kind = ((const Binding *)binding)->entry->moves;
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
    const MoveRows *kind = vtab_binding(table)->entry->moves;
    int arguments;
    if (!kind->current_only) return plan_by_game_id(info, "id", USUAL_ROWS, &arguments);
    info->estimatedRows = USUAL_ROWS;
    info->estimatedCost = USUAL_ROWS;
    return SQLITE_OK;
}

static int move_table_open(sqlite3_vtab *table, sqlite3_vtab_cursor **cursor) {
    return vtab_open_cursor(table, sizeof(MoveCursor), cursor);
}

static int move_table_close(sqlite3_vtab_cursor *base) {
    db_release(vtab_binding(base->pVtab)->connection, ((MoveCursor *)base)->games);
    sqlite3_free(base);
    return SQLITE_OK;
}

static bool next_game(Call *call, MoveCursor *cursor) {
    cursor->row = cursor->rows = 0;
    if (!store_next(call, cursor->games, &cursor->game)) return !call->failed;
    return cursor->kind->count_rows(call, &cursor->game, &cursor->rows);
}

// In a join this runs for every outer row, so the statement is kept.
static bool start_games(Call *call, MoveCursor *cursor, const char *plan) {
    if (!cursor->games || cursor->plan != plan) {
        db_close(call, cursor->games);
        cursor->plan = plan;
        cursor->games = store_query(call, NULL, plan);
    }
    db_bind(call, cursor->games, NULL);
    bind_game_ids(call, cursor->games, call->argc, call->argv);
    return next_game(call, cursor);
}

static bool start_current_game(Call *call, MoveCursor *cursor) {
    cursor->row = 0;
    if (!store_load_current(call, &cursor->game)) return false;
    return cursor->kind->count_rows(call, &cursor->game, &cursor->rows);
}

static int finish_scan_step(const Call *call, const MoveCursor *cursor, bool succeeded) {
    WritableTable *table = (WritableTable *)cursor->base.pVtab;
    one_move_reset(&table->update, cursor->matches_several);
    return vtab_finish(call, cursor->base.pVtab, succeeded);
}

static int move_table_filter(sqlite3_vtab_cursor *base, int plan_number UNUSED, const char *plan,
                             int argc, sqlite3_value **argv) {
    MoveCursor *cursor = (MoveCursor *)base;
    Call call;
    cursor->kind = vtab_binding(base->pVtab)->entry->moves;
    vtab_call(&call, base->pVtab, NULL, argc, argv);
    const bool started = cursor->kind->current_only ? start_current_game(&call, cursor)
                                                    : start_games(&call, cursor, plan);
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
    const uint64_t row = (uint64_t)cursor->row,
                   rowid = move_rows_first_rowid(cursor->kind, cursor->game.id) + row;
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
    Call call;
    Datum datum;
    vtab_call(&call, base->pVtab, context, 0, NULL);
    // This is true only for a row that an UPDATE has matched, though not for every such row.
    if (sqlite3_vtab_nochange(context)) note_match(cursor);
    cursor->kind->column(&cursor->game, cursor->row, column, &datum);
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
        one_move_update(&call, &((WritableTable *)table)->update, vtab_binding(table)->entry->moves,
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

const sqlite3_module MOVE_TABLE_MODULE = {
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
