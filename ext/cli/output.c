// The command's errors, progress and tables. Text from a log or a bot is made safe for a terminal.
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

// Takes one character of UTF-8, or one stray byte, and says whether it is safe to show.
static bool take_character(const char **text) {
    enum { LONGEST = 4 };
    Span rest = {*text, *text + strnlen(*text, LONGEST)};
    const Char code = scan_utf8(&rest);
    *text = rest.at;
    if (code < 0x7F) return code >= ' ';
    const bool sets_direction =
        (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code >= 0xA0 && code != CHAR_INVALID && !sets_direction;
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

static int width_of(const char *text) {
    int width = 0;
    for (; *text; width++) take_character(&text);
    return width;
}

// A backslash keeps any punctuation from being markup.
static void print_markdown_text(const char *text) {
    sqlite3_str *escaped = sqlite3_str_new(NULL);
    for (; *text; text++)
        sqlite3_str_appendf(escaped, strchr("\\`*_[]<>|&~$", *text) ? "\\%.1s" : "%.1s", text);
    sqlite3_str_appendall(escaped, " ");
    print_safely(stdout, must_have(sqlite3_str_value(escaped)));
    sqlite3_free(sqlite3_str_finish(escaped));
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

static void print_cell(const char *text, Format format, bool is_text, int column, int width) {
    const int padding = width - width_of(text);
    if (format == FORMAT_TEXT) printf("%*s", column > 0 ? 2 + padding : 0, "");
    if (format == FORMAT_CSV && column > 0) putchar(',');
    if (format == FORMAT_MARKDOWN) fputs("| ", stdout);
    if (format == FORMAT_CSV && is_text && *text)
        print_csv_text(text);
    else if (format == FORMAT_MARKDOWN)
        print_markdown_text(text);
    else
        print_safely(stdout, text);
    if (format == FORMAT_TEXT && column == 0) printf("%*s", padding, "");
}

// A column of width 0 is left out.
static void print_table(TextTable *table, Format format, int text_columns,
                        bool drops_empty_columns) {
    const int columns = table->columns;
    int *widths = must_have(calloc((size_t)columns, sizeof *widths));
    for (int i = table->count - 1; i >= 0; i--) {
        const bool is_dropped = i < columns && widths[i] == 0 && drops_empty_columns;
        if (!is_dropped && width_of(table->cells[i]) > widths[i % columns])
            widths[i % columns] = width_of(table->cells[i]);
    }
    for (int start = 0; start < table->count; start += columns) {
        for (int i = 0; i < columns; i++)
            if (widths[i] > 0)
                print_cell(table->cells[start + i], format, start > 0 && i < text_columns, i,
                           widths[i]);
        puts(format == FORMAT_MARKDOWN ? "|" : "");
        if (start > 0 || format != FORMAT_MARKDOWN) continue;
        for (int i = 0; i < columns; i++)
            if (widths[i] > 0) fputs(i < text_columns ? "|---" : "|--:", stdout);
        puts("|");
    }
    free(widths);
    for (int i = 0; i < table->count; i++) free(table->cells[i]);
    free(table->cells);
}

void text_table_print(TextTable *table, Format format, int text_columns) {
    print_table(table, format, text_columns, false);
}

void print_query(sqlite3_stmt *query, Format format, int text_columns) {
    TextTable table = {.columns = sqlite3_column_count(query)};
    for (int i = 0; i < table.columns; i++) text_table_add(&table, sqlite3_column_name(query, i));
    while (next_row(query))
        for (int i = 0; i < table.columns; i++) text_table_add(&table, column_text(query, i));
    finish_query(query);
    print_table(&table, format, text_columns, format != FORMAT_CSV);
}
