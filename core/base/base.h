// core/base is what every other folder stands on: assertions and compiler hints, errors, what the
// core asks of the program around it, growing memory, text output, hashes and a little maths.
#ifndef TTT_BASE_H
#define TTT_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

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

// ---- Why something failed. A function that can fail returns false and fills in a Fault.

typedef enum {
    FAULT_INPUT, // malformed or ambiguous
    FAULT_RULE,  // well-formed, but the game forbids it
    FAULT_LIMIT, // not proved within the search limit
    FAULT_MEMORY,
    FAULT_INTERRUPT,
} FaultKind;

enum { FAULT_SIZE = 768 };

typedef struct {
    FaultKind kind;
    int cause_at;    // where the cause starts in the message, after any places
    int remedy_size; // of the message's end, which says what to pass in SQL
    char message[FAULT_SIZE];
} Fault;

void fault_write(Fault *fault, FaultKind kind, const char *format, ...) PRINTF_LIKE(3);

// These add to the message: a place before it, any text after it, and a remedy at its end.
void fault_locate(Fault *fault, const char *format, ...) PRINTF_LIKE(2);
void fault_add(Fault *fault, const char *format, ...) PRINTF_LIKE(2);
void fault_remedy(Fault *fault, const char *format, ...) PRINTF_LIKE(2);

// Macros, so that compilers and analysers see the false at the place that returns it.
#define FAIL(...) (fault_write(__VA_ARGS__), false)
#define FAIL_INPUT(fault, ...) FAIL(fault, FAULT_INPUT, __VA_ARGS__)
#define FAIL_AT(...) (fault_locate(__VA_ARGS__), false)
#define FAIL_WITH_REMEDY(...) (fault_remedy(__VA_ARGS__), false)
#define FAIL_MEMORY(fault) FAIL(fault, FAULT_MEMORY, "out of memory")

// ---- What the core asks of the program around it.

typedef struct {
    void *(*reallocate)(void *memory, size_t size); // allocates for NULL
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

// ---- A piece of UTF-8 text, which is not copied.

typedef struct {
    const char *at, *end;
} Span;

typedef uint32_t Char;
enum { CHAR_END = 0x110000, CHAR_INVALID };

static inline size_t span_size(Span span) { return (size_t)(span.end - span.at); }

static inline Span span_of_bytes(const void *bytes, size_t size) {
    return (Span){bytes, (const char *)bytes + size};
}
static inline Span span_of(const char *text) { return span_of_bytes(text, strlen(text)); }
static inline Span span_or_none(const char *text) { return text ? span_of(text) : (Span){0}; }
#define BYTES_OF(object) span_of_bytes(&(object), sizeof(object))
static inline bool same_bytes(Span a, Span b) {
    return span_size(a) == span_size(b) && (a.at == a.end || memcmp(a.at, b.at, span_size(a)) == 0);
}

static inline bool starts_with_bytes(Span text, const char *bytes) {
    return span_size(text) >= strlen(bytes) && memcmp(text.at, bytes, strlen(bytes)) == 0;
}

// Takes one character from a span that is not empty.
//     0xxxxxxx
//     110xxxxx 10xxxxxx
//     1110xxxx 10xxxxxx 10xxxxxx
//     11110xxx 10xxxxxx 10xxxxxx 10xxxxxx
static inline Char scan_utf8(Span *rest) {
    static const Char least[] = {0, 0x80, 0x800, 0x10000}; // that needs so many more bytes
    assert(rest->at < rest->end);
    const uint8_t lead = (uint8_t)*rest->at++;
    if (lead < 0x80) return lead;
    const int more = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || span_size(*rest) < (size_t)more) return CHAR_INVALID;
    Char c = lead & (0x3FU >> more);
    for (int i = 0; i < more; i++) {
        const uint8_t next = (uint8_t)rest->at[i];
        if ((next & 0xC0) != 0x80) return CHAR_INVALID;
        c = c << 6 | (next & 0x3FU);
    }
    rest->at += more;
    const bool is_surrogate = c >= 0xD800 && c <= 0xDFFF;
    return c < least[more] || c >= CHAR_END || is_surrogate ? CHAR_INVALID : c;
}

// ---- Memory that is freed all at once.
//
// Running out of it is remembered, and later requests get none. So a caller can do many things and
// then check once.

// Set `callbacks` and leave the rest zero to begin with.
typedef struct {
    const Callbacks *callbacks;
    union ArenaBlock *latest;
    bool failed;
} Arena;

// A zeroed array, or NULL.
void *arena_array(Arena *arena, int count, size_t size);
// The copy has a NUL after it. It has no text if the original has none, or if memory ran out.
Span arena_copy(Arena *arena, Span text);
// The arena can then be used again.
void arena_free(Arena *arena);
static inline bool arena_check(const Arena *arena, Fault *fault) {
    return !arena->failed || FAIL_MEMORY(fault);
}

// Bytes or records that grow at the end. Set `arena` and leave the rest zero to begin with.
typedef struct {
    Arena *arena;
    char *bytes;
    size_t size, capacity;
} Buffer;

// Makes room for this many more bytes without adding them. Returns where they go, or NULL.
char *buffer_reserve(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, Span bytes);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2); // up to FAULT_SIZE bytes
static inline Span buffered_text(const Buffer *buffer) {
    return span_of_bytes(buffer->size ? buffer->bytes : "", buffer->size);
}

// Numbers keys from 0, in the order in which they are first seen. A key is any bytes. Each may have
// a record, which starts as zeros.
typedef struct {
    Buffer text;  // all keys, one after another
    Buffer ends;  // a size_t for each key: where it ends in `text`
    Buffer slots; // a hash table of int32_t: a key's number plus 1, or 0
    Buffer records;
    size_t record_size;
    int count;
} KeySet;

KeySet key_set_start(Arena *arena, size_t record_size);
// Both give the key's number, or -1: the first if memory ran out, the second if the key is unknown.
int key_set_add(KeySet *set, Span key);
int key_set_find(const KeySet *set, Span key);
Span key_set_key(const KeySet *set, int number);
// NULL for -1.
static inline void *key_set_record(const KeySet *set, int number) {
    return number < 0 ? NULL : set->records.bytes + (size_t)number * set->record_size;
}

// ---- Where pictures are written. Formats have no floats, so no locale can change them.

typedef struct {
    void (*append)(void *context, const char *format, va_list values);
    void *context;
} Printer;

static inline PRINTF_LIKE(2) void print_to(const Printer *printer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    printer->append(printer->context, format, values);
    va_end(values);
}

// ---- The time for a move. The ttt command binds one as a pointer to the seed of
// ttt_strategy_move, which gives `strong` a clock in place of its fixed effort. SQL cannot make a
// pointer, so that is no part of the SQL interface.

#define CLOCK_POINTER_TYPE "ttt_clock"

typedef struct {
    int64_t (*now)(void); // in milliseconds
    int64_t deadline;
    bool keeps_unused_time; // for later moves
} Clock;

// ---- FNV-1a, a simple hash of bytes.

#define FNV_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t fnv_add_byte(uint64_t hash, uint8_t byte) {
    return (hash ^ byte) * UINT64_C(0x100000001B3);
}

static inline uint64_t fnv_add(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) hash = fnv_add_byte(hash, ((const uint8_t *)bytes)[i]);
    return hash;
}

// ---- One step of SplitMix64: a number that looks random, and differs for each argument.

static inline uint64_t split_mix(uint64_t bits) {
    bits += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

// ---- These stand in for libm, so that the library links only libc.

// To about 13 digits, for x between -40 and 40.
static inline double exponential(double x) {
    enum { HALVINGS = 8, TERMS = 10 };
    double sum = 1;
    for (int term = TERMS; term > 0; term--) sum = 1 + sum * (x / (1 << HALVINGS) / term);
    for (int i = 0; i < HALVINGS; i++) sum *= sum;
    return sum;
}

// The chance whose odds are e to the x.
static inline double logistic(double x) { return 1 / (1 + exponential(-x)); }

static inline double square_root(double x) {
    if (x <= 0) return 0;
    double root = x > 1 ? x : 1;
    for (double next; (next = (root + x / root) / 2) < root;) root = next;
    return root;
}

// The chance that a standard normal variable is below z. It stops a billionth short of 0 and 1.
static inline double normal_probability(double z) {
    enum { FARTHEST = 6, TERMS = 100 };
    const double root_of_two_pi = 2.5066282746310002;
    if (z > FARTHEST) z = FARTHEST;
    if (z < -FARTHEST) z = -FARTHEST;
    double sum = 0, term = z;
    for (int i = 1; i <= TERMS && sum + term != sum; i++) {
        sum += term;
        term *= z * z / (2 * i + 1);
    }
    return 0.5 + sum * exponential(-z * z / 2) / root_of_two_pi;
}

#endif
