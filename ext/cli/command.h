// ext/cli is the ttt command. It uses the extension through SQL, as any program would. main.c reads
// the arguments, and each function here is one thing that the command does.
#ifndef TTT_COMMAND_H
#define TTT_COMMAND_H

#include "base/base.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_WRONG_CALL, STATUS_TRY_LATER = 75 } Status;

typedef enum { FORMAT_TEXT, FORMAT_CSV, FORMAT_MARKDOWN, FORMAT_SVG } Format;

// What was not given is NULL, 0 or false.
typedef struct {
    const char *file;
    const char *const *words; // the logs, bots or scripts
    int word_count;
    const char *numbering, *rules, *columns, *source, *openings, *positions;
    const char *if_similar; // "add" or "replace"
    int64_t games, move_time, jobs, seed, puzzles, retries;
    Format format;
    double sprt_low, sprt_high;
    bool has_seed, has_sprt, skips_grading, updates, is_dry_run;
} Options;

Status command_shell(const Options *options);
Status command_play(const Options *options);
Status command_report(const Options *options);
Status command_import(const Options *options);
Status command_ratings(const Options *options);
Status command_match(const Options *options);
Status command_audit(const Options *options);
Status command_test(const Options *options);
Status command_brain(const Options *options);

// Both print one line and end the program.
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void refuse_call(const char *format, ...) PRINTF_LIKE(1);

// Fails for NULL, which here means that memory ran out.
void *must_have(void *memory);

// For a call to the system that returns 0, or else an error number or -1.
void must_succeed(int code);

// ---- Memory that lasts until the command ends, and so is never freed. It is for one thread at a
// time, and running out of it fails.

extern Arena lasting;
#define LASTING_ARRAY(count, type) ((type *)arena_array(&lasting, (int)(count), sizeof(type)))
char *lasting_text(const char *text); // NULL stays NULL
char *lasting_format(const char *format, ...) PRINTF_LIKE(1);

// Leave it zero to begin with.
typedef struct {
    Buffer buffer;
    char **at;
    int count;
} Texts;

void texts_add(Texts *texts, const char *text); // NULL is empty
Texts lines_of(const char *text);               // without their line ends

// ---- Printing text that came from a log or a bot, and so may hold anything.

// With a question mark for each control character, and for each that turns text round.
void print_safely(FILE *out, const char *text);
void print_lines_safely(const char *text); // and a line end after the last
void print_line(FILE *out, const char *format, ...) PRINTF_LIKE(2);

// A line on a terminal, which the next one overwrites.
void show_progress(const char *format, ...) PRINTF_LIKE(1);
void clear_progress(void);

// The first row is the heading. The first columns have texts, and the others numbers. Except in
// CSV, columns that are empty are left out.
void print_table(Texts cells, int columns, Format format, int text_columns);

// The same for the names and the rows of a query, which it finishes.
void print_query(sqlite3_stmt *query, Format format, int text_columns);

// Fails if not all could be written.
void flush_output(void);

// ---- A connection with the extension loaded. An error in SQL ends the program, unless a function
// says otherwise.

// It is TTT_LIBRARY, or lies in the lib/ or the build folder that is above the program's own.
void find_library(const char *program);
const char *library_path(void);

bool is_database_file(const char *path);
bool is_name_of_rules(const char *word);

// Fails for a file that exists and is no database.
void check_store_file(const char *path);

sqlite3 *open_store(const char *path);
void close_store(sqlite3 *db);

typedef void FunctionOfThree(sqlite3_context *context, int count, sqlite3_value **values);
void add_function(sqlite3 *db, const char *name, void *data, FunctionOfThree *run);

// A store in an older format may lack it.
bool has_table(sqlite3 *db, const char *name);

// Binds this many texts, each of which may be NULL, to the first parameters.
sqlite3_stmt *prepare_query(sqlite3 *db, const char *sql, int texts, ...);
void bind_text(sqlite3_stmt *query, int parameter, const char *text);
void bind_bytes(sqlite3_stmt *query, int parameter, const char *bytes, size_t size); // not copied
void bind_integer(sqlite3_stmt *query, int parameter, sqlite3_int64 number);
bool next_row(sqlite3_stmt *query);
const char *column_text(sqlite3_stmt *query, int column); // NULL for NULL
void finish_query(sqlite3_stmt *query);

// These run the query and finish it. The texts are those of its first column, and are lasting.
void run_query(sqlite3_stmt *query);
char *take_text(sqlite3_stmt *query); // of its first row, or NULL
Texts take_texts(sqlite3_stmt *query);

void run_sql(sqlite3 *db, const char *sql);

// The latest error, without the name of the function of ttt that raised it.
const char *error_cause(sqlite3 *db);

// With a NUL after it. NULL, with errno set, if it cannot be read or is larger than a log may be.
// Free it with free. The second also closes the stream, which may be NULL.
char *read_file(const char *path, size_t *size);
char *read_stream(FILE *file, size_t *size);

// ---- Starting other programs: the sqlite3 shell, and bots.

enum { INHERITED = -1 };

typedef struct {
    const char *const *arguments; // up to a NULL
    int input, output, errors;    // descriptors, or INHERITED
    bool has_own_group;           // so that all that it starts can be ended with it
} Launch;

// -1 if there is no such program.
pid_t launch(Launch how);

// Its exit status, or 128 and the signal that ended it.
int wait_for(pid_t process);

// No program that is started later inherits either end.
void open_pipe(int ends[2]);

int64_t milliseconds_now(void);

// ---- The league table.

// `jobs` is 0 for one on each core. It shows its progress on a terminal.
void grade_store(sqlite3 *db, const char *ids, int jobs);

// `ids` is a JSON array of games, or NULL for all. Unless the options skip that, it grades the
// store first and shows the accuracies too.
void print_ratings(sqlite3 *db, const char *ids, const Options *options);

// ---- A test script, cut into steps. A step is what the shell runs at once: a dot command, or the
// lines up to the end of a statement.

typedef struct {
    Buffer buffer;
    const char *sql;
    int first_line, last_line; // in the file, from 0
    int margin;                // of a block of Markdown, in bytes
    Texts expected, actual;
    bool differs;
} Step;

enum { NO_STEP = -1 };

typedef struct {
    Texts file;
    int *expecting_step; // for each line of the file: the step whose output it is, or NO_STEP
    Step *steps;
    int count;
    bool is_unclosed; // the last step ends inside a comment, a string or a trigger
} Script;

// Of Markdown it takes the blocks of SQL.
Script script_parse(const char *text, bool is_markdown);

// Runs it in the shell, and gives each step the lines that it printed. Both those and the expected
// ones are left as every version of the shell would print them. Returns the step at which the shell
// ended before its time, or NO_STEP.
int script_run(Script *script, bool *crashed);

// ---- The sqlite3 shell, which is SQLITE3 if that is set.

// Fails unless the shell can load extensions.
void check_shell(void);

// Runs a script on a fresh database with ttt loaded and a seed set. Returns the lines that it
// prints.
Texts shell_run_script(const char *script, int *status);

#endif
