// The parts that a board's text is cut into: its lines, its rows or its cells.
#ifndef TTT_PIECES_H
#define TTT_PIECES_H

#include "base/compiler.h"
#include "game/cell.h"
#include "text/lexer.h"

#include <string.h>

// Enough for every cell and a few more. Further pieces are only counted.
enum { MAX_PIECES = MAX_CELLS + 8 };

typedef struct {
    int count;
    Span at[MAX_PIECES];
} Pieces;

static inline void pieces_add(Pieces *pieces, Span piece) {
    if (pieces->count < MAX_PIECES) pieces->at[pieces->count] = piece;
    pieces->count++;
}

static inline void pieces_drop(Pieces *pieces, int index) {
    assert(index < pieces->count && pieces->count <= MAX_PIECES);
    pieces->count--;
    memmove(pieces->at + index, pieces->at + index + 1,
            (size_t)(pieces->count - index) * sizeof *pieces->at);
}

// Copies them out, if there are exactly `count`.
static inline bool pieces_take(const Pieces *pieces, int count, Span *cells) {
    if (pieces->count == count) memcpy(cells, pieces->at, (size_t)count * sizeof *cells);
    return pieces->count == count;
}

#endif
