// A log as text in rows and columns, whatever kind of file it came from.
#ifndef TTT_TABLE_H
#define TTT_TABLE_H

#include "base/buffer.h"
#include "base/fault.h"
#include "base/key_set.h"
#include "log/encoding.h"

enum { MAX_COLUMNS = 1000, MAX_FIELD_BYTES = 1024 * 1024, SAMPLED_RECORDS = 200 };

// Why a record cannot be trusted. Its game is rejected, and the rest of the file is read.
typedef enum {
    DAMAGE_NONE,
    DAMAGE_OPEN_QUOTE,
    DAMAGE_BAD_JSON,
    DAMAGE_CUT_OFF,
    DAMAGE_BAD_CHARACTER
} Damage;

const char *damage_told(Damage damage);

typedef struct {
    uint32_t start; // in the table's text
    int32_t line;   // in the file
    int32_t fields;
    Damage damage;
} Record;

typedef struct {
    Buffer text;    // every field of every record, each followed by a NUL
    Buffer records; // of Record
    KeySet names;   // of the columns, by their number
    bool has_header;
    bool is_of_game_records; // from SGF or PSQ, so its columns are those of game_record.h
    Encoding encoding;

    // Each record starts with a field that is in no column: its JSON, as the file had it. It has
    // only the fields that it names, each after its column's number.
    bool keeps_json;

    size_t work_since_poll;
} Table;

Table table_start(const Callbacks *callbacks);
void table_free(Table *table);

// Names the next column. An empty or repeated name is made unique.
bool table_add_column(Table *table, Span name, Fault *fault);

// The field without the blanks around it.
Span trim_field(Span field);

// A record is started, given its fields, and ended, which says if memory ran out on the way or
// the user has interrupted.
void table_start_record(Table *table, int line);
void table_add_field(Table *table, Span field);
void table_add_member(Table *table, int column, Span field); // after a record's JSON
bool table_end_record(Table *table, Fault *fault);

// These two are about the latest record.
void table_mark_damage(Table *table, Damage damage);
void table_drop_record(Table *table);

// Counts the work on one record, and now and then asks whether the user has interrupted.
bool table_poll(Table *table, size_t bytes, Fault *fault);

static inline int table_count(const Table *table) {
    return (int)(table->records.size / sizeof(Record));
}

static inline Record *table_record(const Table *table, int index) {
    assert(index >= 0 && index < table_count(table));
    return (Record *)table->records.bytes + index;
}

Span table_name(const Table *table, int column);

// Fills in a record's first `count` fields. Those that it lacks are empty.
void table_fields(const Table *table, int record, int count, Span *fields);
Span table_field(const Table *table, int record, int column);
Span table_json(const Table *table, int record);

// How many of the first records are looked at to learn what the table holds.
static inline int table_sample_size(const Table *table) {
    return table_count(table) < SAMPLED_RECORDS ? table_count(table) : SAMPLED_RECORDS;
}

#endif
