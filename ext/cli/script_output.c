// After each step the shell is told to print a marker, which also shows that it got that far.
#include "cli/script_output.h"

#include "cli/command.h"
#include "cli/shell.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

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
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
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
