// The sqlite3 shell, which is SQLITE3 if that is set.
#ifndef TTT_CLI_SHELL_H
#define TTT_CLI_SHELL_H

// Fails unless the shell can load extensions.
void check_shell(void);

// Runs a script on a fresh database with ttt loaded. Returns all that the shell prints, which is
// for sqlite3_free.
char *shell_run_script(const char *script, int *status);

#endif
