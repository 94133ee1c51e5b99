// ext/store keeps games as rows of ttt_games. schema.h creates the table, and game_row.h says what
// a row holds. A move reads the game, plays it in memory, and writes it with one statement:
//
//     store_load(call, id, &game);  after = game.match;  match_play(&after, ...);
//     store_update(call, &game, &after, NULL);
//
// A game is read from no derived column, because a user's trigger can keep those from being set.
#ifndef TTT_STORE_H
#define TTT_STORE_H

#include "glue/db.h"
#include "play/match.h"

typedef struct {
    sqlite3_int64 id;
    Match match;
} Stored;

// A query for the games that `clauses` picks, such as "WHERE id > ?1 ORDER BY id", among those that
// `ids` chooses. It is NULL where there is no store.
sqlite3_stmt *store_query(Call *call, const sqlite3_value *ids, const char *clauses);
bool store_next(Call *call, sqlite3_stmt *games, Stored *game);

// The name of a player in the game that store_next has just read.
Span store_player(Call *call, sqlite3_stmt *games, Side side);

// Finding says whether there is such a game, and loading fails if there is none.
bool store_find(Call *call, sqlite3_int64 id, Stored *game);
bool store_load(Call *call, sqlite3_int64 id, Stored *game);

// A game's set opening, and the reason for its ending, which few callers need.
bool store_load_details(Call *call, Stored *game);
bool store_write_details(Call *call, sqlite3_int64 id, int opening, Reason reason);

// The newest unfinished game between a person and a strategy.
bool store_find_resumable(Call *call, Stored *game);

bool store_find_current(Call *call, Stored *game);
bool store_load_current(Call *call, Stored *game);
void store_make_current(Call *call, const Stored *game);

// Runs and closes a statement that takes moves, resigned, board, turn and winner as ?1 to ?5.
// Returns whether it wrote a row.
bool store_write(Call *call, sqlite3_stmt *write, const Match *match);

// Sets the game's id. The players' names are those of `model`, unless it is NULL.
bool store_insert(Call *call, Stored *game, const Stored *model);

// The one statement that stores a move. It fails if a move or a resignation came since `before`.
// `updated_at` is NULL for the time now.
bool store_update(Call *call, const Stored *before, const Match *after, sqlite3_value *updated_at);

// A copy of the game's updated_at. Free it with sqlite3_value_free.
bool store_copy_updated_at(Call *call, sqlite3_int64 id, sqlite3_value **updated_at);

#endif
