// What the ttt command passes to the extension with sqlite3_bind_pointer. SQL cannot make a
// pointer, so none of this is part of the SQL interface.
#ifndef TTT_POINTERS_H
#define TTT_POINTERS_H

#include <stdbool.h>
#include <stdint.h>

// As the seed of ttt_strategy_move, it gives `strong` a clock in place of its fixed effort.
#define CLOCK_POINTER_TYPE "ttt_clock"

typedef struct {
    int64_t (*now)(void); // in milliseconds
    int64_t deadline;
    bool keeps_unused_time; // for later moves
} MoveClock;

// As the source of ttt_import, it hears of every rejected game and counts the others.
#define IMPORT_POINTER_TYPE "ttt_import_listener"

typedef struct {
    const char *source;

    // `cause` is the part of the message that other games may share.
    void (*note_rejection)(void *context, const char *message, const char *cause, int cause_size);
    void *context;
    int64_t legal_games;
} ImportListener;

#endif
