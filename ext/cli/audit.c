// ttt --audit: a bot's shallowest faults, or its score on puzzles or on given positions.
#include "cli/match.h"
#include "embedded.h"

// A fault that follows from one that is listed says nothing new. Returns how many it listed.
static int list_faults(const Roster *roster, const Options *options) {
    enum { MOST_LISTED = 10, MOST_SEEN = 2000 };
    const Program *program = roster->programs;
    Texts listed = {0};
    sqlite3_stmt *faults = prepare_query(roster->arenas[0], SQL_COMMAND_AUDIT, 3,
                                         roster->bots->argument, roster->rules, options->numbering);
    bind_integer(faults, 4, options->retries);
    for (int seen = 0; seen < MOST_SEEN && listed.count < MOST_LISTED; seen++) {
        if (!next_played_row(faults)) break;
        const char *line = column_text(faults, 1);
        bool is_new = true;
        for (int i = 0; i < listed.count; i++)
            is_new &= !starts_with_bytes(span_of(line), listed.at[i]);
        if (!is_new) continue;
        texts_add(&listed, line);
        print_line(stdout, program->reason ? "%s (%s)" : "%s", column_text(faults, 0),
                   program->words);
    }
    (void)sqlite3_finalize(faults);
    if (listed.count == 0 && !stop_cause) puts("It has no faults.");
    return listed.count;
}

// ---- The questions, as rows of temp.question.

// One of each theme and depth in turn, for as long as any turn up.
static void pose_puzzles(sqlite3 *db, const char *rules, const Options *options) {
    enum { DEEPEST = 7, KINDS = 2 * (DEEPEST + 1) };
    sqlite3_stmt *kinds[KINDS];
    for (int kind = 0; kind < KINDS; kind++) {
        kinds[kind] =
            prepare_query(db, SQL_COMMAND_AUDIT_PUZZLES, 2, rules, kind % 2 ? "save" : "win");
        bind_integer(kinds[kind], 3, kind / 2);
        bind_integer(kinds[kind], 4, options->seed);
    }
    for (int posed = 0, ended = 0, kind = 0; posed < options->puzzles && ended < KINDS;
         kind = (kind + 1) % KINDS) {
        sqlite3_stmt *puzzle = kinds[kind];
        if (!puzzle) continue;
        if (sqlite3_step(puzzle) != SQLITE_ROW) { // an error is the search limit, or an interrupt
            (void)sqlite3_finalize(puzzle);
            kinds[kind] = NULL;
            ended++;
            continue;
        }
        run_query(prepare_query(
            db, "INSERT INTO temp.question VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, NULL, NULL)", 6,
            column_text(puzzle, 0), column_text(puzzle, 1), column_text(puzzle, 2),
            column_text(puzzle, 3), column_text(puzzle, 4), column_text(puzzle, 5)));
        posed++;
    }
    for (int kind = 0; kind < KINDS; kind++) finish_query(kinds[kind]);
}

static void pose_positions(sqlite3 *db, const char *rules, const Options *options) {
    size_t size;
    char *text = read_file(options->positions, &size);
    if (!text) fail("cannot read %s: %s", options->positions, strerror(errno));
    if (strlen(text) != size) fail("%s is not text in UTF-8", options->positions);
    const Texts lines = lines_of(text);
    for (int i = 0; i < lines.count && !stop_cause; i++) {
        const char *line = lines.at[i] + strspn(lines.at[i], " \t\r");
        if (!*line || *line == '#') continue;
        sqlite3_stmt *insert =
            prepare_query(db, SQL_COMMAND_AUDIT_POSITION, 3, line, rules, options->numbering);
        if (sqlite3_step(insert) != SQLITE_DONE && !stop_cause)
            fail("%s, line %d: %s", options->positions, i + 1, error_cause(db));
        (void)sqlite3_finalize(insert);
    }
    free(text);
}

enum { QUESTION_BOARD, QUESTION_TURN, QUESTION_ID };

static void bind_if_used(sqlite3_stmt *query, const char *name, const char *text) {
    const int parameter = sqlite3_bind_parameter_index(query, name);
    if (parameter > 0) bind_text(query, parameter, text);
}

static bool is_strategy(const char *bot) { return !strpbrk(bot, " \t\n"); }

// NULL if the bot gives none.
static char *ask_for_reply(sqlite3 *db, const char *bot, sqlite3_stmt *question) {
    static const char of_strategy[] =
        "SELECT ttt_cell_name(ttt_strategy_move(:board, :symbol, :bot), ttt_rules(:board))";
    sqlite3_stmt *ask = prepare_query(db, is_strategy(bot) ? of_strategy : bot, 0);
    bind_if_used(ask, ":board", column_text(question, QUESTION_BOARD));
    bind_if_used(ask, ":symbol", column_text(question, QUESTION_TURN));
    bind_if_used(ask, ":bot", bot);
    char *reply = next_played_row(ask) ? lasting_text(column_text(ask, 0)) : NULL;
    (void)sqlite3_finalize(ask);
    return reply;
}

static void ask_and_grade(const Roster *roster, sqlite3_stmt *question, const Options *options) {
    sqlite3 *db = roster->arenas[0];
    const char *numbering = is_strategy(roster->bots->argument) ? NULL : options->numbering;
    bool is_refused = true;
    for (int64_t retries = 0; is_refused && retries <= options->retries; retries++) {
        char *reply = ask_for_reply(db, roster->bots->argument, question);
        sqlite3_stmt *grade = prepare_query(db, SQL_COMMAND_AUDIT_REPLY, 3,
                                            column_text(question, QUESTION_ID), reply, numbering);
        is_refused = next_played_row(grade) && sqlite3_column_int(grade, 0);
        (void)sqlite3_finalize(grade);
    }
}

// ---- The score.

// wilson_bound(solved, asked, side) is Wilson's 95% interval for a share, which holds also near 0
// and 1. `side` is -1 or 1.
static void wilson_bound(sqlite3_context *context, int count UNUSED, sqlite3_value **values) {
    const double z = 1.96, solved = sqlite3_value_double(values[0]),
                 asked = sqlite3_value_double(values[1]);
    const double middle = solved + z * z / 2;
    const double margin = z * square_root(solved * (asked - solved) / asked + z * z / 4);
    sqlite3_result_double(context,
                          (middle + sqlite3_value_int(values[2]) * margin) / (asked + z * z));
}

// Returns how many wrong answers there are to show.
static int score_positions(const Roster *roster, const Options *options) {
    sqlite3 *db = roster->arenas[0];
    run_sql(db, SQL_COMMAND_AUDIT_TABLES);
    add_function(db, "wilson_bound", NULL, wilson_bound);
    if (options->positions) pose_positions(db, roster->rules, options);
    if (options->puzzles) pose_puzzles(db, roster->rules, options);
    if (stop_cause) return 0;
    int asked = 0;
    sqlite3_stmt *question = prepare_query(db, "SELECT board, turn, id FROM temp.question", 0);
    while (next_played_row(question)) {
        ask_and_grade(roster, question, options);
        show_progress("%d answered", ++asked);
    }
    (void)sqlite3_finalize(question);
    clear_progress();
    if (stop_cause) return 0;
    if (asked == 0) fail("there are no positions to ask");
    if (options->format == FORMAT_CSV)
        print_query(prepare_query(db, "SELECT * FROM temp.answer", 0), FORMAT_CSV, 6);
    else
        print_query(prepare_query(db, SQL_COMMAND_AUDIT_SCORE, 0), options->format, 1);
    const Texts failures = take_texts(prepare_query(db, SQL_COMMAND_AUDIT_FAILURES, 0));
    for (int i = 0; i < failures.count && options->format == FORMAT_TEXT; i++)
        print_lines_safely(failures.at[i]);
    return failures.count;
}

Status command_audit(const Options *options) {
    const bool has_questions = options->puzzles || options->positions;
    if (options->format != FORMAT_TEXT && !has_questions)
        refuse_call("a table needs --puzzles or --positions");
    const Roster *roster = roster_open(options, 1);
    const int wrong =
        has_questions ? score_positions(roster, options) : list_faults(roster, options);
    roster_close();
    if (stop_cause) print_line(stderr, "The program asks to be tried later.");
    if (stop_cause) return STATUS_TRY_LATER;
    return wrong == 0 ? STATUS_OK : STATUS_FAILED;
}
