// Sound because every reply is forced: the defender, who has no win in one, must block or lose.
// A run that is missed costs only time, since the search tries these moves as well.
#include "solver/threats.h"

enum { THREAT_NODES = 50 };

typedef struct {
    Cells used;   // every cell that either side plays or must guard in the run
    Cells forced; // the defender's replies
    int nodes_left;
} Run;

// The cells where the attacker could win next, after playing `cell`.
static Cells threats_made(const Cells *twos, int count, Cell cell) {
    Cells made = 0;
    for (int i = 0; i < count; i++) made |= twos[i] & -(twos[i] >> cell & 1);
    return made & ~cell_bit(cell);
}

// `tried` has threats that failed earlier in the run. Another order would seldom help.
static bool find_run(const Position *position, Cells tried, ThreatStep *step, Run *run) {
    const Lines *own = &position->lines[ATTACKER];
    const Cells must_block = position->lines[DEFENDER].singles;
    if (!own->doubles || cells_several(must_block)) return false;

    Cells *twos = step->twos, *replies = step->replies, threes = 0;
    int count = 0;
    for (int i = 0; i < own->count; i++) {
        const Cells need = own->needs[i], but_one = need & (need - 1),
                    but_two = but_one & (but_one - 1);
        twos[count] = need;
        count += !but_two;
        threes |= need & -(Cells)(but_two && !cells_several(but_two));
    }
    Cells moves = must_block ? own->doubles & must_block : own->doubles;
    for (Cells rest = moves; rest;) {
        const Cell cell = cells_pop(&rest);
        replies[cell] = threats_made(twos, count, cell);
        if (!cells_several(replies[cell])) continue;
        run->used = cell_bit(cell) | replies[cell];
        return true;
    }

    if (!must_block) moves &= threes & ~tried; // otherwise it makes no new threat possible
    while (moves && run->nodes_left > 0) {
        const Cell cell = cells_pop(&moves);
        Position next;
        run->nodes_left--;
        position_after(position, cell_bit(cell), replies[cell], &next);
        if (find_run(&next, must_block ? 0 : tried, step + 1, run)) {
            run->used |= cell_bit(cell) | replies[cell];
            run->forced |= replies[cell];
            return true;
        }
        tried |= cell_bit(cell);
    }
    return false;
}

bool threats_win(const Position *position, ThreatScratch *scratch, Cells *zone, uint64_t *nodes) {
    Run run = {.nodes_left = THREAT_NODES};
    const bool found = find_run(position, 0, scratch->steps, &run);
    *nodes += (uint64_t)(THREAT_NODES - run.nodes_left);
    if (!found) return false;

    // A further mark stops the run only by taking one of its cells, or by making a threat of its
    // own along the way, for which a line must be within two cells once the replies are in.
    const Lines *other = &position->lines[DEFENDER];
    *zone = run.used;
    for (int i = 0; i < other->count; i++)
        if (cells_count(other->needs[i] & ~run.forced) <= 2) *zone |= other->needs[i];
    return true;
}
