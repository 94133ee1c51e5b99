#include "solver/zones/ordering.h"

// What a line adds to each of its cells, by who moves, whose line it is, and its need. Tuned for
// the fewest nodes over random openings from 5x5k4 to 8x8k4; they change no outcome.
static const int16_t WEIGHTS[2][2][FRAME + 1] = {
    [ATTACKER] = {[ATTACKER] = {0, 0, 270, 180, 15, 10, 10, 10, 10},
                  [DEFENDER] = {0, 0, 400, 35, 12, 7, 7, 7, 7}},
    [DEFENDER] = {[ATTACKER] = {0, 0, 200, 140, 100, 70, 70, 70, 70},
                  [DEFENDER] = {0, 0, 800, 130, 22, 15, 15, 15, 15}},
};

void ordering_start(Ordering *ordering, const Position *position, Role mover) {
    *ordering = (Ordering){{0}};
    for (Role owner = ATTACKER; owner <= DEFENDER; owner++) {
        const Lines *lines = &position->lines[owner];
        for (int i = 0; i < lines->count; i++) {
            const int weight = WEIGHTS[mover][owner][bits_count(lines->needs[i])];
            for (Bitboard rest = lines->needs[i]; rest;)
                ordering->scores[bits_pop(&rest)] += weight;
        }
    }
}

// A key has the score above the cell, which counts downwards so that the first of equals wins. The
// greatest key is found without a branch.
//
//     | score | 63 - cell |
//             6 bits
Square ordering_pop(const Ordering *ordering, Bitboard *cells) {
    assert(*cells != 0);
    const int last = SQUARES - 1;
    int32_t best = 0;
    for (Bitboard rest = *cells; rest;) {
        const Square cell = bits_pop(&rest);
        const int32_t key = ordering->scores[cell] * SQUARES + (last - cell);
        best = key > best ? key : best;
    }
    const Square cell = (Square)(last - (best & last));
    *cells &= ~square_bit(cell);
    return cell;
}

Bitboard ordering_dominators(const Position *position, Square cell) {
    Bitboard common = ~square_bit(cell);
    for (Role owner = ATTACKER; owner <= DEFENDER; owner++) {
        const Lines *lines = &position->lines[owner];
        for (int i = 0; i < lines->count; i++)
            common &= lines->needs[i] | bits_if(!bits_have(lines->needs[i], cell), ~(Bitboard)0);
    }
    return common;
}
