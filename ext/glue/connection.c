#include "glue/connection.h"

static void *allocate_in_sqlite(size_t size) { return sqlite3_malloc64(size); }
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
    const Callbacks callbacks = {allocate_in_sqlite, reallocate_in_sqlite, release_in_sqlite,
                                 is_interrupted, connection};
    *connection = (Connection){.db = db, .callbacks = callbacks, .engine = engine_open(callbacks)};
    connection->last_write.start.callbacks = &connection->callbacks;
    connection->pile =
        (Pile){key_set_start(&connection->callbacks), .copies.callbacks = &connection->callbacks};
    return connection->engine != NULL;
}

void connection_close(Connection *connection) {
    engine_close(connection->engine);
    buffer_free(&connection->last_write.start);
}
