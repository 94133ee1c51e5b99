// The ways in which logs number their cells.
#ifndef TTT_NUMBERING_H
#define TTT_NUMBERING_H

#include "base/fault.h"
#include "game/board.h"
#include "text/lexer.h"

typedef enum { BY_ROWS, BY_COLUMNS, BY_KEYPAD, BY_PAIRS, BY_DROPS } CellOrder;

typedef struct {
    const char *name;
    CellOrder order;
    int32_t base;
} Numbering;

#define NUMBERING_CHOICES                                                                          \
    "'from1', 'from0', 'down1', 'down0', 'keypad', 'rowcol1', 'rowcol0', 'columns1' or 'columns0'"

// They are counted from 0. NULL past the last.
const Numbering *numbering_at(int index);

bool numbering_read(Span text, const Numbering **numbering, Fault *fault);

// The cell that `number` stands for. With BY_PAIRS it is the column, and `row` the number before.
bool numbering_cell(const Numbering *numbering, const Board *board, int32_t row, int32_t number,
                    Cell *cell, Fault *fault);

#endif
