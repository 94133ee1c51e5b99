#include "glue/glue.h"

// ---- What all of ttt's virtual tables share.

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

// ---- A column's value before SQLite has it, so that it can be returned or compared with an
// UPDATE's.

void datum_integer(Datum *datum, sqlite3_int64 number) {
    datum->type = SQLITE_INTEGER;
    datum->number = number;
}

void datum_text(Datum *datum, const char *text) {
    datum->type = text ? SQLITE_TEXT : SQLITE_NULL;
    sqlite3_snprintf(sizeof datum->text, datum->text, "%s", text ? text : "");
}

bool return_datum(Call *call, const Datum *datum) {
    if (datum->type == SQLITE_INTEGER) return return_integer(call, datum->number);
    if (datum->type == SQLITE_TEXT) return return_text(call, datum->text);
    return true;
}

bool arg_matches(Call *call, int index, const Datum *datum, bool *matches) {
    Span text;
    if (!arg_text_or_empty(call, index, &text)) return false;
    char digits[sizeof "-9223372036854775808"];
    const char *expected = datum->type == SQLITE_INTEGER
                               ? sqlite3_snprintf(sizeof digits, digits, "%lld", datum->number)
                               : datum->text;
    *matches = span_equals(text, span_of(expected));
    return true;
}

void datum_of_cell(Datum *datum, const Board *board, Cell cell, CellFact fact) {
    switch (fact) {
    case FACT_CELL: datum_integer(datum, rules_number(board->rules, cell)); break;
    case FACT_NAME: datum_text(datum, cell_name(cell).text); break;
    case FACT_ROW: datum_integer(datum, cell_row(cell) + 1); break;
    case FACT_COL: datum_integer(datum, cell_column(cell) + 1); break;
    case FACT_MARK: datum_text(datum, mark_name(board, cell)); break;
    default: datum_integer(datum, board_is_on_line(board, cell)); break;
    }
}

// ---- The games that a report is about.

bool choice_check(Call *call, sqlite3_value *ids) {
    static const char sql[] =
        "SELECT 1 WHERE json_type(:ids) = 'array'"
        " AND NOT EXISTS (SELECT 1 FROM json_each(:ids) WHERE type <> 'integer')";
    sqlite3_stmt *statement;
    bool is_sound = false;
    if (!ids) return true;
    if (!statement_prepare(call, sql, &statement)) return false;
    const bool succeeded =
        sqlite3_value_type(ids) != SQLITE_TEXT ||
        (choice_bind(call, statement, ids) && statement_step(call, statement, &is_sound));
    statement_close(call->connection, statement);
    if (is_sound) return true;
    if (!succeeded && call->code != SQLITE_ERROR) return false; // which is for malformed JSON
    return FAIL(&call->fault, FAULT_INPUT,
                "the games must be a JSON array of ids, such as '[1, 2]' or json_group_array(id)");
}

bool choice_is_same(sqlite3_value *ids, sqlite3_value *other_ids) {
    if (!ids || !other_ids) return ids == other_ids;
    if (sqlite3_value_type(other_ids) != SQLITE_TEXT) return false;
    const char *text = (const char *)sqlite3_value_text(ids);
    const char *other_text = (const char *)sqlite3_value_text(other_ids);
    return text && other_text && strcmp(text, other_text) == 0;
}

const char *choice_clause(const sqlite3_value *ids) {
    if (!ids) return "WITH chosen_games AS NOT MATERIALIZED (SELECT * FROM main.ttt_games)";
    return "WITH chosen_games AS NOT MATERIALIZED (SELECT * FROM main.ttt_games"
           " WHERE id IN (SELECT value FROM json_each(:ids)))";
}

bool choice_bind(Call *call, sqlite3_stmt *statement, const sqlite3_value *ids) {
    if (!ids) return true;
    const int parameter = sqlite3_bind_parameter_index(statement, ":ids");
    return call_check(call, sqlite3_bind_value(statement, parameter, ids));
}

// ---- Plans for a table whose first column is a game's id, and whose second counts up within a
// game.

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

int key_plan_choose(sqlite3_index_info *info, const char *id, int rows_per_game, int *arguments) {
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

bool key_plan_bind(Call *call, sqlite3_stmt *statement, int count) {
    for (int i = 0; i < count; i++) {
        const int parameter = statement_parameter(statement, ":key%d", i + 1);
        if (!call_check(call, sqlite3_bind_value(statement, parameter, call->argv[i])))
            return false;
    }
    return true;
}
