// Proves whether the attacker wins on a plain board of up to 8x8.
#include "solver/zones/zones.h"

// ---- Sound because every reply is forced: the defender, who has no win in one, must block or
// lose. A run that is missed costs only time, since the search tries these moves as well.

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

// Looks, with a bounded effort, for such a win for an attacker who is to move and cannot win at
// once. One more mark of the defender's outside `zone` would not stop it.
static bool threats_win(ZoneSolver *solver, const Position *position, Bitboard *zone) {
    assert(!position->lines[ATTACKER].singles);
    Run run = {.nodes_left = THREAT_NODES};
    const bool found = find_run(position, 0, solver->steps, &run);
    solver->budget->nodes += (uint64_t)(THREAT_NODES - run.nodes_left);
    if (!found) return false;

    // A further mark stops the run only by taking one of its cells, or by making a threat of its
    // own along the way, for which a line must be within two cells once the replies are in.
    const Lines *other = &position->lines[DEFENDER];
    *zone = run.used;
    for (int i = 0; i < other->count; i++)
        if (bits_count(other->needs[i] & ~run.forced) <= 2) *zone |= other->needs[i];
    return true;
}

// ---- Which move to try first, and which need no trying.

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

// The cells that lie on every live line through `cell`, of either side. Each is at least as good a
// move as `cell`: exchange the two in all later play, and no line is the worse for the mover.
static Bitboard ordering_dominators(const Position *position, Square cell) {
    Bitboard common = ~square_bit(cell);
    for (Role owner = ATTACKER; owner <= DEFENDER; owner++) {
        const Lines *lines = &position->lines[owner];
        for (int i = 0; i < lines->count; i++)
            common &= lines->needs[i] | bits_if(!bits_have(lines->needs[i], cell), ~(Bitboard)0);
    }
    return common;
}

// ---- A depth-first search with relevance zones. Every result comes with a set of cells:
//
//   held  The defender would still hold if the attacker had every free cell outside the zone. So
//         once one attack is refuted, so are all attacks outside its zone.
//   won   The attacker would still win if the defender had one more mark outside the zone. So once
//         one defence is refuted, so are all defences outside its zone.
//
// Both rest on this: one more mark never hurts its owner.

#define ALL_SQUARES (~(Bitboard)0)

static Proof visit_after(ZoneSolver *solver, const Position *position, Role mover, Bitboard move,
                         Bitboard *zone) {
    Position next;
    position_after_move(position, mover, move, &next);
    return solver->visit(solver, &next, role_other(mover), zone);
}

// A defence that counts on the defender's own threat also needs the attacker to stay too far from
// a line, whatever it is given outside the zone.
static Bitboard keep_lines_short(const Lines *lines, Bitboard zone, int cells_short) {
    for (int i = 0; i < lines->count; i++)
        while (bits_count(lines->needs[i] & zone) < cells_short)
            zone |= bits_lowest(lines->needs[i] & ~zone);
    return zone;
}

// In these two, some side can complete a line. So the mover wins, or blocks, or has lost.
static Proof attack_under_threat(ZoneSolver *solver, const Position *position, Bitboard *zone) {
    const Lines *attack = &position->lines[ATTACKER];
    const Bitboard blocks = position->lines[DEFENDER].singles;
    if (attack->singles) return PROOF_WON;
    Proof proof = PROOF_HELD;
    if (!bits_several(blocks)) proof = visit_after(solver, position, ATTACKER, blocks, zone);
    if (proof == PROOF_HELD || proof == PROOF_UNSURE)
        *zone = keep_lines_short(attack, *zone | blocks, 2);
    return proof;
}

static Proof defend_under_threat(ZoneSolver *solver, const Position *position, Bitboard *zone) {
    const Lines *attack = &position->lines[ATTACKER];
    const Bitboard own_wins = position->lines[DEFENDER].singles;
    if (own_wins) {
        *zone = keep_lines_short(attack, own_wins, 1);
        return PROOF_HELD;
    }
    if (bits_several(attack->singles)) return PROOF_WON;
    const Proof proof = visit_after(solver, position, DEFENDER, attack->singles, zone);
    *zone |= attack->singles;
    return proof;
}

static Proof visit_forced(ZoneSolver *solver, const Position *position, Role mover,
                          Bitboard *zone) {
    *zone = 0;
    const Proof proof = mover == ATTACKER ? attack_under_threat(solver, position, zone)
                                          : defend_under_threat(solver, position, zone);
    if (proof == PROOF_WON) *zone = ALL_SQUARES;
    return proof;
}

// Whether the zone has a dominating cell for each attack that was not tried.
UNUSED static bool zone_justifies_skipping(const Position *position, Bitboard zone,
                                           Bitboard skipped) {
    while (skipped)
        if (!(ordering_dominators(position, bits_pop(&skipped)) & zone)) return false;
    return true;
}

static Proof try_attacks(ZoneSolver *solver, const Position *position, Bitboard *zone) {
    if (prove_no_win(&position->lines[ATTACKER], &solver->draws, zone)) return PROOF_HELD;
    if (threats_win(solver, position, zone)) return PROOF_WON;

    Ordering ordering;
    ordering_start(&ordering, position, ATTACKER);
    const Bitboard live = position_live(position);
    Proof proof = PROOF_HELD;
    int tried = 0;
    Bitboard skipped UNUSED = 0;
    *zone = 0;
    for (Bitboard open = live; open;) {
        const Square cell = ordering_pop(&ordering, &open);
        // A move fails if one that dominates it has failed. That holds only while the attacker is
        // not given the better cell, so the zone must have it.
        const Bitboard refuted = ordering_dominators(position, cell) & live & ~open;
        if (refuted) {
            if (!(refuted & *zone)) *zone |= bits_lowest(refuted);
            skipped |= square_bit(cell);
            continue;
        }
        if (tried++ == solver->width) {
            *zone |= open | square_bit(cell);
            return PROOF_UNSURE;
        }
        Bitboard defended;
        const Proof reply = visit_after(solver, position, ATTACKER, square_bit(cell), &defended);
        if (reply == PROOF_WON || reply == PROOF_STOPPED) {
            *zone = ALL_SQUARES;
            return reply;
        }
        if (reply == PROOF_UNSURE) proof = reply;
        *zone |= defended;
        open &= defended;
    }
    assert(zone_justifies_skipping(position, *zone, skipped));
    return proof;
}

static Proof try_defences(ZoneSolver *solver, const Position *position, Bitboard *zone) {
    *zone = 0;
    if (!position->lines[ATTACKER].count) return PROOF_HELD;
    const Bitboard live = position_live(position);
    Bitboard open = live;
    if (threats_win(solver, position, zone)) open &= *zone; // what a pass would lose to

    Ordering ordering;
    ordering_start(&ordering, position, DEFENDER);
    while (open) {
        const Square cell = ordering_pop(&ordering, &open);
        if (ordering_dominators(position, cell) & live & ~open) continue;
        const Proof reply = visit_after(solver, position, DEFENDER, square_bit(cell), zone);
        if (reply != PROOF_WON) {
            *zone |= square_bit(cell);
            return reply;
        }
        open &= *zone;
    }
    *zone = ALL_SQUARES;
    return PROOF_WON;
}

static inline Proof visit(ZoneSolver *solver, const Position *position, Role mover,
                          Bitboard *zone) {
    *zone = ALL_SQUARES;
    if (!budget_spend(solver->budget)) return PROOF_STOPPED;
    if (position->lines[ATTACKER].singles | position->lines[DEFENDER].singles)
        return visit_forced(solver, position, mover, zone);

    TranspositionTable *table = solver->table;
    const TableKey key = transposition_key(position, solver->rules, mover);
    const uint64_t first_node = solver->budget->nodes;
    Proof proof;
    if (transposition_find(table, &key, solver->width, &proof, zone)) return proof;
    proof = mover == ATTACKER ? try_attacks(solver, position, zone)
                              : try_defences(solver, position, zone);
    if (proof != PROOF_STOPPED)
        transposition_store(table, &key, solver->width, proof, *zone,
                            solver->budget->nodes - first_node);
    return proof;
}

FAST_PATH BIT_INSTRUCTIONS static Proof visit_with_bit_instructions(ZoneSolver *solver,
                                                                    const Position *position,
                                                                    Role mover, Bitboard *zone) {
    return visit(solver, position, mover, zone);
}

Proof zone_search(const Search *search, Question question, Side attacker, int width,
                  Bitboard *zone) {
    assert(!board_is_over(question.board) && width >= 0 && width <= FULL_WIDTH);
    ZoneSolver *solver = search->workspace;
    Position position;
    position_start(&position, question.board, attacker, solver->storage);
    solver->budget = search->budget;
    solver->table = search->table;
    solver->rules = question.board->rules;
    solver->width = width;
    if (!solver->visit)
        solver->visit = has_fast_instructions() ? visit_with_bit_instructions : visit;
    return solver->visit(solver, &position, question.side == attacker ? ATTACKER : DEFENDER, zone);
}
