// The module behind a plain table-valued function, such as ttt_legal_moves. It follows SQLite's
// series.c: the arguments are hidden columns, and a plan says which of them a statement gives.
#include "glue/glue.h"

static const TableFunction *function_of(const Binding *binding) {
    return binding->entry->report ? &binding->entry->report->table : binding->entry->table;
}

int function_connect(sqlite3 *db UNUSED, void *binding, int argc UNUSED,
                     const char *const *argv UNUSED, sqlite3_vtab **table, char **error UNUSED) {
    const TableFunction *function = function_of(binding);
    const int trust = function->runs_bots ? SQLITE_VTAB_DIRECTONLY : SQLITE_VTAB_INNOCUOUS;
    return vtab_connect(binding, function->schema, trust, sizeof(FunctionTable), table);
}

static bool has_required_arguments(const TableFunction *function, int plan) {
    const int required = (1 << function->arguments.least) - 1;
    return (plan & required) == required;
}

// SQLITE_CONSTRAINT asks for a join order that can supply the arguments. SQLite also asks about the
// parts of an OR alone, so a plan that lacks one is not refused before xFilter. Here it only gets a
// huge cost.
int function_plan(const TableFunction *function, sqlite3_index_info *info, int *count) {
    for (int argument = 0; argument < function->arguments.most; argument++) {
        bool mentioned;
        const int constraint = vtab_find_argument(info, function->columns + argument, &mentioned);
        if (constraint < 0 && mentioned) return SQLITE_CONSTRAINT;
        if (constraint < 0) continue;
        info->aConstraintUsage[constraint].argvIndex = ++*count;
        info->aConstraintUsage[constraint].omit = true;
        info->idxNum |= 1 << argument;
    }
    if (!has_required_arguments(function, info->idxNum)) info->estimatedCost = HUGE_COST;
    return SQLITE_OK;
}

static int function_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    enum { SLOW_ROWS = 1000, QUICK_ROWS = 9 };
    const TableFunction *function = vtab_binding(table)->entry->table;
    info->estimatedRows = function->is_slow_to_start ? SLOW_ROWS : QUICK_ROWS;
    info->estimatedCost = function->is_slow_to_start ? 1e6 : 10;
    return function_plan(function, info, &(int){0});
}

int function_open(sqlite3_vtab *table, sqlite3_vtab_cursor **base) {
    const int code = vtab_open_cursor(table, sizeof(FunctionCursor), base);
    if (code != SQLITE_OK) return code;
    FunctionCursor *cursor = (FunctionCursor *)*base;
    cursor->function = function_of(vtab_binding(table));
    cursor->connection = vtab_binding(table)->connection;
    cursor->state = allocate_zeroed(cursor->function->state_size + 1);
    ((FunctionTable *)table)->unused_cursor = cursor->state ? cursor : NULL;
    if (cursor->state) return SQLITE_OK;
    sqlite3_free(cursor);
    return SQLITE_NOMEM;
}

static void finish_call(FunctionCursor *cursor) {
    if (cursor->started && cursor->function->finish) cursor->function->finish(cursor->state);
    cursor->started = false;
    cursor->rows = 0;
    cursor->arguments_hash = 0;
    for (int i = 0; i < cursor->function->arguments.most; i++) {
        sqlite3_value_free(cursor->arguments[i]);
        cursor->arguments[i] = NULL;
    }
}

int function_close(sqlite3_vtab_cursor *base) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    ((FunctionTable *)base->pVtab)->unused_cursor = NULL;
    finish_call(cursor);
    sqlite3_free(cursor->state);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

bool function_fetch_row(Call *call, FunctionCursor *cursor) {
    bool has_row = false;
    if (!cursor->started || !cursor->function->next) return true;
    const bool succeeded = cursor->function->next(call, cursor->state, &has_row);
    cursor->rows = cursor->row + has_row;
    return succeeded;
}

// The call's arguments become copies, each in its own place.
bool function_start(Call *call, FunctionCursor *cursor, int plan, sqlite3_value **given) {
    const TableFunction *function = cursor->function;
    finish_call(cursor);
    if (!has_required_arguments(function, plan))
        return FAIL_INPUT(&call->fault, "an argument is missing: use %s",
                          vtab_binding(cursor->base.pVtab)->entry->usage);
    for (int i = 0; i < function->arguments.most; i++)
        if (plan >> i & 1 && !call_copy_argument(call, *given++, &cursor->arguments[i]))
            return false;
    cursor->started = true;
    if (function->start(call, cursor->state, &cursor->rows)) return true;
    const bool has_null = args_lack_value(call, function->arguments.least);
    finish_call(cursor);
    return has_null && !function->runs_bots; // NULL gives no rows
}

static int function_filter(sqlite3_vtab_cursor *base, int plan, const char *plan_text UNUSED,
                           int argc UNUSED, sqlite3_value **argv) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    Call call;
    call_start(&call, cursor->connection, NULL, cursor->function->arguments.most,
               cursor->arguments);
    cursor->row = 0;
    return vtab_finish(&call, base->pVtab,
                       function_start(&call, cursor, plan, argv) &&
                           function_fetch_row(&call, cursor));
}

int function_next(sqlite3_vtab_cursor *base) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    cursor->row++;
    if (!cursor->function->next) return SQLITE_OK;
    Call call;
    call_start(&call, cursor->connection, NULL, 0, NULL);
    return vtab_finish(&call, base->pVtab, function_fetch_row(&call, cursor));
}

int function_eof(sqlite3_vtab_cursor *base) {
    const FunctionCursor *cursor = (FunctionCursor *)base;
    return cursor->row >= cursor->rows;
}

int function_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    const TableFunction *function = cursor->function;
    if (column >= function->columns + function->arguments.most) {
        column -= function->arguments.most;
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
int function_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    const ReportTable *report = vtab_binding(base->pVtab)->entry->report;
    Call call;
    call_start(&call, cursor->connection, NULL, 0, NULL);
    const bool is_hashed = cursor->arguments_hash != 0;
    for (int i = 0; !is_hashed && i < cursor->function->arguments.most; i++)
        if (cursor->arguments[i])
            call_require(&call, hash_value(&call, cursor->arguments[i], &cursor->arguments_hash));
    uint64_t number = cursor->arguments_hash;
    if (report && report->key)
        for (int i = 0; i < report->key_columns; i++)
            call_require(&call, hash_value(&call, report->key(cursor->state, i), &number));
    else
        number +=
            (uint64_t)(report && report->number ? report->number(cursor->state) : cursor->row);
    *rowid = (sqlite3_int64)number;
    return vtab_finish(&call, base->pVtab, !call.failed);
}

const sqlite3_module TABLE_FUNCTION_MODULE = {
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
