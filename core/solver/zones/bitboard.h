// Sets of cells as 64-bit numbers. A board lies in the top left corner of an 8x8 frame, so a step
// in any direction is the same shift on every board, and bit order is reading order.
//
//      0  1  2  3 |  4  5  6  7      a 4x3 board in its frame:
//      8  9 10 11 | 12 13 14 15      across is +1, down is +8,
//     16 17 18 19 | 20 21 22 23      down and right +9, down and left +7
#ifndef TTT_BITBOARD_H
#define TTT_BITBOARD_H

#include "game/symmetry.h"

enum { FRAME = 8, SQUARES = FRAME * FRAME };

typedef uint8_t Square; // a cell's bit number
typedef uint64_t Bitboard;

typedef struct {
    Bitboard marks[2]; // by Side
    Rules rules;
} PackedBoard;

static inline Bitboard square_bit(Square square) { return (Bitboard)1 << square % SQUARES; }
static inline Cell square_cell(Square square) { return cell_at(square / FRAME, square % FRAME); }
static inline Square cell_square(Cell cell) {
    return (Square)(cell_row(cell) * FRAME + cell_column(cell));
}

static inline bool bits_have(Bitboard bits, Square square) { return bits >> square & 1; }
static inline int bits_count(Bitboard bits) { return __builtin_popcountll(bits); }

//     bits          0110 1000
//     bits - 1      0110 0111      bits & (bits - 1)    0110 0000
//     -bits         1001 1000      bits & -bits         0000 1000
static inline Bitboard bits_but_lowest(Bitboard bits) { return bits & (bits - 1); }
static inline Bitboard bits_lowest(Bitboard bits) { return bits & -bits; }
static inline bool bits_several(Bitboard bits) { return bits_but_lowest(bits) != 0; }

// `bits` or none, without a branch: -1 is all ones and -0 is all zeros.
static inline Bitboard bits_if(bool condition, Bitboard bits) {
    return bits & -(Bitboard)condition;
}

static inline Square bits_first(Bitboard bits) {
    assert(bits != 0);
    return (Square)__builtin_ctzll(bits);
}

static inline Square bits_pop(Bitboard *bits) {
    const Square first = bits_first(*bits);
    *bits = bits_but_lowest(*bits);
    return first;
}

// Multiplying a column by a row copies the row onto each bit of the column:
//
//     # . . .                    # # # .
//     # . . .   x   # # # .  =   # # # .
static inline Bitboard bits_rectangle(int width, int height) {
    if (width < 1 || height < 1) return 0;
    const Bitboard first_column = UINT64_C(0x0101010101010101) >> FRAME * (FRAME - height);
    return first_column * (((Bitboard)1 << width) - 1);
}

static inline Bitboard bits_of_board(Rules rules) {
    return bits_rectangle(rules.width, rules.height);
}

static inline int direction_shift(Direction direction) {
    return direction_down(direction) * FRAME + direction_right(direction);
}

// The cells from which k cells in this direction stay on the board.
Bitboard bits_line_starts(Rules rules, Direction direction);

Bitboard bits_apply_symmetry(Rules rules, Symmetry symmetry, Bitboard bits);
Bitboard bits_undo_symmetry(Rules rules, Symmetry symmetry, Bitboard bits);

PackedBoard board_pack(const Board *board);

static inline Bitboard packed_taken(const PackedBoard *board) {
    return board->marks[SIDE_X] | board->marks[SIDE_O];
}

static inline Bitboard packed_free(const PackedBoard *board) {
    return bits_of_board(board->rules) & ~packed_taken(board);
}

PackedBoard packed_after(const PackedBoard *board, Side side, Square square);
bool packed_has_line(const PackedBoard *board, Side side);
bool packed_is_over(const PackedBoard *board);

// Where `side` wins at once, or else where the other side would.
Bitboard packed_urgent_cells(const PackedBoard *board, Side side);

#endif
