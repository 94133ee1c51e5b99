#include "solver/gravity/book.h"

#include "base/compiler.h"
#include "solver/gravity/book_layout.h"

#include <stdlib.h>

// Lines of one size need no pointers, so loading the library does not touch them.
static const char BOOK_LINES[][BOOK_COLUMNS + 1 + BOOK_MOST_LETTERS + 1] = {
#include "solver/gravity/book.inc"
};

static int compare_book_line(const void *heights, const void *line) {
    return memcmp(heights, line, BOOK_COLUMNS);
}

bool book_find(const Stacks *stacks, Score *score) {
    if (!book_covers(stacks)) return false;
    const BookPlace place = book_place(stacks);
    const char *line = bsearch(place.heights, BOOK_LINES, COUNT(BOOK_LINES), sizeof *BOOK_LINES,
                               compare_book_line);
    if (!line || line[BOOK_COLUMNS + 1 + place.letter] == BOOK_NO_LETTER) return false;
    *score = book_letter_score(line[BOOK_COLUMNS + 1 + place.letter]);
    return true;
}
