#include "cli/command.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static _Noreturn void end_with(Status status, const char *format, va_list values) {
    const char *message = sqlite3_vmprintf(format, values);
    (void)fflush(stdout); // there is already an error to tell
    clear_progress();
    fputs("ttt: ", stderr);
    print_safely(stderr, message ? message : "out of memory");
    fputs(status == STATUS_WRONG_CALL ? " (see ttt --help)\n" : "\n", stderr);
    exit((int)status);
}

void fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    end_with(STATUS_FAILED, format, values);
}

void refuse_call(const char *format, ...) {
    va_list values;
    va_start(values, format);
    end_with(STATUS_WRONG_CALL, format, values);
}

void *must_have(void *memory) {
    if (!memory) fail("out of memory");
    return memory;
}

void must_succeed(int code) {
    if (code != 0) fail("a call to the system failed with the code %d", code);
}

char *copy_text(const char *text) { return text ? must_have(strdup(text)) : NULL; }

void flush_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout)) fail("cannot write the output");
}

static bool is_continuation(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

// Takes one character of UTF-8, or one stray byte, and says whether it is safe to show.
static bool take_character(const char **text) {
    const unsigned char lead = (unsigned char)*(*text)++;
    const int more = (lead >= 0xC2) + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t code = lead & (0x3FU >> more);
    if (more == 0) return lead >= ' ' && lead < 0x7F;
    for (int i = 0; i < more; i++) {
        if (!is_continuation(**text)) return false;
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    }
    const bool sets_direction =
        (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code >= 0xA0 && !sets_direction;
}

void print_safely(FILE *out, const char *text) {
    while (*text) {
        const char *start = text;
        if (take_character(&text))
            fwrite(start, 1, (size_t)(text - start), out);
        else
            fputc('?', out);
    }
}

void print_lines_safely(const char *text) {
    for (const char *end = text; *end; text = end + 1) {
        end = text + strcspn(text, "\n");
        char *line = must_have(strndup(text, (size_t)(end - text)));
        print_safely(stdout, line);
        putchar('\n');
        free(line);
    }
}

static void print_formatted(FILE *out, const char *format, va_list values, char end) {
    char *text = must_have(sqlite3_vmprintf(format, values));
    print_safely(out, text);
    fputc(end, out);
    sqlite3_free(text);
}

void print_line(FILE *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_formatted(out, format, values, '\n');
    va_end(values);
    flush_output();
}

void clear_progress(void) {
    if (isatty(STDERR_FILENO)) fputs("\033[K", stderr);
}

void show_progress(const char *format, ...) {
    if (!isatty(STDERR_FILENO)) return;
    va_list values;
    va_start(values, format);
    flockfile(stderr);
    clear_progress();
    print_formatted(stderr, format, values, '\r');
    funlockfile(stderr);
    va_end(values);
}

void text_table_add(TextTable *table, const char *text) {
    const bool is_power_of_two = (table->count & (table->count - 1)) == 0;
    if (is_power_of_two)
        table->cells =
            must_have(realloc(table->cells, (2 * (size_t)table->count + 1) * sizeof(char *)));
    table->cells[table->count++] = must_have(strdup(text ? text : ""));
}

static void text_table_empty(TextTable *table) {
    for (int i = 0; i < table->count; i++) free(table->cells[i]);
    free(table->cells);
    *table = (TextTable){.columns = table->columns};
}

static int width_of(const char *text) {
    int width = 0;
    for (; *text; width++) take_character(&text);
    return width;
}

void text_table_print(TextTable *table) {
    int *widths = must_have(calloc((size_t)table->columns, sizeof *widths));
    for (int i = 0; i < table->count; i++)
        if (width_of(table->cells[i]) > widths[i % table->columns])
            widths[i % table->columns] = width_of(table->cells[i]);
    for (int i = 0; i < table->count; i++) {
        const int column = i % table->columns, padding = widths[column] - width_of(table->cells[i]);
        if (column > 0) printf("%*s", 2 + padding, "");
        print_safely(stdout, table->cells[i]);
        if (column == 0) printf("%*s", padding, "");
        if (column == table->columns - 1) putchar('\n');
    }
    free(widths);
    text_table_empty(table);
}

// A spreadsheet takes what follows an apostrophe for text, and not for a formula.
static void print_csv_text(const char *text) {
    const char first = text[strspn(text, " ")];
    fputs(first && strchr("=+-@", first) ? "\"'" : "\"", stdout);
    char *doubled = must_have(sqlite3_mprintf("%w", text));
    print_safely(stdout, doubled);
    sqlite3_free(doubled);
    putchar('"');
}

void text_table_print_csv(TextTable *table, int text_columns) {
    for (int i = 0; i < table->count; i++) {
        const int column = i % table->columns;
        if (i >= table->columns && column < text_columns && *table->cells[i])
            print_csv_text(table->cells[i]);
        else
            fputs(table->cells[i], stdout);
        putchar(column == table->columns - 1 ? '\n' : ',');
    }
    text_table_empty(table);
}
