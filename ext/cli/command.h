// ext/cli is the ttt command. It uses the extension through SQL, as any program would. main.c reads
// the arguments, and each function here is one thing that the command does.
#ifndef TTT_CLI_COMMAND_H
#define TTT_CLI_COMMAND_H

#include <stdbool.h>
#include <stdint.h>

// For a parameter that a table's signature requires.
#define UNUSED __attribute__((unused))

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_WRONG_CALL } Status;

// What was not given is NULL, 0 or false.
typedef struct {
    const char *file;
    const char *const *words; // the logs, bots or scripts
    int word_count;
    const char *numbering, *rules, *columns, *source;
    int64_t games, move_time, jobs, seed;
    bool has_seed, as_csv, skips_grading, updates;
} Options;

Status command_play(const Options *options);
Status command_import(const Options *options);
Status command_ratings(const Options *options);
Status command_match(const Options *options);
Status command_audit(const Options *options);
Status command_test(const Options *options);
Status command_brain(const Options *options);

// Both print one line and end the program.
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
_Noreturn void refuse_call(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Fails for NULL, which here means that memory ran out.
void *must_have(void *memory);

#endif
