// Faults, and the memory that grows: buffers, arenas and sets of keys.
#include "base/base.h"

#include <stdio.h>
#include <string.h>

// ---- Why something failed.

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

// ---- Bytes or records that grow at the end.

char *buffer_reserve(Buffer *buffer, size_t size) {
    enum { LEAST_CAPACITY = 256 };
    if (buffer->failed) return NULL;
    if (!buffer->bytes || size > buffer->capacity - buffer->size) {
        const size_t capacity = buffer->size + size + buffer->capacity / 2 + LEAST_CAPACITY;
        char *grown = buffer->callbacks->reallocate(buffer->bytes, capacity);
        buffer->failed = !grown;
        if (!grown) return NULL;
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    return buffer->bytes + buffer->size;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    char *end = buffer_reserve(buffer, size);
    if (!end || size == 0) return;
    memcpy(end, bytes, size);
    buffer->size += size;
}

void buffer_free(Buffer *buffer) {
    if (buffer->bytes) buffer->callbacks->release(buffer->bytes);
    *buffer = (Buffer){.callbacks = buffer->callbacks};
}

// An array follows its block. A host's allocator need only align to eight bytes, as SQLite's does.
union ArenaBlock {
    union ArenaBlock *earlier;
    uint64_t alignment;
};

void *arena_array(Arena *arena, int count, size_t size) {
    const size_t bytes = sizeof(union ArenaBlock) + (size_t)count * size;
    union ArenaBlock *block = arena->failed ? NULL : arena->callbacks->allocate(bytes);
    arena->failed = !block;
    if (!block) return NULL;
    memset(block, 0, bytes);
    block->earlier = arena->latest;
    arena->latest = block;
    return block + 1;
}

void arena_free(Arena *arena) {
    while (arena->latest) {
        union ArenaBlock *block = arena->latest;
        arena->latest = block->earlier;
        arena->callbacks->release(block);
    }
}

// ---- Numbers keys from 0, in the order in which they are first seen.

KeySet key_set_start(const Callbacks *callbacks) {
    const Buffer empty = {.callbacks = callbacks};
    return (KeySet){empty, empty, empty, 0};
}

void key_set_free(KeySet *set) {
    buffer_free(&set->text);
    buffer_free(&set->ends);
    buffer_free(&set->slots);
    set->count = 0;
}

const char *key_set_get(const KeySet *set, int number, size_t *size) {
    const size_t *ends = (const size_t *)set->ends.bytes;
    const size_t start = number > 0 ? ends[number - 1] : 0;
    *size = ends[number] - start;
    return set->text.bytes + start;
}

// The slot that holds the key, or the empty one where it belongs.
static int32_t *find_slot(const KeySet *set, const char *key, size_t size) {
    const uint64_t hash = fnv_add(FNV_START, key, size);
    int32_t *slots = (int32_t *)set->slots.bytes;
    const size_t last = set->slots.size / sizeof *slots - 1; // the count is a power of two
    for (size_t at = (size_t)(hash ^ hash >> 32) & last;; at = (at + 1) & last) {
        if (slots[at] == 0) return &slots[at];
        size_t known_size;
        const char *known = key_set_get(set, slots[at] - 1, &known_size);
        if (known_size == size && memcmp(known, key, size) == 0) return &slots[at];
    }
}

int key_set_find(const KeySet *set, const void *key, size_t size) {
    return set->count > 0 ? *find_slot(set, key, size) - 1 : -1;
}

static bool double_slots(KeySet *set) {
    const size_t bytes = set->slots.size ? 2 * set->slots.size : 64 * sizeof(int32_t);
    set->slots.size = 0;
    char *slots = buffer_reserve(&set->slots, bytes);
    if (!slots) return false;
    memset(slots, 0, bytes);
    set->slots.size = bytes;
    for (int number = 0; number < set->count; number++) {
        size_t size;
        const char *key = key_set_get(set, number, &size);
        *find_slot(set, key, size) = number + 1;
    }
    return true;
}

int key_set_add(KeySet *set, const void *key, size_t size) {
    const bool is_half_full = 2 * (size_t)set->count >= set->slots.size / sizeof(int32_t);
    if (is_half_full && !double_slots(set)) return -1;
    int32_t *slot = find_slot(set, key, size);
    if (*slot == 0) {
        buffer_append(&set->text, key, size);
        buffer_append(&set->ends, &set->text.size, sizeof set->text.size);
        if (set->text.failed || set->ends.failed) return -1;
        *slot = ++set->count;
    }
    return *slot - 1;
}

void *key_set_record(KeySet *set, const void *key, size_t size, Buffer *records,
                     size_t record_size) {
    char *spare = buffer_reserve(records, record_size);
    const int number = spare ? key_set_add(set, key, size) : -1;
    if (number < 0) return NULL;
    memset(spare, 0, record_size);
    records->size = (size_t)set->count * record_size;
    return records->bytes + (size_t)number * record_size;
}
