// The stored games that a log may hold again. core/log/identity.h says how they are known.
#ifndef TTT_LOGS_KNOWN_GAMES_H
#define TTT_LOGS_KNOWN_GAMES_H

#include "glue/call.h"
#include "log/identity.h"

typedef enum { GAME_NEW, GAME_KNOWN, GAME_GROWN } Novelty;

typedef struct {
    const LogIdentity *identity;
    Buffer games;
    sqlite3_stmt *by_id;
} KnownGames;

// Close them even if this fails.
bool known_games_open(Call *call, const LogIdentity *identity, KnownGames *known);
void known_games_close(Call *call, KnownGames *known);

// Looks for the log's game with this index, and gives its id unless it is new. A stored game is
// found only once, so that equal games within a log are all kept.
bool known_games_find(Call *call, KnownGames *known, int index, const LoggedGame *game,
                      Novelty *novelty, sqlite3_int64 *id);

#endif
