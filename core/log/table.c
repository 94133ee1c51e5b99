// A log as text in rows and columns, whatever kind of file it came from.
#include "log/log.h"

#include <stdio.h>

// ---- The lines of a log.

void skip_line_end(Span *rest) {
    while (span_size(*rest) > 2 && memcmp(rest->at, "\r\r\n", 3) == 0)
        rest->at++; // CRLF made twice
    if (span_size(*rest) > 1 && rest->at[0] == '\r' && rest->at[1] == '\n') rest->at++;
    if (rest->at < rest->end) rest->at++;
}

Span scan_line(Span *rest) {
    Span line = {rest->at, rest->at};
    while (line.end < rest->end && !is_line_end(*line.end)) line.end++;
    rest->at = line.end;
    skip_line_end(rest);
    return line;
}

int count_line_ends(Span text) {
    if (!memchr(text.at, '\n', span_size(text)) && !memchr(text.at, '\r', span_size(text)))
        return 0;
    int count = 0;
    while (text.at < text.end) count += scan_line(&text).end != text.end;
    return count;
}

int line_counter_advance(LineCounter *counter, const char *at) {
    assert(at >= counter->counted);
    counter->line += count_line_ends((Span){counter->counted, at});
    counter->counted = at;
    return counter->line;
}

// What stands for a character that is cut off or damaged.
#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

// ---- A log as text in rows and columns, whatever kind of file it came from.

Table table_start(const Callbacks *callbacks) {
    const Buffer empty = {.callbacks = callbacks};
    return (Table){.text = empty,
                   .records = empty,
                   .names = key_set_start(callbacks),
                   .progress.callbacks = callbacks};
}

void table_free(Table *table) {
    buffer_free(&table->text);
    buffer_free(&table->records);
    key_set_free(&table->names);
}

bool table_add_column(Table *table, Span name, Fault *fault) {
    const int column = table->names.count;
    if (column == MAX_COLUMNS)
        return FAIL(fault, FAULT_INPUT, "the log has more than %d columns", MAX_COLUMNS);
    int number =
        span_size(name) ? key_set_add(&table->names, name.at, span_size(name)) : column - 1;
    for (int suffix = column + 1; table->names.count == column; suffix++) {
        if (span_size(name) && number < 0) return FAIL_MEMORY(fault);
        char unique[100];
        if (span_size(name) > 0 && span_size(name) < 80)
            snprintf(unique, sizeof unique, "%.*s#%d", (int)span_size(name), name.at, suffix);
        else
            snprintf(unique, sizeof unique, "column%d", suffix);
        number = key_set_add(&table->names, unique, strlen(unique));
        if (number < 0) return FAIL_MEMORY(fault);
    }
    return true;
}

static bool is_blank_byte(char byte) { return byte == ' ' || byte == '\t' || is_line_end(byte); }
static bool is_visible_ascii(char byte) { return byte > ' ' && byte <= '~'; }

// The lexer knows Unicode's blanks too. It never gets a backslash, because it would take the start
// of a name such as \tom for a tab.
Span trim_field(Span field) {
    while (field.at < field.end && is_blank_byte(field.at[0])) field.at++;
    while (field.at < field.end && is_blank_byte(field.end[-1])) field.end--;
    if (span_size(field) == 0) return field;
    const bool is_tight = is_visible_ascii(field.at[0]) && is_visible_ascii(field.end[-1]);
    if (is_tight || memchr(field.at, '\\', span_size(field))) return field;
    return span_trim(field);
}

void table_start_record(Table *table, int line) {
    const Record record = {.start = (uint32_t)table->text.size, .line = line};
    buffer_append(&table->records, &record, sizeof record);
}

void table_add_field(Table *table, Span field) {
    const size_t size = span_size(field);
    char *end = buffer_reserve(&table->text, size + 1);
    if (!end || table->records.failed) return;
    memcpy(end, field.at, size);
    end[size] = 0;
    table->text.size += size + 1;
    table_record(table, table_count(table) - 1)->fields++;
}

void table_add_member(Table *table, int column, Span field) {
    buffer_append(&table->text, &(uint16_t){(uint16_t)column}, sizeof(uint16_t));
    table_add_field(table, field);
}

void table_mark_damage(Table *table, Damage damage) {
    if (!table->records.failed) table_record(table, table_count(table) - 1)->damage = damage;
}

void table_drop_record(Table *table) {
    table->text.size = table_record(table, table_count(table) - 1)->start;
    table->records.size -= sizeof(Record);
}

const char *record_error_text(Damage damage) {
    static const char *const causes[] = {
        NULL, "a quote is never closed", "malformed JSON", "the game is cut off",
        "a character is cut off or damaged: save the file as UTF-8"};
    return causes[damage];
}

bool table_poll(Table *table, size_t bytes, Fault *fault) {
    enum { WORK_PER_RECORD = 32 };
    return progress_add(&table->progress, WORK_PER_RECORD + bytes, fault);
}

bool table_end_record(Table *table, Fault *fault) {
    if (table->text.failed || table->records.failed) return FAIL_MEMORY(fault);
    if (table->text.size > INT32_MAX) return FAIL(fault, FAULT_INPUT, "the log is too large");
    const size_t start = table_record(table, table_count(table) - 1)->start;
    for (size_t at = start;
         table->encoding == ENCODING_DAMAGED_UNICODE && at + 3 < table->text.size; at++)
        if (memcmp(table->text.bytes + at, REPLACEMENT_CHARACTER, 3) == 0)
            table_mark_damage(table, DAMAGE_BAD_CHARACTER);
    return table_poll(table, table->text.size - start, fault);
}

Span table_name(const Table *table, int column) {
    size_t size;
    const char *name = key_set_get(&table->names, column, &size);
    return (Span){name, name + size};
}

Span table_json(const Table *table, int record) {
    assert(table->keeps_json);
    return span_of(table->text.bytes + table_record(table, record)->start);
}

// Fills in those of a record's fields that are in `count` columns from `first` on.
static void find_fields(const Table *table, int record, int first, int count, Span *fields) {
    const Record *place = table_record(table, record);
    const char *at = table->text.bytes + place->start;
    for (int i = 0; i < count; i++) fields[i] = span_of("");
    if (table->keeps_json) at = table_json(table, record).end + 1;
    for (int i = 0; i < place->fields - table->keeps_json; i++) {
        uint16_t column = (uint16_t)i;
        if (table->keeps_json) {
            memcpy(&column, at, sizeof column);
            at += sizeof column;
        } else if (column == first + count) {
            return;
        }
        const Span field = span_of(at);
        if (column >= first && column < first + count) fields[column - first] = field;
        at = field.end + 1;
    }
}

void table_fields(const Table *table, int record, int count, Span *fields) {
    find_fields(table, record, 0, count, fields);
}

Span table_field(const Table *table, int record, int column) {
    Span field;
    find_fields(table, record, column, 1, &field);
    return field;
}
