#include "glue/key_plan.h"

#include "glue/statement.h"
#include "glue/vtab.h"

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
