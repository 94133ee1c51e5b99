#include "cli/command.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// ---- Starting other programs.

extern char **environ;

static void check_system(int cause) {
    if (cause) fail("cannot start a program: %s", strerror(cause));
}

// A signal that ttt ignores would stay ignored in the program.
static void set_attributes(posix_spawnattr_t *attributes, bool has_own_group) {
    sigset_t signals;
    if (sigemptyset(&signals) || sigaddset(&signals, SIGINT) || sigaddset(&signals, SIGPIPE))
        check_system(errno);
    check_system(posix_spawnattr_init(attributes));
    check_system(posix_spawnattr_setsigdefault(attributes, &signals));
    check_system(posix_spawnattr_setflags(
        attributes, POSIX_SPAWN_SETSIGDEF | (has_own_group ? POSIX_SPAWN_SETPGROUP : 0)));
}

pid_t launch(Launch how) {
    const int streams[] = {how.input, how.output, how.errors};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    pid_t process;
    flush_output();
    set_attributes(&attributes, how.has_own_group);
    check_system(posix_spawn_file_actions_init(&actions));
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (streams[stream] != INHERITED)
            check_system(posix_spawn_file_actions_adddup2(&actions, streams[stream], stream));
    const int cause = posix_spawnp(&process, how.arguments[0], &actions, &attributes,
                                   (char *const *)how.arguments, environ);
    check_system(posix_spawn_file_actions_destroy(&actions));
    check_system(posix_spawnattr_destroy(&attributes));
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
        check_system(errno);
}

int64_t milliseconds_now(void) {
    struct timespec time;
    if (clock_gettime(CLOCK_MONOTONIC, &time) != 0)
        _exit(STATUS_FAILED); // a signal handler may be asking
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

// ---- The bots on the command line.

// Times are in milliseconds.
enum {
    DEFAULT_MOVE_TIME = 5000,
    TIME_TO_START = 1000,
    MOMENT_AFTER_A_FORFEIT = 500,
    MOMENT_AT_THE_END = 3000
};
enum { LONGEST_ANSWER = 256 };

typedef struct {
    char *name, *argument;
    const char *command, *trouble;
    volatile pid_t process; // or 0; a signal handler reads it
    int input, output, errors;
    int64_t asked_at;
    bool speaks_gomocup;
    char *known_board;   // that such an engine has after its own move, or NULL
    bool is_within_line; // of its errors
    char answer[LONGEST_ANSWER + 1];
} Bot;

// For the signal handler and for atexit, which take no argument.
static Bot *bots;
static int bot_count;
static int64_t move_time;

// One for each bot, in memory that all the jobs of a match share.
typedef struct {
    _Atomic int64_t milliseconds, moves;
} TimeTaken;
static TimeTaken *times_taken;

// It is not reaped, so that its process group keeps its number.
static bool has_ended(pid_t process) {
    siginfo_t facts = {0};
    // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): a plain system call, as waitpid is
    return waitid(P_PID, (id_t)process, &facts, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           facts.si_pid != 0;
}

// Passes on what the bot has written to its standard error, with its name before each line. A
// signal handler calls this too, and nothing can be done about an error here.
static void relay_errors(Bot *bot) {
    char bytes[4096];
    const ssize_t size = read(bot->errors, bytes, sizeof bytes);
    for (ssize_t start = 0, end = 0; start < size; start = end) {
        for (; end < size && (end == start || bytes[end - 1] != '\n'); end++)
            if ((unsigned char)bytes[end] < ' ' && bytes[end] != '\n' && bytes[end] != '\t')
                bytes[end] = '?';
        const size_t label = bot->is_within_line ? 0 : strlen(bot->name);
        const struct iovec parts[] = {{bot->name, label},
                                      {": ", label ? strlen(": ") : 0},
                                      {bytes + start, (size_t)(end - start)}};
        // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): a plain system call, as write is
        if (writev(STDERR_FILENO, parts, sizeof parts / sizeof *parts) < 0) return;
        bot->is_within_line = bytes[end - 1] != '\n';
    }
    if (size == 0) (void)poll(NULL, 0, 1); // it has closed the pipe, which poll reports for ever
}

// A bot sees the end of its input, and has a moment to save what it has learned. Then it is ended,
// with all that it has started. A signal handler calls this too, and nothing can be done about an
// error here.
static void stop_bots(int first, int end, int64_t moment) {
    const int64_t deadline = milliseconds_now() + moment;
    for (Bot *bot = bots + first; bot < bots + end; bot++) {
        if (bot->process == 0) continue;
        if (bot->speaks_gomocup) (void)!write(bot->input, "END\n", strlen("END\n"));
        (void)close(bot->input);
    }
    for (Bot *bot = bots + first; bot < bots + end; bot++) {
        const pid_t process = bot->process;
        if (process == 0) continue;
        for (char ignored[4096]; !has_ended(process) && milliseconds_now() < deadline;
             relay_errors(bot))
            if (read(bot->output, ignored, sizeof ignored) <= 0) (void)poll(NULL, 0, 1);
        (void)kill(-process, SIGKILL);
        bot->process = 0;
        (void)waitpid(process, NULL, 0);
        relay_errors(bot);
        (void)close(bot->output);
        (void)close(bot->errors);
    }
}

static void stop_all_bots(void) { stop_bots(0, bot_count, MOMENT_AT_THE_END); }
void bot_stop(int index) { stop_bots(index, index + 1, MOMENT_AFTER_A_FORFEIT); }

// SQLite's journal keeps the store whole.
static void end_by_signal(int number) {
    stop_bots(0, bot_count, MOMENT_AFTER_A_FORFEIT);
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

// A signal that ttt was told to ignore, as by nohup, stays ignored.
static bool stop_bots_on(int number) {
    void (*const inherited)(int) = signal(number, SIG_IGN);
    return inherited == SIG_IGN ||
           (inherited != SIG_ERR && signal(number, end_by_signal) != SIG_ERR);
}

static void start_bot(Bot *bot) {
    int questions[2], answers[2], errors[2];
    open_pipe(questions);
    open_pipe(answers);
    open_pipe(errors);
    const char *const arguments[] = {"/bin/sh", "-c", bot->command, NULL};
    const pid_t process = launch((Launch){arguments, questions[0], answers[1], errors[1], true});
    if (process < 0) fail("cannot start %s", bot->command);
    bot->process = process;
    bot->input = questions[1];
    bot->output = answers[0];
    bot->errors = errors[0];
    if (close(questions[0]) || close(answers[1]) || close(errors[1]) ||
        fcntl(bot->errors, F_SETFL, O_NONBLOCK) || fcntl(bot->input, F_SETFL, O_NONBLOCK) ||
        fcntl(bot->output, F_SETFL, O_NONBLOCK))
        fail("cannot set up a pipe: %s", strerror(errno));
}

static bool has_written(Bot *bot, int64_t deadline) {
    for (;;) {
        struct pollfd pipes[] = {{bot->output, POLLIN, 0}, {bot->errors, POLLIN, 0}};
        const int64_t left = deadline - milliseconds_now();
        if (poll(pipes, 2, left > 0 ? (int)left : 0) < 0 && errno != EINTR)
            fail("cannot wait for a bot: %s", strerror(errno));
        if (pipes[1].revents) relay_errors(bot);
        if (pipes[0].revents || left <= 0) return pipes[0].revents;
    }
}

static const char ENDED[] = "it ended", LATE[] = "it was late",
                  FLOODED[] = "it wrote more than one short line for a move",
                  EARLY[] = "it wrote before it was asked";

// Both return the trouble, or NULL.
static const char *read_answer(Bot *bot, int64_t deadline, char answer[LONGEST_ANSWER]) {
    for (size_t size = 0; size < LONGEST_ANSWER;) {
        if (!has_written(bot, deadline)) return LATE;
        const ssize_t more = read(bot->output, answer + size, LONGEST_ANSWER - size);
        if (more <= 0) return ENDED;
        size += (size_t)more;
        char *line_end = memchr(answer, '\n', size);
        if (!line_end) continue;
        *line_end = 0;
        return line_end == answer + size - 1 ? NULL : FLOODED;
    }
    return FLOODED;
}

static const char *put_question(Bot *bot, const char *question, char answer[LONGEST_ANSWER]) {
    const bool is_running = bot->process != 0;
    if (is_running && has_written(bot, 0))
        return read(bot->output, answer, LONGEST_ANSWER) > 0 ? EARLY : ENDED;
    if (!is_running) start_bot(bot);
    const int64_t deadline = milliseconds_now() + move_time + (is_running ? 0 : TIME_TO_START);
    if (write(bot->input, question, strlen(question)) != (ssize_t)strlen(question))
        return errno == EPIPE ? ENDED : "it does not read its input";
    return read_answer(bot, deadline, answer);
}

// ---- Engines that speak Gomocup's protocol. A cell is "x,y", its column and its row from 0.

// The next line that is no remark, cut short if it is long.
static const char *read_gomocup_line(Bot *bot, int64_t deadline) {
    for (size_t size = 0;;) {
        char byte;
        if (!has_written(bot, deadline) || milliseconds_now() > deadline) return LATE;
        if (read(bot->output, &byte, 1) <= 0) return ENDED;
        if (byte != '\n' && byte != '\r') {
            if (size < LONGEST_ANSWER) bot->answer[size++] = byte;
            continue;
        }
        bot->answer[size] = 0;
        if (size > 0 && strncmp(bot->answer, "MESSAGE", 7) != 0 &&
            strncmp(bot->answer, "DEBUG", 5) != 0)
            return NULL;
        size = 0;
    }
}

static const char *tell_engine(Bot *bot, sqlite3_str *lines, int64_t patience) {
    char *text = must_have(sqlite3_str_finish(lines));
    const bool is_written = write(bot->input, text, strlen(text)) == (ssize_t)strlen(text);
    sqlite3_free(text);
    return is_written ? read_gomocup_line(bot, milliseconds_now() + patience) : ENDED;
}

// The stones go in an order in which they could have been played, and the opponent's come last.
static void append_stones(sqlite3_str *lines, const char *cells, int width, char symbol) {
    const char *next[2] = {strchr(cells, 'X'), strchr(cells, 'O')};
    sqlite3_str_appendall(lines, "BOARD\n");
    for (int side = 0; next[side]; side = !side) {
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

static const char *start_engine(Bot *bot, int width, int height) {
    enum { TIME_TO_LOAD = 10000 };
    sqlite3_str *lines = sqlite3_str_new(NULL);
    start_bot(bot);
    sqlite3_str_appendf(lines, width == height ? "START %d\n" : "RECTSTART %d,%d\n", width, height);
    const char *trouble = tell_engine(bot, lines, TIME_TO_LOAD);
    return trouble || strcmp(bot->answer, "OK") == 0 ? trouble : ENDED;
}

// As managers do, it lets an engine run a little over its time. Its move becomes a cell's name.
static const char *ask_engine(Bot *bot, const char *board, char symbol) {
    enum { TOLERANCE = 1000 };
    const char *cells = strchr(board, ':') + 1;
    const int width = (int)strcspn(cells, "/"), height = (int)(strlen(cells) + 1) / (width + 1);
    const int stone = bot->process ? find_only_new_stone(bot->known_board, cells) : -1;
    const char *trouble = bot->process ? NULL : start_engine(bot, width, height);
    if (trouble) return trouble;
    sqlite3_str *lines = sqlite3_str_new(NULL);
    if (stone >= 0) {
        sqlite3_str_appendf(lines, "TURN %d,%d\n", stone % (width + 1), stone / (width + 1));
    } else {
        const int rule = strstr(board, "+renju") ? 4 : strstr(board, "+exact") != NULL;
        sqlite3_str_appendf(lines, "INFO rule %d\nINFO timeout_turn %lld\nINFO timeout_match 0\n",
                            rule, (sqlite3_int64)move_time);
        append_stones(lines, cells, width, symbol);
    }
    bot->asked_at = milliseconds_now();
    trouble = tell_engine(bot, lines, move_time + TOLERANCE);
    if (trouble) return trouble;

    char *comma, *end;
    const long x = strtol(bot->answer, &comma, 10), y = strtol(comma + (*comma == ','), &end, 10);
    free(bot->known_board);
    bot->known_board = must_have(strdup(cells));
    if (comma == bot->answer || end == comma + 1 || *comma != ',' || x < 0 || x >= width || y < 0 ||
        y >= height)
        return NULL;
    bot->known_board[y * (width + 1) + x] = symbol;
    snprintf(bot->answer, sizeof bot->answer, "%c%ld", (char)('A' + x), y + 1);
    return NULL;
}

// ---- Asking either kind.

static const char *ask_bot(Bot *bot, const char *board, const char *symbol) {
    memset(bot->answer, 0, sizeof bot->answer);
    bot->asked_at = milliseconds_now();
    if (bot->speaks_gomocup) return ask_engine(bot, board, *symbol);
    char *question = must_have(sqlite3_mprintf("%s %s\n", board, symbol));
    const char *trouble = put_question(bot, question, bot->answer);
    sqlite3_free(question);
    return trouble;
}

// ask_program(bot, board, symbol)
static void ask_program(sqlite3_context *context, int count, sqlite3_value **values) {
    const int index = sqlite3_value_int(values[0]);
    if (count != 3 || index < 0 || index >= bot_count || !bots[index].command) return;
    const char *board = must_have((void *)sqlite3_value_text(values[1]));
    bots[index].trouble =
        ask_bot(&bots[index], board, must_have((void *)sqlite3_value_text(values[2])));
    times_taken[index].milliseconds += milliseconds_now() - bots[index].asked_at;
    times_taken[index].moves++;
    if (bots[index].trouble)
        bot_stop(index);
    else
        sqlite3_result_text(context, bots[index].answer, -1, SQLITE_TRANSIENT);
}

static void check_word(sqlite3 *db, const char *sql, const char *word, const char *advice) {
    sqlite3_stmt *check = prepare_query(db, sql, 1, word);
    if (sqlite3_step(check) != SQLITE_ROW) refuse_call("%s%s", error_cause(db), advice);
    finish_query(check);
}

// A name stands before an equals sign, and has no colon.
static Bot bot_for(sqlite3 *db, int index, const char *word) {
    const size_t length = strcspn(word, "=:");
    const bool is_named = length > 0 && word[length] == '=';
    char *name = must_have(strndup(word, is_named ? length : strlen(word)));
    if (is_named) word += length + 1;
    for (int other = 0; other < index; other++)
        if (strcmp(name, bots[other].name) == 0) refuse_call("%s is named twice", name);
    const bool speaks_gomocup = strncmp(word, "gomocup:", strlen("gomocup:")) == 0;
    if (!speaks_gomocup && strncmp(word, "run:", strlen("run:")) != 0) {
        check_word(db, "SELECT ttt_strategy_move(ttt_board(), 'X', ?1)", word,
                   ". A program is run:COMMAND");
        return (Bot){name, .argument = must_have(sqlite3_mprintf("%s", word))};
    }
    const char *command = strchr(word, ':') + 1;
    if (!*command) refuse_call("%s needs a command after it", word);
    return (Bot){name, must_have(sqlite3_mprintf("SELECT ask_program(%d, :board, :symbol)", index)),
                 .command = command, .speaks_gomocup = speaks_gomocup};
}

void bots_open(sqlite3 *db, const Options *options) {
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    if (options->rules)
        check_word(db, "SELECT ttt_plies(ttt_rules(?1 || ':'))", options->rules, "");
    move_time = options->move_time ? options->move_time : DEFAULT_MOVE_TIME;
    bots = must_have(calloc((size_t)options->word_count, sizeof *bots));
    for (; bot_count < options->word_count; bot_count++)
        bots[bot_count] = bot_for(db, bot_count, options->words[bot_count]);

    for (const Bot *bot = bots; bot < bots + bot_count; bot++)
        if (bot->speaks_gomocup)
            check_word(db,
                       "SELECT ttt_assert(r GLOB '*k5' OR r GLOB '*k5+exact' OR r GLOB '*+renju', "
                       "'gomocup: plays five in a row')"
                       " FROM (SELECT ttt_rules(?1 || ':') AS r)",
                       options->rules, ". Give --rules gomoku");

    // POSIX has no shared memory without a file.
    const size_t size = (size_t)bot_count * sizeof *times_taken;
    FILE *file = tmpfile();
    if (!file || ftruncate(fileno(file), (off_t)size) != 0) fail("cannot write a temporary file");
    times_taken = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    if (times_taken == MAP_FAILED || fclose(file) != 0) fail("cannot share memory");

    bool is_ready = atexit(stop_all_bots) == 0 && signal(SIGPIPE, SIG_IGN) != SIG_ERR;
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        is_ready &= stop_bots_on(endings[i]);
    if (!is_ready || sqlite3_create_function(db, "ask_program", 3, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                             NULL, ask_program, NULL, NULL) != SQLITE_OK)
        fail("cannot get ready for bots");
}

void bots_try(sqlite3 *db, const Options *options) {
    sqlite3_stmt *start =
        prepare_query(db, "SELECT ttt_board_at(coalesce(?1, '3x3k3') || ':')", 1, options->rules);
    next_row(start);
    for (Bot *bot = bots; bot < bots + bot_count; bot++) {
        const char *trouble = bot->command ? ask_bot(bot, column_text(start, 0), "X") : NULL;
        if (trouble) bot_stop((int)(bot - bots));
        if (trouble == ENDED)
            fail("%s ended without a move, so nothing was played: check the command %s", bot->name,
                 bot->command);
        if (trouble != LATE) continue;
        print_safely(stderr, bot->name);
        fputs(" gave no move in time. Does it flush its output? In Python, use print(move, "
              "flush=True).\n",
              stderr);
    }
    finish_query(start);
    if (options->jobs > 1) stop_all_bots(); // each job starts its own
}

void bots_close(void) {
    stop_all_bots();
    for (int i = 0; i < bot_count; i++) {
        free(bots[i].name);
        free(bots[i].known_board);
        sqlite3_free(bots[i].argument);
    }
    bot_count = 0;
    free(bots);
}

const char *bot_as_argument(int index) { return bots[index].argument; }
const char *bot_trouble(int index) { return bots[index].trouble; }
const char *bot_answer(int index) { return bots[index].answer; }

const char *bot_reason(int index) {
    const char *trouble = bots[index].trouble;
    if (!trouble || trouble == FLOODED || trouble == EARLY) return "illegal move";
    return trouble == ENDED ? "crash" : "time";
}

const char *bot_name(int index) { return bots[index].name; }

int64_t bot_mean_time(int index) {
    const int64_t moves = times_taken[index].moves;
    return moves > 0 ? (times_taken[index].milliseconds + moves / 2) / moves : -1;
}
