// A position, and what the rules say about it.
#ifndef TTT_BOARD_H
#define TTT_BOARD_H

#include "game/rules.h"

typedef struct {
    Cells marks[2]; // by Side
    Rules rules;
} Board;

typedef enum { RESULT_X = SIDE_X, RESULT_O = SIDE_O, RESULT_DRAW, RESULT_OPEN } Result;

typedef enum { MOVE_LEGAL, MOVE_AFTER_END, MOVE_TAKEN, MOVE_OUT_OF_TURN } Legality;

static inline Cells board_taken(const Board *board) {
    return board->marks[SIDE_X] | board->marks[SIDE_O];
}

static inline Cells board_free(const Board *board) {
    return rules_cells(board->rules) & ~board_taken(board);
}

// The side whose mark is on a taken cell.
static inline Side board_owner(const Board *board, Cell cell) {
    return cells_have(board->marks[SIDE_X], cell) ? SIDE_X : SIDE_O;
}

static inline Board board_after(const Board *board, Side side, Cell cell) {
    const Cells bit = cell_bit(cell);
    return (Board){{board->marks[SIDE_X] | (side == SIDE_X ? bit : 0),
                    board->marks[SIDE_O] | (side == SIDE_O ? bit : 0)},
                   board->rules};
}

bool marks_have_line(Rules rules, Cells marks);

// The same for 3x3, where the frame's empty columns keep a line from wrapping round.
static inline bool marks_have_line_3x3(Cells marks) {
    return (marks & ((marks >> 1 & marks >> 2) | (marks >> 7 & marks >> 14) |
                     (marks >> 8 & marks >> 16) | (marks >> 9 & marks >> 18))) != 0;
}

static inline bool board_has_line(const Board *board, Side side) {
    return rules_are_3x3(board->rules) ? marks_have_line_3x3(board->marks[side])
                                       : marks_have_line(board->rules, board->marks[side]);
}

static inline Result board_result(const Board *board) {
    if (board_has_line(board, SIDE_X)) return RESULT_X;
    if (board_has_line(board, SIDE_O)) return RESULT_O;
    return board_free(board) ? RESULT_OPEN : RESULT_DRAW;
}

static inline bool board_is_over(const Board *board) { return board_result(board) != RESULT_OPEN; }

Side board_turn(const Board *board, Side first);
Legality board_legality(const Board *board, Side side, Cell cell);
bool board_is_reachable(const Board *board, Side first);

// The first cell of every k in a row, of either side, and all the cells on such lines.
Cells board_line_starts(const Board *board, Direction direction);
Cells board_line_cells(const Board *board);

// The free cells where `side` would complete a line.
Cells board_winning_cells(const Board *board, Side side);
Cells board_winning_cells_along(const Board *board, Side side, Direction direction);

// Where `side` wins at once, else where the other side would.
Cells board_urgent_cells(const Board *board, Side side);

#endif
