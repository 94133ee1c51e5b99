// A connection with the extension loaded. An error in SQL ends the program, unless a function says
// otherwise.
#ifndef TTT_CLI_DATABASE_H
#define TTT_CLI_DATABASE_H

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>

// It is TTT_LIBRARY, or lies in the lib/ or the build folder that is above the program's own.
void find_library(const char *program);
const char *library_path(void);

bool is_database_file(const char *path);

// Fails for a file that exists and is no database.
void check_store_file(const char *path);

sqlite3 *open_store(const char *path);
void close_store(sqlite3 *db);

// Binds this many texts, each of which may be NULL, to the first parameters.
sqlite3_stmt *prepare_query(sqlite3 *db, const char *sql, int texts, ...);
void bind_text(sqlite3_stmt *query, int parameter, const char *text);
void bind_integer(sqlite3_stmt *query, int parameter, sqlite3_int64 number);
bool next_row(sqlite3_stmt *query);
const char *column_text(sqlite3_stmt *query, int column); // NULL for NULL

void finish_query(sqlite3_stmt *query);
void run_sql(sqlite3 *db, const char *sql);

// The latest error, without the name of the function of ttt that raised it.
const char *error_cause(sqlite3 *db);

// With a NUL after it. NULL, with errno set, if it cannot be read. Free it with free.
char *read_file(const char *path, size_t *size);

#endif
