// Faults, and the memory that grows: buffers, arenas and sets of keys.
#include "base/base.h"

#include <stdio.h>

void fault_write(Fault *fault, FaultKind kind, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fault->kind = kind;
    fault->cause_at = fault->remedy_size = 0;
    vsnprintf(fault->message, sizeof fault->message, format, values);
    va_end(values);
}

// Puts a place, such as "ply 6", before the message.
void fault_locate(Fault *fault, const char *format, ...) {
    char place[FAULT_SIZE], cause[FAULT_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(place, sizeof place, format, values);
    va_end(values);
    memcpy(cause, fault->message, sizeof cause);
    const size_t cause_at = strlen(place) + strlen(": ") + (size_t)fault->cause_at;
    if (snprintf(fault->message, FAULT_SIZE, "%s: %s", place, cause) >= FAULT_SIZE)
        fault->remedy_size = 0;
    fault->cause_at = cause_at < FAULT_SIZE ? (int)cause_at : 0;
}

void fault_add(Fault *fault, const char *format, ...) {
    const size_t used = strlen(fault->message);
    va_list values;
    va_start(values, format);
    vsnprintf(fault->message + used, sizeof fault->message - used, format, values);
    va_end(values);
}

void fault_remedy(Fault *fault, const char *format, ...) {
    char remedy[FAULT_SIZE];
    const size_t used = strlen(fault->message);
    va_list values;
    va_start(values, format);
    vsnprintf(remedy, sizeof remedy, format, values);
    va_end(values);
    fault_add(fault, ": %s", remedy);
    fault->remedy_size = (int)(strlen(fault->message) - used);
}

// ---- Memory that is freed all at once.

// Its memory follows it. A host's allocator need only align to eight bytes, as SQLite's does.
union ArenaBlock {
    union ArenaBlock *earlier;
    uint64_t alignment;
};

// As realloc does.
static void *arena_resize(Arena *arena, void *memory, size_t size) {
    union ArenaBlock **link = &arena->latest;
    while (memory && *link + 1 != memory) link = &(*link)->earlier;
    if (arena->failed) return NULL;
    union ArenaBlock *block =
        arena->callbacks->reallocate(memory ? *link : NULL, sizeof *block + size);
    arena->failed = !block;
    if (!block) return NULL;
    if (!memory) block->earlier = *link;
    *link = block;
    return block + 1;
}

void *arena_array(Arena *arena, int count, size_t size) {
    void *array = arena_resize(arena, NULL, (size_t)count * size);
    return array ? memset(array, 0, (size_t)count * size) : NULL;
}

Span arena_copy(Arena *arena, Span text) {
    char *copy = text.at ? arena_array(arena, 1, span_size(text) + 1) : NULL;
    return copy ? span_of_bytes(memcpy(copy, text.at, span_size(text)), span_size(text))
                : (Span){0};
}

void arena_free(Arena *arena) {
    for (union ArenaBlock *block; (block = arena->latest); arena->callbacks->release(block))
        arena->latest = block->earlier;
    arena->failed = false;
}

char *buffer_reserve(Buffer *buffer, size_t size) {
    enum { LEAST_CAPACITY = 256 };
    if (!buffer->bytes || size > buffer->capacity - buffer->size) {
        const size_t capacity = buffer->size + size + buffer->capacity / 2 + LEAST_CAPACITY;
        char *grown = arena_resize(buffer->arena, buffer->bytes, capacity);
        if (!grown) return NULL;
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    return buffer->arena->failed ? NULL : buffer->bytes + buffer->size;
}

void buffer_append(Buffer *buffer, Span bytes) {
    char *end = buffer_reserve(buffer, span_size(bytes));
    if (!end || span_size(bytes) == 0) return;
    memcpy(end, bytes.at, span_size(bytes));
    buffer->size += span_size(bytes);
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    char text[FAULT_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    buffer_append(buffer, span_of(text));
}

KeySet key_set_start(Arena *arena, size_t record_size) {
    const Buffer empty = {.arena = arena};
    return (KeySet){empty, empty, empty, empty, record_size, 0};
}

Span key_set_key(const KeySet *set, int number) {
    const size_t *ends = (const size_t *)set->ends.bytes;
    return (Span){set->text.bytes + (number > 0 ? ends[number - 1] : 0),
                  set->text.bytes + ends[number]};
}

// The slot that holds the key, or the empty one where it belongs.
static int32_t *find_slot(const KeySet *set, Span key) {
    const uint64_t hash = fnv_add(FNV_START, key.at, span_size(key));
    int32_t *slots = (int32_t *)set->slots.bytes;
    const size_t last = set->slots.size / sizeof *slots - 1; // the count is a power of two
    for (size_t at = (size_t)(hash ^ hash >> 32) & last;; at = (at + 1) & last)
        if (slots[at] == 0 || same_bytes(key_set_key(set, slots[at] - 1), key)) return &slots[at];
}

int key_set_find(const KeySet *set, Span key) {
    return set->count > 0 ? *find_slot(set, key) - 1 : -1;
}

static bool double_slots(KeySet *set) {
    const size_t more = set->slots.size ? set->slots.size : 64 * sizeof(int32_t);
    if (!buffer_reserve(&set->slots, more)) return false;
    set->slots.size += more;
    memset(set->slots.bytes, 0, set->slots.size);
    for (int number = 0; number < set->count; number++)
        *find_slot(set, key_set_key(set, number)) = number + 1;
    return true;
}

int key_set_add(KeySet *set, Span key) {
    const bool is_half_full = 2 * (size_t)set->count >= set->slots.size / sizeof(int32_t);
    if (is_half_full && !double_slots(set)) return -1;
    int32_t *slot = find_slot(set, key);
    if (*slot > 0) return *slot - 1;
    buffer_append(&set->text, key);
    buffer_append(&set->ends, BYTES_OF(set->text.size));
    char *record = buffer_reserve(&set->records, set->record_size);
    if (!record) return -1;
    memset(record, 0, set->record_size);
    set->records.size += set->record_size;
    *slot = ++set->count;
    return *slot - 1;
}
