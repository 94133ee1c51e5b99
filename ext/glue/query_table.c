#include "glue/glue.h"

#include <stdlib.h>

// ---- The rows of a statement, copied so that they can be read again and found by their first
// column.

enum { MAX_KEPT_COLUMNS = 8 };

typedef struct {
    uint64_t hash; // of the first value
    sqlite3_value *values[MAX_KEPT_COLUMNS];
    void *figures; // NULL, or what has been worked out for the row, from sqlite3_malloc
} KeptRow;

// All zero to begin with.
typedef struct {
    KeptRow *rows; // sorted by hash
    size_t count, capacity;
} KeptRows;

// Over the type and the text.
bool hash_value(Call *call, sqlite3_value *value, uint64_t *hash) {
    const int type = sqlite3_value_type(value);
    const bool is_blob = type == SQLITE_BLOB;
    const uint8_t *bytes = is_blob ? sqlite3_value_blob(value) : sqlite3_value_text(value);
    if (!bytes && !is_blob && type != SQLITE_NULL) return FAIL_MEMORY(&call->fault);
    const int size = bytes ? sqlite3_value_bytes(value) : 0;
    *hash = fnv_add(fnv_add_byte(*hash ^ FNV_START, (uint8_t)type), bytes, (size_t)size);
    return true;
}

// sqlite3_value_numeric_type would convert the value, and in SQLite 3.53 it crashes on a copy.
static bool may_be_number(sqlite3_value *value) {
    const int type = sqlite3_value_type(value);
    if (type != SQLITE_TEXT) return type == SQLITE_INTEGER || type == SQLITE_FLOAT;
    const char *text = (const char *)sqlite3_value_text(value);
    return text && text[strspn(text, "0123456789+-.eE \t\n\v\f\r")] == 0;
}

// The same for values that SQLite may find equal: 7, 7.0, '7' and '07'.
static bool hash_key(Call *call, sqlite3_value *key, uint64_t *hash) {
    *hash = 0;
    if (!may_be_number(key)) return hash_value(call, key, hash);
    const double number = sqlite3_value_double(key);
    if (number != 0) memcpy(hash, &number, sizeof *hash); // zero has two signs
    return true;
}

static void kept_row_free(const KeptRow *row) {
    for (int i = 0; i < MAX_KEPT_COLUMNS; i++) sqlite3_value_free(row->values[i]);
    sqlite3_free(row->figures);
}

static bool kept_row_copy(Call *call, KeptRow *row, sqlite3_stmt *statement) {
    for (int i = 0; i < sqlite3_column_count(statement); i++)
        if (!call_copy_value(call, sqlite3_column_value(statement, i), &row->values[i]))
            return false;
    return true;
}

static bool keep_row(Call *call, KeptRows *kept, sqlite3_stmt *statement) {
    if (kept->count == kept->capacity) {
        const size_t capacity = 2 * kept->capacity + 16;
        KeptRow *grown = sqlite3_realloc64(kept->rows, capacity * sizeof *grown);
        if (!grown) return FAIL_MEMORY(&call->fault);
        *kept = (KeptRows){grown, kept->count, capacity};
    }
    KeptRow *row = &kept->rows[kept->count++];
    *row = (KeptRow){0};
    if (!kept_row_copy(call, row, statement)) return false;
    return hash_key(call, row->values[0], &row->hash);
}

static int compare_hashes(const void *first, const void *second) {
    const uint64_t a = ((const KeptRow *)first)->hash, b = ((const KeptRow *)second)->hash;
    return (a > b) - (a < b);
}

static bool kept_rows_fill(Call *call, KeptRows *kept, sqlite3_stmt *statement) {
    for (;;) {
        bool has_row;
        if (!statement_step(call, statement, &has_row)) return false;
        if (!has_row) break;
        if (!keep_row(call, kept, statement)) return false;
    }
    if (kept->count) qsort(kept->rows, kept->count, sizeof *kept->rows, compare_hashes);
    return true;
}

static void kept_rows_free(KeptRows *kept) {
    for (size_t i = 0; i < kept->count; i++) kept_row_free(&kept->rows[i]);
    sqlite3_free(kept->rows);
    *kept = (KeptRows){0};
}

// The range of rows whose first value may equal `value`, as text or as a number.
static bool kept_rows_find(Call *call, const KeptRows *kept, sqlite3_value *value, size_t *first,
                           size_t *end) {
    uint64_t hash;
    if (!hash_key(call, value, &hash)) return false;
    for (*first = 0, *end = kept->count; *first < *end;) {
        const size_t middle = (*first + *end) / 2;
        if (kept->rows[middle].hash < hash)
            *first = middle + 1;
        else
            *end = middle;
    }
    while (*end < kept->count && kept->rows[*end].hash == hash) ++*end;
    return true;
}

// ---- A plan's number is the set of filters, a bit each, whose values are xFilter's last
// arguments. With HAS_IDS the ids of the chosen games come after them. Its text, in a table by
// game, is that of key_plan.h. SQLite checks every row again, so a filter only has to keep the rows
// that match.

enum { HAS_IDS = 1 << MAX_FILTERS };

// A summary that is scanned again is in a join or a correlated subquery. It is then kept.
typedef struct {
    sqlite3_value *ids; // of the chosen games, or NULL
    uint64_t ids_hash;
    bool scanned, filled;
    KeptRows kept;
    int total_changes; // of the connection, when it was filled
} Rescans;

typedef struct {
    sqlite3_vtab_cursor base;
    sqlite3_stmt *statement; // NULL where there is no store
    const char *plan;        // that `statement` was prepared for
    bool has_row;
    void *figures; // of the statement's row

    Rescans rescans;
    size_t row, end; // among the kept rows
} QueryCursor;

typedef struct {
    VirtualTable base;
    QueryCursor *unused_cursor; // opened, and not yet filtered
} ReportTable;

static int query_connect(sqlite3 *db UNUSED, void *binding, int argc UNUSED,
                         const char *const *argv UNUSED, sqlite3_vtab **table,
                         char **error UNUSED) {
    const QueryTable *report = ((const Binding *)binding)->entry->details;
    return vtab_connect(binding, report->schema, SQLITE_VTAB_INNOCUOUS, sizeof(ReportTable), table);
}

static int find_filter_constraint(sqlite3_index_info *info, const Filter *filter) {
    for (int i = 0; i < info->nConstraint; i++)
        if (info->aConstraint[i].iColumn == filter->column && vtab_is_binary_equality(info, i))
            return i;
    return -1;
}

// SQLite also asks about the parts of an OR alone. Such a plan lacks the ids, so it is made dear.
static int plan_ids(const QueryTable *report, sqlite3_index_info *info, int arguments) {
    enum { COST_OF_READING_IDS = 10000 };
    bool mentioned;
    const int constraint = vtab_find_argument(info, report->ids_column, &mentioned);
    if (constraint < 0) {
        if (info->colUsed >> report->ids_column & 1) info->estimatedCost = 1e50;
        return mentioned ? SQLITE_CONSTRAINT : SQLITE_OK;
    }
    info->aConstraintUsage[constraint].argvIndex = arguments + 1;
    info->aConstraintUsage[constraint].omit = true;
    info->idxNum |= HAS_IDS;
    info->estimatedCost += COST_OF_READING_IDS;
    return SQLITE_OK;
}

static int query_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    enum { ROWS_PER_GAME = 2, SUMMARY_ROWS = 5000, ROWS_PER_KEY = 4 };
    const QueryTable *report = vtab_details(table);
    int arguments = 0;
    if (report->is_by_game) {
        const int code = key_plan_choose(info, "game", ROWS_PER_GAME, &arguments);
        if (code != SQLITE_OK) return code;
    }
    for (int filter = 0; filter < MAX_FILTERS && report->filters[filter].name; filter++) {
        const int constraint = find_filter_constraint(info, &report->filters[filter]);
        if (constraint < 0) continue;
        info->aConstraintUsage[constraint].argvIndex = ++arguments;
        info->idxNum |= 1 << filter;
    }
    if (!report->is_by_game) info->estimatedRows = info->idxNum & 1 ? ROWS_PER_KEY : SUMMARY_ROWS;
    // A filter still reads every game, so it is only a little cheaper.
    info->estimatedCost = (double)info->estimatedRows * (info->idxNum ? 5 : 10);
    return report->ids_column ? plan_ids(report, info, arguments) : SQLITE_OK;
}

static int query_open(sqlite3_vtab *table, sqlite3_vtab_cursor **cursor) {
    const int code = vtab_open_cursor(table, sizeof(QueryCursor), cursor);
    ((ReportTable *)table)->unused_cursor = (QueryCursor *)*cursor;
    return code;
}

static void forget_scans(Rescans *rescans) {
    kept_rows_free(&rescans->kept);
    sqlite3_value_free(rescans->ids);
    *rescans = (Rescans){0};
}

// For each outer row a correlated subquery opens a new cursor and then closes its old one, so the
// new one takes over what the old one has kept. Without this the answers are the same, but slower.
static int query_close(sqlite3_vtab_cursor *base) {
    QueryCursor *cursor = (QueryCursor *)base;
    ReportTable *table = (ReportTable *)base->pVtab;
    QueryCursor *heir = table->unused_cursor;
    table->unused_cursor = NULL;
    if (heir && heir != cursor)
        heir->rescans = cursor->rescans;
    else
        forget_scans(&cursor->rescans);
    sqlite3_free(cursor->figures);
    statement_close(table->base.binding->connection, cursor->statement);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

static bool prepare_report(Call *call, const QueryCursor *cursor, const char *plan,
                           sqlite3_stmt **statement) {
    const QueryTable *report = vtab_details(cursor->base.pVtab);
    const char *games = report->ids_column ? choice_clause(cursor->rescans.ids) : "";
    *statement = NULL;
    if (report->find_tables && !report->find_tables(call)) return !call->failed;
    return statement_prepare_format(call, statement, "%s%s SELECT * FROM (%s) %s", games,
                                    report->more_tables ? report->more_tables(call) : "",
                                    report->query, plan ? plan : "");
}

// `values` has a value or NULL for each filter.
static bool bind_filters(Call *call, const QueryTable *report, sqlite3_stmt *statement,
                         sqlite3_value *const *values) {
    for (int i = 0; i < MAX_FILTERS; i++) {
        if (!values[i]) continue;
        const char *name = report->filters[i].name;
        const int value = statement_parameter(statement, ":%s", name);
        const int flag = statement_parameter(statement, ":by_%s", name);
        if (!call_check(call, sqlite3_bind_value(statement, value, values[i]))) return false;
        if (!call_check(call, sqlite3_bind_int(statement, flag, 1))) return false;
    }
    return true;
}

static bool restart_query(Call *call, QueryCursor *cursor, const char *plan) {
    if (cursor->statement && cursor->plan == plan) {
        statement_rewind(cursor->statement);
        if (!call_check(call, sqlite3_clear_bindings(cursor->statement))) return false;
    } else {
        statement_close(call->connection, cursor->statement);
        cursor->plan = plan;
        if (!prepare_report(call, cursor, plan, &cursor->statement)) return false;
    }
    return cursor->statement ? choice_bind(call, cursor->statement, cursor->rescans.ids) : true;
}

// Other games make it another report, so nothing of the earlier scans holds.
static bool choose_games(Call *call, QueryCursor *cursor, sqlite3_value *ids) {
    Rescans *rescans = &cursor->rescans;
    if (choice_is_same(rescans->ids, ids)) return true;
    if (!ids || !rescans->ids) {
        statement_close(call->connection, cursor->statement);
        cursor->statement = NULL;
    }
    forget_scans(rescans);
    if (!ids) return true;
    return choice_check(call, ids) && call_copy_value(call, ids, &rescans->ids) &&
           hash_value(call, ids, &rescans->ids_hash);
}

static bool advance_query(Call *call, QueryCursor *cursor) {
    sqlite3_free(cursor->figures);
    cursor->figures = NULL;
    return statement_step(call, cursor->statement, &cursor->has_row);
}

static bool run_query(Call *call, QueryCursor *cursor, const char *plan, int key_arguments,
                      sqlite3_value *const *filters) {
    cursor->has_row = false;
    if (!restart_query(call, cursor, plan)) return false;
    if (!cursor->statement) return true;
    if (!key_plan_bind(call, cursor->statement, key_arguments)) return false;
    if (!bind_filters(call, vtab_details(cursor->base.pVtab), cursor->statement, filters))
        return false;
    return advance_query(call, cursor);
}

static bool replay_query(Call *call, QueryCursor *cursor, sqlite3_value *key) {
    Rescans *rescans = &cursor->rescans;
    const int total_changes = sqlite3_total_changes(call->connection->db);
    if (!rescans->filled || rescans->total_changes != total_changes) {
        kept_rows_free(&rescans->kept);
        rescans->filled = false;
        if (!restart_query(call, cursor, NULL)) return false;
        if (cursor->statement && !kept_rows_fill(call, &rescans->kept, cursor->statement))
            return false;
        rescans->filled = true;
        rescans->total_changes = total_changes;
    }
    cursor->row = 0;
    cursor->end = rescans->kept.count;
    return key ? kept_rows_find(call, &rescans->kept, key, &cursor->row, &cursor->end) : true;
}

static int query_filter(sqlite3_vtab_cursor *base, int filter_set, const char *plan, int argc,
                        sqlite3_value **argv) {
    QueryCursor *cursor = (QueryCursor *)base;
    const QueryTable *report = vtab_details(base->pVtab);
    ((ReportTable *)base->pVtab)->unused_cursor = NULL;
    sqlite3_value *ids = filter_set & HAS_IDS ? argv[--argc] : NULL;
    sqlite3_value *filters[MAX_FILTERS] = {0};
    for (int i = MAX_FILTERS - 1; i >= 0; i--)
        if (filter_set >> i & 1) filters[i] = argv[--argc];

    Call call;
    vtab_call(&call, base->pVtab, NULL, argc, argv);
    if (!choose_games(&call, cursor, ids)) return vtab_finish(&call, base->pVtab, false);
    if (cursor->rescans.scanned)
        return vtab_finish(&call, base->pVtab, replay_query(&call, cursor, filters[0]));
    cursor->rescans.scanned = !report->is_by_game;

    // Out here the number 7 may equal the player '7' or '07'. Inside the query it would not.
    for (int i = 0; i < MAX_FILTERS; i++) {
        const int type = filters[i] ? sqlite3_value_type(filters[i]) : SQLITE_NULL;
        if (type == SQLITE_INTEGER || type == SQLITE_FLOAT) filters[i] = NULL;
    }
    return vtab_finish(&call, base->pVtab, run_query(&call, cursor, plan, argc, filters));
}

static int query_next(sqlite3_vtab_cursor *base) {
    QueryCursor *cursor = (QueryCursor *)base;
    if (cursor->rescans.filled) {
        cursor->row++;
        return SQLITE_OK;
    }
    Call call;
    vtab_call(&call, base->pVtab, NULL, 0, NULL);
    return vtab_finish(&call, base->pVtab, advance_query(&call, cursor));
}

static int query_eof(sqlite3_vtab_cursor *base) {
    const QueryCursor *cursor = (QueryCursor *)base;
    return cursor->rescans.filled ? cursor->row >= cursor->end : !cursor->has_row;
}

static sqlite3_value *query_value(QueryCursor *cursor, int column) {
    if (cursor->rescans.filled) return cursor->rescans.kept.rows[cursor->row].values[column];
    return sqlite3_column_value(cursor->statement, column);
}

static bool return_figure(Call *call, QueryCursor *cursor, int column) {
    const QueryTable *report = vtab_details(cursor->base.pVtab);
    void **figures =
        cursor->rescans.filled ? &cursor->rescans.kept.rows[cursor->row].figures : &cursor->figures;
    if (!*figures) *figures = allocate_zeroed(report->figures_size);
    if (!*figures) return FAIL_MEMORY(&call->fault);
    return report->figure(call, query_value(cursor, report->key_columns), *figures, column);
}

// NULL would let SQLite drop every row, if it ever ran a plan without the ids and compared them.
static int return_ids(QueryCursor *cursor, sqlite3_context *context) {
    Call call;
    vtab_call(&call, cursor->base.pVtab, context, 0, NULL);
    if (cursor->rescans.ids) {
        sqlite3_result_value(context, cursor->rescans.ids);
        return SQLITE_OK;
    }
    fault_write(&call.fault, FAULT_INPUT, "this scan was given no ids of games");
    return vtab_finish(&call, cursor->base.pVtab, false);
}

static int query_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    QueryCursor *cursor = (QueryCursor *)base;
    const QueryTable *report = vtab_details(base->pVtab);
    if (report->ids_column && column == report->ids_column) return return_ids(cursor, context);
    if (report->figure && column >= report->key_columns) {
        Call call;
        vtab_call(&call, base->pVtab, context, 0, NULL);
        return vtab_finish(&call, base->pVtab, return_figure(&call, cursor, column));
    }
    sqlite3_result_value(context, query_value(cursor, column));
    return SQLITE_OK;
}

// OR and RIGHT JOIN recognise a row by its rowid in another scan, so a row count would not do.
// Nor would a primary key, which could not hold a NULL player. So it is a hash of the key columns.
static int query_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    const QueryTable *report = vtab_details(base->pVtab);
    Call call;
    vtab_call(&call, base->pVtab, NULL, 0, NULL);
    uint64_t hash = ((QueryCursor *)base)->rescans.ids_hash;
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
