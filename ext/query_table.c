// A plan is the set of filters, a bit each, whose values xFilter gets. SQLite checks every row
// again, so a filter only has to keep the rows that match.
#include "query_table.h"

#include "kept_rows.h"
#include "schema.h"
#include "statement.h"
#include "vtab.h"

typedef struct {
    sqlite3_vtab_cursor base;
    sqlite3_stmt *statement; // NULL where there is no store
    unsigned prepared_filters;
    bool has_row;

    // A summary that is scanned again is the inner loop of a join. It is then kept, not run again.
    bool scanned, replaying;
    KeptRows kept;
    size_t row, end;
} QueryCursor;

static int query_connect(sqlite3 *db UNUSED, void *binding, int argc UNUSED,
                         const char *const *argv UNUSED, sqlite3_vtab **table,
                         char **error UNUSED) {
    const QueryTable *report = ((const Binding *)binding)->entry->details;
    return vtab_connect(binding, report->schema, SQLITE_VTAB_INNOCUOUS, sizeof(Table), table);
}

static int query_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    const QueryTable *report = vtab_details(table);
    int arguments = 0;
    for (int filter = 0; filter < MAX_FILTERS && report->filters[filter].name; filter++)
        for (int i = 0; i < info->nConstraint; i++)
            if (info->aConstraint[i].iColumn == report->filters[filter].column &&
                vtab_is_equality(&info->aConstraint[i]) &&
                sqlite3_stricmp(sqlite3_vtab_collation(info, i), "BINARY") == 0) {
                info->aConstraintUsage[i].argvIndex = ++arguments;
                info->idxNum |= 1 << filter;
                break;
            }
    info->estimatedRows = info->idxNum & 1 ? 4 : report->is_summary ? 5000 : 1000000;
    info->estimatedCost = (double)info->estimatedRows * (arguments ? 5 : 10);
    return SQLITE_OK;
}

static int query_open(sqlite3_vtab *table UNUSED, sqlite3_vtab_cursor **cursor) {
    return vtab_open_cursor(sizeof(QueryCursor), cursor);
}

static int query_close(sqlite3_vtab_cursor *base) {
    QueryCursor *cursor = (QueryCursor *)base;
    statement_close(cursor->statement);
    kept_rows_free(&cursor->kept);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

static bool prepare_query(Call *call, QueryCursor *cursor, unsigned filters) {
    const QueryTable *report = vtab_details(cursor->base.pVtab);
    if (cursor->statement && cursor->prepared_filters == filters) {
        statement_rewind(cursor->statement);
        return true;
    }
    statement_close(cursor->statement);
    cursor->statement = NULL;
    cursor->prepared_filters = filters;
    bool exists = true;
    if (!report->needs_no_store && !schema_check(call, &exists)) return false;
    if (!exists) return true;

    const Printer out = printer_start();
    print_to(&out, "SELECT * FROM (%s) WHERE 1", report->query);
    for (int i = 0; i < MAX_FILTERS; i++)
        if (filters >> i & 1) print_to(&out, " AND %s IS ?%d", report->filters[i].name, i + 1);
    char *sql;
    const bool prepared =
        printer_finish(call, out, &sql) && statement_prepare(call, sql, &cursor->statement);
    sqlite3_free(sql);
    return prepared;
}

static bool advance_query(Call *call, QueryCursor *cursor) {
    cursor->has_row = false;
    return !cursor->statement || statement_step(call, cursor->statement, &cursor->has_row);
}

static bool run_query(Call *call, QueryCursor *cursor, unsigned filters,
                      sqlite3_value *const *values) {
    if (!prepare_query(call, cursor, filters)) return false;
    for (int i = 0; cursor->statement && i < MAX_FILTERS; i++)
        if (filters >> i & 1 &&
            !call_check(call, sqlite3_bind_value(cursor->statement, i + 1, values[i])))
            return false;
    return advance_query(call, cursor);
}

static bool replay_query(Call *call, QueryCursor *cursor, sqlite3_value *key) {
    if (!cursor->replaying &&
        (!prepare_query(call, cursor, 0) ||
         (cursor->statement && !kept_rows_fill(call, &cursor->kept, cursor->statement))))
        return false;
    cursor->replaying = true;
    cursor->row = 0;
    cursor->end = cursor->kept.count;
    return !key || kept_rows_find(call, &cursor->kept, key, &cursor->row, &cursor->end);
}

static int query_filter(sqlite3_vtab_cursor *base, int plan, const char *plan_text UNUSED,
                        int argc UNUSED, sqlite3_value **argv) {
    QueryCursor *cursor = (QueryCursor *)base;
    const QueryTable *report = vtab_details(base->pVtab);
    sqlite3_value *values[MAX_FILTERS] = {0};
    unsigned filters = 0;
    for (int i = 0; i < MAX_FILTERS; i++) {
        if (!(plan >> i & 1)) continue;
        sqlite3_value *value = *argv++;
        // Out here the player '7' equals the number 7. Inside the query it would not.
        const int type = sqlite3_value_type(value);
        if (report->filters[i].is_text && (type == SQLITE_INTEGER || type == SQLITE_FLOAT))
            continue;
        values[i] = value;
        filters |= 1U << i;
    }
    Call call;
    vtab_call(&call, base->pVtab, NULL, 0, NULL);
    const bool again = cursor->scanned && report->is_summary;
    cursor->scanned = true;
    return vtab_finish(&call, base->pVtab,
                       again ? replay_query(&call, cursor, values[0])
                             : run_query(&call, cursor, filters, values));
}

static int query_next(sqlite3_vtab_cursor *base) {
    QueryCursor *cursor = (QueryCursor *)base;
    Call call;
    vtab_call(&call, base->pVtab, NULL, 0, NULL);
    cursor->row++;
    return vtab_finish(&call, base->pVtab, cursor->replaying || advance_query(&call, cursor));
}

static int query_eof(sqlite3_vtab_cursor *base) {
    const QueryCursor *cursor = (QueryCursor *)base;
    return cursor->replaying ? cursor->row >= cursor->end : !cursor->has_row;
}

static sqlite3_value *query_value(const QueryCursor *cursor, int column) {
    return cursor->replaying ? cursor->kept.rows[cursor->row].values[column]
                             : sqlite3_column_value(cursor->statement, column);
}

static int query_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    sqlite3_result_value(context, query_value((QueryCursor *)base, column));
    return SQLITE_OK;
}

// OR and RIGHT JOIN recognise a row by its rowid in another scan, so a row count would not do.
// Nor would a primary key, which could not hold a NULL player.
static int query_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    const QueryTable *report = vtab_details(base->pVtab);
    Call call;
    vtab_call(&call, base->pVtab, NULL, 0, NULL);
    uint64_t hash = 0;
    bool hashed = true;
    for (int i = 0; hashed && i < report->key_columns; i++)
        hashed = hash_value(&call, query_value((QueryCursor *)base, i), &hash);
    *rowid = (sqlite3_int64)hash;
    return vtab_finish(&call, base->pVtab, hashed);
}

const sqlite3_module *query_table_module(void) {
    static const sqlite3_module module = {
        .xConnect = query_connect,
        .xBestIndex = query_best_index,
        .xDisconnect = vtab_disconnect,
        .xOpen = query_open,
        .xClose = query_close,
        .xFilter = query_filter,
        .xNext = query_next,
        .xEof = query_eof,
        .xColumn = query_column,
        .xRowid = query_rowid,
    };
    return &module;
}
