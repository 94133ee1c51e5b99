// The rows of a statement, copied so that they can be read again and found by their first column.
#ifndef TTT_KEPT_ROWS_H
#define TTT_KEPT_ROWS_H

#include "glue/call.h"

enum { MAX_KEPT_COLUMNS = 8 };

typedef struct {
    uint64_t hash; // of the first value
    sqlite3_value *values[MAX_KEPT_COLUMNS];
    void *figures; // NULL, or what has been worked out for the row, from sqlite3_malloc
} KeptRow;

// All zero to begin with.
typedef struct {
    KeptRow *rows; // sorted by hash
    size_t count, capacity;
} KeptRows;

bool kept_rows_fill(Call *call, KeptRows *kept, sqlite3_stmt *statement);
void kept_rows_free(KeptRows *kept);

// The range of rows whose first value may equal `value`, as text or as a number.
bool kept_rows_find(Call *call, const KeptRows *kept, sqlite3_value *value, size_t *first,
                    size_t *end);

// Folds a value into a hash that starts at 0.
bool hash_value(Call *call, sqlite3_value *value, uint64_t *hash);

#endif
