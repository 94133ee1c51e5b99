// ext/logs has ttt_read, ttt_import and ttt_inspect. Each opens a log from its arguments, and then
// takes its games one by one. core/log does the reading, except that SQLite checks JSON (json.c).
#ifndef TTT_LOGS_H
#define TTT_LOGS_H

#include "glue/glue.h"
#include "log/log.h"

// Reads the arguments data, numbering, rules and columns. Call log_free whether it succeeds or not.
// If it fails and `has_arguments` is true, the fault lies in the log.
bool open_log(Call *call, Log *log, bool *has_arguments);

// A record as a JSON object. Free it with sqlite3_free.
bool record_as_json(Call *call, const Table *table, int record, char **json);

// ---- A log in JSON or JSON Lines as a table: a record for each object, and a column for each key.

// Leaves the table alone, and `is_json` false, if the text is no JSON log.
bool json_log_read(void *call, Span text, const NamedColumns *named, Table *table, bool *is_json);

// ---- What becomes of a log's games.

// Different texts of some kind, and how many games have each.
typedef struct {
    KeySet texts;
    Buffer mentions;
} TextCount;

enum { LIST_REJECTIONS, LIST_OTHER_KINDS, LIST_UNKNOWN_RESULTS, LISTS };

typedef struct {
    int changes[CHANGE_KINDS]; // of the legal games
    int rejected, unfinished, not_recorded;
    bool has_names;
    TextCount lists[LISTS];
} Tally;

void tally_game(Tally *tally, const LoggedGame *game, Change change);

// A query with one row. `refusal` is NULL unless the log cannot be read.
enum { ANSWER_JSON, ANSWER_SENTENCE, ANSWER_ERROR };
sqlite3_stmt *query_answer(Call *call, const Tally *tally, const Comparison *comparison,
                           const Fault *refusal, bool is_stored);

// ---- What ext/catalog.c registers, by file.

// import.c
SqlFunction sql_import, sql_inspect;

// read.c
SqlFunction sql_format;
extern const TableFunction READ_TABLE;

#endif
