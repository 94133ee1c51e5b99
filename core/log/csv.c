// Reads a CSV file into a table, whichever separator it has.
#include "log/log.h"

#include <limits.h>

// ---- Splits text into records and fields, as spreadsheets write them.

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

// `separator` is 0 if each whole line is one field. Reads at most `most_records`, without the empty
// ones, and trims each field. Lines are counted from `first_line`.
static bool csv_read(Span text, char separator, int first_line, int most_records, Table *table,
                     Fault *fault) {
    CsvReader reader = {text, separator, first_line, table, fault};
    while (span_size(reader.rest) > 0 && table_count(table) < most_records)
        if (!read_csv_record(&reader)) return false;
    return true;
}

// ---- Finds how a CSV file is written, by trying each separator on its first records, and reads
// it.

enum { TRIAL_RECORDS = 40, SURE_HEADER = 2 * (MAX_COLUMNS + 1) };

typedef struct {
    char separator;
    int first; // the record that is the header, or else the first game
    bool has_header;
    int score;
} Dialect;

// Excel's "sep=;", which may be in quotes.
static bool scan_separator_line(Span *text, char *separator) {
    Span rest = *text, line = scan_line(&rest);
    scan_skip(&line, '"');
    if (!span_equals(scan_field(&line, '='), span_of("sep")) || span_size(line) == 0) return false;
    *separator = *line.at;
    *text = rest;
    return true;
}

// A header has several of the usual names. A title may have one by chance, so the most win.
static void try_as_header(const Table *trial, const NamedColumns *named, char separator,
                          Dialect *best) {
    for (int record = 0; record < table_count(trial); record++) {
        const int fields = table_record(trial, record)->fields;
        if ((fields + 1) * (MAX_COLUMNS + 1) <= best->score) continue; // it cannot win
        int known = 0, marks = 0;
        for (int column = 0; column < fields; column++) {
            const Span name = table_field(trial, record, column);
            const bool is_mark = span_size(name) == 1 && span_count(name, "xo");
            marks += is_mark;
            known += !is_mark && is_column_name(name, named);
        }
        if (known == 0 || (marks > 2 && known < 2)) continue;
        const int score = (known + (marks == 2 ? 2 : 0)) * (MAX_COLUMNS + 1) + fields;
        if (score > best->score) *best = (Dialect){separator, record, true, score};
    }
}

// Without a header, a dialect is as good as the number of records in which one column is a game.
static void try_without_header(const Table *trial, Rules rules, char separator, Dialect *best) {
    int columns = 0;
    for (int record = 0; record < table_count(trial); record++)
        if (table_record(trial, record)->fields > columns)
            columns = table_record(trial, record)->fields;
    for (int column = 0; column < columns; column++) {
        int games = 0, first = -1;
        for (int record = 0; record < table_count(trial); record++) {
            const int moves = count_written_moves(table_field(trial, record, column), rules);
            games += moves > 1;
            if (moves > 0 && first < 0) first = record;
        }
        // A line above the games that has as many fields is a header with names of its own.
        const bool has_header =
            first > 0 && separator && table_record(trial, first - 1)->fields == columns;
        if (games > best->score ||
            (games == best->score && has_header && columns > 1 && !best->has_header))
            *best = (Dialect){separator, first - has_header, has_header, games};
    }
}

static bool find_dialect(Span text, const char *separators, size_t count, Rules rules,
                         const NamedColumns *named, const Callbacks *callbacks, Dialect *dialect,
                         Fault *fault) {
    Dialect headed = {0}, headless = {0};
    size_t failures = 0;
    // Looking for games is slow, so it is a second round, for a file without a sure header.
    for (size_t round = 0; round < (headed.score < SURE_HEADER ? 2 * count : count); round++) {
        const size_t i = round % count;
        const bool has_no_header = round >= count;
        Table trial = table_start(callbacks);
        const bool was_read = csv_read(text, separators[i], 1, TRIAL_RECORDS, &trial, fault);
        const bool goes_on = was_read || fault->kind == FAULT_INPUT;
        failures += !was_read && !has_no_header;
        if (goes_on && !has_no_header) try_as_header(&trial, named, separators[i], &headed);
        if (goes_on && has_no_header) try_without_header(&trial, rules, separators[i], &headless);
        table_free(&trial);
        if (!goes_on) return false;
    }
    // One usual name after the games have begun is some player's name.
    const bool is_chance =
        headed.score < SURE_HEADER && headless.score > 0 && headed.first > headless.first;
    *dialect = headed.score > 0 && !is_chance ? headed : headless;
    if (dialect->score == 0) dialect->separator = separators[count > 1];
    return failures < count;
}

// Solvers' test sets have lines such as "44533 -2": moves that run together, and their score.
static bool has_scored_lines(Span text) {
    enum { DIGITS_OF_A_CELL = 3 };
    int lines = 0, scored = 0;
    for (; lines < TRIAL_RECORDS && span_size(text) > 0; lines++) {
        Span score = trim_field(scan_line(&text));
        const Span moves = scan_field(&score, ' ');
        int32_t number;
        scored += span_count(moves, "0123456789") == (int)span_size(moves) &&
                  span_size(moves) > DIGITS_OF_A_CELL && span_integer(score, &number);
    }
    return 2 * scored > lines;
}

static bool read_scored_lines(Span text, Table *table, Fault *fault) {
    return table_add_column(table, span_of("moves"), fault) &&
           table_add_column(table, span_of("score"), fault) &&
           csv_read(text, ' ', 1, INT_MAX, table, fault);
}

static bool name_columns(Table *table, const Dialect *dialect, Fault *fault) {
    int columns = table_record(table, dialect->first)->fields;
    for (int i = dialect->first; !dialect->has_header && i < table_count(table); i++)
        if (table_record(table, i)->fields > columns) columns = table_record(table, i)->fields;
    for (int column = 0; column < columns; column++) {
        const Span name =
            dialect->has_header ? table_field(table, dialect->first, column) : span_of("");
        if (!table_add_column(table, name, fault)) return false;
    }
    return true;
}

// Files that were joined have their header more than once.
static void keep_records_after(Table *table, const Dialect *dialect) {
    const Record header = *table_record(table, dialect->first);
    const int count = table_count(table), next = dialect->first + 1;
    const size_t size =
        (next < count ? table_record(table, next)->start : table->text.size) - header.start;
    int kept = 0;
    for (int i = dialect->first; i < count; i++) {
        const Record record = *table_record(table, i);
        const bool is_header =
            dialect->has_header && record.start + size <= table->text.size &&
            memcmp(table->text.bytes + record.start, table->text.bytes + header.start, size) == 0;
        if (!is_header) *table_record(table, kept++) = record;
    }
    table->records.size = (size_t)kept * sizeof(Record);
}

bool dialect_read(Span text, Rules rules, const NamedColumns *named, Table *table, Fault *fault) {
    if (has_scored_lines(text)) return read_scored_lines(text, table, fault);
    char separators[] = {0, ',', ';', '\t', '|'};
    const bool is_stated = scan_separator_line(&text, &separators[0]);
    Dialect dialect;
    if (!find_dialect(text, separators, is_stated ? 1 : sizeof separators, rules, named,
                      table->text.callbacks, &dialect, fault))
        return false;
    // A header of one name says nothing of separators, but its fields may still be in quotes.
    if (dialect.has_header && !dialect.separator) dialect.separator = '\x1F';
    if (!csv_read(text, dialect.separator, 1 + is_stated, INT_MAX, table, fault)) return false;
    if (table_count(table) <= dialect.first) return FAIL(fault, FAULT_INPUT, "the log is empty");
    table->has_header = dialect.has_header;
    if (!name_columns(table, &dialect, fault)) return false;
    keep_records_after(table, &dialect);
    return true;
}
