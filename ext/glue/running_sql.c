#include "glue/glue.h"

// A token as it is written, with any quotes. The rules are those of SQLite's tokenize.c.
typedef struct {
    const char *text;
    int size; // 0 at the end
} SqlToken;

// A statement with RETURNING has made its changes once it has a row, so any other comes first.
const char *running_write(sqlite3 *db) {
    const char *found = NULL;
    for (sqlite3_stmt *statement = sqlite3_next_stmt(db, NULL); statement;
         statement = sqlite3_next_stmt(db, statement)) {
        if (!sqlite3_stmt_busy(statement) || sqlite3_stmt_readonly(statement)) continue;
        found = sqlite3_sql(statement);
        if (!found) found = ""; // after the oldest sqlite3_prepare
        if (sqlite3_data_count(statement) == 0) break;
    }
    return found;
}

static bool is_sql_word_byte(char byte) {
    const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    const bool is_digit = byte >= '0' && byte <= '9';
    return is_letter || is_digit || byte == '_' || byte == '$' || (uint8_t)byte >= 0x80;
}

static bool is_sql_quote(char byte) { return byte == '"' || byte == '\'' || byte == '`'; }

static const char *skip_past(const char *sql, const char *closer) {
    const char *found = strstr(sql, closer);
    return found ? found + strlen(closer) : sql + strlen(sql);
}

static const char *skip_spaces_and_comments(const char *sql) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    for (;;) {
        if (*sql && (uint8_t)*sql <= ' ')
            sql++;
        else if (strncmp(sql, byte_order_mark, strlen(byte_order_mark)) == 0)
            sql += strlen(byte_order_mark);
        else if (sql[0] == '-' && sql[1] == '-')
            sql = skip_past(sql, "\n");
        else if (sql[0] == '/' && sql[1] == '*')
            sql = skip_past(sql + 2, "*/");
        else
            return sql;
    }
}

static const char *skip_sql_token(const char *sql) {
    const char first = *sql;
    if (first == '[') return skip_past(sql, "]");
    if (is_sql_quote(first)) {
        while (*sql == first) sql = skip_past(sql + 1, (char[]){first, 0}); // two stand for one
        return sql;
    }
    const bool is_parameter = first && strchr(":@#$", first);
    if (!is_parameter && !is_sql_word_byte(first)) return first ? sql + 1 : sql;
    for (sql++; is_sql_word_byte(*sql);) sql++;
    return is_parameter && *sql == '(' ? skip_past(sql, ")") : sql; // Tcl's $array(index)
}

static SqlToken next_sql_token(const char **sql) {
    const char *start = skip_spaces_and_comments(*sql);
    *sql = skip_sql_token(start);
    return (SqlToken){start, (int)(*sql - start)};
}

static bool sql_token_is(SqlToken token, const char *word) {
    return (size_t)token.size == strlen(word) &&
           sqlite3_strnicmp(token.text, word, token.size) == 0;
}

// Leaves `sql` after the token that decides it. No name can be one of these words without quotes.
static bool scan_or_fail(const char **sql) {
    for (;;) {
        const SqlToken token = next_sql_token(sql);
        if (token.size == 0 || sql_token_is(token, "INTO")) return false;
        if (sql_token_is(token, "INSERT") || sql_token_is(token, "UPDATE"))
            return sql_token_is(next_sql_token(sql), "OR") &&
                   sql_token_is(next_sql_token(sql), "FAIL");
    }
}

// This runs for each row that a statement writes, and a WITH clause may list all of those rows. So
// the answer is kept, with the text that decided it and the byte that ended its last token.
bool sql_says_or_fail(Connection *connection, const char *sql) {
    Buffer *known = &connection->last_write.start;
    if (known->size > 0 && strncmp(sql, known->bytes, known->size) == 0)
        return connection->last_write.says_or_fail;
    const char *end = sql;
    connection->last_write.says_or_fail = scan_or_fail(&end);
    buffer_free(known);
    buffer_append(known, sql, (size_t)(end - sql) + 1); // without memory, it is read again
    return connection->last_write.says_or_fail;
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

// Where a name is due, any kind of quotes will do. Free it with sqlite3_free.
static char *copy_sql_name(SqlToken token) {
    const char quote = *token.text;
    const bool is_quoted = token.size >= 2 && (is_sql_quote(quote) || quote == '[');
    const char *end = token.text + token.size - is_quoted;
    char *name = sqlite3_malloc(token.size + 1), *out = name;
    if (!name) return NULL;
    for (const char *at = token.text + is_quoted; at < end; at++) {
        *out++ = *at;
        if (is_sql_quote(quote) && *at == quote) at++;
    }
    *out = 0;
    return name;
}

// An attached file may have an ordinary table with the name of one of ours.
static bool is_taken_for_main(sqlite3 *db, const char *schema, const char *table) {
    if (sqlite3_stricmp(schema, "main") == 0 || sqlite3_stricmp(schema, "temp") == 0) return false;
    if (sqlite3_db_readonly(db, schema) == -1) return false; // there is no such schema
    return sqlite3_table_column_metadata(db, schema, table, NULL, NULL, NULL, NULL, NULL, NULL) !=
           SQLITE_OK;
}

static bool check_statement_names(Call *call, const char *sql, const char *table) {
    SqlToken before = {"", 0}, first = before, dot = before;
    for (SqlToken last; (last = next_sql_token(&sql)).size;
         before = first, first = dot, dot = last) {
        const bool is_created = sql_token_is(before, "TABLE") || sql_token_is(before, "EXISTS");
        if (!sql_token_is(dot, ".") || is_created) continue;
        char *schema = copy_sql_name(first), *name = copy_sql_name(last);
        const bool has_memory = schema && name;
        const bool is_wrong = has_memory && sqlite3_stricmp(name, table) == 0 &&
                              is_taken_for_main(call->connection->db, schema, table);
        sqlite3_free(schema);
        sqlite3_free(name);
        if (!has_memory) return FAIL_MEMORY(&call->fault);
        if (is_wrong)
            return FAIL(&call->fault, FAULT_INPUT,
                        "it shows only the games in main: open the attached file itself, or UPDATE"
                        " its ttt_games");
    }
    return true;
}

// Before SQLite 3.39 there is no quick way to tell.
static bool may_have_attached_file(sqlite3 *db UNUSED) {
#if SQLITE_VERSION_NUMBER >= 3039000
    enum { FIRST_ATTACHED = 2 }; // after main and temp
    if (sqlite3_libversion_number() >= 3039000) return sqlite3_db_name(db, FIRST_ATTACHED) != NULL;
#endif
    return true;
}

bool check_not_attached(Call *call, const char *table) {
    sqlite3 *db = call->connection->db;
    if (!may_have_attached_file(db)) return true;
    for (sqlite3_stmt *statement = sqlite3_next_stmt(db, NULL); statement;
         statement = sqlite3_next_stmt(db, statement)) {
        const char *sql = sqlite3_stmt_busy(statement) ? sqlite3_sql(statement) : NULL;
        if (sql && !check_statement_names(call, sql, table)) return false;
    }
    return true;
}
