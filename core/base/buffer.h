// Bytes or records that grow at the end.
//
// Running out of memory is remembered, and later additions do nothing. So a caller can add many
// things and then check `failed` once.
#ifndef TTT_BUFFER_H
#define TTT_BUFFER_H

#include "base/callbacks.h"

// Set `callbacks` and leave the rest zero to begin with.
typedef struct {
    const Callbacks *callbacks;
    char *bytes;
    size_t size, capacity;
    bool failed;
} Buffer;

// Makes room for this many more bytes without adding them. Returns where they go, or NULL.
char *buffer_reserve(Buffer *buffer, size_t size);

void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_free(Buffer *buffer);

// Arrays that stay where they are, and are freed together. It remembers failure as a Buffer does.
// Set `callbacks` and leave the rest zero to begin with.
typedef struct {
    const Callbacks *callbacks;
    union ArenaBlock *latest;
    bool failed;
} Arena;

// A zeroed array, or NULL.
void *arena_array(Arena *arena, int count, size_t size);
void arena_free(Arena *arena);

#endif
