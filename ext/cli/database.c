// The command's connections, on which any error ends the program, and the reading of files.
#include "cli/command.h"

#include <limits.h>
#include <sys/stat.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define LIBRARY_SUFFIX ".dylib"
#else
#define LIBRARY_SUFFIX ".so"
#endif

static const char *library;

static bool find_own_path(const char *program, char path[PATH_MAX]) {
#ifdef __APPLE__
    char started[PATH_MAX];
    if (_NSGetExecutablePath(started, &(uint32_t){PATH_MAX}) == 0) return realpath(started, path);
#endif
    return realpath("/proc/self/exe", path) || realpath(program, path);
}

void find_library(const char *program) {
    char path[PATH_MAX];
    library = getenv("TTT_LIBRARY");
    if (library && *library) return;
    if (!find_own_path(program, path)) fail("cannot find the extension: name it in TTT_LIBRARY");
    *strrchr(path, '/') = 0;
    library = lasting_format("%s/../lib/ttt" LIBRARY_SUFFIX, path);
    if (access(library, F_OK) != 0) library = lasting_format("%s/../ttt" LIBRARY_SUFFIX, path);
}

const char *library_path(void) { return library; }

bool is_database_file(const char *path) {
    static const char header[] = "SQLite format 3";
    char start[sizeof header];
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) return false;
    const bool has_header =
        fread(start, sizeof start, 1, file) == 1 && memcmp(start, header, sizeof start) == 0;
    return fclose(file) == 0 && has_header;
}

void check_store_file(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0 || facts.st_size == 0) return;
    if (S_ISDIR(facts.st_mode)) fail("%s is a folder, not a database", path);
    if (access(path, R_OK) == 0 && !is_database_file(path))
        fail("%s is not a database. To read it as a log of games, run ttt --import %s", path, path);
}

static void check(sqlite3 *db, int code) {
    if (code != SQLITE_OK) fail("%s", error_cause(db));
}

sqlite3 *open_store(const char *path) {
    enum { PATIENCE_MS = 30000 };
    sqlite3 *db;
    char *error = NULL;
    check_store_file(path);
    if (sqlite3_open(path, &db) != SQLITE_OK) fail("cannot open %s: %s", path, sqlite3_errmsg(db));
    check(db, sqlite3_busy_timeout(db, PATIENCE_MS));
    check(db, sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, 1, NULL));
    if (sqlite3_load_extension(db, library, NULL, &error) != SQLITE_OK)
        fail("cannot load the extension: %s", error);
    return db;
}

void close_store(sqlite3 *db) { check(db, sqlite3_close(db)); }

void add_function(sqlite3 *db, const char *name, void *data, FunctionOfThree *run) {
    check(db, sqlite3_create_function(db, name, 3, SQLITE_UTF8 | SQLITE_DIRECTONLY, data, run, NULL,
                                      NULL));
}

bool has_table(sqlite3 *db, const char *name) {
    const int code =
        sqlite3_table_column_metadata(db, "main", name, NULL, NULL, NULL, NULL, NULL, NULL);
    if (code != SQLITE_ERROR) check(db, code);
    return code == SQLITE_OK;
}

bool is_name_of_rules(const char *word) {
    sqlite3 *db = open_store(":memory:");
    sqlite3_stmt *query = prepare_query(db, "SELECT ttt_cell(1, ?1)", 1, word);
    const bool is_known = sqlite3_step(query) == SQLITE_ROW;
    (void)sqlite3_finalize(query); // an error says that it is none
    close_store(db);
    return is_known;
}

sqlite3_stmt *prepare_query(sqlite3 *db, const char *sql, int texts, ...) {
    sqlite3_stmt *query;
    va_list values;
    check(db, sqlite3_prepare_v2(db, sql, -1, &query, NULL));
    va_start(values, texts);
    for (int parameter = 1; parameter <= texts; parameter++)
        bind_text(query, parameter, va_arg(values, const char *));
    va_end(values);
    return query;
}

void bind_text(sqlite3_stmt *query, int parameter, const char *text) {
    check(sqlite3_db_handle(query),
          sqlite3_bind_text(query, parameter, text, -1, SQLITE_TRANSIENT));
}

void bind_bytes(sqlite3_stmt *query, int parameter, const char *bytes, size_t size) {
    check(sqlite3_db_handle(query),
          sqlite3_bind_blob64(query, parameter, bytes, size, SQLITE_STATIC));
}

void bind_integer(sqlite3_stmt *query, int parameter, sqlite3_int64 number) {
    check(sqlite3_db_handle(query), sqlite3_bind_int64(query, parameter, number));
}

bool next_row(sqlite3_stmt *query) {
    const int code = sqlite3_step(query);
    if (code != SQLITE_ROW && code != SQLITE_DONE) check(sqlite3_db_handle(query), code);
    return code == SQLITE_ROW;
}

const char *column_text(sqlite3_stmt *query, int column) {
    if (sqlite3_column_type(query, column) == SQLITE_NULL) return NULL;
    const unsigned char *text = sqlite3_column_text(query, column);
    if (!text) fail("out of memory");
    return (const char *)text;
}

void finish_query(sqlite3_stmt *query) {
    sqlite3 *db = sqlite3_db_handle(query);
    check(db, sqlite3_finalize(query));
}

Texts take_texts(sqlite3_stmt *query) {
    Texts texts = {0};
    while (next_row(query)) texts_add(&texts, column_text(query, 0));
    finish_query(query);
    return texts;
}

char *take_text(sqlite3_stmt *query) {
    char *text = next_row(query) ? lasting_text(column_text(query, 0)) : NULL;
    finish_query(query);
    return text;
}

void run_query(sqlite3_stmt *query) {
    next_row(query);
    finish_query(query);
}

void run_sql(sqlite3 *db, const char *sql) { check(db, sqlite3_exec(db, sql, NULL, NULL, NULL)); }

const char *error_cause(sqlite3 *db) {
    const char *message = sqlite3_errmsg(db), *colon = strstr(message, ": ");
    return colon && strncmp(message, "ttt_", strlen("ttt_")) == 0 ? colon + strlen(": ") : message;
}

enum { LARGEST_FILE = 500 * 1000 * 1000 };

char *read_file(const char *path, size_t *size) {
    struct stat facts;
    const bool is_too_large = stat(path, &facts) == 0 && facts.st_size > LARGEST_FILE;
    errno = EFBIG;
    return is_too_large ? NULL : read_stream(fopen(path, "rb"), size);
}

char *read_stream(FILE *file, size_t *size) {
    char *bytes = NULL;
    if (!file) return NULL;
    *size = 0;
    for (size_t room = 1 << 16;; room *= 2) {
        bytes = must_have(realloc(bytes, room + 1));
        *size += fread(bytes + *size, 1, room - *size, file);
        if (*size < room || room > LARGEST_FILE) break; // a pipe has no size beforehand
    }
    bytes[*size] = 0;
    const int cause = ferror(file) ? errno : *size > LARGEST_FILE ? EFBIG : 0;
    if (fclose(file) == 0 && !cause) return bytes;
    free(bytes);
    errno = cause;
    return NULL;
}
