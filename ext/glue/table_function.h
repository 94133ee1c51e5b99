// The module behind every table-valued function. Each one states only its columns, how many rows
// its arguments give, and how to fill a column.
#ifndef TTT_TABLE_FUNCTION_H
#define TTT_TABLE_FUNCTION_H

#include "glue/entry.h"

typedef struct {
    // The arguments are hidden columns after the others. They belong in the key of a WITHOUT ROWID
    // table, or SQLite would take equal row numbers from two calls for one row when it runs an OR.
    const char *schema;
    int columns, arguments;
    size_t state_size;
    bool (*start)(Call *call, void *state, int *rows);
    bool (*column)(Call *call, void *state, int row, int column); // FAULT_LIMIT gives NULL
} TableFunction;

const sqlite3_module *table_function_module(void);

#endif
