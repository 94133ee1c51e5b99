#include "glue/vtab.h"

#include "glue/running_sql.h"

int vtab_connect(const Binding *binding, const char *schema, int trust, size_t size,
                 sqlite3_vtab **table) {
    sqlite3 *db = binding->connection->db;
    int code = sqlite3_declare_vtab(db, schema);
    if (code == SQLITE_OK) code = sqlite3_vtab_config(db, trust);
    if (code != SQLITE_OK) return code;
    VirtualTable *created = allocate_zeroed(size);
    if (!created) return SQLITE_NOMEM;
    created->binding = binding;
    *table = &created->base;
    return SQLITE_OK;
}

int vtab_disconnect(sqlite3_vtab *table) {
    sqlite3_free(table->zErrMsg);
    sqlite3_free(table);
    return SQLITE_OK;
}

int vtab_open_cursor(sqlite3_vtab *table, size_t size, sqlite3_vtab_cursor **cursor) {
    Call call;
    vtab_call(&call, table, NULL, 0, NULL);
    *cursor = NULL;
    if (!check_not_attached(&call, vtab_binding(table)->entry->name))
        return vtab_finish(&call, table, false);
    *cursor = allocate_zeroed(size);
    return *cursor ? SQLITE_OK : SQLITE_NOMEM;
}

bool vtab_is_equality(const struct sqlite3_index_constraint *constraint) {
    return constraint->usable && (constraint->op == SQLITE_INDEX_CONSTRAINT_EQ ||
                                  constraint->op == SQLITE_INDEX_CONSTRAINT_IS);
}

// Before SQLite 3.38 an IN cannot be told from an equality.
static bool may_be_in_operator(sqlite3_index_info *info UNUSED, int constraint UNUSED) {
#if SQLITE_VERSION_NUMBER >= 3038000
    if (sqlite3_libversion_number() >= 3038000) return sqlite3_vtab_in(info, constraint, -1);
#endif
    return true;
}

bool vtab_is_binary_equality(sqlite3_index_info *info, int constraint) {
    enum { KNOWN_CONSTRAINTS = 32 }; // sqlite3_vtab_in knows nothing of later ones
    if (constraint >= KNOWN_CONSTRAINTS || !vtab_is_equality(&info->aConstraint[constraint]))
        return false;
    if (may_be_in_operator(info, constraint)) return false;
    return sqlite3_stricmp(sqlite3_vtab_collation(info, constraint), "BINARY") == 0;
}

int vtab_find_argument(const sqlite3_index_info *info, int column, bool *mentioned) {
    *mentioned = false;
    for (int i = 0; i < info->nConstraint; i++) {
        const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
        if (constraint->iColumn != column) continue;
        if (vtab_is_equality(constraint)) return i;
        *mentioned |= constraint->op == SQLITE_INDEX_CONSTRAINT_EQ;
    }
    return -1;
}
