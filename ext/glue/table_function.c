// A plan's number has a bit for each argument, and then for each filter, whose value xFilter gets.
// Before those come the values of its text, which is that of plan_by_game_id.
#include "glue/glue.h"

typedef struct {
    sqlite3_vtab_cursor base;
    const TableFunction *function;
    Connection *connection;
    int row, rows;
    bool started;
    sqlite3_value *arguments[MAX_ARGUMENTS]; // NULL where one is left out
    uint64_t first_rowid;                    // 0 until it is needed
    int total_changes;                       // of the connection, at the start
    int64_t *state;
} FunctionCursor;

typedef struct {
    VirtualTable base;
    FunctionCursor *unused_cursor; // opened, and not yet filtered
} FunctionTable;

static int function_connect(sqlite3 *db UNUSED, void *binding, int argc UNUSED,
                            const char *const *argv UNUSED, sqlite3_vtab **table,
                            char **error UNUSED) {
    const TableFunction *function = ((const Binding *)binding)->entry->table;
    const int trust = function->is_direct ? SQLITE_VTAB_DIRECTONLY : SQLITE_VTAB_INNOCUOUS;
    return vtab_connect(binding, function->schema, trust, sizeof(FunctionTable), table);
}

static bool has_required_arguments(const TableFunction *function, int plan) {
    const int required = (1 << (function->arguments - function->optional_arguments)) - 1;
    return (plan & required) == required;
}

// SQLITE_CONSTRAINT asks for a join order that can supply the arguments. SQLite also asks about the
// parts of an OR alone, so a plan that lacks one is not refused before xFilter. Here it only gets a
// huge cost.
static int function_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    const TableFunction *function = vtab_binding(table)->entry->table;
    enum { ROWS_PER_GAME = 2, FILTERED_ROWS = 4, SLOW_ROWS = 1000, QUICK_ROWS = 9 };
    int count = 0;
    info->estimatedRows = function->is_slow_to_start ? SLOW_ROWS : QUICK_ROWS;
    info->estimatedCost = function->is_slow_to_start ? 1e6 : 10;
    if (function->is_by_game && plan_by_game_id(info, "game", ROWS_PER_GAME, &count) != SQLITE_OK)
        return SQLITE_NOMEM;
    for (int argument = 0; argument < function->arguments; argument++) {
        bool mentioned;
        const int constraint = vtab_find_argument(info, function->columns + argument, &mentioned);
        if (constraint < 0 && mentioned) return SQLITE_CONSTRAINT;
        if (constraint < 0) continue;
        info->aConstraintUsage[constraint].argvIndex = ++count;
        info->aConstraintUsage[constraint].omit = true;
        info->idxNum |= 1 << argument;
    }
    for (int filter = 0; filter < function->filter_count; filter++) {
        const int constraint = vtab_find_filter(info, function->filters[filter]);
        if (constraint < 0) continue;
        info->aConstraintUsage[constraint].argvIndex = ++count;
        info->idxNum |= 1 << (MAX_ARGUMENTS + filter);
        // A report by game still reads every game. Any other report looks the value up in its kept
        // rows.
        const bool is_looked_up = filter == 0 && function->is_report && !function->is_by_game;
        if (is_looked_up) info->estimatedRows = FILTERED_ROWS;
        info->estimatedCost = is_looked_up ? 5 * FILTERED_ROWS : info->estimatedCost / 2;
    }
    const uint64_t used_arguments =
        info->colUsed >> function->columns & ((1U << function->arguments) - 1);
    const bool lacks_games = function->is_report && used_arguments & ~(uint64_t)info->idxNum;
    if (lacks_games || !has_required_arguments(function, info->idxNum)) info->estimatedCost = 1e50;
    return SQLITE_OK;
}

static int function_open(sqlite3_vtab *table, sqlite3_vtab_cursor **base) {
    const TableFunction *function = vtab_binding(table)->entry->table;
    const int code = vtab_open_cursor(table, sizeof(FunctionCursor), base);
    if (code != SQLITE_OK) return code;
    FunctionCursor *cursor = (FunctionCursor *)*base;
    cursor->function = function;
    cursor->connection = vtab_binding(table)->connection;
    cursor->state = allocate_zeroed(function->state_size + 1);
    if (!cursor->state) {
        sqlite3_free(cursor);
        return SQLITE_NOMEM;
    }
    ((FunctionTable *)table)->unused_cursor = cursor;
    return SQLITE_OK;
}

static void finish_call(FunctionCursor *cursor) {
    if (cursor->started && cursor->function->finish) cursor->function->finish(cursor->state);
    cursor->started = false;
    cursor->rows = 0;
    cursor->first_rowid = 0;
    for (int i = 0; i < cursor->function->arguments; i++) {
        sqlite3_value_free(cursor->arguments[i]);
        cursor->arguments[i] = NULL;
    }
}

static bool has_fresh_rows(const FunctionCursor *cursor) {
    return cursor->function->is_report && cursor->started &&
           cursor->total_changes == sqlite3_total_changes(cursor->connection->db);
}

// For each outer row a correlated subquery opens a new cursor and then closes its old one, so the
// new one takes over what the old one has kept. Without this the answers are the same, but slower.
static int function_close(sqlite3_vtab_cursor *base) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    FunctionTable *table = (FunctionTable *)base->pVtab;
    FunctionCursor *heir = table->unused_cursor;
    table->unused_cursor = NULL;
    if (heir && heir != cursor && has_fresh_rows(cursor)) {
        const FunctionCursor unused = *heir;
        *heir = *cursor;
        *cursor = unused;
    }
    finish_call(cursor);
    sqlite3_free(cursor->state);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

static bool advance_stream(Call *call, FunctionCursor *cursor) {
    bool has_row = false;
    const bool succeeded = cursor->function->next(call, cursor->state, &has_row);
    cursor->rows = cursor->row + has_row;
    return succeeded;
}

// The call's arguments become copies, each in its own place.
static bool start_call(Call *call, FunctionCursor *cursor, int plan, sqlite3_value **given) {
    const TableFunction *function = cursor->function;
    finish_call(cursor);
    if (!has_required_arguments(function, plan))
        return FAIL(&call->fault, FAULT_INPUT, "an argument is missing: use %s",
                    vtab_binding(cursor->base.pVtab)->entry->usage);
    for (int i = 0; i < function->arguments; i++)
        if (plan >> i & 1 && !call_copy_argument(call, *given++, &cursor->arguments[i]))
            return false;
    if (function->is_report) cursor->total_changes = sqlite3_total_changes(cursor->connection->db);
    cursor->started = true;
    if (function->start(call, cursor->state, &cursor->rows)) return true;
    const bool has_null = args_lack_value(call, function->arguments - function->optional_arguments);
    finish_call(cursor);
    return has_null && !function->refuses_null; // NULL gives no rows
}

static bool is_same_text(sqlite3_value *a, sqlite3_value *b) {
    if (!a || !b) return a == b;
    if (sqlite3_value_type(b) != SQLITE_TEXT) return false;
    const char *text = (const char *)sqlite3_value_text(a),
               *other = (const char *)sqlite3_value_text(b);
    return text && other && strcmp(text, other) == 0;
}

static bool has_same_arguments(const FunctionCursor *cursor, int plan, sqlite3_value **given) {
    for (int i = 0; i < cursor->function->arguments; i++)
        if (!is_same_text(cursor->arguments[i], plan >> i & 1 ? *given++ : NULL)) return false;
    return true;
}

static int function_filter(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int argc,
                           sqlite3_value **argv) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    const TableFunction *function = cursor->function;
    Scan scan = {.plan = plan_text, .keys = argv};
    Call call;
    ((FunctionTable *)base->pVtab)->unused_cursor = NULL;
    for (int i = function->filter_count - 1; i >= 0; i--)
        if (plan >> (MAX_ARGUMENTS + i) & 1) scan.filters[i] = argv[--argc];
    scan.key_count = plan_text ? argc - (plan & 1) : 0;
    sqlite3_value **given = argv + scan.key_count;

    call_start(&call, cursor->connection, NULL, function->arguments, cursor->arguments);
    cursor->row = 0;
    const bool is_started = has_fresh_rows(cursor) && has_same_arguments(cursor, plan, given);
    bool succeeded = is_started || start_call(&call, cursor, plan, given);
    if (succeeded && cursor->started && function->scan)
        succeeded = function->scan(&call, cursor->state, &scan);
    if (succeeded && cursor->started && function->next) succeeded = advance_stream(&call, cursor);
    return vtab_finish(&call, base->pVtab, succeeded);
}

static int function_next(sqlite3_vtab_cursor *base) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    cursor->row++;
    if (!cursor->function->next) return SQLITE_OK;
    Call call;
    call_start(&call, cursor->connection, NULL, 0, NULL);
    return vtab_finish(&call, base->pVtab, advance_stream(&call, cursor));
}

static int function_eof(sqlite3_vtab_cursor *base) {
    const FunctionCursor *cursor = (FunctionCursor *)base;
    return cursor->row >= cursor->rows;
}

static int function_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    const TableFunction *function = cursor->function;
    if (column >= function->columns + function->arguments) {
        column -= function->arguments;
    } else if (column >= function->columns) {
        sqlite3_value *argument = cursor->arguments[column - function->columns];
        if (argument) sqlite3_result_value(context, argument);
        return SQLITE_OK;
    }
    Call call;
    call_start(&call, cursor->connection, context, 0, NULL);
    if (function->column(&call, cursor->state, cursor->row, column)) return SQLITE_OK;
    if (call.fault.kind == FAULT_LIMIT) return SQLITE_OK; // what is not proved is NULL
    return vtab_finish(&call, base->pVtab, false);
}

// OR and RIGHT JOIN recognise a row by its rowid in another scan, so where scans differ, a count of
// the rows would not do. Nor would a primary key, which could not hold a NULL player.
static int function_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    const TableFunction *function = cursor->function;
    Call call;
    call_start(&call, cursor->connection, NULL, 0, NULL);
    const bool is_hashed = cursor->first_rowid != 0;
    for (int i = 0; !is_hashed && i < function->arguments; i++)
        if (cursor->arguments[i])
            call_require(&call, hash_value(&call, cursor->arguments[i], &cursor->first_rowid));
    const int64_t row = function->number ? function->number(cursor->state) : cursor->row;
    uint64_t number = cursor->first_rowid + (function->key ? 0 : (uint64_t)row);
    for (int i = 0; function->key && i < function->key_columns; i++)
        call_require(&call, hash_value(&call, function->key(cursor->state, i), &number));
    *rowid = (sqlite3_int64)number;
    return vtab_finish(&call, base->pVtab, !call.failed);
}

const sqlite3_module *table_function_module(void) {
    static const sqlite3_module module = {
        .xConnect = function_connect,
        .xBestIndex = function_best_index,
        .xDisconnect = vtab_disconnect,
        .xOpen = function_open,
        .xClose = function_close,
        .xFilter = function_filter,
        .xNext = function_next,
        .xEof = function_eof,
        .xColumn = function_column,
        .xRowid = function_rowid,
    };
    return &module;
}
