// ttt --import. What there is to say about each file goes into a table, so that a thousand files
// with the same thing to say take one line.
#include "cli/command.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { REMARK_SUMMARY, REMARK_REJECTION, REMARK_FAILURE };

// Remarks with the same gist are counted as one.
#define ADD_REMARKS(rows)                                                                          \
    "INSERT INTO temp.remark (path, kind, text, gist, times) " rows                                \
    " ON CONFLICT (kind, gist) DO UPDATE SET times = times + excluded.times"

#define FACT(path) "json_extract(facts, '$." path "')"

// ttt_inspect's answer, and from it why the log is refused, whether it has a legal game, and what a
// dry run says. ?6 is the answer to similar games.
enum { FACTS, REFUSAL, HAS_GAMES, FORECAST };
// clang-format off
static const char INSPECT[] =
    "SELECT facts,"
    " iif(" FACT("similar") " IS NULL, " FACT("error") ","
    "  iif(?6 IS NULL, " FACT("cause") " || ': give --replace or --add', NULL)), "
    FACT("games") " > " FACT("rejected") ","
    " coalesce(" FACT("summary") ", iif(?6 = 'add', printf('Would add %d games.', " FACT("similar.added") "),"
    "  printf('Would replace %d stored games: %d changed and %d removed.', "
       FACT("similar.games") ", " FACT("similar.changed") ", " FACT("similar.removed") ")))"
    " FROM (SELECT ttt_inspect(?1, ?2, ?3, ?4, ?5) AS facts LIMIT 1 OFFSET 0)";
// clang-format on

static const char ADD_REMARK[] = ADD_REMARKS("VALUES (?1, ?2, ?3, ?3, 1)");
static const char ADD_REJECTIONS[] =
    ADD_REMARKS("SELECT ?1, ?2, json_extract(value, '$.first'), json_extract(value, '$.text'),"
                " json_extract(value, '$.games') FROM json_each(?3, '$.rejections') WHERE true");

typedef struct {
    sqlite3 *db;
    const Options *options;
    sqlite3_stmt *inspect, *import, *add_remark, *add_rejections;
    const char *path; // of the log at hand
    bool has_games, has_failed;
} Importing;

static void remark(Importing *importing, int kind, const char *text) {
    sqlite3_stmt *add =
        kind == REMARK_REJECTION ? importing->add_rejections : importing->add_remark;
    importing->has_failed |= kind == REMARK_FAILURE;
    bind_text(add, 1, importing->path);
    bind_integer(add, 2, kind);
    bind_text(add, 3, text);
    next_row(add);
    (void)sqlite3_reset(add); // the step has reported any error
}

// Gives the statement's row. It is false if a user's trigger or constraint refuses the log, and any
// other error ends the program.
static bool run_on_log(Importing *importing, sqlite3_stmt *statement, const char *log,
                       size_t size) {
    if (sqlite3_bind_blob64(statement, 1, log, size, SQLITE_STATIC) != SQLITE_OK)
        fail("%s", error_cause(importing->db));
    const int code = sqlite3_step(statement);
    if (code == SQLITE_ROW) return true;
    if (code != SQLITE_CONSTRAINT) fail("%s", error_cause(importing->db));
    char *cause = must_have(strdup(error_cause(importing->db)));
    remark(importing, REMARK_FAILURE, cause);
    free(cause);
    return false;
}

static void import_log(Importing *importing, const char *log, size_t size) {
    sqlite3_stmt *inspect = importing->inspect, *import = importing->import;
    const bool is_inspected = run_on_log(importing, inspect, log, size);
    if (is_inspected && column_text(inspect, REFUSAL)) {
        remark(importing, REMARK_FAILURE, column_text(inspect, REFUSAL));
    } else if (is_inspected && run_on_log(importing, import, log, size)) {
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
    if (log) {
        import_log(importing, log, size);
    } else {
        const char *why = errno == EFBIG ? "it is over the limit of 500 MB" : strerror(errno);
        char *cause = must_have(sqlite3_mprintf("cannot read %s: %s", path, why));
        remark(importing, REMARK_FAILURE, cause);
        sqlite3_free(cause);
    }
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

// The source * makes the files one pile.
static sqlite3_stmt *prepare_for_logs(sqlite3 *db, const char *sql, const Options *options) {
    return prepare_query(db, sql, 6, NULL, options->numbering, options->rules, options->columns,
                         options->source ? options->source : "*", options->if_similar);
}

Status command_import(const Options *options) {
    if (options->source && options->word_count > 1) refuse_call("--source names one log");
    sqlite3 *db =
        options->is_dry_run ? open_copy_of_store(options->file) : open_store(options->file);
    // Each file has a savepoint, whose journal would otherwise go to a file of its own.
    run_sql(db, "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -32000;"
                " CREATE TEMP TABLE remark (path, text, gist, kind, times, UNIQUE (kind, gist));"
                " SELECT ttt_init(); BEGIN IMMEDIATE");
    Importing importing = {
        db,
        options,
        prepare_for_logs(db, INSPECT, options),
        prepare_for_logs(db, "SELECT ttt_import(?1, ?2, ?3, ?4, ?5, ?6)", options),
        prepare_query(db, ADD_REMARK, 0),
        .add_rejections = prepare_query(db, ADD_REJECTIONS, 0)};
    for (int i = 0; i < options->word_count; i++) import_file(&importing, options->words[i]);
    finish_query(importing.inspect);
    finish_query(importing.import);
    finish_query(importing.add_remark);
    finish_query(importing.add_rejections);
    run_sql(db, "COMMIT");
    print_remarks(&importing);
    flush_output();
    if (importing.has_games && !options->is_dry_run) print_ratings(db, NULL, options);
    close_store(db);
    return importing.has_games && !importing.has_failed ? STATUS_OK : STATUS_FAILED;
}
