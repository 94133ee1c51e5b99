#include "glue/kept_rows.h"

#include "base/fnv.h"
#include "glue/statement.h"

#include <stdlib.h>
#include <string.h>

// Over the type and the text.
bool hash_value(Call *call, sqlite3_value *value, uint64_t *hash) {
    const int type = sqlite3_value_type(value);
    const bool is_blob = type == SQLITE_BLOB;
    const uint8_t *bytes = is_blob ? sqlite3_value_blob(value) : sqlite3_value_text(value);
    if (!bytes && !is_blob && type != SQLITE_NULL) return FAIL_MEMORY(&call->fault);
    const int size = bytes ? sqlite3_value_bytes(value) : 0;
    *hash = fnv_add(fnv_add_byte(*hash ^ FNV_START, (uint8_t)type), bytes, (size_t)size);
    return true;
}

// sqlite3_value_numeric_type would convert the value, and in SQLite 3.53 it crashes on a copy.
static bool may_be_number(sqlite3_value *value) {
    const int type = sqlite3_value_type(value);
    if (type != SQLITE_TEXT) return type == SQLITE_INTEGER || type == SQLITE_FLOAT;
    const char *text = (const char *)sqlite3_value_text(value);
    return text && text[strspn(text, "0123456789+-.eE \t\n\v\f\r")] == 0;
}

// The same for values that SQLite may find equal: 7, 7.0, '7' and '07'.
static bool hash_key(Call *call, sqlite3_value *key, uint64_t *hash) {
    *hash = 0;
    if (!may_be_number(key)) return hash_value(call, key, hash);
    const double number = sqlite3_value_double(key);
    if (number != 0) memcpy(hash, &number, sizeof *hash); // zero has two signs
    return true;
}

static void kept_row_free(const KeptRow *row) {
    for (int i = 0; i < MAX_KEPT_COLUMNS; i++) sqlite3_value_free(row->values[i]);
    sqlite3_free(row->figures);
}

static bool kept_row_copy(Call *call, KeptRow *row, sqlite3_stmt *statement) {
    for (int i = 0; i < sqlite3_column_count(statement); i++)
        if (!call_copy_value(call, sqlite3_column_value(statement, i), &row->values[i]))
            return false;
    return true;
}

static bool keep_row(Call *call, KeptRows *kept, sqlite3_stmt *statement) {
    if (kept->count == kept->capacity) {
        const size_t capacity = 2 * kept->capacity + 16;
        KeptRow *grown = sqlite3_realloc64(kept->rows, capacity * sizeof *grown);
        if (!grown) return FAIL_MEMORY(&call->fault);
        *kept = (KeptRows){grown, kept->count, capacity};
    }
    KeptRow *row = &kept->rows[kept->count++];
    *row = (KeptRow){0};
    if (!kept_row_copy(call, row, statement)) return false;
    return hash_key(call, row->values[0], &row->hash);
}

static int compare_hashes(const void *first, const void *second) {
    const uint64_t a = ((const KeptRow *)first)->hash, b = ((const KeptRow *)second)->hash;
    return (a > b) - (a < b);
}

bool kept_rows_fill(Call *call, KeptRows *kept, sqlite3_stmt *statement) {
    for (;;) {
        bool has_row;
        if (!statement_step(call, statement, &has_row)) return false;
        if (!has_row) break;
        if (!keep_row(call, kept, statement)) return false;
    }
    if (kept->count) qsort(kept->rows, kept->count, sizeof *kept->rows, compare_hashes);
    return true;
}

void kept_rows_free(KeptRows *kept) {
    for (size_t i = 0; i < kept->count; i++) kept_row_free(&kept->rows[i]);
    sqlite3_free(kept->rows);
    *kept = (KeptRows){0};
}

bool kept_rows_find(Call *call, const KeptRows *kept, sqlite3_value *value, size_t *first,
                    size_t *end) {
    uint64_t hash;
    if (!hash_key(call, value, &hash)) return false;
    for (*first = 0, *end = kept->count; *first < *end;) {
        const size_t middle = (*first + *end) / 2;
        if (kept->rows[middle].hash < hash)
            *first = middle + 1;
        else
            *end = middle;
    }
    while (*end < kept->count && kept->rows[*end].hash == hash) ++*end;
    return true;
}
