// Sound because every reply is forced: the defender, who has no win in one, must block or lose.
// A run that is missed costs only time, since the search tries these moves as well.
#include "solver/zones/threats.h"

enum { THREAT_NODES = 50 };

typedef struct {
    Bitboard used;   // every cell that either side plays or must guard in the run
    Bitboard forced; // the defender's replies
    int nodes_left;
} Run;

// The cells where the attacker could win next, after playing `cell`.
static Bitboard threats_made(const Bitboard *twos, int count, Square cell) {
    Bitboard made = 0;
    for (int i = 0; i < count; i++) made |= bits_if(bits_have(twos[i], cell), twos[i]);
    return made & ~square_bit(cell);
}

// `tried` has threats that failed earlier in the run. Another order would seldom help.
static bool find_run(const Position *position, Bitboard tried, ThreatStep *step, Run *run) {
    const Lines *own = &position->lines[ATTACKER];
    const Bitboard must_block = position->lines[DEFENDER].singles;
    if (!own->doubles || bits_several(must_block)) return false;

    Bitboard *twos = step->twos, *replies = step->replies, threes = 0;
    int count = 0;
    for (int i = 0; i < own->count; i++) {
        const Bitboard need = own->needs[i], past_two = bits_but_lowest(bits_but_lowest(need));
        twos[count] = need;
        count += past_two == 0;
        threes |= bits_if(past_two && !bits_several(past_two), need);
    }
    Bitboard moves = must_block ? own->doubles & must_block : own->doubles;
    for (Bitboard rest = moves; rest;) {
        const Square cell = bits_pop(&rest);
        replies[cell] = threats_made(twos, count, cell);
        if (!bits_several(replies[cell])) continue;
        run->used = square_bit(cell) | replies[cell];
        return true;
    }

    if (!must_block) moves &= threes & ~tried; // otherwise it makes no new threat possible
    while (moves && run->nodes_left > 0) {
        const Square cell = bits_pop(&moves);
        Position next;
        run->nodes_left--;
        position_after(position, square_bit(cell), replies[cell], &next);
        if (find_run(&next, must_block ? 0 : tried, step + 1, run)) {
            run->used |= square_bit(cell) | replies[cell];
            run->forced |= replies[cell];
            return true;
        }
        tried |= square_bit(cell);
    }
    return false;
}

bool threats_win(const Position *position, ThreatScratch *scratch, Bitboard *zone,
                 uint64_t *nodes) {
    assert(!position->lines[ATTACKER].singles);
    Run run = {.nodes_left = THREAT_NODES};
    const bool found = find_run(position, 0, scratch->steps, &run);
    *nodes += (uint64_t)(THREAT_NODES - run.nodes_left);
    if (!found) return false;

    // A further mark stops the run only by taking one of its cells, or by making a threat of its
    // own along the way, for which a line must be within two cells once the replies are in.
    const Lines *other = &position->lines[DEFENDER];
    *zone = run.used;
    for (int i = 0; i < other->count; i++)
        if (bits_count(other->needs[i] & ~run.forced) <= 2) *zone |= other->needs[i];
    return true;
}
