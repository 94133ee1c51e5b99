// Starting other programs: the sqlite3 shell, and bots.
#ifndef TTT_CLI_PROCESS_H
#define TTT_CLI_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum { INHERITED = -1 };

typedef struct {
    const char *const *arguments; // up to a NULL
    int input, output, errors;    // descriptors, or INHERITED
    bool has_own_group;           // so that all that it starts can be ended with it
} Launch;

// -1 if there is no such program.
pid_t launch(Launch how);

// Its exit status, or 128 and the signal that ended it.
int wait_for(pid_t process);

// No program that is started later inherits either end.
void open_pipe(int ends[2]);

int64_t milliseconds_now(void);

#endif
