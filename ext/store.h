// Games to and from rows of ttt_games. A game is read from no derived column.
#ifndef TTT_STORE_H
#define TTT_STORE_H

#include "call.h"
#include "match.h"

typedef struct {
    sqlite3_int64 id;
    Match match;
} Stored;

// STORE_BY_ID has the id as its parameter.
typedef enum { STORE_ALL, STORE_BY_ID, STORE_RESUMABLE } StoreQuery;

// Gives a NULL statement where there is no store. store_next takes that as no rows.
bool store_query(Call *call, StoreQuery query, sqlite3_stmt **statement);
bool store_next(Call *call, sqlite3_stmt *statement, Stored *game, bool *found);

// The first game that a query finds.
bool store_find(Call *call, StoreQuery query, sqlite3_int64 id, Stored *game, bool *found);
bool store_load(Call *call, sqlite3_int64 id, Stored *game);

bool store_find_current(Call *call, Stored *game, bool *found);
bool store_load_current(Call *call, Stored *game);
void store_make_current(Call *call, const Stored *game);

// Sets the game's id. The players' names are those of `model`, unless it is NULL.
bool store_insert(Call *call, Stored *game, const Stored *model);

// The one statement that stores a move. It fails if a move or a resignation came since `before`.
bool store_update(Call *call, const Stored *before, const Match *after);

#endif
