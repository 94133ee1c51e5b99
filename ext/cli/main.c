// Reads the arguments of the ttt command, and runs what they ask for.
#include "cli/command.h"
#include "ttt.h"

static const char HELP[] =
    "ttt [FILE]\n"
    "    Play in the sqlite3 shell. Games are kept in FILE, by default games.db.\n"
    "ttt [FILE] --play [RULES]\n"
    "    Play by typing moves. RULES may be connect4, gomoku, 5x5k4 and so on.\n"
    "ttt [FILE] --import LOG...\n"
    "    Store the games of each log, and show the ratings.\n"
    "    --numbering N   how the log numbers its cells, such as from1 or rowcol0\n"
    "    --rules R       the game, if the log does not say and it is not 3x3\n"
    "    --columns JSON  which column is which, if their names do not say\n"
    "    --source NAME   a name for the log, to tell it from similar ones\n"
    "    --replace       if it resembles stored games, put it in their place\n"
    "    --add           if it does, keep both\n"
    "    --dry-run       say what would happen, and store nothing\n"
    "ttt [FILE] --ratings [--csv | --markdown | --svg]\n"
    "    Show the ratings of the stored games. These options also go with --import:\n"
    "    --no-grade      leave out the accuracies, which can take a search\n"
    "    --jobs N        grade on N cores, by default on all\n"
    "ttt [FILE] --match BOT BOT... [--csv | --markdown | --svg] [--no-grade]\n"
    "    Play every bot against every other. A bot is a strategy such as level3, a\n"
    "    SELECT, a program as run:COMMAND, or a gomoku engine as gomocup:COMMAND.\n"
    "    NAME= before a bot names it.\n"
    "    --rules R       the game, by default 3x3\n"
    "    --games N       the games for each pair, by default 10\n"
    "    --move-time MS  the time for a move, by default 5000\n"
    "    --seed S        repeat a match, or go on with one that was stopped\n"
    "    --jobs N        play N games at once\n"
    "    --openings FILE start from the games on its lines\n"
    "    --numbering N   how the bots number their cells, by default from 1\n"
    "    --retries N     ask again after an illegal or unreadable answer\n"
    "    --sprt [LOW,HIGH]  play until the first of two bots is shown to lead by HIGH\n"
    "                    points or by LOW, by default 0,20, and succeed only for HIGH\n"
    "    --replace       if a bot or a setting has changed, delete its old games\n"
    "    --add           if one has, keep them\n"
    "ttt [FILE] --report NAME\n"
    "    Show one player's results, forfeits and mistakes by theme.\n"
    "ttt --audit BOT [--rules R] [--move-time MS] [--numbering N] [--retries N]\n"
    "    Show the ten shallowest positions where a bot goes wrong, or score it:\n"
    "    --puzzles N     on N puzzles, and with --seed S on others\n"
    "    --positions FILE  on the boards or games on its lines\n"
    "    --csv           with every answer, or --markdown\n"
    "ttt --test FILE... [--update]\n"
    "    Run SQL scripts, and compare their output with their --> lines.\n"
    "    --update        write the actual output into the scripts\n"
    "ttt --brain\n"
    "    Play gomoku by Gomocup's protocol.\n"
    "ttt --help, ttt --version\n";

enum { ANY_NUMBER = INT32_MAX };

typedef struct {
    const char *flag;
    Status (*run)(const Options *options);
    bool takes_file;
    int least_words, most_words;
    const char *needs, *options;
} Command;

static const Command COMMANDS[] = {
    {"", command_shell, true, 0, 0, "", ""},
    {"--play", command_play, true, 0, 1, "", ""},
    {"--report", command_report, true, 1, 1, "a player's name", ""},
    {"--import", command_import, true, 1, ANY_NUMBER, "a log",
     " --numbering --rules --columns --source --add --replace --dry-run --no-grade --jobs "},
    {"--ratings", command_ratings, true, 0, 0, "", " --csv --markdown --svg --no-grade --jobs "},
    {"--match", command_match, true, 2, ANY_NUMBER, "two or more bots",
     " --rules --games --move-time --seed --csv --markdown --svg --no-grade --retries --jobs "
     "--openings --numbering --sprt --add --replace "},
    {"--audit", command_audit, false, 1, 1, "a bot",
     " --rules --move-time --numbering --retries --puzzles --positions --seed --csv --markdown "},
    {"--test", command_test, false, 1, ANY_NUMBER, "a script", " --update "},
    {"--brain", command_brain, false, 0, 0, "", ""},
    {0},
};

static const Command *command_with_flag(const char *flag) {
    for (const Command *command = COMMANDS + 1; command->flag; command++)
        if (strcmp(flag, command->flag) == 0) return command;
    return NULL;
}

// In the list, each has a space before and after it.
static bool is_listed(const char *option, const char *list) {
    const char *found = strstr(list, option);
    return found && found[-1] == ' ' && found[strlen(option)] == ' ';
}

static int64_t number_after(const char *option, const char *text, int64_t least, int64_t most) {
    char *end;
    errno = 0;
    const long long number = strtoll(text, &end, 10);
    if (end == text || *end || errno || number < least || number > most)
        refuse_call("%s takes a whole number from %lld to %lld", option, (long long)least,
                    (long long)most);
    return number;
}

// The bounds may be left out, so a value is one only if it is made of numbers.
static int read_sprt(const char *value, Options *options) {
    enum { DEFAULT_HIGH = 20, FARTHEST = 1000 };
    char *comma, *end;
    options->has_sprt = true;
    options->sprt_high = DEFAULT_HIGH;
    if (!value || !*value || value[strspn(value, "0123456789+-., ")]) return 1;
    options->sprt_low = strtod(value, &comma);
    options->sprt_high = strtod(comma + (*comma == ','), &end);
    if (comma == value || *comma != ',' || end == comma + 1 || *end ||
        options->sprt_low < -FARTHEST || options->sprt_low >= options->sprt_high ||
        options->sprt_high > FARTHEST)
        refuse_call("--sprt takes a lower and a higher lead of up to %d points, such as 0,20",
                    FARTHEST);
    return 2;
}

// Returns how many arguments it took. `value` is the one after the option, or NULL.
static int read_option(const char *option, const char *value, Options *options) {
    enum { MOST_JOBS = 256, MOST_RETRIES = 100, MOST_GAMES = 1000000, MS_IN_A_DAY = 86400000 };
    static const char *const formats[] = {[FORMAT_CSV] = "--csv", "--markdown", "--svg"};
    for (Format format = FORMAT_CSV; format <= FORMAT_SVG; format++) {
        if (strcmp(option, formats[format]) != 0) continue;
        if (options->format != FORMAT_TEXT) refuse_call("give one of --csv, --markdown and --svg");
        options->format = format;
        return 1;
    }
    if (is_listed(option, " --add --replace ")) {
        if (options->if_similar) refuse_call("give either --add or --replace");
        options->if_similar = option + strlen("--");
    }
    options->skips_grading |= strcmp(option, "--no-grade") == 0;
    options->updates |= strcmp(option, "--update") == 0;
    options->is_dry_run |= strcmp(option, "--dry-run") == 0;
    options->has_seed |= strcmp(option, "--seed") == 0;
    if (is_listed(option, " --add --replace --no-grade --update --dry-run ")) return 1;
    if (strcmp(option, "--sprt") == 0) return read_sprt(value, options);
    if (!value) refuse_call("%s needs a value", option);
    const char *text = *value ? value : NULL;
    if (strcmp(option, "--numbering") == 0) options->numbering = text;
    if (strcmp(option, "--rules") == 0) options->rules = text;
    if (strcmp(option, "--columns") == 0) options->columns = text;
    if (strcmp(option, "--openings") == 0) options->openings = text;
    if (strcmp(option, "--positions") == 0) options->positions = text;
    if (strcmp(option, "--puzzles") == 0)
        options->puzzles = number_after(option, value, 1, MOST_GAMES);
    if (strcmp(option, "--retries") == 0)
        options->retries = number_after(option, value, 0, MOST_RETRIES);
    if (strcmp(option, "--source") == 0) options->source = text;
    if (strcmp(option, "--jobs") == 0) options->jobs = number_after(option, value, 1, MOST_JOBS);
    if (strcmp(option, "--games") == 0) options->games = number_after(option, value, 1, MOST_GAMES);
    if (strcmp(option, "--move-time") == 0)
        options->move_time = number_after(option, value, 1, MS_IN_A_DAY);
    if (strcmp(option, "--seed") == 0)
        options->seed = number_after(option, value, INT64_MIN, INT64_MAX);
    return 2;
}

// FILE may also come after a log.
static bool names_store(const char *word) {
    return sqlite3_strglob("*.db", word) == 0 || sqlite3_strglob("*.sqlite", word) == 0 ||
           sqlite3_strglob("*.sqlite3", word) == 0 || strcmp(word, ":memory:") == 0 ||
           is_database_file(word);
}

static void read_arguments(const Command *command, int argc, char **argv, Options *options) {
    const char **words = LASTING_ARRAY(argc, const char *);
    bool follows_command = false;
    options->words = words;
    for (int i = 1; i < argc;) {
        const char *argument = argv[i];
        if (*argument == '-' && strcmp(argument, command->flag) != 0) {
            if (!is_listed(argument, command->options))
                refuse_call("%s is not an option%s%s", argument, *command->flag ? " of " : "",
                            command->flag);
            i += read_option(argument, argv[i + 1], options);
            follows_command = follows_command && options->word_count < command->least_words;
            continue;
        }
        const bool is_word =
            (follows_command && command->most_words > 0 &&
             (options->word_count < command->least_words || !names_store(argument)));
        if (*argument == '-')
            follows_command = true;
        else if (command->takes_file && !options->file && !is_word)
            options->file = argument;
        else if (options->word_count < command->most_words)
            words[options->word_count++] = argument;
        else
            refuse_call("%s is one argument too many", argument);
        i++;
    }
    if (options->word_count < command->least_words)
        refuse_call("%s needs %s", command->flag, command->needs);
    if (!options->file) options->file = "games.db";
}

int main(int argc, char **argv) {
    static Options options;
    const char *slash = strrchr(argv[0], '/');
    const bool is_brain = strncmp(slash ? slash + 1 : argv[0], "pbrain-", strlen("pbrain-")) == 0;
    const Command *command = is_brain ? command_with_flag("--brain") : COMMANDS;
    for (int i = 1; i < argc; i++) {
        const bool wants_help = strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0;
        if (wants_help || strcmp(argv[i], "--version") == 0) {
            fputs(wants_help ? HELP : "ttt " TTT_VERSION "\n", stdout);
            flush_output();
            return STATUS_OK;
        }
        if (command == COMMANDS && command_with_flag(argv[i])) command = command_with_flag(argv[i]);
    }
    read_arguments(command, argc, argv, &options);
    find_library(argv[0]);
    const Status status = command->run(&options);
    flush_output();
    return (int)status;
}
