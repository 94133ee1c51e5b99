// What the core asks of the program around it.
#ifndef TTT_CALLBACKS_H
#define TTT_CALLBACKS_H

#include "base/fault.h"

#include <stddef.h>

typedef struct {
    void *(*allocate)(size_t size);
    void *(*reallocate)(void *memory, size_t size); // also takes NULL
    void (*release)(void *memory);                  // also takes NULL
    bool (*interrupted)(void *context);
    void *context;
} Callbacks;

// Long work asks now and then whether the user has interrupted it.
typedef struct {
    const Callbacks *callbacks;
    size_t work; // since it last asked, in steps of a few nanoseconds
} Progress;

static inline bool progress_add(Progress *progress, size_t work, Fault *fault) {
    enum { WORK_PER_POLL = 1 << 20 };
    progress->work += work;
    if (progress->work < WORK_PER_POLL) return true;
    progress->work = 0;
    return !progress->callbacks->interrupted(progress->callbacks->context) ||
           FAIL(fault, FAULT_INTERRUPT, "interrupted");
}

#endif
