// Assertions and seeded random numbers for the C tests.
#ifndef TTT_CHECK_H
#define TTT_CHECK_H

#include "base/base.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// Ends the test at the first failure. The further arguments say, as for printf, which case it was.
#define CHECK(condition, ...)                                                                      \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            printf("%s:%d: %s\n    ", __FILE__, __LINE__, #condition);                             \
            printf(__VA_ARGS__);                                                                   \
            printf("\n");                                                                          \
            exit(1);                                                                               \
        }                                                                                          \
    } while (0)

static UNUSED uint64_t random_state = 2026;

static inline int random_below(int bound) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (int)((random_state >> 33) % (uint64_t)bound);
}

#define ANY(array) (array)[random_below(COUNT(array))]

#endif
