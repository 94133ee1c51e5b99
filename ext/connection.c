#include "connection.h"

static void *host_allocate(size_t size) { return sqlite3_malloc64(size); }
static void host_release(void *memory) { sqlite3_free(memory); }

// A statement that starts after sqlite3_interrupt fails at once. Unlike sqlite3_is_interrupted,
// this works before SQLite 3.41.
static bool host_interrupted(void *db) {
    return sqlite3_exec(db, "SELECT 1", NULL, NULL, NULL) == SQLITE_INTERRUPT;
}

void connection_open(Connection *connection, sqlite3 *db) {
    *connection = (Connection){.db = db};
    engine_open(&connection->engine, (Host){host_allocate, host_release, host_interrupted, db});
}

void connection_close(Connection *connection) { engine_close(&connection->engine); }
