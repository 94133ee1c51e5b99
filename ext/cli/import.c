// ttt --import. What there is to say about each file goes into a table, so that a thousand files
// with the same thing to say take one line.
#include "cli/command.h"
#include "pointers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { REMARK_SUMMARY, REMARK_REJECTION, REMARK_FAILURE };

typedef struct {
    sqlite3 *db;
    const Options *options;
    sqlite3_stmt *import, *add_remark;
    const char *path; // of the log at hand
    int failures;
} Importing;

// Remarks with the same gist are counted as one. A size of -1 takes all of the gist.
static void remark(const Importing *importing, int kind, const char *text, const char *gist,
                   int gist_size) {
    sqlite3_stmt *add = importing->add_remark;
    bind_text(add, 1, importing->path);
    bind_text(add, 2, text);
    if (sqlite3_bind_text(add, 3, gist, gist_size, SQLITE_TRANSIENT) != SQLITE_OK)
        fail("%s", error_cause(importing->db));
    bind_integer(add, 4, kind);
    next_row(add);
    (void)sqlite3_reset(add); // the step has reported any error
}

// If the import fails later, its rollback takes these remarks back too.
static void note_rejection(void *importing, const char *message, const char *cause, int size) {
    remark(importing, REMARK_REJECTION, message, cause, size);
}

// False if the log is at fault. Any other error ends the program.
static bool store_log(const Importing *importing, const char *log, size_t size) {
    if (sqlite3_bind_blob64(importing->import, 4, log, size, SQLITE_STATIC) != SQLITE_OK)
        fail("%s is too large", importing->path);
    const int code = sqlite3_step(importing->import);
    const bool is_stored = code == SQLITE_ROW;
    if (!is_stored && code != SQLITE_ERROR && code != SQLITE_CONSTRAINT)
        fail("%s", error_cause(importing->db));
    char *text = must_have(
        strdup(is_stored ? column_text(importing->import, 0) : error_cause(importing->db)));
    (void)sqlite3_reset(importing->import); // its error has been read
    remark(importing, is_stored ? REMARK_SUMMARY : REMARK_FAILURE, text, text, -1);
    free(text);
    return is_stored;
}

static void import_file(Importing *importing, const char *path) {
    size_t size;
    char *log = read_file(path, &size);
    importing->path = path;
    if (!log) {
        char *cause = must_have(sqlite3_mprintf("cannot read %s: %s", path, strerror(errno)));
        remark(importing, REMARK_FAILURE, cause, cause, -1);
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
    // The source * makes the files one pile.
    ImportListener listener = {options->source ? options->source : "*", note_rejection, &importing,
                               0};
    // Each file has a savepoint, whose journal would otherwise go to a file of its own.
    run_sql(importing.db, "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -32000");
    run_sql(importing.db, "CREATE TEMP TABLE remark (path, text, gist, kind, times, UNIQUE (kind, "
                          "gist)); BEGIN IMMEDIATE");
    importing.import = prepare_query(importing.db, "SELECT ttt_import(?4, ?1, ?2, ?3, ?5)", 3,
                                     options->numbering, options->rules, options->columns);
    if (sqlite3_bind_pointer(importing.import, 5, &listener, IMPORT_POINTER_TYPE, NULL) !=
        SQLITE_OK)
        fail("%s", error_cause(importing.db));
    importing.add_remark =
        prepare_query(importing.db,
                      "INSERT INTO temp.remark VALUES (?1, ?2, ?3, ?4, 1)"
                      " ON CONFLICT (kind, gist) DO UPDATE SET times = times + 1",
                      0);
    for (int i = 0; i < options->word_count; i++) import_file(&importing, options->words[i]);
    finish_query(importing.import);
    finish_query(importing.add_remark);
    run_sql(importing.db, "COMMIT");
    print_remarks(&importing);
    flush_output();
    if (listener.legal_games > 0) print_ratings(importing.db, NULL, options);
    close_store(importing.db);
    return listener.legal_games > 0 && importing.failures == 0 ? STATUS_OK : STATUS_FAILED;
}
