// Reads from the text of the user's statement what SQLite does not tell an extension.
#include "glue/glue.h"
#include "sql_tokens.h"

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
    const Span known = connection->last_write.start;
    if (known.at && strncmp(sql, known.at, span_size(known)) == 0)
        return connection->last_write.says_or_fail;
    const char *end = sql;
    Arena *arena = &connection->last_write.arena;
    connection->last_write.says_or_fail = scan_or_fail(&end);
    arena_free(arena);
    connection->last_write.start = arena_copy(arena, (Span){sql, end + 1}); // without memory, none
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

// Where a name is due, any kind of quotes will do.
static char *copy_sql_name(Arena *arena, SqlToken token) {
    const char quote = *token.text;
    const bool is_quoted = token.size >= 2 && (is_sql_quote(quote) || quote == '[');
    const char *end = token.text + token.size - is_quoted;
    char *name = arena_array(arena, token.size + 1, 1), *out = name;
    if (!name) return NULL;
    for (const char *at = token.text + is_quoted; at < end; at++) {
        *out++ = *at;
        if (is_sql_quote(quote) && *at == quote) at++;
    }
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
        Arena arena = call_arena(call);
        const char *schema = copy_sql_name(&arena, first), *name = copy_sql_name(&arena, last);
        if (call_check_memory(call, &arena) && sqlite3_stricmp(name, table) == 0 &&
            is_taken_for_main(call->connection->db, schema, table))
            CALL_FAIL(call, FAULT_INPUT,
                      "it shows only the games in main: open the attached file itself, or UPDATE "
                      "its ttt_games");
        arena_free(&arena);
    }
    return !call->failed;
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
