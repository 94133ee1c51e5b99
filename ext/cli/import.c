// ttt --import. What there is to say about each file goes into a table, so that a thousand files
// with the same thing to say take one line.
#include "cli/command.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { REMARK_SUMMARY, REMARK_REJECTION, REMARK_FAILURE };

typedef struct {
    sqlite3 *db;
    const Options *options;
    sqlite3_stmt *import, *add_remark;
    const char *path; // of the log at hand
    int legal_games, failures;
} Importing;

// The part of a rejection that others may share lies between its place and its game.
static void remark(const Importing *importing, int kind, const char *text) {
    const char *ply = kind == REMARK_REJECTION ? strstr(text, "ply ") : NULL,
               *colon = ply ? strstr(ply, ": ") : NULL;
    const char *gist = colon ? colon : text, *game = colon ? strstr(gist, " (game ") : NULL;
    sqlite3_stmt *add = importing->add_remark;
    bind_text(add, 1, importing->path);
    bind_text(add, 2, text);
    bind_text(add, 3, gist);
    bind_integer(add, 4, game ? game - gist : (sqlite3_int64)strlen(gist));
    bind_integer(add, 5, kind);
    next_row(add);
    (void)sqlite3_reset(add); // the step has reported any error
}

static sqlite3_stmt *prepare_for_logs(const Importing *importing, const char *sql) {
    const Options *options = importing->options;
    return prepare_query(importing->db, sql, 3, options->numbering, options->rules,
                         options->columns);
}

static void bind_log(const Importing *importing, sqlite3_stmt *query, const char *log,
                     size_t size) {
    if (sqlite3_bind_blob64(query, 4, log, size, SQLITE_STATIC) != SQLITE_OK)
        fail("%s is too large", importing->path);
}

static void list_rejections(const Importing *importing, const char *log, size_t size) {
    sqlite3_stmt *games = prepare_for_logs(
        importing, "SELECT error FROM ttt_read(?4, ?1, ?2, ?3) WHERE error IS NOT NULL");
    bind_log(importing, games, log, size);
    while (next_row(games)) remark(importing, REMARK_REJECTION, column_text(games, 0));
    finish_query(games);
}

// The number that stands before the words in ttt_import's line.
static int count_before(const char *summary, const char *words) {
    const char *digits = strstr(summary, words);
    while (digits && digits > summary && digits[-1] >= '0' && digits[-1] <= '9') digits--;
    return digits ? (int)strtol(digits, NULL, 10) : 0;
}

// False if the log is at fault. Any other error ends the program.
static bool store_log(Importing *importing, const char *log, size_t size) {
    bind_log(importing, importing->import, log, size);
    const int code = sqlite3_step(importing->import);
    const bool is_stored = code == SQLITE_ROW;
    if (!is_stored && code != SQLITE_ERROR && code != SQLITE_CONSTRAINT)
        fail("%s", error_cause(importing->db));
    char *text = must_have(
        strdup(is_stored ? column_text(importing->import, 0) : error_cause(importing->db)));
    (void)sqlite3_reset(importing->import); // its error has been read
    remark(importing, is_stored ? REMARK_SUMMARY : REMARK_FAILURE, text);
    if (is_stored && !strstr(text, " and rejected 0.")) list_rejections(importing, log, size);
    if (is_stored)
        importing->legal_games +=
            count_before(text, " new, ") + count_before(text, " known already") +
            count_before(text, " changed and ") + !!strstr(text, " Corrected ");
    free(text);
    return is_stored;
}

static void import_file(Importing *importing, const char *path) {
    size_t size;
    char *log = read_file(path, &size);
    importing->path = path;
    if (!log) {
        char *cause = must_have(sqlite3_mprintf("cannot read %s: %s", path, strerror(errno)));
        remark(importing, REMARK_FAILURE, cause);
        sqlite3_free(cause);
    }
    importing->failures += !log || !store_log(importing, log, size);
    free(log);
}

static void print_remarks(const Importing *importing) {
    static const char *const openings[] = {"", "Rejected: ", "ttt: "};
    static const char *const repeats[] = {"more files", "more games for this reason", "more files"};
    sqlite3_stmt *remarks = prepare_query(
        importing->db, "SELECT kind, path, text, times FROM temp.remark ORDER BY kind, rowid", 0);
    while (next_row(remarks)) {
        const int kind = sqlite3_column_int(remarks, 0), times = sqlite3_column_int(remarks, 3);
        FILE *out = kind == REMARK_FAILURE ? stderr : stdout;
        if (kind == REMARK_FAILURE) flush_output();
        fputs(openings[kind], out);
        if (importing->options->word_count > 1) {
            print_safely(out, column_text(remarks, 1));
            fputs(": ", out);
        }
        print_safely(out, column_text(remarks, 2));
        if (times > 1) fprintf(out, " [and %d %s]", times - 1, repeats[kind]);
        fputc('\n', out);
    }
    finish_query(remarks);
}

Status command_import(const Options *options) {
    if (options->source && options->word_count > 1) refuse_call("--source names one log");
    Importing importing = {.db = open_store(options->file), .options = options};
    // Each file has a savepoint, whose journal would otherwise go to a file of its own.
    run_sql(importing.db, "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -32000");
    run_sql(importing.db, "CREATE TEMP TABLE remark (path, text, gist, kind, times, UNIQUE (kind, "
                          "gist)); BEGIN IMMEDIATE");
    importing.import =
        prepare_for_logs(&importing, "SELECT ttt_import(?4, ?1, ?2, ?3, coalesce(?5, '*'))");
    bind_text(importing.import, 5, options->source);
    importing.add_remark = prepare_query(
        importing.db,
        "INSERT INTO temp.remark VALUES (?1, ?2, substr(CAST(?3 AS BLOB), 1, ?4), ?5, 1)"
        " ON CONFLICT (kind, gist) DO UPDATE SET times = times + 1",
        0);
    for (int i = 0; i < options->word_count; i++) import_file(&importing, options->words[i]);
    finish_query(importing.import);
    finish_query(importing.add_remark);
    run_sql(importing.db, "COMMIT");
    print_remarks(&importing);
    flush_output();
    if (importing.legal_games > 0) print_ratings(importing.db, NULL, options);
    close_store(importing.db);
    return importing.legal_games > 0 && importing.failures == 0 ? STATUS_OK : STATUS_FAILED;
}
