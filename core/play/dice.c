#include "play/dice.h"

// One step of SplitMix64.
static uint64_t split_mix(uint64_t bits) {
    bits += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

// The side's marks as a number with a byte for each row.
static uint64_t marks_as_number(const Board *board, Side side) {
    uint64_t marks = 0;
    for (int row = 0; row < board->rules.height; row++)
        marks |= (uint64_t)board_row(board, side, row) << 8 * row;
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
