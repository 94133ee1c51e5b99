#include "glue/table_function.h"

#include "glue/args.h"
#include "glue/vtab.h"

#include <stddef.h>

enum { MAX_ARGUMENTS = 2 };

typedef struct {
    sqlite3_vtab_cursor base;
    const RowSource *source;
    int row, rows;
    sqlite3_value *arguments[MAX_ARGUMENTS];
    int64_t state[]; // aligned as sqlite3_malloc aligns
} RowsCursor;

static int rows_connect(sqlite3 *db UNUSED, void *binding, int argc UNUSED,
                        const char *const *argv UNUSED, sqlite3_vtab **table, char **error UNUSED) {
    const RowSource *source = ((const Binding *)binding)->entry->details;
    return vtab_connect(binding, source->schema, SQLITE_VTAB_INNOCUOUS, sizeof(Table), table);
}

// The one plan takes every argument. SQLITE_CONSTRAINT asks for a join order that can supply them.
// An argument that is absent is only made dear here and refused in xFilter, because SQLite also
// asks about the parts of an OR on their own.
static int rows_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    const RowSource *source = vtab_details(table);
    int supplied[MAX_ARGUMENTS], count = 0;
    for (int argument = 0; argument < source->arguments; argument++) {
        bool mentioned = false;
        int usable = -1;
        for (int i = 0; i < info->nConstraint && usable < 0; i++) {
            const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
            if (constraint->iColumn != source->columns + argument) continue;
            mentioned |= constraint->op == SQLITE_INDEX_CONSTRAINT_EQ;
            if (vtab_is_equality(constraint)) usable = i;
        }
        if (usable >= 0) supplied[count++] = usable;
        if (usable < 0 && mentioned) return SQLITE_CONSTRAINT;
    }
    const bool complete = count == source->arguments;
    for (int i = 0; complete && i < count; i++) {
        info->aConstraintUsage[supplied[i]].argvIndex = i + 1;
        info->aConstraintUsage[supplied[i]].omit = true;
    }
    info->estimatedCost = complete ? 10 : 1e50;
    info->estimatedRows = 9;
    return SQLITE_OK;
}

static int rows_open(sqlite3_vtab *table, sqlite3_vtab_cursor **cursor) {
    const RowSource *source = vtab_details(table);
    return vtab_open_cursor(sizeof(RowsCursor) + source->state_size, cursor);
}

static int rows_close(sqlite3_vtab_cursor *base) {
    RowsCursor *cursor = (RowsCursor *)base;
    for (int i = 0; i < MAX_ARGUMENTS; i++) sqlite3_value_free(cursor->arguments[i]);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

static int rows_filter(sqlite3_vtab_cursor *base, int plan UNUSED, const char *plan_text UNUSED,
                       int argc, sqlite3_value **argv) {
    RowsCursor *cursor = (RowsCursor *)base;
    const RowSource *source = cursor->source = vtab_details(base->pVtab);
    Call call;
    vtab_call(&call, base->pVtab, NULL, argc, argv);
    cursor->row = cursor->rows = 0;
    if (argc < source->arguments)
        return vtab_finish(&call, base->pVtab,
                           FAIL(&call.fault, FAULT_INPUT, "an argument is missing: use %s",
                                vtab_binding(base->pVtab)->entry->usage));
    for (int i = 0; i < argc; i++) {
        sqlite3_value_free(cursor->arguments[i]);
        cursor->arguments[i] = sqlite3_value_dup(argv[i]);
        if (!cursor->arguments[i]) return SQLITE_NOMEM;
    }
    return vtab_finish(&call, base->pVtab,
                       source->start(&call, cursor->state, &cursor->rows) ||
                           args_lack_value(&call, argc));
}

static int rows_next(sqlite3_vtab_cursor *base) {
    ((RowsCursor *)base)->row++;
    return SQLITE_OK;
}

static int rows_eof(sqlite3_vtab_cursor *base) {
    const RowsCursor *cursor = (RowsCursor *)base;
    return cursor->row >= cursor->rows;
}

static int rows_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    RowsCursor *cursor = (RowsCursor *)base;
    if (column >= cursor->source->columns) {
        sqlite3_result_value(context, cursor->arguments[column - cursor->source->columns]);
        return SQLITE_OK;
    }
    Call call;
    vtab_call(&call, base->pVtab, context, 0, NULL);
    return vtab_finish(&call, base->pVtab,
                       cursor->source->column(&call, cursor->state, cursor->row, column) ||
                           call.fault.kind == FAULT_LIMIT);
}

const sqlite3_module *rows_module(void) {
    static const sqlite3_module module = {
        .xConnect = rows_connect,
        .xBestIndex = rows_best_index,
        .xDisconnect = vtab_disconnect,
        .xOpen = rows_open,
        .xClose = rows_close,
        .xFilter = rows_filter,
        .xNext = rows_next,
        .xEof = rows_eof,
        .xColumn = rows_column,
    };
    return &module;
}
