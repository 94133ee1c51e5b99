// Plain minimax for any board with few free cells. It tries every move everywhere, remembers every
// position, and shares no code with the solver.
#ifndef TTT_REFERENCE_H
#define TTT_REFERENCE_H

#include "check.h"
#include "game/game.h"

#include <string.h>

enum { REFERENCE_FREE = 12, REFERENCE_STATES = 531441, REFERENCE_WIN = 100 }; // 3 to the 12th

typedef struct {
    int free_count, free[REFERENCE_FREE];
    int line_count[REFERENCE_FREE];
    uint64_t lines[REFERENCE_FREE][32];  // those through each free cell
    int16_t scores[REFERENCE_STATES][2]; // plus 1000, or 0 where unknown
} Reference;

static inline void reference_add_lines(Reference *reference, int width, int height, int k, int row,
                                       int column) {
    static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    const int index = reference->free_count++;
    reference->free[index] = row * 8 + column;
    reference->line_count[index] = 0;
    for (int way = 0; way < 4; way++)
        for (int back = 0; back < k; back++) {
            uint64_t line = 0;
            int length = 0;
            for (int n = -back; n < k - back; n++) {
                const int y = row + n * steps[way][0], x = column + n * steps[way][1];
                if (y < 0 || y >= height || x < 0 || x >= width) break;
                line |= (uint64_t)1 << (y * 8 + x);
                length++;
            }
            if (length == k) reference->lines[index][reference->line_count[index]++] = line;
        }
}

// Bit 8 * row + column is a cell.
static inline uint64_t reference_marks(const Board *board, Side side) {
    uint64_t marks = 0;
    for (int row = 0; row < board->rules.height; row++)
        marks |= (uint64_t)board_row(board, side, row) << 8 * row;
    return marks;
}

static inline void reference_start(Reference *reference, const Board *board) {
    const int width = board->rules.width, height = board->rules.height, k = board->rules.k;
    const uint64_t taken = reference_marks(board, SIDE_X) | reference_marks(board, SIDE_O);
    size_t states = 1;
    reference->free_count = 0;
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            if (!(taken >> (row * 8 + column) & 1)) {
                CHECK(reference->free_count < REFERENCE_FREE, "too many free cells");
                reference_add_lines(reference, width, height, k, row, column);
                states *= 3;
            }
    memset(reference->scores, 0, states * sizeof *reference->scores);
}

// For the mover: REFERENCE_WIN less the plies to a win, the negative of that for a loss, 0 for a
// draw. `state` has a digit in base 3 for each cell that was free at the start: 0, or 1 + its side.
static inline int reference_score(Reference *reference, uint64_t mover, uint64_t waiter, int side,
                                  int state) {
    int16_t *known = &reference->scores[state][side];
    if (*known) return *known - 1000;
    int best = -1000;
    for (int i = 0, digit = 1; i < reference->free_count; i++, digit *= 3) {
        const uint64_t bit = (uint64_t)1 << reference->free[i], moved = mover | bit;
        if ((mover | waiter) & bit) continue;
        int won = 0;
        for (int j = 0; j < reference->line_count[i]; j++)
            won |= !(reference->lines[i][j] & ~moved);
        int score =
            won ? REFERENCE_WIN
                : -reference_score(reference, waiter, moved, !side, state + digit * (1 + side));
        score -= (score > 0) - (score < 0);
        if (score > best) best = score;
    }
    if (best == -1000) best = 0;
    *known = (int16_t)(best + 1000);
    return best;
}

// The score of the starting board, or of one with further marks.
static inline int reference_score_of(Reference *reference, const Board *board, Side side) {
    if (board_has_line(board, side_other(side))) return -REFERENCE_WIN;
    const uint64_t marks[2] = {reference_marks(board, SIDE_X), reference_marks(board, SIDE_O)};
    int state = 0;
    for (int i = 0, digit = 1; i < reference->free_count; i++, digit *= 3)
        for (int owner = 0; owner < 2; owner++)
            if (marks[owner] >> reference->free[i] & 1) state += digit * (1 + owner);
    return reference_score(reference, marks[side], marks[!side], (int)side, state);
}

#endif
