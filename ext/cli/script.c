#include "cli/script.h"

#include "cli/command.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

void lines_add(Lines *lines, char *line) {
    const bool is_power_of_two = (lines->count & (lines->count - 1)) == 0;
    if (is_power_of_two)
        lines->at = must_have(realloc(lines->at, (2 * (size_t)lines->count + 1) * sizeof(char *)));
    lines->at[lines->count++] = must_have(line);
}

void lines_free(Lines *lines) {
    for (int i = 0; i < lines->count; i++) sqlite3_free(lines->at[i]);
    free(lines->at);
    *lines = (Lines){0};
}

Lines lines_of(const char *text) {
    Lines lines = {0};
    while (*text) {
        const size_t size = strcspn(text, "\n");
        lines_add(&lines,
                  sqlite3_mprintf("%.*s", (int)size - (size > 0 && text[size - 1] == '\r'), text));
        text += size + (text[size] == '\n');
    }
    return lines;
}

const char *skip_sql_blanks(const char *sql) {
    for (;;) {
        sql += strspn(sql, " \t\r\n");
        const char *comment_end = strncmp(sql, "/*", 2) == 0 ? strstr(sql + 2, "*/") : NULL;
        if (comment_end)
            sql = comment_end + 2;
        else if (strncmp(sql, "--", 2) == 0)
            sql += strcspn(sql, "\n");
        else
            return sql;
    }
}

// A block of Markdown, which may be indented, quoted or in a list.
typedef struct {
    char mark;
    int margin, length; // 0 long outside a block
    bool has_sql;
} Fence;

static Fence fence_in(const char *line) {
    const int margin = (int)strspn(line, " \t>-*+.0123456789");
    const char mark = line[margin];
    const int length =
        mark == '`' || mark == '~' ? (int)strspn(line + margin, (char[]){mark, 0}) : 0;
    const char *language = line + margin + length;
    if (length < 3 || strchr(language, '`')) return (Fence){0};
    language += strspn(language, " \t{.");
    return (Fence){mark, margin, length, sqlite3_strnicmp(language, "sql", 3) == 0};
}

// NULL for a line that is no SQL.
static const char *sql_in_markdown(const char *line, Fence *open) {
    const Fence fence = fence_in(line);
    if (open->length == 0) {
        *open = fence;
        return NULL;
    }
    if (fence.mark == open->mark && fence.length >= open->length) *open = (Fence){0};
    const int margin = (int)strspn(line, " \t>");
    return open->has_sql ? line + (margin < open->margin ? margin : open->margin) : NULL;
}

static Step *start_step(Script *script, int line, int margin) {
    Step *step = &script->steps[script->count++];
    *step = (Step){.sql = must_have(sqlite3_mprintf("%s", "")),
                   .first_line = line,
                   .last_line = line,
                   .margin = margin};
    return step;
}

// Says whether the step goes on.
static bool add_to_step(Step *step, int line, const char *text) {
    const bool is_first = !*step->sql;
    step->sql = must_have(sqlite3_mprintf("%z%s\n", step->sql, text));
    step->last_line = line;
    if (is_first && *text == '.') return false;
    return *skip_sql_blanks(step->sql) && !sqlite3_complete(step->sql);
}

static void drop_last_step(Script *script) { sqlite3_free(script->steps[--script->count].sql); }

// The last statement may lack its semicolon.
static void close_last_step(Script *script) {
    Step *step = &script->steps[script->count - 1];
    step->sql = must_have(sqlite3_mprintf("%z;\n", step->sql));
    script->is_unclosed = !sqlite3_complete(step->sql);
}

Script script_parse(const char *text, bool is_markdown) {
    Script script = {.file = lines_of(text)};
    Fence fence = {0};
    bool goes_on = false;
    script.steps = must_have(calloc((size_t)script.file.count + 1, sizeof *script.steps));
    script.expecting_step = must_have(calloc((size_t)script.file.count + 1, sizeof(int)));
    for (int line = 0; line < script.file.count; line++) {
        const char *sql = script.file.at[line];
        if (line == 0 && strncmp(sql, "\xEF\xBB\xBF", 3) == 0) sql += 3;
        if (is_markdown) sql = sql_in_markdown(sql, &fence);
        script.expecting_step[line] = NO_STEP;
        if (!sql) continue;
        if (strncmp(sql, "-->", 3) == 0 && (sql[3] == ' ' || !sql[3])) {
            if (script.count == 0) start_step(&script, line, fence.margin);
            script.expecting_step[line] = script.count - 1;
            lines_add(&script.steps[script.count - 1].expected,
                      sqlite3_mprintf("%s", sql + 3 + (sql[3] == ' ')));
        } else if (goes_on || (*sql != '#' && *skip_sql_blanks(sql))) {
            Step *step =
                goes_on ? &script.steps[script.count - 1] : start_step(&script, line, fence.margin);
            goes_on = add_to_step(step, line, sql);
            if (!*skip_sql_blanks(step->sql) && step->expected.count == 0) drop_last_step(&script);
        }
    }
    if (goes_on) close_last_step(&script);
    return script;
}

void script_free(Script *script) {
    for (Step *step = script->steps; step < script->steps + script->count; step++) {
        sqlite3_free(step->sql);
        lines_free(&step->expected);
        lines_free(&step->actual);
    }
    lines_free(&script->file);
    free(script->steps);
    free(script->expecting_step);
}
