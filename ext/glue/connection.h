// What ttt keeps for one database connection. Nothing is shared between connections.
#ifndef TTT_CONNECTION_H
#define TTT_CONNECTION_H

#include "base/key_set.h"
#include "engine/engine.h"

#include <sqlite3ext.h>

// Extensions are opened RTLD_GLOBAL, so a visible sqlite3_api would be shared with all the others.
#pragma GCC visibility push(hidden)
SQLITE_EXTENSION_INIT3
#pragma GCC visibility pop

enum { MAX_KEPT_STATEMENTS = 32 };

// The files of one game that the current transaction has imported as a pile.
typedef struct {
    KeySet games;
    Buffer copies; // an int for each game
    sqlite3_int64 first_log;
} Pile;

typedef struct {
    sqlite3 *db;
    Callbacks callbacks;
    Engine *engine;
    int depth;        // how many of our own statements are running inside one another
    int bots_running; // while ttt_audit runs a user's query, which may only read
    uint32_t polls;   // how often a search has asked whether to stop

    // See db.h. An empty place is NULL.
    sqlite3_stmt *kept_statements[MAX_KEPT_STATEMENTS];
    int statement_keepers;
    Pile pile;

    // See running_sql.c.
    struct {
        Buffer start;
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

#endif
