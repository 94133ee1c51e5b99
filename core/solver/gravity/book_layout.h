// Where a position stands in the opening book of Connect Four, book.inc. The book has every
// position of up to BOOK_PLIES discs in which the sides have taken turns.
//
// A line starts with the heights of the columns, and the lines are sorted. Of two shapes that
// mirror each other only the lesser has a line. Then comes a letter for each way to give the mover
// its share of the discs. Read column by column from the bottom, the mover's discs make a binary
// number, and the letters go by that:
//
//     "0002000 EA",    E is for the mover with the upper disc in column D, and A with the lower
//
// A is a score of 1 and B of 2, a is -1 and b is -2, = is a draw, and a dot is a finished game
// or the mirror image of an earlier letter's position.
#ifndef TTT_SOLVER_GRAVITY_BOOK_LAYOUT_H
#define TTT_SOLVER_GRAVITY_BOOK_LAYOUT_H

#include "solver/gravity/columns.h"
#include "solver/gravity/score.h"

#include <string.h>

enum { BOOK_PLIES = 7, BOOK_COLUMNS = 7, BOOK_MOST_LETTERS = 35, BOOK_NO_LETTER = '.' };

typedef struct {
    char heights[BOOK_COLUMNS + 1];
    int letter;
} BookPlace;

static inline BookPlace book_place_as_seen(const Stacks *stacks, bool in_mirror) {
    const Layout layout = layout_of(RULES_CONNECT4);
    BookPlace place = {0};
    unsigned colouring = 0;
    for (int i = 0; i < BOOK_COLUMNS; i++) {
        const Discs column =
            stacks->taken & layout_column(layout, in_mirror ? BOOK_COLUMNS - 1 - i : i);
        place.heights[i] = (char)('0' + __builtin_popcountll(column));
        for (Discs left = column; left; left &= left - 1)
            colouring = 2 * colouring + ((left & -left & stacks->mover) != 0);
    }
    for (unsigned lesser = 0; lesser < colouring; lesser++)
        place.letter += __builtin_popcount(lesser) == __builtin_popcount(colouring);
    return place;
}

static inline bool book_covers(const Stacks *stacks) {
    const int plies = __builtin_popcountll(stacks->taken);
    return plies <= BOOK_PLIES && __builtin_popcountll(stacks->mover) == plies / 2;
}

static inline BookPlace book_place(const Stacks *stacks) {
    const BookPlace plain = book_place_as_seen(stacks, false),
                    mirrored = book_place_as_seen(stacks, true);
    const int order = strcmp(plain.heights, mirrored.heights);
    return order < 0 || (order == 0 && plain.letter <= mirrored.letter) ? plain : mirrored;
}

static inline Score book_letter_score(char letter) {
    if (letter == '=') return 0;
    return letter >= 'a' ? 'a' - letter - 1 : letter - 'A' + 1;
}

#endif
