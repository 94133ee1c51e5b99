// Reads a CSV file into a table, whichever separator it has.
#include "log/log.h"

#include <limits.h>

// ---- Splits text into records and fields, as spreadsheets write them.

static bool ends_field(const Span *rest, char separator) {
    return rest->at == rest->end || *rest->at == separator || is_line_end(*rest->at);
}

static void skip_blanks(Span *rest, char separator) {
    while (!ends_field(rest, separator) && (*rest->at == ' ' || *rest->at == '\t')) rest->at++;
}

// The quote that closes a field, passing over doubled ones, or NULL.
static const char *find_closing_quote(Span rest) {
    for (;;) {
        const char *quote = memchr(rest.at, '"', span_size(rest));
        if (!quote || quote + 1 == rest.end || quote[1] != '"') return quote;
        rest.at = quote + 2;
    }
}

static Span undouble_quotes(Span field, Buffer *scratch) {
    if (!memchr(field.at, '"', span_size(field))) return field;
    for (scratch->size = 0; field.at < field.end; field.at += *field.at == '"' ? 2 : 1)
        buffer_append(scratch, span_of_bytes(field.at, 1));
    return buffered_text(scratch);
}

// A quote that is followed by more text, as in "B2","A1" on a line of its own, is part of the
// field. One that is not closed spoils its own line alone.
static Span scan_csv_field(Span *rest, char separator, int *line, Table *table) {
    skip_blanks(rest, separator);
    const char *start = rest->at;
    if (separator && start < rest->end && *start == '"') {
        const char *close = find_closing_quote((Span){start + 1, rest->end});
        const int line_ends = close ? count_line_ends((Span){start, close}) : 0;
        rest->at = close ? close + 1 : start;
        skip_blanks(rest, separator);
        if (close && ends_field(rest, separator)) {
            *line += line_ends;
            return undouble_quotes(trim_field((Span){start + 1, close}), &table->scratch);
        }
        if (line_ends > 0) rest->at = start;
        if (rest->at == start) table->next.damage = "a quote is never closed";
    }
    while (!ends_field(rest, separator)) rest->at++;
    return trim_field((Span){start, rest->at});
}

// `separator` is 0 if each whole line is one field. Reads at most `most_records`, without the empty
// ones. `line` is the number of the first.
static bool read_csv_records(Span text, char separator, int line, int most_records, Table *table,
                             Fault *fault) {
    for (; span_size(text) > 0 && table_count(table) < most_records; line++) {
        const int first_line = line;
        for (int column = 0;; column += column < MAX_COLUMNS, text.at++) {
            const Span field = scan_csv_field(&text, separator, &line, table);
            if (span_size(field) > 0) table_add_field(table, column, field);
            if (span_size(text) == 0 || is_line_end(*text.at)) break;
        }
        scan_line(&text);
        if (!table_end_record(table, first_line, fault)) return false;
    }
    return true;
}

static int count_columns(const Table *table, int first_record) {
    int columns = 0;
    for (int i = first_record; i < table_count(table); i++)
        if (table_record(table, i)->fields > columns) columns = table_record(table, i)->fields;
    return columns;
}

// ---- Finds how the file is written, by trying each separator on its first records.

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
    const int columns = count_columns(trial, 0);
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

static bool find_dialect(Span text, Span separators, const Log *log, Dialect *dialect,
                         Fault *fault) {
    Dialect headed = {0}, headless = {0};
    // Looking for games is slow, so it is a second round, for a file without a sure header.
    for (int round = 1; round <= 2 && headed.score < SURE_HEADER; round++)
        for (const char *separator = separators.at; separator < separators.end; separator++) {
            Arena arena = {.callbacks = log->arena.callbacks};
            Table trial = table_start(&arena);
            const bool was_read =
                read_csv_records(text, *separator, 1, TRIAL_RECORDS, &trial, fault);
            if (round == 1) try_as_header(&trial, &log->named, *separator, &headed);
            if (round == 2) try_without_header(&trial, log->settings.rules, *separator, &headless);
            arena_free(&arena);
            if (!was_read && fault->kind != FAULT_INPUT) return false;
        }
    // One usual name after the games have begun is some player's name.
    const bool is_chance = headless.score > 0 && headed.first > headless.first;
    *dialect = headed.score > 0 && !is_chance ? headed : headless;
    if (dialect->score == 0) dialect->separator = separators.at[span_size(separators) > 1];
    return true;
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

static Span record_text(const Table *table, const Record *record) {
    return (Span){table->text.bytes + record->start, table->text.bytes + record->end};
}

// Files that were joined have their header more than once.
static void take_header(Table *table, Dialect dialect) {
    const Record header = *table_record(table, dialect.first);
    const int columns = dialect.has_header ? header.fields : count_columns(table, dialect.first);
    int kept = 0;
    table->has_header = dialect.has_header;
    for (int column = 0; column < columns; column++)
        table_add_column(table, dialect.has_header ? table_field(table, dialect.first, column)
                                                   : span_of(""));
    for (int i = dialect.first; i < table_count(table); i++)
        if (!dialect.has_header ||
            !same_bytes(record_text(table, table_record(table, i)), record_text(table, &header)))
            *table_record(table, kept++) = *table_record(table, i);
    table->records.size = (size_t)kept * sizeof(Record);
}

bool csv_read(Span text, Log *log, Fault *fault) {
    Table *table = &log->table;
    if (has_scored_lines(text)) {
        table_add_column(table, span_of("moves"));
        table_add_column(table, span_of("score"));
        return read_csv_records(text, ' ', 1, INT_MAX, table, fault);
    }
    char separators[] = {0, ',', ';', '\t', '|'};
    const bool is_stated = scan_separator_line(&text, &separators[0]);
    Dialect dialect;
    const Span tried = span_of_bytes(separators, is_stated ? 1 : sizeof separators);
    if (!find_dialect(text, tried, log, &dialect, fault)) return false;
    // A header of one name says nothing of separators, but its fields may still be in quotes.
    if (dialect.has_header && !dialect.separator) dialect.separator = '\x1F';
    if (!read_csv_records(text, dialect.separator, 1 + is_stated, INT_MAX, table, fault))
        return false;
    if (table_count(table) <= dialect.first) return FAIL_INPUT(fault, "the log is empty");
    take_header(table, dialect);
    return arena_check(table->text.arena, fault);
}
