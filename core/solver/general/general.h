// The general solver plays by any rules but renju, which it knows only through Board. It tries
// every move, to a depth in plies, so it also gives distances.
#ifndef TTT_GENERAL_H
#define TTT_GENERAL_H

#include "solver/solver.h"

// ---- A board together with what its windows hold. A window is k cells in a row, and it is live
// for a side as long as the other side has no mark in it.

enum { CELL_PLACES = MAX_SIZE * CELL_STRIDE };

typedef struct {
    Board board;
    Hash hash;
    uint8_t marks_in[DIRECTIONS][CELL_PLACES][2]; // by the window's first cell, and by Side
    int32_t worth[2][CELL_PLACES];                // of the side's live windows through a cell
    int32_t live[2][MAX_SIZE + 1];                // how many lack this many marks
} Windows;

// A board here never has a line.
void windows_start(Windows *windows, const Board *board);
void windows_put(Windows *windows, Side side, Cell cell);
void windows_take_back(Windows *windows, Side side, Cell cell);

// The fewest marks that the side needs for a line, or MAX_CELLS if it has no room for one.
int windows_least_lacking(const Windows *windows, Side side);

typedef enum { OUTLOOK_OPEN, OUTLOOK_WINS, OUTLOOK_LOSES } Outlook;

// Whether the side's next move ends the game. If not, `moves` has those that are worth a search: it
// leaves out moves that lose at once, and all but one of those that change nothing.
Outlook windows_list_moves(const Windows *windows, Side side, CellList *moves);

// Swaps the likeliest of `count` moves to the front.
void windows_pick_move(const Windows *windows, Side side, Cell *moves, int count);

// Sorts the `most` likeliest moves to the front, and leaves just those.
void windows_order(const Windows *windows, Side side, int most, CellList *moves);

// ---- A guess at the best moves, for `strong`: a short alpha-beta search that scores positions by
// their windows. It proves nothing.

// Lists at least one move, the best first.
void estimate_moves(Windows *windows, Budget *budget, Question question, CellList *moves);

#endif
