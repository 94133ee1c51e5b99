// What all the virtual tables share: connecting, and finding the constraints that a plan can use.
#include "glue/glue.h"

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

// Whether the constraint is `column = value` or `column IS value`, with the value at hand.
static bool vtab_is_equality(const struct sqlite3_index_constraint *constraint) {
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

int vtab_find_filter(sqlite3_index_info *info, Filter filter) {
    enum { KNOWN_CONSTRAINTS = 32 }; // sqlite3_vtab_in knows nothing of later ones
    for (int i = 0; i < info->nConstraint && i < KNOWN_CONSTRAINTS; i++) {
        const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
        const bool compares = filter.comparison
                                  ? constraint->usable && constraint->op == filter.comparison
                                  : vtab_is_equality(constraint) && !may_be_in_operator(info, i);
        if (constraint->iColumn == filter.column && compares &&
            sqlite3_stricmp(sqlite3_vtab_collation(info, i), "BINARY") == 0)
            return i;
    }
    return -1;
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

static const char *comparison_operator(const struct sqlite3_index_constraint *constraint) {
    if (!constraint->usable || constraint->iColumn != 0) return NULL;
    if (vtab_is_equality(constraint)) return "=";
    switch (constraint->op) {
    case SQLITE_INDEX_CONSTRAINT_GT: return ">";
    case SQLITE_INDEX_CONSTRAINT_GE: return ">=";
    case SQLITE_INDEX_CONSTRAINT_LT: return "<";
    case SQLITE_INDEX_CONSTRAINT_LE: return "<=";
    default: return NULL;
    }
}

// ORDER BY game, in either direction, and perhaps the second column upwards.
static bool is_key_order(const sqlite3_index_info *info) {
    if (info->nOrderBy < 1 || info->nOrderBy > 2 || info->aOrderBy[0].iColumn != 0) return false;
    return info->nOrderBy == 1 || (info->aOrderBy[1].iColumn == 1 && !info->aOrderBy[1].desc);
}

int plan_by_game_id(sqlite3_index_info *info, const char *id, int rows_per_game, int *arguments) {
    enum { SUPPOSED_GAMES = 1000000, SHARE_WITHIN_A_BOUND = 16 };
    sqlite3_str *plan = sqlite3_str_new(NULL);
    sqlite3_int64 games = SUPPOSED_GAMES;
    *arguments = 0;
    sqlite3_str_appendall(plan, "WHERE 1");
    for (int i = 0; i < info->nConstraint; i++) {
        const char *comparison = comparison_operator(&info->aConstraint[i]);
        if (!comparison) continue;
        info->aConstraintUsage[i].argvIndex = ++*arguments;
        sqlite3_str_appendf(plan, " AND %s %s :key%d", id, comparison, *arguments);
        games = *comparison == '=' ? 1 : 1 + games / SHARE_WITHIN_A_BOUND;
    }
    info->orderByConsumed = is_key_order(info);
    const bool downwards = info->orderByConsumed && info->aOrderBy[0].desc;
    sqlite3_str_appendf(plan, " ORDER BY %s%s", id, downwards ? " DESC" : "");

    info->estimatedRows = games * rows_per_game;
    info->estimatedCost = (double)info->estimatedRows;
    info->idxStr = sqlite3_str_finish(plan);
    info->needToFreeIdxStr = true;
    return info->idxStr ? SQLITE_OK : SQLITE_NOMEM;
}

void bind_game_ids(Call *call, sqlite3_stmt *statement, int count, sqlite3_value **values) {
    char name[sizeof ":key2147483647"];
    for (int i = 0; i < count; i++)
        db_bind_name(call, statement, sqlite3_snprintf(sizeof name, name, ":key%d", i + 1),
                     as_value(values[i]));
}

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
