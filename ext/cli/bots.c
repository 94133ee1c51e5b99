// The bots on the command line, and the connections on which they play.
#include "cli/match.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

// For the signal handler and for atexit, which take no argument.
static Roster roster;

Program *roster_program(int job, int bot) { return &roster.programs[job * roster.count + bot]; }

// ---- What a word means.

static void check_word(const char *sql, const char *word, const char *advice) {
    sqlite3_stmt *check = prepare_query(roster.arenas[0], sql, 1, word);
    const int code = sqlite3_step(check);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        refuse_call("%s%s", error_cause(roster.arenas[0]), advice);
    finish_query(check);
}

// A word that is no file adds nothing.
static uint64_t add_file_to_checksum(uint64_t checksum, const char *path) {
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) return checksum;
    for (int byte; (byte = getc_unlocked(file)) != EOF;)
        checksum = fnv_add_byte(checksum, (uint8_t)byte);
    if (ferror(file) || fclose(file) != 0) fail("cannot read %s", path);
    return checksum;
}

// A file after > is the program's output, and no part of it.
static int64_t checksum_of_named_files(const char *command) {
    static const char separators[] = " \t\n;&|()<>=";
    uint64_t checksum = FNV_START;
    char *word = lasting_text(command); // as room for any of its words
    while (*command) {
        const size_t gap = strspn(command, separators);
        const bool is_output = memchr(command, '>', gap);
        size_t length = 0;
        char quote = 0;
        for (command += gap; *command && (quote || !strchr(separators, *command)); command++) {
            if (quote ? *command == quote : *command == '"' || *command == '\'')
                quote = (char)(quote ? 0 : *command);
            else if (*command == '\\' && command[1])
                word[length++] = *++command;
            else
                word[length++] = *command;
        }
        word[length] = 0;
        if (!is_output) checksum = add_file_to_checksum(checksum, word);
    }
    return (int64_t)checksum;
}

static bool is_query(const char *word) {
    return sqlite3_strlike("SELECT %", word, 0) == 0 || sqlite3_strlike("WITH %", word, 0) == 0;
}

// A SELECT may read the tables of the store.
static void attach_store(const char *file) {
    for (int job = 0; job < roster.jobs; job++)
        if (is_database_file(file) && !sqlite3_db_filename(roster.arenas[job], "store"))
            run_query(prepare_query(roster.arenas[job], "ATTACH ?1 AS store", 1, file));
}

// A name stands before an equals sign, and has no colon.
static void read_bot(int index, const char *word, const Options *options) {
    const size_t length = strcspn(word, "=:");
    const bool is_named = length > 0 && word[length] == '=' && !is_query(word);
    Bot *bot = &roster.bots[index];
    bot->name = is_named ? lasting_format("%.*s", (int)length, word) : word;
    bot->command = is_named ? word + length + 1 : word;
    for (int other = 0; other < index; other++)
        if (strcmp(bot->name, roster.bots[other].name) == 0)
            refuse_call("%s is named twice", bot->name);

    const bool speaks_gomocup = sqlite3_strglob("gomocup:*", bot->command) == 0;
    if (!speaks_gomocup && sqlite3_strglob("run:*", bot->command) != 0) {
        if (is_query(bot->command) && roster.count > 1) attach_store(options->file);
        check_word("SELECT number FROM ttt_match(?1, ?1, 0)", bot->command,
                   ". A program is run:COMMAND");
        bot->argument = bot->command;
        return;
    }
    const char *command = strchr(bot->command, ':') + 1;
    if (!*command) refuse_call("%s needs a command after it", bot->command);
    if (speaks_gomocup)
        check_word("SELECT ttt_assert(?1 GLOB '*k5' OR ?1 GLOB '*k5+exact' OR ?1 GLOB '*+renju',"
                   " 'gomocup: plays five in a row')",
                   roster.rules, ". Give --rules gomoku");
    bot->argument = lasting_format("SELECT ask_program(%d, :board, :symbol)", index);
    bot->checksum = checksum_of_named_files(command);
    for (int job = 0; job < roster.jobs; job++)
        *roster_program(job, index) =
            (Program){bot->name, command, speaks_gomocup, .move_time = roster.move_time};
}

// ---- Playing, and stopping.

// ask_program(bot, board, symbol)
static void ask_program(sqlite3_context *context, int count UNUSED, sqlite3_value **values) {
    Program *programs = sqlite3_user_data(context);
    const int bot = sqlite3_value_int(values[0]);
    const char *board = (const char *)sqlite3_value_text(values[1]);
    const char *symbol = (const char *)sqlite3_value_text(values[2]);
    if (bot < 0 || bot >= roster.count || !programs[bot].command || !board || !symbol) return;
    program_ask(&programs[bot], board, symbol);
    if (stop_cause)
        sqlite3_result_error_code(context, SQLITE_INTERRUPT);
    else if (!programs[bot].reason)
        sqlite3_result_text(context, programs[bot].answer, -1, SQLITE_TRANSIENT);
}

bool next_played_row(sqlite3_stmt *query) {
    const int code = sqlite3_step(query);
    if (stop_cause) return false;
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        fail("%s", error_cause(sqlite3_db_handle(query)));
    return code == SQLITE_ROW;
}

static void stop_play(int signal_number) {
    stop_cause = signal_number;
    // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): it only sets a flag
    for (int job = 0; job < roster.jobs; job++) sqlite3_interrupt(roster.arenas[job]);
}

// After a failure. Play is stopped first, so that no other job takes this for a forfeit.
static void kill_programs(void) {
    stop_cause = SIGTERM;
    for (int i = 0; i < roster.jobs * roster.count; i++) {
        const pid_t process = roster.programs[i].process;
        if (process) (void)kill(-process, SIGKILL);
    }
}

// A signal that ttt was told to ignore, as by nohup, stays ignored.
static void handle_endings(void (*handler)(int)) {
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    for (int i = 0; i < COUNT(endings); i++) {
        struct sigaction action;
        must_succeed(sigaction(endings[i], NULL, &action));
        if (action.sa_handler != SIG_IGN) action.sa_handler = handler;
        action.sa_flags = SA_RESTART;
        must_succeed(sigaction(endings[i], &action, NULL));
    }
}

// Each program takes three descriptors. If more are refused, a pipe's error will say so.
static void allow_many_pipes(void) {
    struct rlimit limit;
    must_succeed(getrlimit(RLIMIT_NOFILE, &limit));
    const rlim_t wanted = limit.rlim_cur + 3 * (rlim_t)(roster.jobs * roster.count);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    (void)setrlimit(RLIMIT_NOFILE, &limit);
}

Roster *roster_open(const Options *options, int jobs) {
    enum { DEFAULT_MOVE_TIME = 5000 };
    roster = (Roster){.bots = LASTING_ARRAY(options->word_count, Bot),
                      .count = options->word_count,
                      .jobs = jobs,
                      .move_time = options->move_time ? options->move_time : DEFAULT_MOVE_TIME,
                      .arenas = LASTING_ARRAY(jobs, sqlite3 *),
                      .programs = LASTING_ARRAY(jobs * options->word_count, Program)};
    for (int job = 0; job < jobs; job++) {
        roster.arenas[job] = open_store(":memory:");
        add_function(roster.arenas[job], "ask_program", roster_program(job, 0), ask_program);
    }
    check_word("SELECT ttt_cell(1, ?1)", options->rules ? options->rules : "3x3k3", "");
    check_word("SELECT ttt_moves('', ?1)", options->numbering, "");
    roster.rules = take_text(prepare_query(
        roster.arenas[0], "SELECT ttt_rules(coalesce(?1, '3x3k3') || ':')", 1, options->rules));
    for (int bot = 0; bot < roster.count; bot++) read_bot(bot, options->words[bot], options);
    if (atexit(kill_programs) || signal(SIGPIPE, SIG_IGN) == SIG_ERR) fail("cannot set up signals");
    handle_endings(stop_play);
    allow_many_pipes();
    return &roster;
}

// An illegal move is no cause to leave a program out: it costs only that game, and little time.
void roster_try(void) {
    char *board =
        take_text(prepare_query(roster.arenas[0], "SELECT ttt_board(?1)", 1, roster.rules));
    for (int bot = 0; bot < roster.count && !stop_cause; bot++) {
        Program *program = roster_program(0, bot);
        if (program->command) program_ask(program, board, "X");
        if (stop_cause || !program->reason || strcmp(program->reason, "illegal move") == 0)
            continue;
        roster.bots[bot].is_left_out = true;
        const char *if_late = "Does it flush its output? In Python, use print(move, flush=True).";
        print_line(stderr, "%s is left out, because it gave no first move: %s. %s", program->name,
                   program->words,
                   strcmp(program->reason, "time") == 0 ? if_late : "Check its command.");
    }
}

void roster_stop(void) {
    const int cause = stop_cause;
    programs_stop(roster.programs, roster.jobs * roster.count,
                  cause ? MOMENT_AFTER_A_FORFEIT : MOMENT_AT_THE_END);
    handle_endings(SIG_DFL);
    flush_output();
    if (stop_cause && stop_cause != STATUS_TRY_LATER) must_succeed(raise(stop_cause));
}

void roster_close(void) {
    roster_stop();
    for (int job = 0; job < roster.jobs; job++) close_store(roster.arenas[job]);
    roster = (Roster){0};
}
