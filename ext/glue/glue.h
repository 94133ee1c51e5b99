// ext/glue is what any extension needs around SQLite's C interface: results and errors (call.c),
// arguments (args.c), running SQL (db.c), and virtual tables (vtab.c, table_function.c and
// report_table.c).
//
// A Call is one call from SQL. Every function and column is `bool f(Call *)`. It returns false with
// the fault filled in, and the code that called it adds the function's name and raises the error.
#ifndef TTT_GLUE_H
#define TTT_GLUE_H

#include "play/play.h"

#include <sqlite3ext.h>

// ---- What ttt keeps for one database connection. Nothing is shared between connections.

// Extensions are opened RTLD_GLOBAL, so a visible sqlite3_api would be shared with all the others.
#pragma GCC visibility push(hidden)
SQLITE_EXTENSION_INIT3
#pragma GCC visibility pop

enum { MAX_KEPT_STATEMENTS = 32 };

// The files of one game that the current transaction has imported as a batch.
typedef struct {
    Arena arena;
    KeySet copies; // an int for each game
    sqlite3_int64 first_log;
} ImportBatch;

typedef struct {
    sqlite3 *db;
    Callbacks callbacks;
    Engine *engine;
    int depth;        // how many of our own statements are running inside one another
    int bots_running; // while ttt_audit runs a user's query, which may only read
    uint32_t polls;   // how often a search has asked whether to stop

    // See db_query. An empty place is NULL.
    sqlite3_stmt *kept_statements[MAX_KEPT_STATEMENTS];
    int statement_keepers;
    ImportBatch batch;

    // Of ttt_config, and the dice that it started.
    bool has_seed;
    int64_t seed;
    uint64_t dice;

    // See running_sql.c.
    struct {
        Arena arena;
        Span start;
        bool says_or_fail;
    } last_write;

    // SQLite reuses an id after a rollback, so the seed is part of a game's identity.
    struct {
        bool chosen;
        sqlite3_int64 id, seed;
    } current;
} Connection;

// False if there is no memory.
bool connection_open(Connection *connection, sqlite3 *db);
void connection_close(Connection *connection);

// ---- A call, and its result or its error.

typedef struct {
    Connection *connection;
    sqlite3_context *context;
    int argc;
    sqlite3_value **argv;
    int code;    // an error code from SQLite, which overrides the fault's kind
    bool failed; // so no more SQL is run
    Fault fault;
} Call;

// Leaves the fault's long message alone: this runs once for every row.
static inline void call_start(Call *call, Connection *connection, sqlite3_context *context,
                              int argc, sqlite3_value **argv) {
    call->connection = connection;
    call->context = context;
    call->argc = argc;
    call->argv = argv;
    call->code = SQLITE_OK;
    call->failed = false;
}

static inline Engine *call_engine(const Call *call) { return call->connection->engine; }

// Turns a return code from SQLite into a fault, unless there is one already.
bool call_check(Call *call, int code);

// Remembers the failure of a step that has filled in the fault.
static inline bool call_require(Call *call, bool succeeded) {
    call->failed |= !succeeded;
    return succeeded;
}

// The same for a fault that it writes, unless there is one already. It is false.
#define CALL_FAIL(call, ...)                                                                       \
    call_require(call, !(call)->failed && FAIL(&(call)->fault, __VA_ARGS__))
static inline Arena call_arena(const Call *call) {
    return (Arena){.callbacks = &call->connection->callbacks};
}
// Whether nothing has failed, the arena included.
static inline bool call_check_memory(Call *call, const Arena *arena) {
    return call_check(call, arena->failed ? SQLITE_NOMEM : SQLITE_OK) && !call->failed;
}

// Free it with sqlite3_free.
void *allocate_zeroed(size_t size);

// Free the copy with sqlite3_value_free.
bool call_copy_value(Call *call, const sqlite3_value *value, sqlite3_value **copy);

// The same for a copy that will be read as an argument. A number gets its text now, because a copy
// that runs out of memory while it is converted turns into NULL.
bool call_copy_argument(Call *call, const sqlite3_value *value, sqlite3_value **copy);

// Raise the fault as "name: cause", from a function or from a virtual table.
void call_raise(const Call *call, const char *name);
int call_raise_in_table(const Call *call, const char *name, sqlite3_vtab *table);

// These return true, so that a function can end with one. NULL text gives NULL.
bool return_word(Call *call, const char *constant);
bool return_text(Call *call, const char *text);
bool return_span(Call *call, Span text);
bool return_real(Call *call, double number);
bool return_integer(Call *call, sqlite3_int64 number);
bool return_value(Call *call, sqlite3_value *value); // which may be NULL
bool return_cell_name(Call *call, Cell cell);
bool return_board(Call *call, const Board *board);
bool return_game(Call *call, const Game *game);

// Text of any length: start a printer, print to it, and finish it, which may run out of memory.
Printer printer_start(void);
void print_span(const Printer *printer, Span text);            // far quicker than a format
bool printer_finish(Call *call, Printer printer, char **text); // free it with sqlite3_free
// These finish it too. The first returns the text only if the work that printed it has succeeded.
bool return_printed_if(Call *call, Printer printer, bool succeeded);
static inline bool return_printed(Call *call, Printer printer) {
    return return_printed_if(call, printer, true);
}
bool return_json(Call *call, Printer printer);

// Says that the text just returned is JSON, so that json_object and the like do not quote it.
bool return_as_json(Call *call);

// For text that was finished before a write: returns it if the write succeeded, or else frees it.
bool return_allocated_if(Call *call, char *text, bool succeeded);

// ---- Arguments, by their position, as the core's types.
//
// Each fails on NULL, which the caller turns into a NULL result. For an optional argument, set the
// default and read it only if arg_given says so.

bool arg_given(const Call *call, int index);

// Whether any of the first `count` is NULL.
bool args_lack_value(const Call *call, int count);

bool arg_text(Call *call, int index, Span *text);
bool arg_text_or_empty(Call *call, int index, Span *text); // NULL is ""
bool arg_integer(Call *call, int index, const char *what, int64_t *number);
bool arg_side(Call *call, int index, Side *side);
bool arg_ending(Call *call, int index, Ending *ending); // the side that resigned, or 'draw'
bool arg_rules(Call *call, int index, Rules *rules);
bool arg_cell(Call *call, int index, Rules rules, Cell *cell);
bool arg_move(Call *call, int index, const Board *board, Cell *cell); // a cell to play in
bool arg_board(Call *call, int index, Board *board);
bool arg_game(Call *call, int index, Game *game);
bool arg_strategy(Call *call, int index, Strategy *strategy);

// Three optional arguments from `index` on: the strategies of X and O, and a seed.
bool args_players(Call *call, int index, Players *players);

// NULL where it is not given.
bool arg_numbering(Call *call, int index, const Numbering **numbering);

// Whether the fault lies in the argument, as opposed to a lack of memory.
bool call_has_bad_input(const Call *call);

// For the _error functions: NULL if reading succeeded, else why not.
bool return_cause(Call *call, bool succeeded);

// ---- Our own SQL, run on the user's connection.
//
// The Call remembers the first failure, as a sqlite3_str does. After it these functions do nothing
// and give no rows, so a series of them is checked once, at its end:
//
//     sqlite3_stmt *rows = db_query(call, "SELECT ... WHERE id = ?1", VALUES(as_integer(id)));
//     while (db_next(call, rows)) ...
//     return db_close(call, rows);
//
// A statement that is still prepared makes sqlite3_close fail. So statements are kept for reuse
// only during an import, or a transaction that ttt_cells or ttt_sheet takes part in. SQLite tells
// those tables when it ends, even if the connection is closed in the middle of it.

// Text is not copied, so it must outlast the statement's steps. No text binds NULL. A printer is
// finished by being bound.
typedef struct {
    enum {
        PARAMETERS_END,
        PARAMETER_INTEGER,
        PARAMETER_TRUTH,
        PARAMETER_TEXT,
        PARAMETER_VALUE,
        PARAMETER_PRINTED
    } kind;
    union {
        sqlite3_int64 number;
        Span text;
        const sqlite3_value *value;
        Printer printed;
    };
} Parameter;

#define VALUES(...) ((const Parameter[]){__VA_ARGS__, {0}})

static inline Parameter as_integer(int64_t number) {
    return (Parameter){PARAMETER_INTEGER, .number = number};
}
static inline Parameter as_truth(bool truth) {
    return (Parameter){PARAMETER_TRUTH, .number = truth};
}
static inline Parameter as_printed(Printer out) {
    return (Parameter){PARAMETER_PRINTED, .printed = out};
}
static inline Parameter as_span(Span text) { return (Parameter){PARAMETER_TEXT, .text = text}; }
static inline Parameter as_text(const char *text) { return as_span(span_or_none(text)); }
static inline Parameter as_value(const sqlite3_value *value) {
    return (Parameter){PARAMETER_VALUE, .value = value};
}

// Prints a piece of JSON, with the next of the values for each ? and with " for each '. A comma at
// its start is left out where JSON takes none.
void print_json(const Printer *out, const char *pattern, const Parameter *values);

// The values, which may be NULL, go to ?1, ?2 and so on.
sqlite3_stmt *db_query(Call *call, const char *sql, const Parameter *values);

// For joining pieces of our own SQL. A user's text is always bound.
sqlite3_stmt *db_query_format(Call *call, const char *format, ...) PRINTF_LIKE(2);

// These take a NULL statement as one with no rows. Binding starts the statement again.
void db_bind(Call *call, sqlite3_stmt *statement, const Parameter *values);
void db_bind_name(Call *call, sqlite3_stmt *statement, const char *name, Parameter value);
bool db_next(Call *call, sqlite3_stmt *statement);
bool db_close(Call *call, sqlite3_stmt *statement);               // whether nothing has failed
void db_release(Connection *connection, sqlite3_stmt *statement); // the same outside a call

// Binds the values after the first `bound` parameters, and returns how many that makes.
int db_bind_next(Call *call, sqlite3_stmt *statement, int bound, const Parameter *values);
// Runs and closes a statement, and says whether it has written a row.
bool db_write(Call *call, sqlite3_stmt *statement);

// A column of the current row, followed by a NUL. NULL has no text.
Span db_text(Call *call, sqlite3_stmt *statement, int column);

bool db_run(Call *call, const char *sql, const Parameter *values);
bool db_run_script(Call *call, const char *script);

// The first column of the first row, or 0.
sqlite3_int64 db_integer(Call *call, const char *sql, const Parameter *values);

// Runs each column of the query's first row as a statement. Returns whether there was a row.
bool db_run_generated(Call *call, const char *query, const Parameter *values);

// Runs `work` in a transaction, or in a savepoint if the user has one open. SQLite allows neither
// while a statement that writes is running. A trial is rolled back, and locks only if it writes.
typedef enum { TRANSACTION_WRITE, TRANSACTION_TRIAL } TransactionKind;
bool db_transaction(Call *call, TransactionKind kind, bool (*work)(Call *call, void *context),
                    void *context);

// Statements are kept from the first start until each start has had its stop.
void db_start_keeping(Connection *connection);
void db_stop_keeping(Connection *connection);

// ---- What the user's running statement says. SQLite tells an extension neither a trigger's
// conflict mode nor the schema that was written before one of our tables, so these read the
// statement's text. They do not see into the user's triggers.

// The text of a running statement that writes, or NULL if there is none.
const char *running_write(sqlite3 *db);

// Whether a statement is an INSERT OR FAIL or an UPDATE OR FAIL.
bool sql_says_or_fail(Connection *connection, const char *sql);

// Whether text starts as a SELECT does, and whether it has only comments and semicolons.
bool sql_starts_query(const char *sql);
bool sql_is_blank(const char *sql);

// SQLite takes club.ttt_cells for main's table. This fails if a running statement has such a name.
bool check_not_attached(Call *call, const char *table);

// ---- One SQL function or table, as a row of ext/catalog.c.

typedef bool SqlFunction(Call *call);

// The argument counts from `least` to `most`, as a set of bits.
#define TAKES(least, most) ((2U << (most)) - (1U << (least)))

// PURE functions may stand in indexes, CHECKs, views and triggers. DIRECT ones act on the
// connection, so a database file must not be able to call them.
enum { PURE = SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, DIRECT = SQLITE_DIRECTONLY };

// SQLITE_RESULT_SUBTYPE, which SQLite wants from 3.45 on and ignores before.
enum { RETURNS_JSON = 0x1000000 };

typedef struct {
    const char *topic, *name, *usage, *summary, *example;
    struct {
        SqlFunction *run; // for an aggregate, once for each row
        uint16_t arities;
        uint8_t required; // a NULL among this many leading arguments gives NULL
        int flags;
        SqlFunction *finish; // of an aggregate
    } function;
    const struct TableFunction *table;
    const struct ReportTable *report;
    const struct MoveRows *moves; // for a table in which an UPDATE is a move
} Entry;

// It ends with an entry that has no name.
const Entry *catalog_entries(void);

// What SQLite hands back to every function and module.
typedef struct {
    const Entry *entry;
    Connection *connection;
} Binding;

// ---- What all of ttt's virtual tables share. They are eponymous: each exists on load under the
// name of its module, and since xCreate is NULL none can be put into a schema.

// A module's own table and cursor structs start with these.
typedef struct {
    sqlite3_vtab base;
    const Binding *binding;
} VirtualTable;

// `trust` is SQLITE_VTAB_INNOCUOUS or SQLITE_VTAB_DIRECTONLY. `size` bytes are zeroed.
int vtab_connect(const Binding *binding, const char *schema, int trust, size_t size,
                 sqlite3_vtab **table);
int vtab_disconnect(sqlite3_vtab *table);

// Refuses a statement that names the table as part of an attached file.
int vtab_open_cursor(sqlite3_vtab *table, size_t size, sqlite3_vtab_cursor **cursor);

static inline const Binding *vtab_binding(const sqlite3_vtab *table) {
    return ((const VirtualTable *)table)->binding;
}

static inline void vtab_call(Call *call, const sqlite3_vtab *table, sqlite3_context *context,
                             int argc, sqlite3_value **argv) {
    call_start(call, vtab_binding(table)->connection, context, argc, argv);
}

// SQLITE_OK, or the call's fault raised in the table's name.
static inline int vtab_finish(const Call *call, sqlite3_vtab *table, bool succeeded) {
    return succeeded ? SQLITE_OK
                     : call_raise_in_table(call, vtab_binding(table)->entry->name, table);
}

// Takes the comparisons on column 0, which is a game's id, and an ORDER BY that starts with it. The
// plan's text is SQL for the query behind the table, such as "WHERE 1 AND id > :key1 ORDER BY id",
// where `id` is that column's name. Its parameters are xFilter's first arguments, which it counts.
int plan_by_game_id(sqlite3_index_info *info, const char *id, int rows_per_game, int *arguments);
void bind_game_ids(Call *call, sqlite3_stmt *statement, int count, sqlite3_value **values);

// The constraint that supplies an argument's value, or -1. `mentioned` says if there is one at all.
int vtab_find_argument(const sqlite3_index_info *info, int column, bool *mentioned);

typedef struct {
    int column;
    int comparison; // such as SQLITE_INDEX_CONSTRAINT_GT, or 0 for an equality
} Filter;

// The constraint that the filter describes and that compares text byte by byte, or -1. An IN does
// not count, because SQLite reports neither the collation nor the affinity that its subquery brings
// along.
int vtab_find_filter(sqlite3_index_info *info, Filter filter);

// Folds a value into a hash that starts at 0.
bool hash_value(Call *call, sqlite3_value *value, uint64_t *hash);

// ---- The module behind a table-valued function. Each one states only its columns, how many
// rows its arguments give, and how to fill a column.

enum { MAX_ARGUMENTS = 7 };
#define HUGE_COST 1e50 // of a plan that SQLite should take only if it has no other

typedef struct TableFunction {
    // The arguments are hidden columns after the others. When SQLite runs an OR, it must not take
    // rows from two calls for one. So either they are in the key of a WITHOUT ROWID table, or, if
    // some may be NULL, the table has the module's rowid: a hash of them, plus the row.
    // Hidden columns of results come after the arguments, and `column` numbers them without those.
    const char *schema;
    int columns;
    struct {
        int least, most;
    } arguments;           // those that are left out are NULL
    bool is_slow_to_start; // so that a join calls it once, if it can
    // Then no view or trigger may call it. NULL is refused, as no rows would pass for no faults.
    bool runs_bots;

    // The state starts as zeros. `finish`, if there is one, follows every start, even one that
    // fails.
    size_t state_size;
    bool (*start)(Call *call, void *state, int *rows);
    bool (*column)(Call *call, void *state, int row, int column); // FAULT_LIMIT gives NULL
    void (*finish)(void *state);

    // For rows that cannot be counted beforehand. It is called before each row, and `start`'s count
    // is not used.
    bool (*next)(Call *call, void *state, bool *has_row);
} TableFunction;

extern const sqlite3_module TABLE_FUNCTION_MODULE;

typedef struct {
    sqlite3_vtab_cursor base;
    const TableFunction *function;
    Connection *connection;
    int row, rows;
    bool started;
    sqlite3_value *arguments[MAX_ARGUMENTS]; // NULL where one is left out
    uint64_t arguments_hash;                 // 0 until it is needed
    int total_changes;                       // of the connection, when a report started
    int64_t *state;
} FunctionCursor;

typedef struct {
    VirtualTable base;
    FunctionCursor *unused_cursor; // opened, and not yet filtered; only reports read it
} FunctionTable;

// The steps of that module, on which the next one builds. A plan's number has a bit for each
// argument that is given, and `count` is how many values xFilter gets so far.
int function_connect(sqlite3 *db, void *binding, int argc, const char *const *argv,
                     sqlite3_vtab **table, char **error);
int function_plan(const TableFunction *function, sqlite3_index_info *info, int *count);
int function_open(sqlite3_vtab *table, sqlite3_vtab_cursor **base);
bool function_start(Call *call, FunctionCursor *cursor, int plan, sqlite3_value **given);
bool function_fetch_row(Call *call, FunctionCursor *cursor);
int function_close(sqlite3_vtab_cursor *base);
int function_next(sqlite3_vtab_cursor *base);
int function_eof(sqlite3_vtab_cursor *base);
int function_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column);
int function_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid);

// ---- The module behind the reports, which are too costly to start for each row of a join. A
// report is started once for its arguments, for as long as nothing is written, and is told what
// each pass over its rows asks for.

enum { MAX_FILTERS = 6 };

// What a statement asks of a report. SQLite checks each row again, so a report may ignore it.
typedef struct {
    sqlite3_value *filters[MAX_FILTERS]; // the value that each filter's column must have, or NULL
    const char *plan;                    // that of plan_by_game_id, or NULL, and its values
    int key_count;
    sqlite3_value **keys;
} Scan;

typedef struct ReportTable {
    TableFunction table;
    bool is_endless; // so its rows cannot be kept, and each pass starts it again
    bool is_by_game; // its first column is `game`
    int filter_count;
    Filter filters[MAX_FILTERS]; // the comparisons that are passed on
    bool (*scan)(Call *call, void *state, const Scan *scan);
    int key_columns; // where the rows depend on the scan, so many leading columns tell them apart
    sqlite3_value *(*key)(const void *state, int column);
    int64_t (*number)(const void *state); // or else this does
} ReportTable;

extern const sqlite3_module REPORT_TABLE_MODULE;

#endif
