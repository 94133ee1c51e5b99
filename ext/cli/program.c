// Talking to a bot that is a program: a line for each move, or Gomocup's protocol.
#include "cli/match.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>

_Atomic int stop_cause;

// Always false.
static bool note_failure(Program *program, const char *reason, const char *words) {
    program->reason = reason;
    sqlite3_snprintf(sizeof program->words, program->words, "%s", words);
    return false;
}

static const char ENDED[] = "it ended";
static bool note_end(Program *program) { return note_failure(program, "crash", ENDED); }
static bool note_delay(Program *program) { return note_failure(program, "time", "it was late"); }

// ---- Its process.

// Shows the line with the program's name before it, and keeps it in place of the oldest ones.
static void relay_error_line(Program *program) {
    char *errors = program->errors;
    flockfile(stderr);
    clear_progress();
    print_safely(stderr, program->name);
    fputs(": ", stderr);
    print_safely(stderr, program->error_line);
    fputc('\n', stderr);
    funlockfile(stderr);
    while (strlen(errors) > LONGEST_ERROR_LINE) errors = strchr(errors, '\n') + 1;
    const size_t kept = strlen(errors);
    memmove(program->errors, errors, kept);
    snprintf(program->errors + kept, sizeof program->errors - kept, "%s\n", program->error_line);
    *program->error_line = 0;
}

// Returns whether there was anything.
static bool relay_errors(Program *program) {
    char bytes[4096];
    const ssize_t size = read(program->error_output, bytes, sizeof bytes);
    for (ssize_t i = 0; i < size; i++) {
        const char character[] = {(char)(bytes[i] == '\t' ? ' ' : bytes[i]), 0};
        if (bytes[i] == '\n' || strlen(program->error_line) == LONGEST_ERROR_LINE)
            relay_error_line(program);
        if (bytes[i] != '\n' && bytes[i] != '\r')
            memcpy(strchr(program->error_line, 0), character, sizeof character);
    }
    if (size == 0) (void)poll(NULL, 0, 1); // it has closed the pipe, which poll reports for ever
    return size > 0;
}

// It is not reaped, so that its process group keeps its number.
static bool has_ended(pid_t process) {
    siginfo_t facts = {0};
    return waitid(P_PID, (id_t)process, &facts, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           facts.si_pid != 0;
}

// An error here means that the program has gone already.
void programs_stop(Program *programs, int count, int64_t moment) {
    enum { READS_OF_A_FULL_PIPE = 16 };
    const int64_t deadline = milliseconds_now() + moment;
    for (Program *program = programs; program < programs + count; program++) {
        if (program->process == 0) continue;
        if (program->speaks_gomocup) (void)!write(program->input, "END\n", strlen("END\n"));
        (void)close(program->input);
    }
    for (Program *program = programs; program < programs + count; program++) {
        const pid_t process = program->process;
        if (process == 0) continue;
        for (char ignored[4096]; !has_ended(process) && milliseconds_now() < deadline;
             relay_errors(program))
            if (read(program->output, ignored, sizeof ignored) <= 0) (void)poll(NULL, 0, 1);
        (void)kill(-process, SIGKILL);
        program->process = 0;
        program->exit_status = wait_for(process);
        for (int reads = 0; reads < READS_OF_A_FULL_PIPE && relay_errors(program);) reads++;
        if (*program->error_line) relay_error_line(program);
        (void)close(program->output);
        (void)close(program->error_output);
        free(program->known_board);
        program->known_board = NULL;
    }
}

// One at a time, or a program could inherit the pipes that another job has just opened.
static void start_program(Program *program) {
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    int questions[2], answers[2], errors[2];
    const char *const arguments[] = {"/bin/sh", "-c", program->command, NULL};
    must_succeed(pthread_mutex_lock(&starting));
    open_pipe(questions);
    open_pipe(answers);
    open_pipe(errors);
    const pid_t process = launch((Launch){arguments, questions[0], answers[1], errors[1], true});
    must_succeed(pthread_mutex_unlock(&starting));
    if (process < 0) fail("cannot start %s", program->command);
    program->process = process;
    program->input = questions[1];
    program->output = answers[0];
    program->error_output = errors[0];
    *program->errors = 0;
    if (close(questions[0]) || close(answers[1]) || close(errors[1]) ||
        fcntl(errors[0], F_SETFL, O_NONBLOCK) || fcntl(questions[1], F_SETFL, O_NONBLOCK) ||
        fcntl(answers[0], F_SETFL, O_NONBLOCK))
        fail("cannot set up a pipe: %s", strerror(errno));
}

// What is waiting counts even after the deadline, because ttt may have been suspended.
static bool has_written(Program *program, int64_t deadline) {
    enum { LONGEST_WAIT = 100 }; // before it looks whether play is stopped
    for (;;) {
        struct pollfd pipes[] = {{program->output, POLLIN, 0}, {program->error_output, POLLIN, 0}};
        const int64_t left = stop_cause ? 0 : deadline - milliseconds_now();
        const int wait = left > LONGEST_WAIT ? LONGEST_WAIT : (int)left;
        if (poll(pipes, 2, wait > 0 ? wait : 0) < 0 && errno != EINTR)
            fail("cannot wait for a bot: %s", strerror(errno));
        if (pipes[1].revents) relay_errors(program);
        if (pipes[0].revents || left <= 0) return pipes[0].revents;
    }
}

// Frees the text.
static bool send_text(Program *program, char *text) {
    const size_t size = strlen(must_have(text));
    const bool is_sent = write(program->input, text, size) == (ssize_t)size;
    const bool has_gone = errno == EPIPE;
    sqlite3_free(text);
    if (is_sent) return true;
    return has_gone ? note_end(program) : note_failure(program, "time", "it reads no input");
}

// ---- A line with the board and the symbol, and a line with the move.

static bool ask_by_line(Program *program, const char *board, const char *symbol) {
    enum { TIME_TO_START = 1000 };
    char *answer = program->answer;
    const bool is_running = program->process != 0;
    if (is_running && has_written(program, 0))
        return read(program->output, answer, LONGEST_ANSWER) > 0
                   ? note_failure(program, "illegal move", "it wrote before it was asked")
                   : note_end(program);
    if (!is_running) start_program(program);
    if (!send_text(program, sqlite3_mprintf("%s %s\n", board, symbol))) return false;
    const int64_t deadline =
        milliseconds_now() + program->move_time + (is_running ? 0 : TIME_TO_START);
    for (size_t size = 0; size < LONGEST_ANSWER;) {
        if (!has_written(program, deadline)) return note_delay(program);
        const ssize_t more = read(program->output, answer + size, LONGEST_ANSWER - size);
        if (more <= 0) return note_end(program);
        size += (size_t)more;
        char *line_end = memchr(answer, '\n', size);
        if (!line_end) continue;
        *line_end = 0;
        if (line_end == answer + size - 1) return true;
        break;
    }
    return note_failure(program, "illegal move",
                        "it wrote more than one line for a move, or a very long one");
}

// ---- Gomocup's protocol. A cell is "x,y", its column and its row from 0.

static bool answer_starts(const Program *program, const char *word) {
    return sqlite3_strnicmp(program->answer, word, (int)strlen(word)) == 0;
}

// Sends the text, and reads the next line that is no remark, cut short if it is long. After the
// deadline it reads no more than a pipe can have held.
static bool tell_engine(Program *program, char *text, int64_t patience) {
    enum { FULL_PIPE = 65536 };
    if (!send_text(program, text)) return false;
    const int64_t deadline = milliseconds_now() + patience;
    for (size_t size = 0, late_bytes = 0;;) {
        char byte;
        late_bytes += milliseconds_now() > deadline;
        if (!has_written(program, deadline) || late_bytes > FULL_PIPE) return note_delay(program);
        if (read(program->output, &byte, 1) <= 0) return note_end(program);
        if (byte != '\n' && byte != '\r') {
            if (size < LONGEST_ANSWER) program->answer[size++] = byte;
            continue;
        }
        program->answer[size] = 0;
        if (size > 0 && !answer_starts(program, "MESSAGE") && !answer_starts(program, "DEBUG"))
            return true;
        size = 0;
    }
}

// The stones go in an order in which they could have been played.
static void append_stones(sqlite3_str *lines, const char *cells, int width, char symbol) {
    const char *next[2] = {strchr(cells, 'X'), strchr(cells, 'O')};
    sqlite3_str_appendall(lines, "BOARD\n");
    for (int side = 0; next[0] || next[1]; side = !side) {
        if (!next[side]) continue;
        const int at = (int)(next[side] - cells);
        sqlite3_str_appendf(lines, "%d,%d,%d\n", at % (width + 1), at / (width + 1),
                            *next[side] == symbol ? 1 : 2);
        next[side] = strchr(next[side] + 1, *next[side]);
    }
    sqlite3_str_appendall(lines, "DONE\n");
}

// The place of the one stone that the board has more than the engine knows, or -1.
static int find_only_new_stone(const char *known, const char *cells) {
    int found = -1;
    for (int at = 0; known && cells[at]; at++) {
        if (known[at] == cells[at]) continue;
        if (found >= 0 || known[at] != '.') return -1;
        found = at;
    }
    return found;
}

// An engine that does not know RESTART is started again.
static bool clear_engine_board(Program *program, int width, int height) {
    enum { TIME_TO_LOAD = 10000 };
    if (program->process) {
        if (!tell_engine(program, sqlite3_mprintf("RESTART\n"), TIME_TO_LOAD)) return false;
        if (answer_starts(program, "OK")) return true;
        programs_stop(program, 1, MOMENT_AT_THE_END);
    }
    start_program(program);
    const char *format = width == height ? "START %d\n" : "RECTSTART %d,%d\n";
    if (!tell_engine(program, sqlite3_mprintf(format, width, height), TIME_TO_LOAD)) return false;
    return answer_starts(program, "OK") || note_failure(program, "crash", program->answer);
}

// Rapfi drops a command that comes between its move and the end of its search.
static void let_engine_settle(const Program *program) {
    enum { PAUSE = 20 };
    const int64_t left = program->answered_at + PAUSE - milliseconds_now();
    if (left > 0) (void)poll(NULL, 0, (int)left); // a signal only cuts it short
}

// As managers do, it lets an engine run a little over its time. Its move becomes a cell's name.
static bool ask_engine(Program *program, const char *board, char symbol) {
    enum { TOLERANCE = 1000 };
    let_engine_settle(program);
    const char *cells = strchr(board, ':') + 1;
    const int width = (int)strcspn(cells, "/"), height = (int)(strlen(cells) + 1) / (width + 1);
    const int stone = find_only_new_stone(program->known_board, cells);
    if (stone < 0 && !clear_engine_board(program, width, height)) return false;
    sqlite3_str *lines = sqlite3_str_new(NULL);
    if (stone >= 0) {
        sqlite3_str_appendf(lines, "TURN %d,%d\n", stone % (width + 1), stone / (width + 1));
    } else {
        const int rule = strstr(board, "+renju") ? 4 : strstr(board, "+exact") != NULL;
        sqlite3_str_appendf(lines, "INFO rule %d\nINFO timeout_turn %lld\nINFO timeout_match 0\n",
                            rule, (sqlite3_int64)program->move_time);
        if (strpbrk(cells, "XO"))
            append_stones(lines, cells, width, symbol);
        else
            sqlite3_str_appendall(lines, "BEGIN\n");
    }
    char *answer = program->answer, *comma, *end;
    program->asked_at = milliseconds_now();
    if (!tell_engine(program, sqlite3_str_finish(lines), program->move_time + TOLERANCE))
        return false;
    if (answer_starts(program, "SUGGEST ") &&
        !tell_engine(program, sqlite3_mprintf("PLAY %s\n", answer + strlen("SUGGEST ")), TOLERANCE))
        return false;

    const long x = strtol(answer, &comma, 10), y = strtol(comma + (*comma == ','), &end, 10);
    free(program->known_board);
    program->known_board = must_have(strdup(cells));
    if (comma == answer || end == comma + 1 || *comma != ',' || x < 0 || x >= width || y < 0 ||
        y >= height)
        return note_failure(program, "illegal move", answer);
    program->known_board[y * (width + 1) + x] = symbol;
    snprintf(answer, sizeof program->answer, "%c%ld", (char)('A' + x), y + 1);
    return true;
}

void program_ask(Program *program, const char *board, const char *symbol) {
    program->reason = NULL;
    program->asked_at = milliseconds_now();
    const bool has_answered = program->speaks_gomocup ? ask_engine(program, board, *symbol)
                                                      : ask_by_line(program, board, symbol);
    program->answered_at = milliseconds_now();
    program->time_taken += program->answered_at - program->asked_at;
    program->moves++;
    if (has_answered || stop_cause) return;
    programs_stop(program, 1, MOMENT_AFTER_A_FORFEIT);
    if (program->exit_status == STATUS_TRY_LATER) stop_cause = STATUS_TRY_LATER;
    if (strcmp(program->words, ENDED) == 0)
        snprintf(program->words, sizeof program->words, "%s with status %d", ENDED,
                 program->exit_status);
}
