// Readers for the small values that boards and games are made of.
#ifndef TTT_NOTATION_H
#define TTT_NOTATION_H

#include "base/fault.h"
#include "game/board.h"
#include "text/lexer.h"

// Whether the text is X or O in any of their spellings.
bool side_spelled(Span text, Side *side);
bool side_read(Span text, Side *side, Fault *fault);

// "1-0", "0-1" or "1/2-1/2", where the first number is that of X. Otherwise RESULT_OPEN.
Result score_spelled(Span text);

// Takes rules such as "5x5k4", "7x6k4+gravity" or "gomoku", and their colon, from the front. Leaves
// `rules` alone where there are none.
bool rules_scan(Span *rest, Rules *rules, Fault *fault);
bool rules_read(Span text, Rules *rules, Fault *fault);

// Takes a name such as "b2" from the front, as a row and a column from 0 that may be off the board.
bool name_scan(Span *rest, int32_t *row, int32_t *column);

// The cell at a row and a column from 0. `text` is how the user wrote it.
bool cell_locate(Rules rules, int32_t row, int32_t column, Span text, Cell *cell, Fault *fault);

// A name, or a number from 1.
bool cell_read(Span text, Rules rules, Cell *cell, Fault *fault);

// Whether the text is one letter, and so under gravity a column. It may be off the board.
bool column_spelled(Span text, Rules rules, int32_t *column);

// A cell, or under gravity a column: by its letter, or by a number up to the width.
bool move_read(Span text, const Board *board, Cell *cell, Fault *fault);

#endif
