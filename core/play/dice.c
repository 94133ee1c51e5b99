// A strategy's random choices, which depend only on a seed and the board.
#include "play/play.h"

// Of n legal moves in reading order, `random` takes number mix(mix(mix(seed) ^ x) ^ o) % n, where
// mix is a step of SplitMix64 and x and o are the sides' marks as numbers.

// The side's marks as a number with a byte for each row. Where they do not fit, rows are mixed in.
static uint64_t marks_as_number(const Board *board, Side side) {
    uint64_t marks = 0;
    for (int row = 0; row < board->rules.height; row++) {
        const uint64_t in_row = board_row(board, side, row);
        marks = rules_fit_8x8(board->rules) ? marks | in_row << 8 * row : split_mix(marks) ^ in_row;
    }
    return marks;
}

Dice dice_for(const Board *board, int64_t seed) {
    const uint64_t with_x = split_mix(split_mix((uint64_t)seed) ^ marks_as_number(board, SIDE_X));
    return (Dice){with_x ^ marks_as_number(board, SIDE_O)};
}

int dice_roll(Dice *dice, int count) {
    assert(count > 0);
    dice->state = split_mix(dice->state);
    return (int)(dice->state % (uint64_t)count);
}
