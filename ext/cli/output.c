// The command's errors, progress and tables. Text from a log or a bot is made safe for a terminal.
#include "cli/command.h"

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
    if (code != 0) fail("a call to the system failed: %s", strerror(code < 0 ? errno : code));
}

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
    const Texts lines = lines_of(text);
    for (int i = 0; i < lines.count; i++) print_line(stdout, "%s", lines.at[i]);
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
void print_table(Texts cells, int columns, Format format, int text_columns) {
    int *widths = LASTING_ARRAY(columns, int);
    for (int i = cells.count - 1; i >= 0; i--) {
        const bool is_dropped = i < columns && widths[i] == 0 && format != FORMAT_CSV;
        if (!is_dropped && width_of(cells.at[i]) > widths[i % columns])
            widths[i % columns] = width_of(cells.at[i]);
    }
    for (int start = 0; start < cells.count; start += columns) {
        for (int i = 0; i < columns; i++)
            if (widths[i] > 0)
                print_cell(cells.at[start + i], format, start > 0 && i < text_columns, i,
                           widths[i]);
        puts(format == FORMAT_MARKDOWN ? "|" : "");
        if (start > 0 || format != FORMAT_MARKDOWN) continue;
        for (int i = 0; i < columns; i++)
            if (widths[i] > 0) fputs(i < text_columns ? "|---" : "|--:", stdout);
        puts("|");
    }
}

void print_query(sqlite3_stmt *query, Format format, int text_columns) {
    const int columns = sqlite3_column_count(query);
    Texts cells = {0};
    for (int i = 0; i < columns; i++) texts_add(&cells, sqlite3_column_name(query, i));
    while (next_row(query))
        for (int i = 0; i < columns; i++) texts_add(&cells, column_text(query, i));
    finish_query(query);
    print_table(cells, columns, format, text_columns);
}
