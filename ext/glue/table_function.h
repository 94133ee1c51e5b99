// The module behind every table-valued function. Each one states only its columns, how many rows
// its arguments give, and how to fill a column.
#ifndef TTT_ROWS_H
#define TTT_ROWS_H

#include "catalog.h"

typedef struct {
    // The arguments are hidden columns after the others. They belong in the key of a WITHOUT ROWID
    // table, or SQLite would take equal row numbers from two calls for one row when it runs an OR.
    const char *schema;
    int columns, arguments;
    size_t state_size;
    bool (*start)(Call *call, void *state, int *rows);
    bool (*column)(Call *call, void *state, int row, int column); // FAULT_LIMIT gives NULL
} RowSource;

const sqlite3_module *rows_module(void);

#endif
