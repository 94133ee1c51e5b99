// The rows of a statement, copied so that they can be read again and found by their first column.
#ifndef TTT_KEPT_ROWS_H
#define TTT_KEPT_ROWS_H

#include "glue/call.h"

enum { MAX_KEPT_COLUMNS = 10 };

typedef struct {
    uint64_t hash; // of the first value
    sqlite3_value *values[MAX_KEPT_COLUMNS];
} KeptRow;

// All zero to begin with.
typedef struct {
    KeptRow *rows; // sorted by hash
    size_t count, capacity;
} KeptRows;

// Replaces the row's values with those of the statement's current row.
bool kept_row_copy(Call *call, KeptRow *row, sqlite3_stmt *statement);
void kept_row_free(KeptRow *row);

bool kept_rows_fill(Call *call, KeptRows *kept, sqlite3_stmt *statement);
void kept_rows_free(KeptRows *kept);

// The range of rows whose first value may equal `value`, as text or as a number.
bool kept_rows_find(Call *call, const KeptRows *kept, sqlite3_value *value, size_t *first,
                    size_t *end);

// Folds a value into a hash that starts at 0.
bool hash_value(Call *call, sqlite3_value *value, uint64_t *hash);

#endif
