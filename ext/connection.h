// What ttt keeps for one database connection. Nothing is shared between connections.
#ifndef TTT_CONNECTION_H
#define TTT_CONNECTION_H

#include "engine.h"

#include <sqlite3ext.h>

// Extensions are opened RTLD_GLOBAL, so a visible sqlite3_api would be shared with all the others.
#pragma GCC visibility push(hidden)
SQLITE_EXTENSION_INIT3
#pragma GCC visibility pop

typedef struct {
    sqlite3 *db;
    Engine engine;
    int depth; // how many of our own statements are running inside one another

    // SQLite reuses an id after a rollback, so the seed is part of a game's identity.
    struct {
        bool chosen;
        sqlite3_int64 id, seed;
    } current;
} Connection;

void connection_open(Connection *connection, sqlite3 *db);
void connection_close(Connection *connection);

#endif
