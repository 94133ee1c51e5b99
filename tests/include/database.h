// For tests and benchmarks that use ttt as a program does: through SQLite's C interface.
#ifndef TTT_DATABASE_H
#define TTT_DATABASE_H

#include "check.h"

#include <sqlite3.h>
#include <stdbool.h>
#include <string.h>

// A file in the folder that an environment variable names.
static inline const char *path_in(const char *variable, const char *name) {
    static _Thread_local char paths[2][1024];
    static _Thread_local int turn;
    char *path = paths[turn ^= 1];
    CHECK(getenv(variable), "%s is not set: run this through make", variable);
    snprintf(path, sizeof *paths, "%s/%s", getenv(variable), name);
    return path;
}

static inline void load_ttt(sqlite3 *db) {
    char *error = NULL;
    CHECK(sqlite3_enable_load_extension(db, 1) == SQLITE_OK &&
              sqlite3_load_extension(db, path_in("BUILD", "ttt"), NULL, &error) == SQLITE_OK,
          "%s", error);
}

// A scratch file, or memory for NULL.
static inline sqlite3 *open_database(const char *name) {
    sqlite3 *db;
    CHECK(sqlite3_open(name ? path_in("SCRATCH", name) : ":memory:", &db) == SQLITE_OK,
          "cannot open");
    load_ttt(db);
    return db;
}

static inline void close_database(sqlite3 *db) {
    CHECK(sqlite3_close(db) == SQLITE_OK, "a statement is still open");
}

static inline int attempt(sqlite3 *db, const char *sql) {
    return sqlite3_exec(db, sql, NULL, NULL, NULL);
}

static inline void run(sqlite3 *db, const char *sql) {
    CHECK(attempt(db, sql) == SQLITE_OK, "%s\n    %s", sql, sqlite3_errmsg(db));
}

enum { ANSWER_SIZE = 4096 };

static inline int keep_answer(void *answer, int count, char **values, char **names) {
    (void)names;
    snprintf(answer, ANSWER_SIZE, "%s", values[count - 1] ? values[count - 1] : "NULL");
    return 0;
}

// The last value that the statements give. The next call overwrites it.
static inline const char *ask(sqlite3 *db, const char *sql) {
    static _Thread_local char answer[ANSWER_SIZE];
    answer[0] = 0;
    CHECK(sqlite3_exec(db, sql, keep_answer, answer, NULL) == SQLITE_OK, "%s\n    %s", sql,
          sqlite3_errmsg(db));
    return answer;
}

static inline int ask_number(sqlite3 *db, const char *sql) {
    return (int)strtol(ask(db, sql), NULL, 10);
}

static inline void expect(sqlite3 *db, const char *sql, const char *expected) {
    const char *answer = ask(db, sql);
    CHECK(strcmp(answer, expected) == 0, "%s\n    gave %s, not %s", sql, answer, expected);
}

static inline void expect_error(sqlite3 *db, const char *sql, int code, const char *words) {
    const int got = attempt(db, sql);
    CHECK(got == code && strstr(sqlite3_errmsg(db), words), "%s\n    gave %d, %s", sql, got,
          sqlite3_errmsg(db));
}

#endif
