#include "log/csv.h"

#include "log/lines.h"

#include <string.h>

typedef struct {
    Span rest;
    char separator;
    int line;
    Table *table;
    Fault *fault;
} CsvReader;

static bool ends_field(const CsvReader *reader, const char *at) {
    return at == reader->rest.end || *at == reader->separator || is_line_end(*at);
}

static const char *skip_blanks(const CsvReader *reader, const char *at) {
    while (!ends_field(reader, at) && (*at == ' ' || *at == '\t')) at++;
    return at;
}

static bool check_field_size(const CsvReader *reader, Span field) {
    if (span_size(field) <= MAX_FIELD_BYTES) return true;
    return FAIL(reader->fault, FAULT_INPUT, "line %d: a field is over the limit of 1 MiB",
                reader->line);
}

// The quote that closes a field, passing over doubled ones, or NULL.
static const char *find_closing_quote(Span rest) {
    for (;;) {
        const char *quote = memchr(rest.at, '"', span_size(rest));
        if (!quote || quote + 1 == rest.end || quote[1] != '"') return quote;
        rest.at = quote + 2;
    }
}

// The field that was just added loses every second quote.
static void undouble_quotes(Table *table, size_t size) {
    if (table->text.failed || table->records.failed) return;
    char *field = table->text.bytes + table->text.size - size - 1, *to = memchr(field, '"', size);
    if (!to) return;
    for (const char *from = to; *from; from += *from == '"' && from[1] ? 2 : 1) *to++ = *from;
    *to++ = 0;
    table->text.size = (size_t)(to - table->text.bytes);
}

static bool has_line_end(Span text) {
    return scan_line(&(Span){text.at, text.end}).end != text.end;
}

// A quote that is followed by more text, as in "B2","A1" on a line of its own, is part of the
// field. One that is not closed spoils its own line alone.
static bool read_csv_field(CsvReader *reader, bool *is_empty) {
    const char *start = skip_blanks(reader, reader->rest.at), *end = start;
    bool is_quoted = reader->separator && start < reader->rest.end && *start == '"';
    Span field;
    if (is_quoted) {
        const char *close = find_closing_quote((Span){start + 1, reader->rest.end});
        field = (Span){start + 1, close ? close : reader->rest.end};
        if (close) end = skip_blanks(reader, close + 1);
        is_quoted = close && ends_field(reader, end);
        if (is_quoted) {
            if (!check_field_size(reader, field)) return false;
            reader->line += count_line_ends(field);
        } else if (!close || has_line_end(field)) {
            table_mark_damage(reader->table, DAMAGE_OPEN_QUOTE);
            end = start;
        }
    }
    if (!is_quoted) {
        while (!ends_field(reader, end)) end++;
        field = (Span){start, end};
        if (!check_field_size(reader, field)) return false;
    }
    field = trim_field(field);
    *is_empty = span_size(field) == 0;
    table_add_field(reader->table, field);
    if (is_quoted) undouble_quotes(reader->table, span_size(field));
    reader->rest.at = end;
    return true;
}

// Empty fields at the end of a record are dropped, and so is a record with no others.
static bool read_csv_record(CsvReader *reader) {
    Table *table = reader->table;
    size_t filled_size = table->text.size;
    int filled = 0;
    table_start_record(table, reader->line);
    for (int fields = 1;; fields++) {
        bool is_empty;
        if (!read_csv_field(reader, &is_empty)) return false;
        if (!is_empty) {
            filled = fields;
            filled_size = table->text.size;
        }
        if (filled > MAX_COLUMNS)
            return FAIL(reader->fault, FAULT_INPUT, "line %d: it has more than %d columns",
                        reader->line, MAX_COLUMNS);
        if (span_size(reader->rest) == 0 || is_line_end(*reader->rest.at)) break;
        reader->rest.at++;
    }
    skip_line_end(&reader->rest);
    reader->line++;
    if (!table_end_record(table, reader->fault)) return false;
    table->text.size = filled_size;
    table_record(table, table_count(table) - 1)->fields = filled;
    if (filled == 0) table_drop_record(table);
    return true;
}

bool csv_read(Span text, char separator, int first_line, int most_records, Table *table,
              Fault *fault) {
    CsvReader reader = {text, separator, first_line, table, fault};
    while (span_size(reader.rest) > 0 && table_count(table) < most_records)
        if (!read_csv_record(&reader)) return false;
    return true;
}
