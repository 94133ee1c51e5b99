// Boards to and from text.
#ifndef TTT_BOARD_TEXT_H
#define TTT_BOARD_TEXT_H

#include "game/board.h"
#include "base/fault.h"
#include "text/lexer.h"

enum { BOARD_TEXT_SIZE = sizeof "8x8k8:" + MAX_CELLS + MAX_SIZE };

// `marks` is NULL for the usual spellings.
bool board_read(Span text, const Span *marks, Board *board, Fault *fault);
bool board_read_cells(const Span *cells, Rules rules, const Span *marks, Board *board,
                      Fault *fault);

// Writes the canonical text.
void board_write(const Board *board, char out[BOARD_TEXT_SIZE]);

// Writes "5x5k4:", or nothing for 3x3, and returns the end.
char *rules_write_prefix(Rules rules, char *out);

#endif
