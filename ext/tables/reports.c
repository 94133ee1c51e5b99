// The reports whose rows come from a query in sql/reports/. As views they would have to be written
// into the user's file, or into TEMP, where a ROLLBACK removes them.
//
//     SELECT * FROM ttt_scoreboard ORDER BY wins DESC;
#include "embedded.h"
#include "tables/tables.h"

#include <stdlib.h>

enum { MAX_KEPT_COLUMNS = 8, MAX_LOOKUPS = 3 };

typedef struct {
    uint64_t hash; // of the first value
    sqlite3_value *values[MAX_KEPT_COLUMNS];
} KeptRow;

typedef struct {
    Arena arena;
    Connection *connection;
    const char *query;
    const sqlite3_value *ids, *rules;
    sqlite3_stmt *statement; // NULL where there is no store
    const char *plan;        // that `statement` was prepared for

    sqlite3_stmt *lookups[MAX_LOOKUPS]; // one for each hidden column, prepared at its first use

    // A report that is scanned again is in a join or a correlated subquery. Its rows are then kept,
    // sorted by their hashes, unless its games' ids find them.
    bool was_scanned, is_kept;
    Buffer kept;
    const KeptRow *row, *next_row, *end;
} Report;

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

static int compare_hashes(const void *first, const void *second) {
    const uint64_t a = ((const KeptRow *)first)->hash, b = ((const KeptRow *)second)->hash;
    return (a > b) - (a < b);
}

// The query reads the games from chosen_games, and their openings from details.
static void restart_query(Call *call, Report *report, const char *plan) {
    static const char frame[] =
        "WITH chosen_games AS NOT MATERIALIZED (SELECT * FROM %s),"
        " details AS NOT MATERIALIZED (SELECT * FROM %s) SELECT * FROM (%s) %s";
    if (!report->statement || report->plan != plan) {
        db_close(call, report->statement);
        report->statement = NULL;
        report->plan = plan;
        if (report->query != SQL_REPORTS_POSITIONS && !schema_exists(call)) return;
        report->statement =
            db_query_format(call, frame, chosen_games(report->ids), store_details_table(call),
                            report->query, plan ? plan : "");
    }
    db_bind(call, report->statement, NULL);
    if (report->statement) call_check(call, sqlite3_clear_bindings(report->statement));
    db_bind_name(call, report->statement, ":ids", as_value(report->ids));
    db_bind_name(call, report->statement, ":rules", as_value(report->rules));
}

static void keep_rows(Call *call, Report *report) {
    restart_query(call, report, NULL);
    while (db_next(call, report->statement)) {
        KeptRow *row = (KeptRow *)buffer_reserve(&report->kept, sizeof *row);
        if (!row) break;
        *row = (KeptRow){0};
        report->kept.size += sizeof *row;
        for (int i = 0; i < sqlite3_column_count(report->statement); i++)
            call_require(call, call_copy_value(call, sqlite3_column_value(report->statement, i),
                                               &row->values[i]));
        if (!call->failed) call_require(call, hash_key(call, row->values[0], &row->hash));
    }
    call_check_memory(call, &report->arena);
    if (report->kept.size > 0)
        qsort(report->kept.bytes, report->kept.size / sizeof(KeptRow), sizeof(KeptRow),
              compare_hashes);
    report->is_kept = true;
}

// The rows whose first value may equal the key, as text or as a number, or all for no key.
static bool find_kept_rows(Call *call, Report *report, sqlite3_value *key) {
    const KeptRow *rows = (const KeptRow *)report->kept.bytes;
    const size_t count = report->kept.size / sizeof *rows;
    KeptRow sought;
    report->next_row = report->end = rows;
    if (count == 0 || call->failed) return !call->failed;
    if (!key) {
        report->end = rows + count;
        return true;
    }
    if (!hash_key(call, key, &sought.hash)) return false;
    report->next_row = report->end = bsearch(&sought, rows, count, sizeof *rows, compare_hashes);
    while (report->end && report->next_row > rows && report->next_row[-1].hash == sought.hash)
        report->next_row--;
    while (report->end && report->end < rows + count && report->end->hash == sought.hash)
        report->end++;
    return true;
}

// The query gets a filter's value as :filter1, and a :has_filter1 that is not NULL.
static bool report_scan(Call *call, void *state, const Scan *scan) {
    static const char *const names[][2] = {{":filter1", ":has_filter1"},
                                           {":filter2", ":has_filter2"}};
    Report *report = state;
    if (report->was_scanned && !report->is_kept) keep_rows(call, report);
    if (report->is_kept) return find_kept_rows(call, report, scan->filters[0]);
    report->was_scanned = !scan->plan;
    restart_query(call, report, scan->plan);
    bind_game_ids(call, report->statement, scan->key_count, scan->keys);
    for (int i = 0; i < COUNT(names); i++) {
        // Out here the number 7 may equal the player '7' or '07'. Inside the query it would not.
        const int type = scan->filters[i] ? sqlite3_value_type(scan->filters[i]) : SQLITE_INTEGER;
        if (type == SQLITE_INTEGER || type == SQLITE_FLOAT) continue;
        db_bind_name(call, report->statement, names[i][0], as_value(scan->filters[i]));
        db_bind_name(call, report->statement, names[i][1], as_integer(1));
    }
    return !call->failed;
}

static bool report_next(Call *call, void *state, bool *has_row) {
    Report *report = state;
    *has_row = report->is_kept ? report->next_row != report->end : db_next(call, report->statement);
    if (*has_row && report->is_kept) report->row = report->next_row++;
    return !call->failed;
}

static sqlite3_value *report_value(const void *state, int column) {
    const Report *report = state;
    return report->is_kept ? report->row->values[column]
                           : sqlite3_column_value(report->statement, column);
}

static bool report_column(Call *call, void *state, int row UNUSED, int column) {
    return return_value(call, report_value(state, column));
}

static void report_finish(void *state) {
    Report *report = state;
    const KeptRow *rows = (const KeptRow *)report->kept.bytes;
    for (size_t row = 0; row < report->kept.size / sizeof *rows; row++)
        for (int i = 0; i < MAX_KEPT_COLUMNS; i++) sqlite3_value_free(rows[row].values[i]);
    arena_free(&report->arena);
    db_release(report->connection, report->statement);
    for (int i = 0; i < MAX_LOOKUPS; i++) db_release(report->connection, report->lookups[i]);
}

static bool start_report(Call *call, Report *report, const char *query) {
    sqlite3_value *ids = call->argc > 0 ? call->argv[0] : NULL;
    sqlite3_value *rules = call->argc > 1 ? call->argv[1] : NULL;
    *report = (Report){call_arena(call), call->connection, query, ids, .rules = rules};
    report->kept.arena = &report->arena;
    return validate_game_ids(call, ids) && (!rules || arg_rules(call, 1, &(Rules){0}));
}

#define ROWS_FROM_A_QUERY                                                                          \
    .table.state_size = sizeof(Report), .table.next = report_next, .table.finish = report_finish,  \
    .scan = report_scan, .key = report_value

static bool scoreboard_start(Call *call, void *state, int *rows UNUSED) {
    return start_report(call, state, SQL_REPORTS_SCOREBOARD);
}

const ReportTable SCOREBOARD_TABLE = {
    .table.schema = "CREATE TABLE x(player TEXT, strategy TEXT, games INTEGER, wins INTEGER,"
                    " draws INTEGER, losses INTEGER, unfinished INTEGER, arg_games HIDDEN,"
                    " rules HIDDEN)",
    .table.columns = 7,
    .table.arguments = {0, 2},
    .table.start = scoreboard_start,
    .table.column = report_column,
    .filter_count = 2,
    .filters = {{0, 0}, {1, 0}},
    .key_columns = 2,
    ROWS_FROM_A_QUERY,
};

static bool mistakes_start(Call *call, void *state, int *rows UNUSED) {
    return start_report(call, state, SQL_REPORTS_MISTAKES);
}

// The hidden columns can take a long search, so they are no part of the query.
static bool mistakes_column(Call *call, void *state, int row, int column) {
    enum { MISTAKE_GAME, MISTAKE_PLY, FIRST_HIDDEN = 8 };
    static const char *const hidden[MAX_LOOKUPS] = {"depth", "theme", "direction"};
    if (column < FIRST_HIDDEN) return report_column(call, state, row, column);
    Report *report = state;
    sqlite3_stmt **move = &report->lookups[column - FIRST_HIDDEN];
    if (!*move)
        *move = db_query_format(call,
                                "SELECT r.%s FROM main.ttt_games AS g, ttt_review(g.moves) AS r"
                                " WHERE g.id = ?1 AND ply = ?2",
                                hidden[column - FIRST_HIDDEN]);
    db_bind(call, *move,
            VALUES(as_value(report_value(state, MISTAKE_GAME)),
                   as_value(report_value(state, MISTAKE_PLY))));
    if (db_next(call, *move)) return_value(call, sqlite3_column_value(*move, 0));
    (void)sqlite3_reset(*move); // the step has reported any error
    return !call->failed;
}

const ReportTable MISTAKES_TABLE = {
    .table.schema =
        "CREATE TABLE x(game INTEGER, ply INTEGER, player TEXT, strategy TEXT, board TEXT,"
        " name TEXT COLLATE NOCASE, best_name TEXT COLLATE NOCASE, verdict TEXT,"
        " arg_games HIDDEN, depth INTEGER HIDDEN, theme TEXT HIDDEN, direction TEXT HIDDEN)",
    .table.columns = 8,
    .table.arguments = {0, 1},
    .table.start = mistakes_start,
    .table.column = mistakes_column,
    .is_by_game = true,
    .filter_count = 2,
    .filters = {{2, 0}, {3, 0}},
    .key_columns = 2,
    ROWS_FROM_A_QUERY,
};

static bool explorer_start(Call *call, void *state, int *rows UNUSED) {
    return start_report(call, state, SQL_REPORTS_EXPLORER);
}

const ReportTable EXPLORER_TABLE = {
    .table.schema =
        "CREATE TABLE x(board TEXT, mover TEXT COLLATE NOCASE, name TEXT COLLATE NOCASE,"
        " outcome TEXT, games INTEGER, x_wins INTEGER, o_wins INTEGER, draws INTEGER,"
        " arg_games HIDDEN)",
    .table.columns = 8,
    .table.arguments = {0, 1},
    .table.start = explorer_start,
    .table.column = report_column,
    .filter_count = 1,
    .key_columns = 3,
    ROWS_FROM_A_QUERY,
};

static bool positions_start(Call *call, void *state, int *rows UNUSED) {
    return start_report(call, state, SQL_REPORTS_POSITIONS);
}

const ReportTable POSITIONS_TABLE = {
    .table.schema =
        "CREATE TABLE x(board TEXT, turn TEXT, winner TEXT, outcome TEXT, distance INTEGER,"
        " best_cell INTEGER)",
    .table.columns = 6,
    .table.start = positions_start,
    .table.column = report_column,
    .filter_count = 1,
    .key_columns = 1,
    ROWS_FROM_A_QUERY,
};
