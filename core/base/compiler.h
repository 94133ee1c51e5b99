// core/base is what every other folder stands on: errors (fault.h), text output (printer.h), what
// the core asks of the program around it (callbacks.h), and here assertions and compiler hints.
#ifndef TTT_COMPILER_H
#define TTT_COMPILER_H

// As in SQLite itself, asserts are off unless a build asks for them. The tests do.
#if !defined(TTT_ASSERTS) && !defined(NDEBUG)
#define NDEBUG
#endif
#include <assert.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

// For a parameter that a callback's signature requires.
#define UNUSED __attribute__((unused))

// A FAST_PATH function has all that it calls inlined, down to what is marked OUT_OF_LINE.
#define FAST_PATH __attribute__((flatten))
#define OUT_OF_LINE __attribute__((noinline))

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

#endif
