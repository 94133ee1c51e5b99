// The opening book of Connect Four. gravity.h explains its format.
#include "solver/gravity/gravity.h"

#include <stdlib.h>

static const uint64_t BOOK[] = {
#include "solver/gravity/book.inc"
};

static int compare_book_shape(const void *shape, const void *word) {
    return (int)*(const uint32_t *)shape - (int)(*(const uint64_t *)word >> 32);
}

Score book_score(const GravityPosition *position) {
    const BookPlace place = book_place(position);
    const uint64_t *entry =
        bsearch(&place.shape, BOOK + 1, (size_t)BOOK[0], sizeof *BOOK, compare_book_shape);
    assert(entry);
    uint64_t digits = BOOK[(uint32_t)*entry + (uint32_t)place.index / BOOK_SCORES_PER_WORD];
    for (int i = 0; i < place.index % BOOK_SCORES_PER_WORD; i++) digits /= BOOK_BASE;
    return (Score)(digits % BOOK_BASE) - BOOK_DRAW_DIGIT;
}
