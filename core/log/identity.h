// Knowing a logged game again, when its log is imported a second time or has grown.
//
// A game's origin says where it comes from, and its content what was played. Both are hashes that
// stores keep, so how they are made can never change.
//
//   - In a log with ids, the origin covers the game's fields, but for those that tell of the play.
//   - In a log without ids, it covers the log's first `log_records` records, which reach to its
//     last legal game. The game is the one at `place` in any log that starts with those.
#ifndef TTT_LOG_IDENTITY_H
#define TTT_LOG_IDENTITY_H

#include "log/log.h"

typedef struct {
    const Log *log;
    bool has_ids;
    uint64_t column_names[MAX_COLUMNS];
    bool tells_of_play[MAX_COLUMNS];

    // Without ids: the hash of the first n records for each n, and `log_records`. That is 0 if
    // the log has too few games to be told from another that happens to start alike.
    Buffer starts;
    int records;
} LogIdentity;

// Free it even if this fails.
bool identity_start(LogIdentity *identity, const Log *log, Fault *fault);
void identity_free(LogIdentity *identity);

uint64_t identity_content(const LoggedGame *game);

// In a log with ids.
uint64_t identity_origin(const LogIdentity *identity, const LoggedGame *game);

// In a log without: the hash of its first records, or 0 if it has not so many.
uint64_t identity_of_start(const LogIdentity *identity, int64_t records);

#endif
