#include "solver/gravity/table.h"

#include "solver/table_memory.h"

void drop_table_start(DropTable *table, void *memory, size_t bytes) {
    enum { FIRST_BUCKETS = 256 };
    _Static_assert(sizeof(DropBucket) == BUCKET_BYTES, "a bucket fills a line of the cache");
    const TableMemory lines = table_memory_start(memory, bytes, FIRST_BUCKETS);
    *table = (DropTable){lines.start, lines.size, lines.capacity, 0};
}

// From the top down, so that no bucket is overwritten before it has moved.
OUT_OF_LINE void drop_table_grow(DropTable *table) {
    size_t index = table->size;
    table->size *= 2;
    while (index-- > 0) {
        const DropBucket old = table->buckets[index];
        DropBucket *halves = &table->buckets[2 * index];
        int counts[2] = {0};
        memset(halves, 0, 2 * sizeof old);
        for (int i = 0; i < DROP_WAYS && old.entries[i]; i++) {
            const ptrdiff_t half = drop_bucket(table, old.entries[i] >> 8) - halves;
            halves[half].entries[counts[half]++] = old.entries[i];
        }
    }
}
