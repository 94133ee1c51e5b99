// A connection's state, and the results and errors that a call gives to SQLite.
#include "glue/glue.h"

static void *reallocate_in_sqlite(void *memory, size_t size) {
    return sqlite3_realloc64(memory, size);
}
static void release_in_sqlite(void *memory) { sqlite3_free(memory); }

// Runs a statement, because that is what sqlite3_interrupt and a progress handler can stop.
//
// A handler is called once a single statement has run a number of instructions that the program
// chose. So the statement skips rows, as many as follow the marks on a ruler: 1 2 1 4 1 2 1 8.
// Most polls are brief, and a handler is still called about as often as its interval suggests.
static bool is_interrupted(void *context) {
    enum { SHORTEST_COUNT = 256, LONGEST_MARK = 4096 };
    Connection *connection = context;
    const uint32_t polls = ++connection->polls | LONGEST_MARK;
    const uint32_t mark = polls & -polls; // the lowest bit that is set
    char sql[128];
    sqlite3_snprintf(sizeof sql, sql,
                     "SELECT 1 FROM ttt_help, ttt_help, ttt_help, ttt_help LIMIT 1 OFFSET %u",
                     SHORTEST_COUNT * mark);
    return sqlite3_exec(connection->db, sql, NULL, NULL, NULL) == SQLITE_INTERRUPT;
}

bool connection_open(Connection *connection, sqlite3 *db) {
    const Callbacks callbacks = {reallocate_in_sqlite, release_in_sqlite, is_interrupted,
                                 connection};
    *connection = (Connection){.db = db, .callbacks = callbacks, .engine = engine_open(callbacks)};
    connection->last_write.arena.callbacks = connection->batch.arena.callbacks =
        &connection->callbacks;
    connection->batch.copies = key_set_start(&connection->batch.arena, sizeof(int));
    return connection->engine != NULL;
}

void connection_close(Connection *connection) {
    engine_close(connection->engine);
    arena_free(&connection->last_write.arena);
    arena_free(&connection->batch.arena);
}

bool call_check(Call *call, int code) {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return true;
    if (call->failed) return false;
    call->failed = true;
    sqlite3 *db = call->connection->db;
    const bool explained = (sqlite3_errcode(db) & 0xFF) == (code & 0xFF);
    call->code = code;
    return FAIL_INPUT(&call->fault, "%s", explained ? sqlite3_errmsg(db) : sqlite3_errstr(code));
}

void *allocate_zeroed(size_t size) {
    void *memory = sqlite3_malloc64(size);
    return memory ? memset(memory, 0, size) : NULL;
}

bool call_copy_value(Call *call, const sqlite3_value *value, sqlite3_value **copy) {
    *copy = sqlite3_value_dup(value);
    return *copy ? true : FAIL_MEMORY(&call->fault);
}

bool call_copy_argument(Call *call, const sqlite3_value *value, sqlite3_value **copy) {
    if (!call_copy_value(call, value, copy)) return false;
    const int type = sqlite3_value_type(*copy);
    if (type == SQLITE_NULL || type == SQLITE_BLOB || sqlite3_value_text(*copy)) return true;
    return FAIL_MEMORY(&call->fault);
}

static int call_code(const Call *call) {
    static const int codes[] = {
        [FAULT_INPUT] = SQLITE_ERROR,         [FAULT_RULE] = SQLITE_CONSTRAINT,
        [FAULT_LIMIT] = SQLITE_ERROR,         [FAULT_MEMORY] = SQLITE_NOMEM,
        [FAULT_INTERRUPT] = SQLITE_INTERRUPT,
    };
    return call->code ? call->code : codes[call->fault.kind];
}

// NULL where memory ran out, before or now.
static char *call_message(const Call *call, const char *name) {
    if (call_code(call) == SQLITE_NOMEM) return NULL;
    const char *cause = call->fault.message;
    const size_t length = strlen(name);
    // An inner call may have named it already.
    const bool named = strncmp(cause, name, length) == 0 && cause[length] == ':';
    return named ? sqlite3_mprintf("%s", cause) : sqlite3_mprintf("%s: %s", name, cause);
}

void call_raise(const Call *call, const char *name) {
    char *message = call_message(call, name);
    if (!message) {
        sqlite3_result_error_nomem(call->context);
        return;
    }
    sqlite3_result_error(call->context, message, -1);
    sqlite3_result_error_code(call->context, call_code(call));
    sqlite3_free(message);
}

int call_raise_in_table(const Call *call, const char *name, sqlite3_vtab *table) {
    sqlite3_free(table->zErrMsg);
    table->zErrMsg = call_message(call, name);
    return table->zErrMsg ? call_code(call) : SQLITE_NOMEM;
}

bool return_word(Call *call, const char *constant) {
    if (constant) sqlite3_result_text(call->context, constant, -1, SQLITE_STATIC);
    return true;
}

bool return_text(Call *call, const char *text) {
    sqlite3_result_text(call->context, text, -1, SQLITE_TRANSIENT);
    return true;
}

bool return_span(Call *call, Span text) {
    if (text.at)
        sqlite3_result_text(call->context, text.at, (int)span_size(text), SQLITE_TRANSIENT);
    return true;
}

bool return_real(Call *call, double number) {
    sqlite3_result_double(call->context, number);
    return true;
}

bool return_integer(Call *call, sqlite3_int64 number) {
    sqlite3_result_int64(call->context, number);
    return true;
}

bool return_value(Call *call, sqlite3_value *value) {
    if (value) sqlite3_result_value(call->context, value);
    return true;
}

bool return_cell_name(Call *call, Cell cell) { return return_text(call, cell_name(cell).text); }

bool return_board(Call *call, const Board *board) {
    char text[BOARD_TEXT_SIZE];
    board_write(board, text);
    return return_text(call, text);
}

bool return_game(Call *call, const Game *game) {
    char text[GAME_TEXT_SIZE];
    game_write(game, text);
    return return_text(call, text);
}

static void printer_append(void *string, const char *format, va_list values) {
    sqlite3_str_vappendf(string, format, values);
}

Printer printer_start(void) { return (Printer){printer_append, sqlite3_str_new(NULL)}; }

void print_span(const Printer *printer, Span text) {
    assert(printer->append == printer_append);
    sqlite3_str_append(printer->context, text.at, (int)span_size(text));
}

bool printer_finish(Call *call, Printer printer, char **text) {
    const bool is_whole = sqlite3_str_errcode(printer.context) == SQLITE_OK;
    *text = sqlite3_str_finish(printer.context);
    if (!*text && is_whole) *text = allocate_zeroed(1); // nothing was printed
    return *text || FAIL_MEMORY(&call->fault);
}

bool return_printed_if(Call *call, Printer printer, bool succeeded) {
    char *text;
    return printer_finish(call, printer, &text) && return_allocated_if(call, text, succeeded);
}

bool return_json(Call *call, Printer printer) {
    return return_printed(call, printer) && return_as_json(call);
}

bool return_as_json(Call *call) {
    enum { JSON_SUBTYPE = 'J' }; // as SQLite's own functions set it
    sqlite3_result_subtype(call->context, JSON_SUBTYPE);
    return true;
}

bool return_allocated_if(Call *call, char *text, bool succeeded) {
    if (succeeded)
        sqlite3_result_text(call->context, text, -1, sqlite3_free);
    else
        sqlite3_free(text);
    return succeeded;
}

// ---- Writing JSON.

static void print_json_string(const Printer *out, Span text) {
    print_span(out, span_of("\""));
    for (const char *at = text.at; at < text.end; at++) {
        if ((uint8_t)*at >= ' ' && *at != '"' && *at != '\\') continue;
        print_span(out, (Span){text.at, at});
        print_to(out, *at < ' ' ? "\\u%04x" : "\\%c", *at);
        text.at = at + 1;
    }
    print_span(out, text);
    print_span(out, span_of("\""));
}

void print_json(const Printer *out, const char *pattern, const Parameter *values) {
    const char *so_far = sqlite3_str_value(out->context);
    if (*pattern == ',' && so_far && strchr("[{:", so_far[sqlite3_str_length(out->context) - 1]))
        pattern++;
    for (; *pattern; pattern++) {
        if (*pattern != '?')
            print_span(out, span_of_bytes(*pattern == '\'' ? "\"" : pattern, 1));
        else if (values->kind == PARAMETER_INTEGER)
            print_to(out, "%lld", values->number);
        else if (values->kind == PARAMETER_TRUTH)
            print_to(out, values->number ? "true" : "false");
        else if (values->text.at)
            print_json_string(out, values->text);
        else
            print_to(out, "null");
        if (*pattern == '?') values++;
    }
}
