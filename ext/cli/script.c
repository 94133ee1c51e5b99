// Cuts a test script into steps, and finds what the shell printed for each.
#include "cli/command.h"
#include "sql_tokens.h"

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
    *step =
        (Step){{.arena = &lasting}, "", .first_line = line, .last_line = line, .margin = margin};
    return step;
}

static void add_line_to_step(Step *step, const char *text) {
    buffer_append(&step->buffer, span_of(text));
    buffer_append(&step->buffer, BYTES_OF("\n"));
    step->buffer.size--; // so that the next line takes the place of the NUL
    step->sql = step->buffer.bytes;
}

// Says whether the step goes on.
static bool add_to_step(Step *step, int line, const char *text) {
    add_line_to_step(step, text);
    step->last_line = line;
    return *step->sql != '.' && *skip_sql_blanks(step->sql) && !sqlite3_complete(step->sql);
}

Script script_parse(const char *text, bool is_markdown) {
    Script script = {.file = lines_of(text)};
    Fence fence = {0};
    Step *step = NULL; // the latest
    bool goes_on = false;
    script.steps = LASTING_ARRAY(script.file.count, Step);
    script.expecting_step = LASTING_ARRAY(script.file.count, int);
    for (int line = 0; line < script.file.count; line++) {
        const char *sql = script.file.at[line];
        if (line == 0 && strncmp(sql, "\xEF\xBB\xBF", 3) == 0) sql += 3;
        if (is_markdown) sql = sql_in_markdown(sql, &fence);
        script.expecting_step[line] = NO_STEP;
        if (!sql) continue;
        if (strncmp(sql, "-->", 3) == 0 && (sql[3] == ' ' || !sql[3])) {
            if (script.count == 0) start_step(&script, line, fence.margin);
            script.expecting_step[line] = script.count - 1;
            texts_add(&script.steps[script.count - 1].expected, sql + 3 + (sql[3] == ' '));
        } else if (goes_on || (*sql != '#' && *skip_sql_blanks(sql))) {
            if (!goes_on) step = start_step(&script, line, fence.margin);
            goes_on = add_to_step(step, line, sql);
            if (!*skip_sql_blanks(step->sql) && step->expected.count == 0) script.count--;
        }
    }
    if (goes_on) add_line_to_step(step, ";"); // which the last statement may lack
    script.is_unclosed = goes_on && !sqlite3_complete(step->sql);
    return script;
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
        char *plain = lasting_format("error%s", strstr(strstr(line, "near line"), ": "));
        char *code = strrchr(plain, '(');
        if (code && code[-1] == ' ' && code[1] != ')' &&
            strcmp(code + 1 + strspn(code + 1, "0123456789"), ")") == 0)
            code[-1] = 0;
        return plain;
    }
    return line;
}

// Some also quote the statement, and point into it on the next line.
static bool points_at_error(const char *line) {
    line += strspn(line, " ");
    return strcmp(line, "^--- error here") == 0 || strcmp(line, "error here ---^") == 0;
}

static void make_plain(Texts *lines) {
    int kept = 0;
    for (int i = 0; i < lines->count; i++) {
        trim_end(lines->at[i]);
        if (points_at_error(lines->at[i]) && kept > 0)
            kept--;
        else
            lines->at[kept++] = plain_error(lines->at[i]);
    }
    lines->count = kept;
}

// Returns the number of the step after the last marker.
static int share_out(Script *script, Texts output, const char *marker) {
    int next = 0;
    for (int i = 0; i < output.count; i++) {
        const char *line = output.at[i], *found = strstr(line, marker);
        const int size = found ? (int)(found - line) : (int)strlen(line);
        if (found && strncmp(line, ".print ", 7) == 0) continue; // under .echo on
        Step *step = &script->steps[next < script->count ? next : script->count - 1];
        if (!found || size > 0) texts_add(&step->actual, lasting_format("%.*s", size, line));
        if (found) next = (int)strtol(found + strlen(marker), NULL, 10) + 1;
    }
    return next;
}

int script_run(Script *script, bool *crashed) {
    unsigned long long dice;
    int status;
    sqlite3_randomness(sizeof dice, &dice);
    const char *marker = lasting_format("ttt-%016llx-", dice);
    char *input = script_with_markers(script, marker);
    const int next = share_out(script, shell_run_script(input, &status), marker);
    for (Step *step = script->steps; step < script->steps + script->count; step++) {
        make_plain(&step->expected);
        make_plain(&step->actual);
    }
    sqlite3_free(input);
    *crashed = next > script->count && status > 1; // an error that is expected gives 1
    if (next > script->count) return NO_STEP;
    return next < script->count ? next : script->count - 1;
}
