// core/text reads boards and games as people and programs write them, and writes their canonical
// text. This header has boards, and game_text.h has games.
//
//     if (board_read(span_of("xo-/-x-/--o"), NULL, &board, &fault)) board_write(&board, text);
//
// A board is read in two steps: board_split.h finds the text of each cell, and cell_spelling.h says
// what each means. Canonical text takes a short cut past both. Nothing here allocates memory.
#ifndef TTT_BOARD_TEXT_H
#define TTT_BOARD_TEXT_H

#include "base/fault.h"
#include "game/board.h"
#include "game/names.h"
#include "text/lexer.h"

// The rules and a colon, the cells, and a slash after each row.
enum { BOARD_TEXT_SIZE = sizeof(Name) + MAX_CELLS + MAX_SIZE };

// The order in which a text lists the cells: by rows from the top, by rows from the bottom, or by
// columns, each from the bottom.
typedef enum { BOARD_TOP_DOWN, BOARD_BOTTOM_UP, BOARD_COLUMNS_UP, BOARD_ORDERS } BoardOrder;

bool board_order_read(Span text, BoardOrder *order, Fault *fault);

// `marks` is NULL for the usual spellings.
bool board_read(Span text, const Span *marks, Board *board, Fault *fault);

// `rules` are those of a text that states none.
bool board_read_as(Span text, Rules rules, const Span *marks, BoardOrder order, Board *board,
                   Fault *fault);

bool board_read_cells(const Span *cells, Rules rules, const Span *marks, Board *board,
                      Fault *fault);

// The short cut alone. It takes nine of X, O and '.' with at most one winner, and nothing else.
bool board3x3_read(Span text, Board3x3 *board);

// Writes the canonical text.
void board_write(const Board *board, char out[BOARD_TEXT_SIZE]);

// Writes "5x5k4:", or nothing for 3x3, and returns the end.
char *rules_write_prefix(Rules rules, char *out);

#endif
