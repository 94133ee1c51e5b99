// Cuts SQL into tokens, for the extension and for the command. Include SQLite's header first.
#ifndef TTT_SQL_TOKENS_H
#define TTT_SQL_TOKENS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// A token as it is written, with any quotes. The rules are those of SQLite's tokenize.c.
typedef struct {
    const char *text;
    int size; // 0 at the end
} SqlToken;

static inline bool is_sql_word_byte(char byte) {
    const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    const bool is_digit = byte >= '0' && byte <= '9';
    return is_letter || is_digit || byte == '_' || byte == '$' || (uint8_t)byte >= 0x80;
}

static inline bool is_sql_quote(char byte) { return byte == '"' || byte == '\'' || byte == '`'; }

static inline const char *skip_past(const char *sql, const char *closer) {
    const char *found = strstr(sql, closer);
    return found ? found + strlen(closer) : sql + strlen(sql);
}

// A comment that is not closed is no blank: more of it may be on its way.
static inline const char *skip_sql_blanks(const char *sql) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    for (;;) {
        if (*sql && (uint8_t)*sql <= ' ')
            sql++;
        else if (strncmp(sql, byte_order_mark, strlen(byte_order_mark)) == 0)
            sql += strlen(byte_order_mark);
        else if (sql[0] == '-' && sql[1] == '-')
            sql = skip_past(sql, "\n");
        else if (sql[0] == '/' && sql[1] == '*' && strstr(sql + 2, "*/"))
            sql = skip_past(sql + 2, "*/");
        else
            return sql;
    }
}

static inline const char *skip_sql_token(const char *sql) {
    const char first = *sql;
    if (first == '/' && sql[1] == '*') return sql + strlen(sql);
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

static inline SqlToken next_sql_token(const char **sql) {
    const char *start = skip_sql_blanks(*sql);
    *sql = skip_sql_token(start);
    const bool is_comment = start[0] == '/' && start[1] == '*';
    return (SqlToken){start, is_comment ? 0 : (int)(*sql - start)};
}

static inline bool sql_token_is(SqlToken token, const char *word) {
    return (size_t)token.size == strlen(word) &&
           sqlite3_strnicmp(token.text, word, token.size) == 0;
}

#endif
