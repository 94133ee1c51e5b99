// ext/glue is what any extension needs around SQLite's C interface: arguments (args.h), results
// and errors (here), running SQL (statement.h), and modules for virtual tables.
//
// A Call is one call from SQL. Every function and column is `bool f(Call *)`. It returns false with
// the fault filled in, and the code that called it adds the function's name and raises the error.
#ifndef TTT_CALL_H
#define TTT_CALL_H

#include "base/printer.h"
#include "game/game.h"
#include "glue/connection.h"
#include "text/lexer.h"

typedef struct {
    Connection *connection;
    sqlite3_context *context;
    int argc;
    sqlite3_value **argv;
    int code;    // an error code from SQLite, which overrides the fault's kind
    bool failed; // see db.h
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
bool return_board(Call *call, const Board *board);
bool return_game(Call *call, const Game *game);

// Text of any length: start a printer, print to it, and finish it, which may run out of memory.
Printer printer_start(void);
void print_span(const Printer *printer, Span text);            // far quicker than a format
bool printer_finish(Call *call, Printer printer, char **text); // free it with sqlite3_free
bool return_printed(Call *call, Printer printer);

// Says that the text just returned is JSON, so that json_object and the like do not quote it.
bool return_as_json(Call *call);

// For text that was finished before a write: returns it if the write succeeded, or else frees it.
bool return_allocated_if(Call *call, char *text, bool succeeded);

#endif
