#include "log/dialect.h"

#include "log/csv.h"
#include "log/lines.h"
#include "log/samples.h"

#include <limits.h>
#include <string.h>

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
