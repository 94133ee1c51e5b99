// Hints for gcc and clang.
#ifndef TTT_COMPILER_H
#define TTT_COMPILER_H

#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

// For a parameter that a callback's signature requires.
#define UNUSED __attribute__((unused))

// A FAST_PATH function has all that it calls inlined, down to what is marked OUT_OF_LINE.
#define FAST_PATH __attribute__((flatten))
#define OUT_OF_LINE __attribute__((noinline))

#endif
