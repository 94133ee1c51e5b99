// The module behind the reports: a read-only table whose rows come from an embedded query. A view
// would have to be written into the user's file, or into TEMP, where a ROLLBACK removes it.
#ifndef TTT_QUERY_TABLE_H
#define TTT_QUERY_TABLE_H

#include "catalog.h"

enum { MAX_FILTERS = 2 };

// A column whose `= value` is passed down into the query.
typedef struct {
    const char *name;
    int column;
    bool is_text;
} Filter;

typedef struct {
    const char *schema, *query;
    Filter filters[MAX_FILTERS]; // the first is on column 0
    int key_columns;             // this many leading columns tell the rows apart
    bool is_summary;             // it has few rows, and any one of them may take every game
    bool needs_no_store;
} QueryTable;

const sqlite3_module *query_table_module(void);

#endif
