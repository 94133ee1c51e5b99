#include "glue/choice.h"

#include "glue/statement.h"

#include <string.h>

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
