// Runs the sqlite3 shell with ttt loaded: at a prompt, on piped input, or on a test script.
#include "cli/command.h"
#include "sql_tokens.h"

#include <signal.h>

static const char *shell_name(void) {
    const char *name = getenv("SQLITE3");
    return name && *name ? name : "sqlite3";
}

static _Noreturn void fail_for_shell(void) {
    fail("needs a sqlite3 shell that can load extensions; install one, or name it in SQLITE3");
}

static const char *load_command(void) {
    Buffer path = {.arena = &lasting};
    for (const char *at = library_path(); *at; at++)
        buffer_print(&path, *at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
    return lasting_format(".load \"%.*s\"", (int)path.size, path.bytes);
}

// The input is a file, so that neither side can wait for the other. A NUL would hide what follows.
static Texts capture(const char *const *arguments, const char *input, int *status) {
    FILE *file = tmpfile();
    int ends[2];
    size_t size;
    if (!file || fputs(input, file) < 0 || fseek(file, 0, SEEK_SET) != 0)
        fail("cannot write a temporary file");
    open_pipe(ends);
    const pid_t shell = launch((Launch){arguments, fileno(file), ends[1], ends[1], false});
    if (shell < 0) fail_for_shell();
    if (close(ends[1]) != 0 || fclose(file) != 0) fail("cannot close a file");
    char *output = read_stream(fdopen(ends[0], "r"), &size);
    if (!output) fail("cannot read what the shell prints");
    for (char *nul = output; (nul = memchr(nul, 0, size - (size_t)(nul - output)));) *nul = '?';
    const Texts lines = lines_of(output);
    free(output);
    *status = wait_for(shell);
    return lines;
}

void check_shell(void) {
    const char *const arguments[] = {shell_name(), "-init", "/dev/null", NULL};
    const Texts help = capture(arguments, ".help load\n", &(int){0});
    for (int i = 0; i < help.count; i++)
        if (starts_with_bytes(span_of(help.at[i]), ".load")) return;
    fail_for_shell();
}

Texts shell_run_script(const char *script, int *status) {
    static const char set_seed[] = "SELECT 1 WHERE ttt_config('seed', 0) IS NULL";
    return capture((const char *[]){shell_name(), "-batch", "-init", "/dev/null", "-cmd",
                                    load_command(), "-cmd", set_seed, NULL},
                   script, status);
}

// Before 3.38, boxes break on a value of several lines. From 3.52, a terminal cuts one off.
static const char *mode_for_shell(void) {
    const Texts lines = capture((const char *[]){shell_name(), "-version", NULL}, "", &(int){0});
    const char *version = lines.count > 0 ? lines.at[0] : "";
    const long minor = strncmp(version, "3.", 2) == 0 ? strtol(version + 2, NULL, 10) : INT32_MAX;
    if (minor < 38) return ".mode tabs";
    return minor < 52 ? ".mode box --wrap 0" : ".mode box --wrap 0 --limits off";
}

static bool needs_current_game(const char *sql) {
    static const char *const always[] = {"ttt_play", "ttt_sheet", "ttt_rematch",
                                         "ttt_current_game"};
    static const char *const by_default[] = {"ttt_hint", "ttt_show", "ttt_explain", "ttt_undo",
                                             "ttt_resign"};
    for (SqlToken token; (token = next_sql_token(&sql)).size > 0;) {
        const char *open = skip_sql_blanks(sql);
        const bool has_no_argument = *open == '(' && *skip_sql_blanks(open + 1) == ')';
        for (int i = 0; i < COUNT(always); i++)
            if (sql_token_is(token, always[i])) return true;
        for (int i = 0; has_no_argument && i < COUNT(by_default); i++)
            if (sql_token_is(token, by_default[i])) return true;
    }
    return false;
}

static bool script_needs_current_game(const char *dot_command) {
    char path[4096];
    size_t size;
    if (sscanf(dot_command, ".read %4095[^\r\n]", path) != 1) return false;
    char *script = read_file(path, &size);
    const bool needs_game = script && needs_current_game(script);
    free(script);
    return needs_game;
}

// Passes the input on, a statement or a dot command at a time, and takes up a game before the first
// that needs one. That goes on the same line, so that errors name the right lines.
static void feed_shell(FILE *shell) {
    static const char resume[] =
        "SELECT 1 WHERE ttt_current_game() IS NULL AND ttt_resume() IS NULL;";
    sqlite3_str *pending = sqlite3_str_new(NULL);
    for (int byte = 0; byte != EOF && !ferror(shell);) {
        byte = getchar();
        if (byte != EOF) sqlite3_str_appendchar(pending, 1, (char)byte);
        if (sqlite3_str_errcode(pending) != SQLITE_OK) fail("out of memory");
        const char *text = sqlite3_str_value(pending);
        if (!text || (byte != ';' && byte != '\n' && byte != EOF)) continue;
        const bool is_sql = *text != '.' && *text != '#' && *skip_sql_blanks(text);
        if (byte != EOF && (is_sql ? byte != ';' || !sqlite3_complete(text) : byte != '\n'))
            continue;
        if (is_sql ? needs_current_game(text) : script_needs_current_game(text))
            fprintf(shell, "%s%s", resume, is_sql ? "" : "\n");
        fputs(text, shell);
        if (byte == '\n') (void)fflush(shell); // which fails once the shell has quit
        sqlite3_str_reset(pending);
    }
    sqlite3_free(sqlite3_str_finish(pending));
}

static int run_piped_input(const char *file, const char *load) {
    const char *const arguments[] = {shell_name(),    "-cmd", load, "-cmd",
                                     ".timeout 5000", file,   NULL};
    int ends[2];
    open_pipe(ends);
    const pid_t shell = launch((Launch){arguments, ends[0], INHERITED, INHERITED, false});
    if (shell < 0) fail_for_shell();
    FILE *input = must_have(fdopen(ends[1], "w"));
    if (close(ends[0]) != 0 || signal(SIGPIPE, SIG_IGN) == SIG_ERR) fail("cannot set up a pipe");
    feed_shell(input);
    (void)fclose(input); // the shell's status tells how it went
    return wait_for(shell);
}

static int run_prompt(const char *file, const char *load) {
    // clang-format off
    const char *const arguments[] = {
        shell_name(),
        "-cmd", load,
        "-cmd", ".timeout 5000",
        "-cmd", ".mode list",
        "-cmd", ".headers off",
        "-cmd", "SELECT ttt_resume()",
        "-cmd", ".print",
        "-cmd", ".print \"Move: SELECT ttt_play('B2');   Also ttt_hint(), ttt_undo(), ttt_new_game('easy').\"",
        "-cmd", ".print \"Or:   UPDATE ttt_cells SET mark = 'X' WHERE game = ttt_current_game() AND name = 'B2';\"",
        "-cmd", ".print \"More: SELECT ttt_help('play');   Leave with .quit; every move is saved.\"",
        "-cmd", ".print \"To type moves without SQL, leave and run: ttt --play\"",
        "-cmd", ".headers on",
        "-cmd", mode_for_shell(),
        file,
        NULL,
    };
    // clang-format on
    if (signal(SIGINT, SIG_IGN) == SIG_ERR) fail("cannot leave Ctrl-C to the shell");
    const pid_t shell = launch((Launch){arguments, INHERITED, INHERITED, INHERITED, false});
    if (shell < 0) fail_for_shell();
    const int status = wait_for(shell);
    return status == 1 ? 0 : status; // 1 says that a statement failed, which the person saw
}

Status command_shell(const Options *options) {
    if (access(options->file, F_OK) != 0 && is_name_of_rules(options->file))
        refuse_call("%s is a game, and there is no such file. To play it, run ttt --play %s",
                    options->file, options->file);
    check_store_file(options->file);
    check_shell();
    exit((isatty(STDIN_FILENO) ? run_prompt : run_piped_input)(options->file, load_command()));
}
