// How a game ended that its moves leave unfinished.
#ifndef TTT_GAME_ENDING_H
#define TTT_GAME_ENDING_H

#include "game/names.h"

typedef enum { ENDING_NONE, ENDING_X_RESIGNED, ENDING_O_RESIGNED, ENDING_AGREED_DRAW } Ending;

static inline Ending resignation_of(Side side) {
    return side == SIDE_X ? ENDING_X_RESIGNED : ENDING_O_RESIGNED;
}

static inline Ending ending_with(Result result) {
    if (result == RESULT_OPEN) return ENDING_NONE;
    return result == RESULT_DRAW ? ENDING_AGREED_DRAW : resignation_of(side_other((Side)result));
}

static inline Result result_of(const Board *board, Ending ending) {
    static const Result results[] = {RESULT_OPEN, RESULT_O, RESULT_X, RESULT_DRAW};
    return ending == ENDING_NONE ? board_result(board) : results[ending];
}

// As the column `resigned` has it.
static inline const char *ending_name(Ending ending) {
    static const char *const names[] = {NULL, "X", "O", "draw"};
    return names[ending];
}

// Why a game ended off the board. A log may give the result and no reason.
typedef enum {
    REASON_UNKNOWN,
    REASON_RESIGNATION,
    REASON_AGREEMENT,
    REASON_TIME,
    REASON_ILLEGAL_MOVE,
    REASON_CRASH,
    REASONS
} Reason;

// As the store has it.
static inline const char *reason_name(Reason reason) {
    static const char *const names[REASONS] = {NULL,   "resignation",  "agreement",
                                               "time", "illegal move", "crash"};
    return names[reason];
}

// What the loser did, for a sentence.
static inline const char *reason_verb(Reason reason) {
    static const char *const verbs[REASONS] = {
        "lost off the board",   "resigned", "resigned", "ran out of time",
        "made an illegal move", "crashed"};
    return verbs[reason];
}

// Why an attempt was no move.
typedef enum { REFUSAL_TAKEN, REFUSAL_OFF_BOARD, REFUSAL_FORBIDDEN, REFUSAL_UNREADABLE } Refusal;

static inline const char *refusal_name(Refusal refusal) {
    static const char *const names[] = {"taken", "off the board", "forbidden", "unreadable"};
    return names[refusal];
}

static inline Refusal refusal_at(const Board *board, Cell cell) {
    return board_is_free(board, cell) ? REFUSAL_FORBIDDEN : REFUSAL_TAKEN;
}

#endif
