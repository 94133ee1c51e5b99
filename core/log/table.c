// A log as text in rows and columns, whatever kind of file it came from.
#include "log/log.h"

Table table_start(Arena *arena) {
    const Buffer empty = {.arena = arena};
    return (Table){empty, empty, empty, key_set_start(arena, 0), .progress = {arena->callbacks, 0}};
}

void table_add_column(Table *table, Span name) {
    const int column = table->names.count, size = span_size(name) < 80 ? (int)span_size(name) : 0;
    if (span_size(name) > 0) key_set_add(&table->names, name);
    for (int suffix = column + 1; table->names.count == column && !table->text.arena->failed;
         suffix++) {
        table->scratch.size = 0;
        buffer_print(&table->scratch, size ? "%.*s#%d" : "%.*scolumn%d", size, name.at, suffix);
        key_set_add(&table->names, buffered_text(&table->scratch));
    }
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
    return is_tight || memchr(field.at, '\\', span_size(field)) ? field : span_trim(field);
}

void table_add_field(Table *table, int column, Span field) {
    const uint16_t tag = (uint16_t)column;
    const size_t size = span_size(field);
    if (column != JSON_COLUMN && column >= table->next.fields) table->next.fields = column + 1;
    table->has_long_field |= column != JSON_COLUMN && size > MAX_FIELD_BYTES;
    char *end = table->has_long_field ? NULL : buffer_reserve(&table->text, sizeof tag + size + 1);
    if (!end) return;
    memcpy(end, &tag, sizeof tag);
    memcpy(end + sizeof tag, field.at, size);
    end[sizeof tag + size] = 0;
    table->text.size += sizeof tag + size + 1;
    if (table->encoding == ENCODING_DAMAGED_UNICODE && strstr(end + sizeof tag, "\uFFFD"))
        table->next.damage = "a character is cut off or damaged: save the file as UTF-8";
}

bool table_poll(Table *table, size_t bytes, Fault *fault) {
    enum { WORK_PER_RECORD = 32 };
    return progress_add(&table->progress, WORK_PER_RECORD + bytes, fault);
}

// A record with no fields is dropped.
bool table_end_record(Table *table, int line, Fault *fault) {
    Record record = table->next;
    if (table->has_long_field)
        return FAIL_INPUT(fault, "line %d: a field is over the limit of 1 MiB", line);
    if (record.fields > MAX_COLUMNS)
        return FAIL_INPUT(fault, "line %d: it has more than %d columns", line, MAX_COLUMNS);
    if (table->text.size > INT32_MAX) return FAIL_INPUT(fault, "the log is too large");
    record.line = line;
    record.end = (uint32_t)table->text.size;
    table->next = (Record){.start = record.end};
    if (record.end > record.start) buffer_append(&table->records, BYTES_OF(record));
    return arena_check(table->text.arena, fault) &&
           table_poll(table, record.end - record.start, fault);
}

void table_fields(const Table *table, int record, int first, int count, Span *fields) {
    const Record *place = table_record(table, record);
    for (int i = 0; i < count; i++) fields[i] = span_of("");
    for (const char *at = table->text.bytes + place->start; at < table->text.bytes + place->end;) {
        uint16_t column;
        memcpy(&column, at, sizeof column);
        const Span field = span_of(at + sizeof column);
        if (column >= first && column < first + count) fields[column - first] = field;
        at = field.end + 1;
    }
}

Span table_field(const Table *table, int record, int column) {
    Span field;
    table_fields(table, record, column, 1, &field);
    return field;
}
