// A game as it is being read: a run of attempts to move, each of which may name its mover.
//
// The readers of text and of logs find the movers and the cells, and this plays them.
#ifndef TTT_TRANSCRIPT_H
#define TTT_TRANSCRIPT_H

#include "game/ending.h"
#include "game/game.h"
#include "text/colours.h"
#include "text/numbering.h"

// Is told of each refused attempt. The game is the one before it.
typedef struct {
    void (*note)(void *context, const Game *game, Span text, Refusal cause);
    void *context;
} RefusalListener;

// Fill in the first group and leave the rest zero.
typedef struct {
    Game *game;
    const Numbering *numbering; // NULL where cells may only be named
    Fault *fault;
    Span players[2]; // the names of X and O, where they are known beforehand

    // If set, an illegal attempt by a named mover is counted and not an error, as long as the same
    // mover tries again or the game ends.
    bool allows_refusals;
    RefusalListener listener;
    Span written; // the current attempt, where the caller has it as a field of its own
    int refusals[2];
    int line,
        fault_line; // of the current attempt, which the caller sets, and of the one that failed

    Span movers[2];       // the names of X and O that the attempts gave
    Colour colours[2];    // and their colours
    Span labels[2];       // whatever else they were called, such as 1 and -1
    Span score;           // such as 1-0, if the moves end in one
    bool opened;          // who moves first is settled
    bool has_mover;       // the next attempt's mover is named
    bool was_refused;     // the last attempt was
    bool was_foul;        // that attempt, which loses the game unless X is let try again
    bool padded;          // padding was seen, so no move may follow
    bool needs_numbering; // the fault is that there is none

    // For the reader of text.
    int nesting;          // of quotes and objects
    bool announced;       // a move number was seen, and its move was not
    bool run_closed;      // digits ran together, so they must be the whole game
    bool has_dashed_pair; // so 1-0 is a move, and no score
    bool has_row;         // `row` waits for its column
    int32_t row;
} Transcript;

// Says who makes the next attempt: by side, or by a mark, 1 or 2, a colour or a name.
bool transcript_set_side(Transcript *transcript, Side side);
bool transcript_set_mover(Transcript *transcript, Span mover);

// Attempts: at a row and a column from 0 as `text` wrote them, and at a number in the numbering,
// which for pairs is the column that goes with `row`.
bool transcript_play_at(Transcript *transcript, int32_t row, int32_t column, Span text);
bool transcript_play_number(Transcript *transcript, int32_t row, int32_t number);

// An attempt at a cell's name, whose row counts from the bottom under 'bottom-up'.
bool transcript_play_name(Transcript *transcript, int32_t row, int32_t column, Span text);

// An attempt under gravity, at a column from 0.
bool transcript_drop(Transcript *transcript, int32_t column, Span text);

// An empty field, "null" or the like. After a named mover it is an attempt that failed.
bool transcript_pad(Transcript *transcript);

#endif
