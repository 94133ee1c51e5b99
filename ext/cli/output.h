// Printing text that came from a log or a bot, and so may hold anything.
#ifndef TTT_CLI_OUTPUT_H
#define TTT_CLI_OUTPUT_H

#include "cli/command.h"

#include <stdio.h>

// With a question mark for each control character, and for each that turns text round.
void print_safely(FILE *out, const char *text);

// Rows of texts, of which the first is the heading.
typedef struct {
    int columns, count; // of cells
    char **cells;
} TextTable;

// NULL is an empty cell.
void text_table_add(TextTable *table, const char *text);

// Both also empty the table. The first column has names, and the others numbers.
void text_table_print(TextTable *table);
void text_table_print_csv(TextTable *table, int text_columns);

// Fails if not all could be written.
void flush_output(void);

#endif
