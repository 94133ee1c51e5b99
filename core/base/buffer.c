#include "base/buffer.h"

#include <string.h>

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

// An array follows its block, which is aligned for any type.
union ArenaBlock {
    union ArenaBlock *earlier;
    max_align_t alignment;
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
