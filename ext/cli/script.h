// A test script, cut into steps. A step is what the shell runs at once: a dot command, or the lines
// up to the end of a statement.
#ifndef TTT_CLI_SCRIPT_H
#define TTT_CLI_SCRIPT_H

#include <stdbool.h>

typedef struct {
    char **at; // each for sqlite3_free
    int count;
} Lines;

// It takes the line, which is NULL if memory ran out.
void lines_add(Lines *lines, char *line);
void lines_free(Lines *lines);

// Without their line ends.
Lines lines_of(const char *text);

typedef struct {
    char *sql;
    int first_line, last_line; // in the file, from 0
    int margin;                // of a block of Markdown, in bytes
    Lines expected, actual;
    bool differs;
} Step;

enum { NO_STEP = -1 };

typedef struct {
    Lines file;
    int *expecting_step; // for each line of the file: the step whose output it is, or NO_STEP
    Step *steps;
    int count;
    bool is_unclosed; // the last step ends inside a comment, a string or a trigger
} Script;

// Of Markdown it takes the blocks of SQL.
Script script_parse(const char *text, bool is_markdown);
void script_free(Script *script);

// After blanks and closed comments.
const char *skip_sql_blanks(const char *sql);

#endif
