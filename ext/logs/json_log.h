// A log in JSON or JSON Lines as a table: a record for each object, and a column for each key.
#ifndef TTT_JSON_LOG_H
#define TTT_JSON_LOG_H

#include "glue/call.h"
#include "log/columns.h"

// Leaves the table alone, and `is_json` false, if the text is no JSON log.
bool json_log_read(Call *call, Span text, const NamedColumns *named, Table *table, bool *is_json);

#endif
