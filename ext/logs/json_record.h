// One JSON value as a record of a table. SQLite checks it and takes it apart.
#ifndef TTT_LOGS_JSON_RECORD_H
#define TTT_LOGS_JSON_RECORD_H

#include "glue/call.h"
#include "log/columns.h"

typedef struct {
    Call *call;
    Table *table;
    const NamedColumns *named;
    sqlite3_stmt *members, *nested_values;
    Buffer standard_json;
} JsonRecords;

// Close them even if this fails.
bool json_records_open(JsonRecords *records, Call *call, const NamedColumns *named, Table *table);
void json_records_close(JsonRecords *records);

// Malformed JSON becomes a damaged record.
bool json_records_add(JsonRecords *records, Span json, int line);

#endif
