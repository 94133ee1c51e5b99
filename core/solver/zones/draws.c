// Shows without a search that the attacker cannot win.
#include "solver/zones/zones.h"

// ---- Pairing strategies.

enum { MAX_PAIRED_LINES = 64, SECOND_CHOICES = 8 };

typedef struct {
    Square a, b;
    int score;
} Pair;

enum { NO_PAIR = -1000 };

// Removes each line that has two cells of its own, which pair up at no cost to the others, and
// returns how many lines are left. Adds the pairs to `zone`.
static int pairing_drop_private(Bitboard *needs, int count, Bitboard *zone) {
    for (;;) {
        Bitboard seen = 0, shared = 0, pairs = 0;
        for (int i = 0; i < count; i++) {
            shared |= seen & needs[i];
            seen |= needs[i];
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            const Bitboard own = needs[i] & ~shared;
            const Bitboard first_two = own ^ bits_but_lowest(bits_but_lowest(own));
            pairs |= bits_if(bits_several(own), first_two);
            needs[kept] = needs[i];
            kept += !bits_several(own);
        }
        *zone |= pairs;
        if (kept == count) return count;
        count = kept;
    }
}

// A line with both cells of the pair is done. One with only one of them loses a cell, and so moves
// down a set: has5 -> has4 -> has3 -> none.
static Pairing pairing_with(const Pairing *from, const LineSet *lines_at, Pair pair) {
    const LineSet cut = lines_at[pair.a] ^ lines_at[pair.b];
    return (Pairing){from->open & ~(lines_at[pair.a] & lines_at[pair.b]),
                     (from->has3 & ~cut) | (from->has4 & cut),
                     (from->has4 & ~cut) | (from->has5 & cut), from->has5 & ~cut,
                     from->paired | square_bit(pair.a) | square_bit(pair.b)};
}

// The two best pairs for the line with the least room: those that serve many lines and take cells
// from few. A pair that would leave a line a single cell is no choice at all.
static void best_pairs(const Pairing *pairing, const Bitboard *needs, const LineSet *lines_at,
                       Pair best[2]) {
    const LineSet open = pairing->open, twos = open & ~pairing->has3;
    const LineSet threes = open & pairing->has3 & ~pairing->has4,
                  fours = open & pairing->has4 & ~pairing->has5;
    LineSet tightest = open;
    if (fours) tightest = fours;
    if (threes) tightest = threes;
    if (twos) tightest = twos;
    best[0] = best[1] = (Pair){.score = NO_PAIR};
    for (Bitboard firsts = needs[bits_first(tightest)] & ~pairing->paired; firsts;) {
        const Square a = bits_pop(&firsts);
        for (Bitboard seconds = firsts; seconds;) {
            const Square b = bits_pop(&seconds);
            const LineSet cut = (lines_at[a] ^ lines_at[b]) & open;
            if (cut & twos) continue;
            const Pair pair = {a, b,
                               8 * bits_count(lines_at[a] & lines_at[b] & open) -
                                   6 * bits_count(cut & threes) - 3 * bits_count(cut & fours) -
                                   bits_count(cut & pairing->has5)};
            if (pair.score > best[1].score) best[1] = pair;
            if (pair.score > best[0].score) {
                best[1] = best[0];
                best[0] = pair;
            }
        }
    }
}

// Looks, with a bounded effort, for a pairing of needs of two cells or more. Adds it to `zone`.
static bool pairing_find(const Bitboard *needs, int count, PairingScratch *scratch,
                         Bitboard *zone) {
    if (count > MAX_PAIRED_LINES) return false;
    LineSet *lines_at = memset(scratch->lines_at, 0, sizeof scratch->lines_at);
    Pairing pairing = {0}, *untried = scratch->untried;
    for (int i = 0; i < count; i++) {
        const int size = bits_count(needs[i]);
        assert(size >= 2);
        pairing.open |= (LineSet)1 << i;
        pairing.has3 |= (LineSet)(size >= 3) << i;
        pairing.has4 |= (LineSet)(size >= 4) << i;
        pairing.has5 |= (LineSet)(size >= 5) << i;
        for (Bitboard rest = needs[i]; rest;) lines_at[bits_pop(&rest)] |= (LineSet)1 << i;
    }
    for (int waiting = 0, retries = 0; pairing.open;) {
        Pair best[2];
        best_pairs(&pairing, needs, lines_at, best);
        if (best[1].score != NO_PAIR)
            untried[waiting++] = pairing_with(&pairing, lines_at, best[1]);
        if (best[0].score != NO_PAIR)
            pairing = pairing_with(&pairing, lines_at, best[0]);
        else if (waiting && retries++ < SECOND_CHOICES)
            pairing = untried[--waiting];
        else
            return false;
    }
    *zone |= pairing.paired;
    return true;
}

// ---- Theorems that show without search that the attacker cannot win.

// The sum over the lines of 2 to the power of minus their need, out of POTENTIAL_ONE.
enum { POTENTIAL_ONE = 1 << FRAME };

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
