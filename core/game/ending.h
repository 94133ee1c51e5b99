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

// For a sentence.
static inline const char *ending_told(Ending ending) {
    static const char *const clauses[] = {NULL, "X resigned", "O resigned",
                                          "it was declared a draw"};
    return clauses[ending];
}

#endif
