// The module behind every table-valued function. Each one states only its columns, how many rows
// its arguments give, and how to fill a column.
#ifndef TTT_TABLE_FUNCTION_H
#define TTT_TABLE_FUNCTION_H

#include "glue/entry.h"

typedef struct {
    // The arguments are hidden columns after the others. When SQLite runs an OR, it must not take
    // rows from two calls for one. So either they are in the key of a WITHOUT ROWID table, or, if
    // some may be NULL, the table has the module's rowid: a hash of them, plus the row.
    // Hidden columns of results come after the arguments, and `column` numbers them without those.
    const char *schema;
    int columns, arguments;
    int optional_arguments; // the last ones, which are NULL if they are left out
    bool is_slow_to_start;  // so that a join calls it once, if it can
    bool is_report;         // of the games in choice.h, so its rows hold until something is written
    bool is_direct;         // a view or a trigger may not call it
    bool refuses_null;      // as an argument, where no rows would pass for an answer

    // The state starts as zeros. `finish`, if there is one, follows every start, even one that
    // fails.
    size_t state_size;
    bool (*start)(Call *call, void *state, int *rows);
    bool (*column)(Call *call, void *state, int row, int column); // FAULT_LIMIT gives NULL
    void (*finish)(void *state);

    // For rows that cannot be counted beforehand. It is called before each row, and `start`'s count
    // is not used.
    bool (*next)(Call *call, void *state, bool *has_row);
} TableFunction;

const sqlite3_module *table_function_module(void);

#endif
