#include "glue/table_function.h"

#include "glue/args.h"
#include "glue/vtab.h"

#include <stddef.h>

enum { MAX_ARGUMENTS = 2 };

typedef struct {
    sqlite3_vtab_cursor base;
    const TableFunction *function;
    int row, rows;
    sqlite3_value *arguments[MAX_ARGUMENTS];
    int64_t state[]; // aligned as sqlite3_malloc aligns
} FunctionCursor;

static int function_connect(sqlite3 *db UNUSED, void *binding, int argc UNUSED,
                            const char *const *argv UNUSED, sqlite3_vtab **table,
                            char **error UNUSED) {
    const TableFunction *function = ((const Binding *)binding)->entry->details;
    return vtab_connect(binding, function->schema, SQLITE_VTAB_INNOCUOUS, sizeof(Table), table);
}

// The one plan takes every argument. SQLITE_CONSTRAINT asks for a join order that can supply them.
// An argument that is absent is only made dear here and refused in xFilter, because SQLite also
// asks about the parts of an OR on their own.
static int function_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    const TableFunction *function = vtab_details(table);
    int supplied[MAX_ARGUMENTS], count = 0;
    for (int argument = 0; argument < function->arguments; argument++) {
        bool mentioned = false;
        int usable = -1;
        for (int i = 0; i < info->nConstraint && usable < 0; i++) {
            const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
            if (constraint->iColumn != function->columns + argument) continue;
            mentioned |= constraint->op == SQLITE_INDEX_CONSTRAINT_EQ;
            if (vtab_is_equality(constraint)) usable = i;
        }
        if (usable >= 0) supplied[count++] = usable;
        if (usable < 0 && mentioned) return SQLITE_CONSTRAINT;
    }
    const bool complete = count == function->arguments;
    for (int i = 0; complete && i < count; i++) {
        info->aConstraintUsage[supplied[i]].argvIndex = i + 1;
        info->aConstraintUsage[supplied[i]].omit = true;
    }
    info->estimatedCost = complete ? 10 : 1e50;
    info->estimatedRows = 9;
    return SQLITE_OK;
}

static int function_open(sqlite3_vtab *table, sqlite3_vtab_cursor **cursor) {
    const TableFunction *function = vtab_details(table);
    return vtab_open_cursor(sizeof(FunctionCursor) + function->state_size, cursor);
}

static int function_close(sqlite3_vtab_cursor *base) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    for (int i = 0; i < MAX_ARGUMENTS; i++) sqlite3_value_free(cursor->arguments[i]);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

static int function_filter(sqlite3_vtab_cursor *base, int plan UNUSED, const char *plan_text UNUSED,
                           int argc, sqlite3_value **argv) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    const TableFunction *function = cursor->function = vtab_details(base->pVtab);
    Call call;
    vtab_call(&call, base->pVtab, NULL, argc, argv);
    cursor->row = cursor->rows = 0;
    if (argc < function->arguments)
        return vtab_finish(&call, base->pVtab,
                           FAIL(&call.fault, FAULT_INPUT, "an argument is missing: use %s",
                                vtab_binding(base->pVtab)->entry->usage));
    for (int i = 0; i < argc; i++) {
        sqlite3_value_free(cursor->arguments[i]);
        cursor->arguments[i] = sqlite3_value_dup(argv[i]);
        if (!cursor->arguments[i]) return SQLITE_NOMEM;
    }
    if (function->start(&call, cursor->state, &cursor->rows)) return SQLITE_OK;
    if (args_lack_value(&call, argc)) return SQLITE_OK; // NULL gives no rows
    return vtab_finish(&call, base->pVtab, false);
}

static int function_next(sqlite3_vtab_cursor *base) {
    ((FunctionCursor *)base)->row++;
    return SQLITE_OK;
}

static int function_eof(sqlite3_vtab_cursor *base) {
    const FunctionCursor *cursor = (FunctionCursor *)base;
    return cursor->row >= cursor->rows;
}

static int function_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    if (column >= cursor->function->columns) {
        sqlite3_result_value(context, cursor->arguments[column - cursor->function->columns]);
        return SQLITE_OK;
    }
    Call call;
    vtab_call(&call, base->pVtab, context, 0, NULL);
    if (cursor->function->column(&call, cursor->state, cursor->row, column)) return SQLITE_OK;
    if (call.fault.kind == FAULT_LIMIT) return SQLITE_OK; // what is not proved is NULL
    return vtab_finish(&call, base->pVtab, false);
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
    };
    return &module;
}
