// Cuts a test script into steps, and finds what the shell printed for each.
#include "cli/command.h"
#include "sql_tokens.h"

#include <stdlib.h>
#include <string.h>

// ---- A test script, cut into steps.

// It takes the line, which is NULL if memory ran out.
static void lines_add(Lines *lines, char *line) {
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

// ---- After each step the shell is told to print a marker, which also shows that it got that far.

// The shell takes any start of a command's name that is long enough. Gives what follows, or NULL.
static const char *after_dot_command(const char *sql, const char *name, size_t shortest) {
    const size_t size = strcspn(sql, " \t\n");
    return size >= shortest && strncmp(sql, name, size) == 0
               ? sql + size + strspn(sql + size, " \t")
               : NULL;
}

static bool ends_quietly(const char *sql) {
    const char *status = after_dot_command(sql, ".exit", 3);
    return after_dot_command(sql, ".quit", 2) || (status && strchr("0\n", *status));
}

static char *script_with_markers(const Script *script, const char *marker) {
    sqlite3_str *text = sqlite3_str_new(NULL);
    bool writes_file = false, writes_file_once = false; // where a marker would go too
    for (int i = 0; i < script->count; i++) {
        const char *sql = script->steps[i].sql, *target = after_dot_command(sql, ".output", 2);
        if (i < script->count - 1 || !ends_quietly(sql)) sqlite3_str_appendall(text, sql);
        if (target) writes_file = *target != '\n' && strncmp(target, "stdout", 6) != 0;
        writes_file_once =
            after_dot_command(sql, ".once", 3) || after_dot_command(sql, ".excel", 4);
        if (!writes_file && !writes_file_once)
            sqlite3_str_appendf(text, ".print %s%d\n", marker, i);
    }
    sqlite3_str_appendf(text, "%s.print %s%d\n", writes_file || writes_file_once ? ".output\n" : "",
                        marker, script->count);
    return must_have(sqlite3_str_finish(text));
}

static void trim_end(char *line) {
    for (size_t size = strlen(line); size > 0 && strchr(" \t\r", line[size - 1]);) line[--size] = 0;
}

// Shells word the start of an error in their own ways, and some add its code.
static char *plain_error(char *line) {
    static const char *const starts[] = {"Error near line [0-9]*: *", "Error: near line [0-9]*: *",
                                         "Runtime error near line [0-9]*: *",
                                         "Parse error near line [0-9]*: *"};
    for (int i = 0; i < COUNT(starts); i++) {
        if (sqlite3_strglob(starts[i], line) != 0) continue;
        char *plain =
            must_have(sqlite3_mprintf("error%s", strstr(strstr(line, "near line"), ": ")));
        char *code = strrchr(plain, '(');
        if (code && code[-1] == ' ' && code[1] != ')' &&
            strcmp(code + 1 + strspn(code + 1, "0123456789"), ")") == 0)
            code[-1] = 0;
        sqlite3_free(line);
        return plain;
    }
    return line;
}

// Some also quote the statement, and point into it on the next line.
static bool points_at_error(const char *line) {
    line += strspn(line, " ");
    return strcmp(line, "^--- error here") == 0 || strcmp(line, "error here ---^") == 0;
}

static void make_plain(Lines *lines) {
    int kept = 0;
    for (int i = 0; i < lines->count; i++) {
        trim_end(lines->at[i]);
        if (points_at_error(lines->at[i]) && kept > 0) {
            sqlite3_free(lines->at[i]);
            sqlite3_free(lines->at[--kept]);
        } else {
            lines->at[kept++] = plain_error(lines->at[i]);
        }
    }
    lines->count = kept;
}

// Returns the number of the step after the last marker.
static int share_out(Script *script, const Lines *output, const char *marker) {
    int next = 0;
    for (int i = 0; i < output->count; i++) {
        const char *line = output->at[i], *found = strstr(line, marker);
        const int size = found ? (int)(found - line) : (int)strlen(line);
        if (found && strncmp(line, ".print ", 7) == 0) continue; // under .echo on
        Step *step = &script->steps[next < script->count ? next : script->count - 1];
        if (!found || size > 0) lines_add(&step->actual, sqlite3_mprintf("%.*s", size, line));
        if (found) next = (int)strtol(found + strlen(marker), NULL, 10) + 1;
    }
    return next;
}

int script_run(Script *script, bool *crashed) {
    char marker[40];
    unsigned long long dice;
    int status;
    sqlite3_randomness(sizeof dice, &dice);
    sqlite3_snprintf(sizeof marker, marker, "ttt-%016llx-", dice);
    char *input = script_with_markers(script, marker), *printed = shell_run_script(input, &status);
    Lines output = lines_of(printed);
    const int next = share_out(script, &output, marker);
    for (Step *step = script->steps; step < script->steps + script->count; step++) {
        make_plain(&step->expected);
        make_plain(&step->actual);
    }
    lines_free(&output);
    sqlite3_free(input);
    sqlite3_free(printed);
    *crashed = next > script->count && status > 1; // an error that is expected gives 1
    if (next > script->count) return NO_STEP;
    return next < script->count ? next : script->count - 1;
}
