#include "solver/zones/bitboard.h"

// For k = 3 on 4x3:
//
//     across     down       down and right   down and left
//     # # . .    # # # #    # # . .          . . # #
//     # # . .    . . . .    . . . .          . . . .
//     # # . .    . . . .    . . . .          . . . .
Bitboard bits_line_starts(Rules rules, Direction direction) {
    assert(rules.k >= MIN_SIZE && rules.k <= FRAME);
    const int reach = rules.k - 1;
    const Bitboard starts = bits_rectangle(rules.width - (direction == DOWN ? 0 : reach),
                                           rules.height - (direction == ACROSS ? 0 : reach));
    return direction == DOWN_LEFT ? starts << (reach & (FRAME - 1)) : starts;
}

// Exchanges the bits under `mask` with those `distance` above them.
//
//     bits    a b c d e f g h
//     mask    0 0 1 1 0 0 1 1     distance 2
//     gives   c d a b g h e f
static Bitboard swap_bits(Bitboard bits, Bitboard mask, int distance) {
    const Bitboard differing = (bits ^ bits >> distance) & mask;
    return bits ^ differing ^ differing << distance;
}

// Each step turns the whole frame, and then slides the board back into its corner.
Bitboard bits_apply_symmetry(Rules rules, Symmetry symmetry, Bitboard bits) {
    if (symmetry & FLIP_COLUMNS) { // abcdefgh, badcfehg, dcbahgfe, hgfedcba
        bits = swap_bits(bits, UINT64_C(0x5555555555555555), 1);
        bits = swap_bits(bits, UINT64_C(0x3333333333333333), 2);
        bits = swap_bits(bits, UINT64_C(0x0F0F0F0F0F0F0F0F), 4) >> (FRAME - rules.width);
    }
    if (symmetry & FLIP_ROWS) bits = __builtin_bswap64(bits) >> FRAME * (FRAME - rules.height);
    if (symmetry & TRANSPOSE) {
        // a b  to  a c   in every block of 2x2 cells,
        // c d      b d   then with quarters of 4x4 blocks, and then of the whole frame
        bits = swap_bits(bits, UINT64_C(0x00AA00AA00AA00AA), 7);
        bits = swap_bits(bits, UINT64_C(0x0000CCCC0000CCCC), 14);
        bits = swap_bits(bits, UINT64_C(0x00000000F0F0F0F0), 28);
    }
    return bits;
}

Bitboard bits_undo_symmetry(Rules rules, Symmetry symmetry, Bitboard bits) {
    const Bitboard transposed = bits_apply_symmetry(rules, symmetry & TRANSPOSE, bits);
    return bits_apply_symmetry(rules, symmetry & (FLIP_COLUMNS | FLIP_ROWS), transposed);
}

PackedBoard board_pack(const Board *board) {
    assert(board->rules.width <= FRAME && board->rules.height <= FRAME);
    PackedBoard packed = {.rules = board->rules};
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        for (int row = 0; row < board->rules.height; row++)
            packed.marks[side] |= (Bitboard)board_row(board, side, row) << FRAME * row;
    return packed;
}

PackedBoard packed_after(const PackedBoard *board, Side side, Square square) {
    assert(bits_have(packed_free(board), square));
    PackedBoard after = *board;
    after.marks[side] |= square_bit(square);
    return after;
}

// Shifting brings each cell of a line onto its first:
//
//     marks        . # # # . #
//     1 step       # # # . # .
//     2 steps      # # . # . .
//     all three    . # . . . .
bool packed_has_line(const PackedBoard *board, Side side) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Bitboard starts = bits_line_starts(board->rules, direction);
        for (int i = 0; i < board->rules.k; i++)
            starts &= board->marks[side] >> i * direction_shift(direction);
        if (starts) return true;
    }
    return false;
}

bool packed_is_over(const PackedBoard *board) {
    return !packed_free(board) || packed_has_line(board, SIDE_X) || packed_has_line(board, SIDE_O);
}

// Walks along all lines at once, by their first cells, and keeps those that lack no mark so far
// and those that lack one:
//
//     the line's cells    #  .  #
//     whole               1  0  0
//     one_short           0  1  1
static Bitboard packed_winning_cells(const PackedBoard *board, Side side) {
    Bitboard cells = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const int shift = direction_shift(direction);
        Bitboard whole = bits_line_starts(board->rules, direction), one_short = 0;
        for (int i = 0; i < board->rules.k; i++) {
            const Bitboard marked = board->marks[side] >> i * shift;
            one_short = (one_short & marked) | (whole & ~marked);
            whole &= marked;
        }
        for (int i = 0; i < board->rules.k; i++) cells |= one_short << i * shift;
    }
    return cells & ~packed_taken(board);
}

Bitboard packed_urgent_cells(const PackedBoard *board, Side side) {
    const Bitboard wins = packed_winning_cells(board, side);
    return wins ? wins : packed_winning_cells(board, side_other(side));
}
