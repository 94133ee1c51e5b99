// Starting other programs, and waiting for them.
#include "cli/command.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

// A signal that ttt ignores would stay ignored in the program.
static void set_attributes(posix_spawnattr_t *attributes, bool has_own_group) {
    sigset_t signals;
    if (sigemptyset(&signals) || sigaddset(&signals, SIGINT) || sigaddset(&signals, SIGPIPE))
        must_succeed(errno);
    must_succeed(posix_spawnattr_init(attributes));
    must_succeed(posix_spawnattr_setsigdefault(attributes, &signals));
    must_succeed(posix_spawnattr_setflags(
        attributes, POSIX_SPAWN_SETSIGDEF | (has_own_group ? POSIX_SPAWN_SETPGROUP : 0)));
}

pid_t launch(Launch how) {
    const int streams[] = {how.input, how.output, how.errors};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    pid_t process;
    flush_output();
    set_attributes(&attributes, how.has_own_group);
    must_succeed(posix_spawn_file_actions_init(&actions));
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (streams[stream] != INHERITED)
            must_succeed(posix_spawn_file_actions_adddup2(&actions, streams[stream], stream));
    const int cause = posix_spawnp(&process, how.arguments[0], &actions, &attributes,
                                   (char *const *)how.arguments, environ);
    must_succeed(posix_spawn_file_actions_destroy(&actions));
    must_succeed(posix_spawnattr_destroy(&attributes));
    return cause ? -1 : process;
}

int wait_for(pid_t process) {
    int status;
    while (waitpid(process, &status, 0) < 0)
        if (errno != EINTR) fail("lost a program: %s", strerror(errno));
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void open_pipe(int ends[2]) {
    if (pipe(ends) || fcntl(ends[0], F_SETFD, FD_CLOEXEC) || fcntl(ends[1], F_SETFD, FD_CLOEXEC))
        must_succeed(errno);
}

int64_t milliseconds_now(void) {
    struct timespec time;
    must_succeed(clock_gettime(CLOCK_MONOTONIC, &time));
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}
