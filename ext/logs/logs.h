// ext/logs has ttt_read and ttt_import. Both open a log from their arguments, and then take its
// games one by one. core/log does the reading, except that SQLite parses JSON (json_log.h).
#ifndef TTT_LOGS_H
#define TTT_LOGS_H

#include "glue/entry.h"
#include "log/log.h"

// Reads the arguments data, numbering, rules and columns. Call log_free whether it succeeds or not.
bool open_log(Call *call, Log *log);

// A record as a JSON object. Free it with sqlite3_free.
bool record_as_json(Call *call, const Table *table, int record, char **json);

const Entry *read_tables(void);
const Entry *import_functions(void);
const Entry *format_functions(void);

#endif
