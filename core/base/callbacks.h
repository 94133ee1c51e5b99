// What the core asks of the program around it.
#ifndef TTT_CALLBACKS_H
#define TTT_CALLBACKS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    void *(*allocate)(size_t size);
    void *(*reallocate)(void *memory, size_t size); // also takes NULL
    void (*release)(void *memory);                  // also takes NULL
    bool (*interrupted)(void *context);
    void *context;
} Callbacks;

#endif
