// A depth-first search with relevance zones. Every result comes with a set of cells:
//
//   held  The defender would still hold if the attacker had every free cell outside the zone. So
//         once one attack is refuted, so are all attacks outside its zone.
//   won   The attacker would still win if the defender had one more mark outside the zone. So once
//         one defence is refuted, so are all defences outside its zone.
//
// Both rest on this: one more mark never hurts its owner.
#include "solver/zones/search.h"

#include "base/compiler.h"
#include "solver/processor.h"
#include "solver/zones/draw_proofs.h"
#include "solver/zones/ordering.h"
#include "solver/zones/threats.h"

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
    if (threats_win(position, &solver->threats, zone, &solver->budget->nodes)) return PROOF_WON;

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
    if (threats_win(position, &solver->threats, zone, &solver->budget->nodes))
        open &= *zone; // what a pass would lose to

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

    Cache *table = solver->table;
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

ZoneSolver *zone_solver_load(const Search *search) {
    ZoneSolver *solver = search->workspace;
    solver->budget = search->budget;
    solver->table = search->table;
    solver->cold_table = search->cold_table;
    if (!solver->visit)
        solver->visit = has_bit_instructions() ? visit_with_bit_instructions : visit;
    return solver;
}

Proof solver_search(ZoneSolver *solver, const PackedBoard *board, Side attacker, Role mover,
                    int width, Bitboard *zone) {
    assert(!packed_is_over(board));
    assert(width >= 0 && width <= FULL_WIDTH);
    Position position;
    position_start(&position, board, attacker, solver->storage);
    solver->rules = board->rules;
    solver->width = width;
    return solver->visit(solver, &position, mover, zone);
}
