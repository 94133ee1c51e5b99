// How every transposition table uses its memory: as buckets that each lie on one line of the
// processor's cache. It starts with few of them, and doubles their number as it fills.
#ifndef TTT_TABLE_MEMORY_H
#define TTT_TABLE_MEMORY_H

#include "base/compiler.h"

#include <stdint.h>
#include <string.h>

enum { BUCKET_BYTES = 64 };

typedef struct {
    void *start;
    size_t size, capacity; // in buckets: those that are in use and empty, and all
} TableMemory;

// One bucket is always given up for the alignment, so that the size, and with it a cold search's
// result, does not depend on the address.
static inline TableMemory table_memory_start(void *memory, size_t bytes, size_t least_size) {
    assert(bytes >= 2 * BUCKET_BYTES);
    TableMemory table = {.start = (char *)memory + -(uintptr_t)memory % BUCKET_BYTES,
                         .capacity = bytes / BUCKET_BYTES - 1};
    for (table.size = table.capacity; table.size >= 2 * least_size;) table.size /= 2;
    memset(table.start, 0, table.size * BUCKET_BYTES);
    return table;
}

static inline int bit_length(uint64_t number) {
    assert(number > 0);
    return 64 - __builtin_clzll(number);
}

#endif
