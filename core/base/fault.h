// Why something failed. A function that can fail returns false and fills in a Fault.
#ifndef TTT_FAULT_H
#define TTT_FAULT_H

#include "base/compiler.h"

#include <stdbool.h>

typedef enum {
    FAULT_INPUT, // malformed or ambiguous
    FAULT_RULE,  // well-formed, but the game forbids it
    FAULT_LIMIT, // not proved within the search limit
    FAULT_MEMORY,
    FAULT_INTERRUPT,
} FaultKind;

enum { FAULT_SIZE = 448 };

typedef struct {
    FaultKind kind;
    char message[FAULT_SIZE];
} Fault;

void fault_write(Fault *fault, FaultKind kind, const char *format, ...) PRINTF_LIKE(3);

// These add to the message: a place before it, and any text after it.
void fault_locate(Fault *fault, const char *format, ...) PRINTF_LIKE(2);
void fault_add(Fault *fault, const char *format, ...) PRINTF_LIKE(2);

// Macros, so that compilers and analysers see the false at the place that returns it.
#define FAIL(...) (fault_write(__VA_ARGS__), false)
#define FAIL_AT(...) (fault_locate(__VA_ARGS__), false)
#define FAIL_MEMORY(fault) FAIL(fault, FAULT_MEMORY, "out of memory")

#endif
