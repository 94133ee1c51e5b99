// ttt --test. A script passes if the shell gets to its end, and prints what it expects.
#include "cli/command.h"
#include "sql_tokens.h"

static bool selects_assertion(const char *sql) {
    for (const char *at = sql; *at; at++)
        if (sqlite3_strnicmp(at, "select", 6) == 0 &&
            sqlite3_strnicmp(skip_sql_blanks(at + 6), "ttt_assert", 10) == 0)
            return true;
    return false;
}

// The 1s of assertions that hold need no lines to expect them.
static bool only_asserts(const Step *step) {
    if (step->expected.count > 0 || !selects_assertion(step->sql)) return false;
    for (int i = 0; i < step->actual.count; i++) {
        const char *line = step->actual.at[i];
        while (strncmp(line, "1|", 2) == 0) line += 2;
        if (strcmp(line, "1") != 0) return false;
    }
    return true;
}

static bool group_matches(const Step *first, const Step *last, bool counts_assertions) {
    int next = 0;
    for (const Step *step = first; step <= last; step++) {
        if (!counts_assertions && only_asserts(step)) continue;
        for (int i = 0; i < step->actual.count; i++)
            if (next == last->expected.count ||
                strcmp(last->expected.at[next++], step->actual.at[i]) != 0)
                return false;
    }
    return next == last->expected.count;
}

// Expected output belongs to the group of steps since the last expected output. Returns whether all
// groups match, and marks the steps to blame in those that do not.
static bool compare_steps(Script *script) {
    Step *const end = script->steps + script->count;
    bool all_match = true;
    for (Step *first = script->steps, *last; first < end; first = last + 1) {
        for (last = first; last->expected.count == 0 && last + 1 < end;) last++;
        if (group_matches(first, last, true) || group_matches(first, last, false)) continue;
        all_match = false;
        for (Step *step = first; step <= last; step++)
            step->differs = !group_matches(step, step, false);
    }
    return all_match;
}

static void print_marked(char mark, Texts lines) {
    for (int i = 0; i < lines.count; i++) print_line(stdout, "%c%s", mark, lines.at[i]);
}

static void print_step(const char *path, const Step *step, const char *what) {
    print_line(stdout, "%s:%d: %s", path, step->first_line + 1, what);
    print_marked(' ', lines_of(step->sql));
    print_marked('-', step->expected);
    print_marked('+', step->actual);
}

static void write_actual_lines(FILE *file, const Script *script, const Step *step,
                               const char *line_end) {
    const char *model = script->file.at[step->last_line];
    const int blanks = (int)strspn(model, " \t>"),
              margin = blanks < step->margin ? blanks : step->margin;
    for (int i = 0; i < step->actual.count; i++)
        fprintf(file, "%.*s-->%s%s%s", margin, model, *step->actual.at[i] ? " " : "",
                step->actual.at[i], line_end);
}

static bool update_file(const char *path, const Script *script, const char *line_end) {
    char *text;
    size_t size;
    FILE *draft = must_have(open_memstream(&text, &size));
    const Step *step = script->steps, *end = script->steps + script->count;
    for (int line = 0; line < script->file.count; line++) {
        const int expecting = script->expecting_step[line];
        if (expecting == NO_STEP || !script->steps[expecting].differs)
            fprintf(draft, "%s%s", script->file.at[line], line_end);
        if (step == end || step->last_line != line) continue;
        if (step->differs) write_actual_lines(draft, script, step, line_end);
        step++;
    }
    if (ferror(draft) || fclose(draft) != 0) fail("out of memory");
    FILE *file = fopen(path, "wb");
    const bool is_written = file && fwrite(text, 1, size, file) == size;
    free(text);
    return file && fclose(file) == 0 && is_written;
}

static bool refuse_script(const char *path, const char *why) {
    print_line(stdout, "FAIL  %s", path);
    if (why) puts(why);
    return false;
}

static bool check_script(const char *path, Script *script, const char *line_end, bool updates) {
    bool crashed, has_sql = false;
    for (int i = 0; i < script->count; i++) has_sql |= *skip_sql_blanks(script->steps[i].sql) != 0;
    if (!has_sql) return refuse_script(path, "it has no SQL");
    if (script->is_unclosed) {
        refuse_script(path, NULL);
        print_step(path, &script->steps[script->count - 1],
                   "a comment, a string or a trigger is never closed");
        return false;
    }
    const int stopped = script_run(script, &crashed);
    if (crashed) return refuse_script(path, "the shell crashed as it closed");
    if (compare_steps(script) && stopped == NO_STEP) {
        print_line(stdout, "ok    %s", path);
        return true;
    }
    if (stopped == NO_STEP && updates) {
        if (!update_file(path, script, line_end)) return refuse_script(path, "cannot write it");
        print_line(stdout, "updated  %s", path);
        return true;
    }
    refuse_script(path, NULL);
    for (int i = 0; i < (stopped == NO_STEP ? script->count : stopped); i++)
        if (script->steps[i].differs)
            print_step(path, &script->steps[i], "the output differs (- expected, + actual)");
    if (stopped != NO_STEP) print_step(path, &script->steps[stopped], "the shell stopped here");
    return false;
}

static bool check_file(const char *path, bool updates) {
    size_t size;
    char *text = read_file(path, &size);
    if (!text) return refuse_script(path, "cannot read it");
    const bool is_markdown =
        sqlite3_strlike("%.md", path, 0) == 0 || sqlite3_strlike("%.markdown", path, 0) == 0;
    Script script = script_parse(text, is_markdown);
    const char *line_end = strstr(text, "\r\n") ? "\r\n" : "\n";
    const bool has_zero = strlen(text) != size;
    free(text);
    if (has_zero) return refuse_script(path, "it has a zero byte: save it as UTF-8");
    return check_script(path, &script, line_end, updates);
}

Status command_test(const Options *options) {
    int passed = 0;
    check_shell();
    for (int i = 0; i < options->word_count; i++)
        passed += check_file(options->words[i], options->updates);
    printf("%d passed, %d failed\n", passed, options->word_count - passed);
    return passed == options->word_count ? STATUS_OK : STATUS_FAILED;
}
