// ext/logs has ttt_read, ttt_import and ttt_inspect. Each opens a log from its arguments, and then
// takes its games one by one. core/log does the reading, except that SQLite checks JSON (json.c).
#ifndef TTT_LOGS_H
#define TTT_LOGS_H

#include "glue/glue.h"
#include "log/log.h"

// Reads the arguments data, numbering, rules and columns. Free the log's arena even if it fails.
bool args_log(Call *call, Log *log, Span *bytes);
// A record for each object of JSON or JSON Lines, and a column for each key.
bool json_log_read(void *call, Span text, Log *log);
// As a JSON object.
Printer print_record(const Table *table, int record);

// ---- What becomes of a log's games.

enum { LIST_REJECTIONS, LIST_OTHER_KINDS, LIST_UNKNOWN_RESULTS, LISTS };

typedef struct {
    int changes[CHANGE_KINDS]; // of the legal games
    int rejected, unfinished, not_recorded;
    bool has_names;
    KeySet lists[LISTS]; // of different texts, with how many games have each
} Tally;

Tally tally_start(Arena *arena);
void tally_game(Tally *tally, const LoggedGame *game, Change change);
// `refusal` is NULL unless the log cannot be read.
Printer print_facts(const Tally *tally, const Comparison *comparison, const Fault *refusal);

// ---- What ext/catalog.c registers.

SqlFunction sql_import, sql_inspect, sql_format;
extern const TableFunction READ_TABLE;

#endif
