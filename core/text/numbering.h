// The ways in which logs number their cells.
#ifndef TTT_NUMBERING_H
#define TTT_NUMBERING_H

#include "base/fault.h"
#include "game/board.h"
#include "text/lexer.h"

// BY_NAMES_UP has no numbers, but names such as d1 whose rows count from the bottom.
typedef enum { BY_ROWS, BY_COLUMNS, BY_KEYPAD, BY_PAIRS, BY_DROPS, BY_NAMES_UP } CellOrder;

typedef struct {
    const char *name;
    CellOrder order;
    int32_t base;
} Numbering;

#define NUMBERING_CHOICES                                                                          \
    "'from1', 'from0', 'down1', 'down0', 'keypad', 'rowcol1', 'rowcol0', 'columns1', "             \
    "'columns0' or 'bottom-up'"

// They are counted from 0. NULL past the last.
const Numbering *numbering_at(int index);

bool numbering_read(Span text, const Numbering **numbering, Fault *fault);

// How many numbers it has for a board, or for its longer side if they come in pairs.
int numbering_count(const Numbering *numbering, Rules rules);

// Fails if the numbering is not for such rules.
bool numbering_check(const Numbering *numbering, Rules rules, Fault *fault);

// The cell that `number` stands for. With BY_PAIRS it is the column, and `row` the number before.
bool numbering_cell(const Numbering *numbering, const Board *board, int32_t row, int32_t number,
                    Cell *cell, Fault *fault);

#endif
