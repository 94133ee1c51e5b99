#include "solver/zones/draw_proofs.h"

#include <string.h>

int line_potential(const Bitboard *needs, int count) {
    int potential = 0;
    for (int i = 0; i < count; i++) potential += POTENTIAL_ONE >> bits_count(needs[i]);
    return potential;
}

bool prove_no_win(const Lines *lines, DrawScratch *scratch, Bitboard *zone) {
    assert(!lines->singles);
    Bitboard *needs = scratch->needs;
    memcpy(needs, lines->needs, (size_t)lines->count * sizeof *needs);
    *zone = 0;
    const int count = pairing_drop_private(needs, lines->count, zone);
    if (pairing_find(needs, count, &scratch->pairing, zone)) return true;

    // Erdős and Selfridge: below a potential of one half, a defender who always takes the cell of
    // most potential blocks every line, even moving second. The private pairs share no cell with
    // these lines, so both defences run side by side.
    for (int i = 0; i < count; i++) *zone |= needs[i];
    return line_potential(needs, count) < POTENTIAL_ONE / 2;
}
