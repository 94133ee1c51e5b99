// ext/logs has ttt_read and ttt_import. Both open a log from their arguments, and then take its
// games one by one. core/log does the reading, except that SQLite parses JSON (json.c).
#ifndef TTT_LOGS_H
#define TTT_LOGS_H

#include "glue/glue.h"
#include "log/log.h"

// Reads the arguments data, numbering, rules and columns. Call log_free whether it succeeds or not.
bool open_log(Call *call, Log *log);

// A record as a JSON object. Free it with sqlite3_free.
bool record_as_json(Call *call, const Table *table, int record, char **json);

// ---- A log in JSON or JSON Lines as a table: a record for each object, and a column for each key.

// Leaves the table alone, and `is_json` false, if the text is no JSON log.
bool json_log_read(void *call, Span text, const NamedColumns *named, Table *table, bool *is_json);

// ---- What the store knows of the logs that it has imported: ttt_logs, ttt_log_marks, and the
// hashes in ttt_logged.

// Pairs the log's games with stored ones, and gives the log that it is a version of, or a new one.
// Fails where that cannot be told. `source` has no text if the caller gave none.
bool find_own_log(Call *call, Comparison *comparison, Span source, sqlite3_int64 *log);

// Once its games are written.
bool remember_log(Call *call, sqlite3_int64 log, const LogFingerprints *prints, int added);

// ---- What ext/catalog.c registers, by file.

// import.c
SqlFunction sql_import;

// read.c
SqlFunction sql_format;
extern const TableFunction READ_TABLE;

#endif
