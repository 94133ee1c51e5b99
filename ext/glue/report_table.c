// The module behind the reports, such as ttt_mistakes. It adds filters and kept rows to
// table_function.c.
//
// A plan's number has a bit for each argument, and then for each filter, whose value xFilter gets.
// Before those come the values of its text, which is that of plan_by_game_id.
#include "glue/glue.h"

static const ReportTable *report_of(const sqlite3_vtab *table) {
    return vtab_binding(table)->entry->report;
}

static int report_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
    enum { ROWS_PER_GAME = 2, FILTERED_ROWS = 4, USUAL_ROWS = 1000 };
    const ReportTable *report = report_of(table);
    int count = 0;
    info->estimatedRows = USUAL_ROWS;
    info->estimatedCost = 1e6;
    if (report->is_by_game && plan_by_game_id(info, "game", ROWS_PER_GAME, &count) != SQLITE_OK)
        return SQLITE_NOMEM;
    const int code = function_plan(&report->table, info, &count);
    if (code != SQLITE_OK) return code;
    for (int filter = 0; filter < report->filter_count; filter++) {
        const int constraint = vtab_find_filter(info, report->filters[filter]);
        if (constraint < 0) continue;
        info->aConstraintUsage[constraint].argvIndex = ++count;
        info->idxNum |= 1 << (MAX_ARGUMENTS + filter);
        // A report by game still reads every game. Any other report looks the value up in its kept
        // rows.
        const bool is_looked_up = filter == 0 && !report->is_endless && !report->is_by_game;
        if (is_looked_up) info->estimatedRows = FILTERED_ROWS;
        info->estimatedCost = is_looked_up ? 5 * FILTERED_ROWS : info->estimatedCost / 2;
    }
    const uint64_t used_arguments =
        info->colUsed >> report->table.columns & ((1U << report->table.arguments.most) - 1);
    if (!report->is_endless && used_arguments & ~(uint64_t)info->idxNum)
        info->estimatedCost = HUGE_COST;
    return SQLITE_OK;
}

static bool has_fresh_rows(const FunctionCursor *cursor) {
    return !report_of(cursor->base.pVtab)->is_endless && cursor->started &&
           cursor->total_changes == sqlite3_total_changes(cursor->connection->db);
}

// For each outer row a correlated subquery opens a new cursor and then closes its old one, so the
// new one takes over what the old one has kept. Without this the answers are the same, but slower.
static int report_close(sqlite3_vtab_cursor *base) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    FunctionCursor *heir = ((FunctionTable *)base->pVtab)->unused_cursor;
    if (heir && heir != cursor && has_fresh_rows(cursor)) {
        const FunctionCursor unused = *heir;
        *heir = *cursor;
        *cursor = unused;
    }
    return function_close(base);
}

static bool is_same_text(sqlite3_value *a, sqlite3_value *b) {
    if (!a || !b) return a == b;
    if (sqlite3_value_type(b) != SQLITE_TEXT) return false;
    const char *text = (const char *)sqlite3_value_text(a),
               *other = (const char *)sqlite3_value_text(b);
    return text && other && strcmp(text, other) == 0;
}

static bool has_same_arguments(const FunctionCursor *cursor, int plan, sqlite3_value **given) {
    for (int i = 0; i < cursor->function->arguments.most; i++)
        if (!is_same_text(cursor->arguments[i], plan >> i & 1 ? *given++ : NULL)) return false;
    return true;
}

static int report_filter(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int argc,
                         sqlite3_value **argv) {
    FunctionCursor *cursor = (FunctionCursor *)base;
    const ReportTable *report = report_of(base->pVtab);
    Scan scan = {.plan = plan_text, .keys = argv};
    Call call;
    ((FunctionTable *)base->pVtab)->unused_cursor = NULL;
    for (int i = report->filter_count - 1; i >= 0; i--)
        if (plan >> (MAX_ARGUMENTS + i) & 1) scan.filters[i] = argv[--argc];
    scan.key_count = plan_text ? argc - (plan & 1) : 0;
    sqlite3_value **given = argv + scan.key_count;

    call_start(&call, cursor->connection, NULL, report->table.arguments.most, cursor->arguments);
    cursor->row = 0;
    const bool is_started = has_fresh_rows(cursor) && has_same_arguments(cursor, plan, given);
    cursor->total_changes = sqlite3_total_changes(cursor->connection->db);
    bool succeeded = is_started || function_start(&call, cursor, plan, given);
    if (succeeded && cursor->started && report->scan)
        succeeded = report->scan(&call, cursor->state, &scan);
    return vtab_finish(&call, base->pVtab, succeeded && function_fetch_row(&call, cursor));
}

const sqlite3_module REPORT_TABLE_MODULE = {
    .xConnect = function_connect,
    .xBestIndex = report_best_index,
    .xDisconnect = vtab_disconnect,
    .xOpen = function_open,
    .xClose = report_close,
    .xFilter = report_filter,
    .xNext = function_next,
    .xEof = function_eof,
    .xColumn = function_column,
    .xRowid = function_rowid,
};
