// What the store knows of the logs that it has imported: ttt_logs, ttt_log_marks, and the hashes
// in ttt_logged.
#ifndef TTT_LOGS_EARLIER_LOGS_H
#define TTT_LOGS_EARLIER_LOGS_H

#include "glue/db.h"
#include "log/versions.h"

// The source of a log that is one of a pile of files, which are imported in one transaction.
#define PILE_SOURCE "*"

// Pairs the log's games with stored ones, and gives the log that it is a version of, or a new one.
// Fails where that cannot be told. `source` has no text if the caller gave none.
bool find_own_log(Call *call, Comparison *comparison, Span source, sqlite3_int64 *log);

// Once its games are written.
bool remember_log(Call *call, sqlite3_int64 log, const LogFingerprints *prints, int added);

#endif
