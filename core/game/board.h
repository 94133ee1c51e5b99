// core/game is the rules: what a position is, which moves are legal, and who has won. It reads no
// text and searches nothing.
//
//     Board board;
//     board_start(&board, rules);
//     if (board_legality(&board, SIDE_X, cell) == MOVE_LEGAL) board_put(&board, SIDE_X, cell);
//
// A Board is a position, and a Game (game.h) is the moves that led to one. How a Board holds its
// marks is known only here and in board.c.
#ifndef TTT_BOARD_H
#define TTT_BOARD_H

#include "base/compiler.h"
#include "game/board3x3.h"

#include <string.h>

typedef struct {
    Rules rules;
    bool has_line[2];           // by Side
    uint16_t counts[2];         // of marks
    uint32_t rows[2][MAX_SIZE]; // a bit for each column
} Board;

typedef enum {
    MOVE_LEGAL,
    MOVE_AFTER_END,
    MOVE_TAKEN,
    MOVE_FLOATS,
    MOVE_OUT_OF_TURN,
    MOVE_FOUL
} Legality;

// In parts, since gcc clears a whole Board with an instruction that is slow to start.
static inline void board_start(Board *board, Rules rules) {
    static const uint32_t no_marks[MAX_SIZE];
    board->rules = rules;
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        board->has_line[side] = false;
        board->counts[side] = 0;
        memcpy(board->rows[side], no_marks, sizeof no_marks);
    }
}

// The side's marks in a row, with column 0 as the lowest bit.
static inline uint32_t board_row(const Board *board, Side side, int row) {
    return board->rows[side][row];
}

static inline bool board_has_mark(const Board *board, Side side, Cell cell) {
    return board_row(board, side, cell_row(cell)) >> cell_column(cell) & 1;
}

static inline bool board_is_free(const Board *board, Cell cell) {
    return !board_has_mark(board, SIDE_X, cell) && !board_has_mark(board, SIDE_O, cell);
}

static inline Side board_owner(const Board *board, Cell cell) {
    assert(!board_is_free(board, cell));
    return board_has_mark(board, SIDE_X, cell) ? SIDE_X : SIDE_O;
}

static inline int board_count(const Board *board, Side side) { return board->counts[side]; }

static inline int board_free_count(const Board *board) {
    return rules_area(board->rules) - board->counts[SIDE_X] - board->counts[SIDE_O];
}

static inline bool board_has_line(const Board *board, Side side) { return board->has_line[side]; }

// Whether the side has a free cell that is not forbidden to it.
bool board_has_allowed_cell(const Board *board, Side side);

static inline Result board_result(const Board *board) {
    if (board_has_line(board, SIDE_X)) return rules_are_misere(board->rules) ? RESULT_O : RESULT_X;
    if (board_has_line(board, SIDE_O)) return rules_are_misere(board->rules) ? RESULT_X : RESULT_O;
    const bool x_may_be_stuck =
        rules_are_renju(board->rules) && board->counts[SIDE_X] == board->counts[SIDE_O];
    if (x_may_be_stuck && !board_has_allowed_cell(board, SIDE_X)) return RESULT_DRAW;
    return board_free_count(board) > 0 ? RESULT_OPEN : RESULT_DRAW;
}

static inline bool board_is_over(const Board *board) { return board_result(board) != RESULT_OPEN; }

Board3x3 board_to_3x3(const Board *board);
void board_from_3x3(Board *board, Board3x3 small);

// These put a mark on a free cell, whether the move is legal or not.
void board_put(Board *board, Side side, Cell cell);
Board board_after(const Board *board, Side side, Cell cell);

// For a search that knows by itself who has a line. It puts a mark, or takes it off again.
static inline void board_toggle(Board *board, Side side, Cell cell) {
    board->counts[side] =
        (uint16_t)(board->counts[side] + (board_has_mark(board, side, cell) ? -1 : 1));
    board->rows[side][cell_row(cell)] ^= UINT32_C(1) << cell_column(cell);
}

// Takes any mark away.
void board_remove(Board *board, Cell cell);

// Undoes the latest move of a legal game.
void board_take_back(Board *board, Side side, Cell cell);

// Whether a mark of the side may go into the cell, whoever is to move.
bool board_is_playable(const Board *board, Side side, Cell cell);

// The lowest free cell of a column, where a mark would land. The top one if the column is full.
Cell board_landing(const Board *board, int column);

Side board_turn(const Board *board, Side first);
Legality board_legality(const Board *board, Side side, Cell cell);

// How many of the side's marks follow the cell in a row, forwards for a `sense` of 1 and backwards
// for -1.
int board_run(const Board *board, Side side, Cell cell, Direction direction, int sense);

// Whether a mark of this side in the cell is, or would be, part of a line.
bool board_joins_line_along(const Board *board, Side side, Cell cell, Direction direction);
bool board_joins_line(const Board *board, Side side, Cell cell);

// Whether the cell has a mark that is part of a line.
bool board_is_on_line(const Board *board, Cell cell);

// None after the end.
void board_legal_moves(const Board *board, Side side, CellList *moves);

// The legal moves of `side`, less those that lose at once under misere, unless all do.
void board_safe_moves(const Board *board, Side side, CellList *moves);

// The moves with which `side` would win at once. Under misere there are none.
void board_winning_moves(const Board *board, Side side, CellList *moves);

// Those of `side` if it has any, and otherwise those of the other side that it can block.
void board_urgent_moves(const Board *board, Side side, CellList *moves);

#endif
