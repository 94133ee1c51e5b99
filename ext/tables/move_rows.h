// How a table shows a stored game as rows, and which move an UPDATE of one of them is.
#ifndef TTT_MOVE_ROWS_H
#define TTT_MOVE_ROWS_H

#include "glue/datum.h"
#include "store/store.h"

typedef struct {
    const char *schema;
    int columns;
    bool current_only; // otherwise it shows every game, and column 0 is the id
    uint32_t marks;    // the columns, a bit each, that hold marks and may be written

    bool (*count_rows)(Call *call, const Stored *game, int *rows);
    void (*column)(const Stored *game, int row, int column, Datum *datum);

    // Which cell an UPDATE of this row writes, and in which column. The call has the new values.
    bool (*target)(Call *call, const Stored *game, int row, Cell *cell, int *column);
} MoveRows;

// The rowid of a game's first row, from which its other rows count up. In ttt_cells it is a
// multiple of the id, wrapping round. An odd stride keeps ids apart even near 2^63.
static inline uint64_t move_rows_first_rowid(const MoveRows *kind, sqlite3_int64 id) {
    enum { ROWID_STRIDE = MAX_CELLS + 3 };
    return kind->current_only ? 1 : (uint64_t)id * ROWID_STRIDE;
}

#endif
