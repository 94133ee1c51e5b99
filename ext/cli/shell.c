#include "cli/shell.h"

#include "cli/command.h"
#include "cli/database.h"
#include "cli/process.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *shell_name(void) {
    const char *name = getenv("SQLITE3");
    return name && *name ? name : "sqlite3";
}

static _Noreturn void fail_for_shell(void) {
    fail("needs a sqlite3 shell that can load extensions; install one, or name it in SQLITE3");
}

static char *load_command(void) {
    sqlite3_str *command = sqlite3_str_new(NULL);
    sqlite3_str_appendall(command, ".load \"");
    for (const char *at = library_path(); *at; at++)
        sqlite3_str_appendf(command, *at == '"' || *at == '\\' ? "\\%.1s" : "%.1s", at);
    sqlite3_str_appendall(command, "\"");
    return must_have(sqlite3_str_finish(command));
}

// The input is a file, so that neither side can wait for the other. A NUL would hide what follows.
static char *capture(const char *const *arguments, const char *input, int *status) {
    FILE *file = tmpfile();
    int ends[2];
    char bytes[4096];
    if (!file || fputs(input, file) < 0 || fseek(file, 0, SEEK_SET) != 0)
        fail("cannot write a temporary file");
    open_pipe(ends);
    const pid_t shell = launch((Launch){arguments, fileno(file), ends[1], ends[1], false});
    if (shell < 0) fail_for_shell();
    if (close(ends[1]) != 0 || fclose(file) != 0) fail("cannot close a file");
    sqlite3_str *output = sqlite3_str_new(NULL);
    sqlite3_str_appendall(output, "\n"); // an empty one would be NULL
    for (ssize_t size; (size = read(ends[0], bytes, sizeof bytes)) != 0;) {
        if (size < 0) fail("cannot read what the shell prints");
        for (char *nul; (nul = memchr(bytes, 0, (size_t)size));) *nul = '?';
        sqlite3_str_append(output, bytes, (int)size);
    }
    if (close(ends[0]) != 0) fail("cannot close a file");
    *status = wait_for(shell);
    char *text = must_have(sqlite3_str_finish(output));
    return memmove(text, text + 1, strlen(text));
}

void check_shell(void) {
    int status;
    char *help = capture((const char *[]){shell_name(), "-init", "/dev/null", NULL}, ".help load\n",
                         &status);
    if (strncmp(help, ".load", strlen(".load")) != 0 && !strstr(help, "\n.load")) fail_for_shell();
    sqlite3_free(help);
}

char *shell_run_script(const char *script, int *status) {
    char *load = load_command();
    char *output =
        capture((const char *[]){shell_name(), "-batch", "-init", "/dev/null", "-cmd", load, NULL},
                script, status);
    sqlite3_free(load);
    return output;
}

// Before 3.38, boxes break on a value of several lines. From 3.52, a terminal cuts one off.
static const char *mode_for_shell(void) {
    int status;
    char *version = capture((const char *[]){shell_name(), "-version", NULL}, "", &status);
    const long minor = strncmp(version, "3.", 2) == 0 ? strtol(version + 2, NULL, 10) : INT32_MAX;
    sqlite3_free(version);
    if (minor < 38) return ".mode tabs";
    return minor < 52 ? ".mode box --wrap 0" : ".mode box --wrap 0 --limits off";
}

Status command_play(const Options *options) {
    check_store_file(options->file);
    check_shell();
    char *load = load_command();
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
        "-cmd", ".print \"More: SELECT ttt_help('play');   Leave with .quit; every move is saved.\"",
        "-cmd", ".headers on",
        "-cmd", mode_for_shell(),
        options->file,
        NULL,
    };
    // clang-format on
    if (signal(SIGINT, SIG_IGN) == SIG_ERR) fail("cannot leave Ctrl-C to the shell");
    const pid_t shell = launch((Launch){arguments, INHERITED, INHERITED, INHERITED, false});
    if (shell < 0) fail_for_shell();
    const int status = wait_for(shell);
    sqlite3_free(load);

    // The shell ends with 1 if any statement failed. A script needs to know, but a person saw it.
    exit(status == 1 && isatty(STDIN_FILENO) ? 0 : status);
}
