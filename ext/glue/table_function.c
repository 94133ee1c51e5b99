// A plan's number is the set of arguments, a bit each, whose values xFilter gets.
#include "glue/glue.h"

enum { MAX_ARGUMENTS = 5 };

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
    const TableFunction *function = ((const Binding *)binding)->entry->details;
    const int trust = function->is_direct ? SQLITE_VTAB_DIRECTONLY : SQLITE_VTAB_INNOCUOUS;
    return vtab_connect(binding, function->schema, trust, sizeof(FunctionTable), table);
}

static bool has_required_arguments(const TableFunction *function, int plan) {
    const int required = (1 << (function->arguments - function->optional_arguments)) - 1;
    return (plan & required) == required;
}

// SQLITE_CONSTRAINT asks for a join order that can supply the arguments. One that is absent is only
// made dear here and refused in xFilter, because SQLite also asks about the parts of an OR alone.
static int function_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    const TableFunction *function = vtab_details(table);
    int count = 0;
    for (int argument = 0; argument < function->arguments; argument++) {
        bool mentioned;
        const int constraint = vtab_find_argument(info, function->columns + argument, &mentioned);
        if (constraint < 0 && mentioned) return SQLITE_CONSTRAINT;
        if (constraint < 0) continue;
        info->aConstraintUsage[constraint].argvIndex = ++count;
        info->aConstraintUsage[constraint].omit = true;
        info->idxNum |= 1 << argument;
    }
    info->estimatedRows = function->is_slow_to_start ? 1000 : 9;
    info->estimatedCost = function->is_slow_to_start ? 1e6 : 10;
    if (!has_required_arguments(function, info->idxNum)) info->estimatedCost = 1e50;
    return SQLITE_OK;
}

static int function_open(sqlite3_vtab *table, sqlite3_vtab_cursor **base) {
    const TableFunction *function = vtab_details(table);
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
    return cursor->function->is_report && cursor->rows > 0 &&
           cursor->total_changes == sqlite3_total_changes(cursor->connection->db);
}

// As in query_table.c, the next cursor of a correlated subquery takes over this one's rows.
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
static bool start_call(Call *call, FunctionCursor *cursor, int plan) {
    const TableFunction *function = cursor->function;
    for (int i = 0, given = 0; i < function->arguments; i++)
        if (plan >> i & 1 && !call_copy_argument(call, call->argv[given++], &cursor->arguments[i]))
            return false;
    call->argc = function->arguments;
    call->argv = cursor->arguments;
    if (function->is_report) cursor->total_changes = sqlite3_total_changes(cursor->connection->db);
    cursor->started = true;
    if (function->start(call, cursor->state, &cursor->rows))
        return function->next ? advance_stream(call, cursor) : true;
    cursor->rows = 0;
    if (function->refuses_null) return false;
    return args_lack_value(call, function->arguments -
                                     function->optional_arguments); // NULL gives no rows
}

static int function_filter(sqlite3_vtab_cursor *base, int plan, const char *plan_text UNUSED,
                           int argc, sqlite3_value **argv) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    ((FunctionTable *)base->pVtab)->unused_cursor = NULL;
    cursor->row = 0;
    if (has_fresh_rows(cursor) && choice_is_same(cursor->arguments[0], argc ? argv[0] : NULL))
        return SQLITE_OK;
    finish_call(cursor);

    Call call;
    call_start(&call, cursor->connection, NULL, argc, argv);
    if (has_required_arguments(cursor->function, plan))
        return vtab_finish(&call, base->pVtab, start_call(&call, cursor, plan));
    fault_write(&call.fault, FAULT_INPUT, "an argument is missing: use %s",
                vtab_binding(base->pVtab)->entry->usage);
    return vtab_finish(&call, base->pVtab, false);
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

static int function_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    Call call;
    call_start(&call, cursor->connection, NULL, 0, NULL);
    const bool is_hashed = cursor->first_rowid != 0;
    for (int i = 0; !is_hashed && i < cursor->function->arguments; i++)
        if (cursor->arguments[i] && !hash_value(&call, cursor->arguments[i], &cursor->first_rowid))
            return vtab_finish(&call, base->pVtab, false);
    const uint64_t number = cursor->first_rowid + (uint64_t)cursor->row;
    *rowid = (sqlite3_int64)number;
    return SQLITE_OK;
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
