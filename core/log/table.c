#include "log/table.h"

#include "log/lines.h"

#include <stdio.h>
#include <string.h>

Table table_start(const Callbacks *callbacks) {
    const Buffer empty = {.callbacks = callbacks};
    return (Table){.text = empty, .records = empty, .names = key_set_start(callbacks)};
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

bool table_end_record(const Table *table, Fault *fault) {
    if (table->text.failed || table->records.failed) return FAIL_MEMORY(fault);
    if (table->text.size > INT32_MAX) return FAIL(fault, FAULT_INPUT, "the log is too large");
    return true;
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

static const char *first_field(const Table *table, int record, int *count) {
    *count = table_record(table, record)->fields - table->keeps_json;
    if (table->keeps_json) return table_json(table, record).end + 1;
    return table->text.bytes + table_record(table, record)->start;
}

void table_fields(const Table *table, int record, int count, Span *fields) {
    int present;
    const char *at = first_field(table, record, &present);
    for (int i = 0; i < count; i++) {
        fields[i] = span_of(i < present ? at : "");
        at = fields[i].end + 1;
    }
}

Span table_field(const Table *table, int record, int column) {
    int present;
    const char *at = first_field(table, record, &present);
    if (column >= present) return span_of("");
    while (column-- > 0) at += strlen(at) + 1;
    return span_of(at);
}
