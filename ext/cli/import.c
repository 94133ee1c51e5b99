// ttt --import. What there is to say about each file goes into a table, so that a thousand files
// with the same thing to say take one line.
#include "cli/command.h"
#include "embedded.h"

enum { REMARK_SUMMARY, REMARK_REJECTION, REMARK_FAILURE };

enum { FACTS, REFUSAL, HAS_GAMES, FORECAST }; // the columns of import_inspect.sql

typedef struct {
    sqlite3 *db;
    const Options *options;
    sqlite3_stmt *inspect, *import, *add_remark;
    const char *path; // of the log at hand
    bool has_games, has_failed;
} Importing;

static void remark(Importing *importing, int kind, const char *text) {
    sqlite3_stmt *add = importing->add_remark;
    importing->has_failed |= kind == REMARK_FAILURE;
    bind_text(add, 1, importing->path);
    bind_integer(add, 2, kind);
    bind_text(add, 3, kind == REMARK_REJECTION ? NULL : text);
    bind_text(add, 4, kind == REMARK_REJECTION ? text : NULL);
    next_row(add);
    (void)sqlite3_reset(add); // the step has reported any error
}

// Gives the statement's row. It is false if a user's trigger or constraint refuses the log, and any
// other error ends the program.
static bool run_on_log(Importing *importing, sqlite3_stmt *statement) {
    const int code = sqlite3_step(statement);
    if (code == SQLITE_ROW) return true;
    if (code != SQLITE_CONSTRAINT) fail("%s", error_cause(importing->db));
    remark(importing, REMARK_FAILURE, lasting_text(error_cause(importing->db)));
    return false;
}

static void import_log(Importing *importing, const char *log, size_t size) {
    sqlite3_stmt *inspect = importing->inspect, *import = importing->import;
    bind_bytes(inspect, 1, log, size);
    bind_bytes(import, 1, log, size);
    const bool is_inspected = run_on_log(importing, inspect);
    if (is_inspected && column_text(inspect, REFUSAL)) {
        remark(importing, REMARK_FAILURE, column_text(inspect, REFUSAL));
    } else if (is_inspected && run_on_log(importing, import)) {
        remark(importing, REMARK_SUMMARY,
               importing->options->is_dry_run ? column_text(inspect, FORECAST)
                                              : column_text(import, 0));
        remark(importing, REMARK_REJECTION, column_text(inspect, FACTS));
        importing->has_games |= sqlite3_column_int(inspect, HAS_GAMES);
    }
    (void)sqlite3_reset(inspect); // their errors have been read
    (void)sqlite3_reset(import);
}

static void import_file(Importing *importing, const char *path) {
    size_t size;
    char *log = read_file(path, &size);
    importing->path = path;
    const char *why = errno == EFBIG ? "it is over the limit of 500 MB" : strerror(errno);
    if (log)
        import_log(importing, log, size);
    else
        remark(importing, REMARK_FAILURE, lasting_format("cannot read %s: %s", path, why));
    free(log);
}

static void print_remarks(const Importing *importing) {
    static const char *const openings[] = {"", "Rejected: ", "ttt: "};
    static const char *const repeats[] = {"more files", "more games for this reason", "more files"};
    sqlite3_stmt *remarks = prepare_query(
        importing->db, "SELECT kind, path, text, times FROM temp.remark ORDER BY kind, rowid", 0);
    while (next_row(remarks)) {
        const int kind = sqlite3_column_int(remarks, 0), times = sqlite3_column_int(remarks, 3);
        const char *path = importing->options->word_count > 1
                               ? lasting_format("%s: ", column_text(remarks, 1))
                               : "";
        print_line(kind == REMARK_FAILURE ? stderr : stdout,
                   times > 1 ? "%s%s%s [and %d %s]" : "%s%s%s", openings[kind], path,
                   column_text(remarks, 2), times - 1, repeats[kind]);
    }
    finish_query(remarks);
}

// What becomes of a file depends on those before it, so a dry run imports them into a copy.
static sqlite3 *open_copy_of_store(const char *path) {
    sqlite3 *copy = open_store("");
    if (access(path, F_OK) != 0) return copy;
    sqlite3 *db = open_store(path);
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", db, "main");
    const bool is_copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    if (sqlite3_backup_finish(backup) != SQLITE_OK || !is_copied)
        fail("cannot copy %s for a dry run: %s", path, sqlite3_errmsg(copy));
    close_store(db);
    return copy;
}

// The source * makes the files one batch.
static sqlite3_stmt *prepare_for_logs(sqlite3 *db, const char *sql, const Options *options) {
    return prepare_query(db, sql, 6, NULL, options->numbering, options->rules, options->columns,
                         options->source ? options->source : "*", options->if_similar);
}

Status command_import(const Options *options) {
    if (options->source && options->word_count > 1) refuse_call("--source names one log");
    sqlite3 *db =
        options->is_dry_run ? open_copy_of_store(options->file) : open_store(options->file);
    run_sql(db, SQL_COMMAND_IMPORT_START);
    Importing importing = {db, options,
                           .add_remark = prepare_query(db, SQL_COMMAND_IMPORT_REMARK, 0)};
    importing.inspect = prepare_for_logs(db, SQL_COMMAND_IMPORT_INSPECT, options);
    importing.import = prepare_for_logs(db, "SELECT ttt_import(?1, ?2, ?3, ?4, ?5, ?6)", options);
    for (int i = 0; i < options->word_count; i++) import_file(&importing, options->words[i]);
    finish_query(importing.inspect);
    finish_query(importing.import);
    finish_query(importing.add_remark);
    run_sql(db, "COMMIT");
    print_remarks(&importing);
    if (importing.has_games && !options->is_dry_run) print_ratings(db, NULL, options);
    close_store(db);
    return importing.has_games && !importing.has_failed ? STATUS_OK : STATUS_FAILED;
}
