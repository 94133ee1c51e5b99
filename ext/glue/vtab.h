// What all of ttt's virtual tables share. They are eponymous: each exists on load under the name
// of its module, and since xCreate is NULL none can be put into a schema.
#ifndef TTT_VTAB_H
#define TTT_VTAB_H

#include "glue/entry.h"

// A module's own table and cursor structs start with these.
typedef struct {
    sqlite3_vtab base;
    const Binding *binding;
} VirtualTable;

// `trust` is SQLITE_VTAB_INNOCUOUS or SQLITE_VTAB_DIRECTONLY. `size` bytes are zeroed.
int vtab_connect(const Binding *binding, const char *schema, int trust, size_t size,
                 sqlite3_vtab **table);
int vtab_disconnect(sqlite3_vtab *table);

// Refuses a statement that names the table as part of an attached file.
int vtab_open_cursor(sqlite3_vtab *table, size_t size, sqlite3_vtab_cursor **cursor);

static inline const Binding *vtab_binding(const sqlite3_vtab *table) {
    return ((const VirtualTable *)table)->binding;
}

static inline const void *vtab_details(const sqlite3_vtab *table) {
    return vtab_binding(table)->entry->details;
}

static inline void vtab_call(Call *call, const sqlite3_vtab *table, sqlite3_context *context,
                             int argc, sqlite3_value **argv) {
    call_start(call, vtab_binding(table)->connection, context, argc, argv);
}

// SQLITE_OK, or the call's fault raised in the table's name.
static inline int vtab_finish(const Call *call, sqlite3_vtab *table, bool succeeded) {
    return succeeded ? SQLITE_OK
                     : call_raise_in_table(call, vtab_binding(table)->entry->name, table);
}

// Whether the constraint is `column = value` or `column IS value`, with the value at hand.
bool vtab_is_equality(const struct sqlite3_index_constraint *constraint);

// The constraint that supplies an argument's value, or -1. `mentioned` says if there is one at all.
int vtab_find_argument(const sqlite3_index_info *info, int column, bool *mentioned);

// Whether it is such an equality and compares text byte by byte. An IN does not count, because
// SQLite reports neither the collation nor the affinity that its subquery brings along.
bool vtab_is_binary_equality(sqlite3_index_info *info, int constraint);

#endif
