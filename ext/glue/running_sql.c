#include "glue/running_sql.h"

#include <string.h>

// A word, a name without its quotes, a string with its quotes, or one other character.
typedef struct {
    const char *text;
    int size; // 0 at the end
} SqlToken;

const char *running_write(sqlite3 *db) {
    for (sqlite3_stmt *statement = sqlite3_next_stmt(db, NULL); statement;
         statement = sqlite3_next_stmt(db, statement)) {
        if (!sqlite3_stmt_busy(statement) || sqlite3_stmt_readonly(statement)) continue;
        const char *sql = sqlite3_sql(statement); // NULL after the oldest sqlite3_prepare
        return sql ? sql : "";
    }
    return NULL;
}

static bool is_sql_word_byte(char byte) {
    const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    return is_letter || (byte >= '0' && byte <= '9') || byte == '_' || (uint8_t)byte >= 0x80;
}

static const char *skip_past(const char *sql, const char *closer) {
    const char *found = strstr(sql, closer);
    return found ? found + strlen(closer) : sql + strlen(sql);
}

static const char *skip_spaces_and_comments(const char *sql) {
    for (;;) {
        if (*sql && (uint8_t)*sql <= ' ')
            sql++;
        else if (sql[0] == '-' && sql[1] == '-')
            sql = skip_past(sql, "\n");
        else if (sql[0] == '/' && sql[1] == '*')
            sql = skip_past(sql + 2, "*/");
        else
            return sql;
    }
}

static SqlToken next_sql_token(const char **sql) {
    const char *start = skip_spaces_and_comments(*sql), *end = start;
    const char first = *start;
    while (is_sql_word_byte(*end)) end++;
    const bool is_quoted_name = first == '"' || first == '`' || first == '[';
    if (is_quoted_name || first == '\'')
        end = skip_past(start + 1, first == '[' ? "]" : (char[]){first, 0});
    else if (first && end == start)
        end++;
    *sql = end;
    if (is_quoted_name && end - start > 2) return (SqlToken){start + 1, (int)(end - start) - 2};
    return (SqlToken){start, (int)(end - start)};
}

static bool sql_token_is(SqlToken token, const char *word) {
    return (size_t)token.size == strlen(word) &&
           sqlite3_strnicmp(token.text, word, token.size) == 0;
}

// This runs for each row that a statement writes, so it gives up on a very long WITH clause.
bool sql_says_or_fail(const char *sql) {
    enum { MAX_TOKENS = 500 };
    for (int i = 0; i < MAX_TOKENS; i++) {
        const SqlToken token = next_sql_token(&sql);
        if (token.size == 0 || sql_token_is(token, "INTO")) return false;
        if (sql_token_is(token, "INSERT") || sql_token_is(token, "UPDATE")) {
            if (!sql_token_is(next_sql_token(&sql), "OR")) return false;
            return sql_token_is(next_sql_token(&sql), "FAIL");
        }
    }
    return false;
}

bool sql_starts_query(const char *sql) {
    const SqlToken first = next_sql_token(&sql);
    return sql_token_is(first, "SELECT") || sql_token_is(first, "WITH") ||
           sql_token_is(first, "VALUES");
}

bool sql_is_blank(const char *sql) {
    for (SqlToken token = next_sql_token(&sql); token.size; token = next_sql_token(&sql))
        if (!sql_token_is(token, ";")) return false;
    return true;
}

static bool is_attached_schema(sqlite3 *db, SqlToken token) {
    char name[256];
    if (sql_token_is(token, "main") || sql_token_is(token, "temp")) return false;
    sqlite3_snprintf(sizeof name, name, "%.*s", token.size, token.text);
    return sqlite3_db_readonly(db, name) != -1; // -1 says that there is no such schema
}

bool sql_names_attached_table(sqlite3 *db, const char *sql, const char *table) {
    SqlToken schema = {"", 0}, dot = {"", 0};
    for (SqlToken token = next_sql_token(&sql); token.size; token = next_sql_token(&sql)) {
        if (sql_token_is(dot, ".") && sql_token_is(token, table) && is_attached_schema(db, schema))
            return true;
        schema = dot;
        dot = token;
    }
    return false;
}
