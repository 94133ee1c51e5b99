// A depth-first search with relevance zones. Every result comes with a set of cells:
//
//   held  The defender would still hold if the attacker had every free cell outside the zone. So
//         once one attack is refuted, so are all attacks outside its zone.
//   won   The attacker would still win if the defender had one more mark outside the zone. So once
//         one defence is refuted, so are all defences outside its zone.
//
// Both rest on this: one more mark never hurts its owner.
#include "solver/search.h"

#include "solver/draw_proofs.h"
#include "base/compiler.h"
#include "solver/ordering.h"
#include "solver/threats.h"

#if defined(__x86_64__) && !defined(__POPCNT__)
#include <cpuid.h>
#define CHOOSE_INSTRUCTIONS
#endif

#define ALL_CELLS (~(Cells)0)

enum { NODES_PER_POLL = 8192 };

void solver_allow(Solver *solver, Cache *cache, uint64_t nodes) {
    solver->allowance = (Allowance){cache, nodes ? solver->nodes + nodes : UINT64_MAX};
    solver->interrupted = false;
}

void solver_allow_cold(Solver *solver, uint64_t nodes) {
    cache_start(&solver->cold, solver->cold_memory, sizeof solver->cold_memory);
    solver_allow(solver, &solver->cold, nodes);
}

bool solver_spend(Solver *solver) {
    if (++solver->nodes >= solver->next_poll) {
        solver->next_poll = solver->nodes + NODES_PER_POLL;
        solver->interrupted |= solver->host->interrupted(solver->host->context);
    }
    return solver->nodes <= solver->allowance.last_node && !solver->interrupted;
}

static Proof visit_after(Solver *solver, const Position *position, Role mover, Cells move,
                         Cells *zone) {
    Position next;
    position_after_move(position, mover, move, &next);
    return solver->visit(solver, &next, role_other(mover), zone);
}

// A defence that counts on the defender's own threat also needs the attacker to stay too far from
// a line, whatever it is given outside the zone.
static Cells keep_lines_short(const Lines *lines, Cells zone, int cells_short) {
    for (int i = 0; i < lines->count; i++)
        while (cells_count(lines->needs[i] & zone) < cells_short)
            zone |= cells_lowest(lines->needs[i] & ~zone);
    return zone;
}

// Some side can complete a line, so the mover wins, blocks or has lost.
static Proof visit_forced(Solver *solver, const Position *position, Role mover, Cells *zone) {
    const Lines *attack = &position->lines[ATTACKER];
    const Cells attacks = attack->singles, defences = position->lines[DEFENDER].singles;
    Proof proof;
    *zone = 0;
    if (mover == ATTACKER) {
        proof = attacks                   ? PROOF_WON
                : cells_several(defences) ? PROOF_HELD
                                          : visit_after(solver, position, mover, defences, zone);
        if (proof == PROOF_HELD || proof == PROOF_UNSURE)
            *zone = keep_lines_short(attack, *zone | defences, 2);
    } else if (defences) {
        proof = PROOF_HELD;
        *zone = keep_lines_short(attack, defences, 1);
    } else {
        proof = cells_several(attacks) ? PROOF_WON
                                       : visit_after(solver, position, mover, attacks, zone);
        *zone |= attacks;
    }
    if (proof == PROOF_WON) *zone = ALL_CELLS;
    return proof;
}

static Proof try_attacks(Solver *solver, const Position *position, Cells *zone) {
    if (bounds_hold(&position->lines[ATTACKER], &solver->bounds, zone)) return PROOF_HELD;
    if (threats_win(position, &solver->threats, zone, &solver->nodes)) return PROOF_WON;

    Ordering ordering;
    ordering_start(&ordering, position, ATTACKER);
    const Cells live = position_live(position);
    Proof proof = PROOF_HELD;
    int tried = 0;
    *zone = 0;
    for (Cells open = live; open;) {
        const Cell cell = ordering_pop(&ordering, &open);
        // A move is refuted with one that dominates it, as long as the attacker is not given that
        // one.
        const Cells refuted = ordering_dominators(position, cell) & live & ~open;
        if (refuted) {
            if (!(refuted & *zone)) *zone |= cells_lowest(refuted);
            continue;
        }
        if (tried++ == solver->width) {
            *zone |= open | cell_bit(cell);
            return PROOF_UNSURE;
        }
        Cells defended;
        const Proof reply = visit_after(solver, position, ATTACKER, cell_bit(cell), &defended);
        if (reply == PROOF_WON || reply == PROOF_STOPPED) {
            *zone = ALL_CELLS;
            return reply;
        }
        if (reply == PROOF_UNSURE) proof = reply;
        *zone |= defended;
        open &= defended;
    }
    return proof;
}

static Proof try_defences(Solver *solver, const Position *position, Cells *zone) {
    *zone = 0;
    if (!position->lines[ATTACKER].count) return PROOF_HELD;
    const Cells live = position_live(position);
    Cells open = live;
    if (threats_win(position, &solver->threats, zone, &solver->nodes))
        open &= *zone; // what a pass would lose to

    Ordering ordering;
    ordering_start(&ordering, position, DEFENDER);
    while (open) {
        const Cell cell = ordering_pop(&ordering, &open);
        if (ordering_dominators(position, cell) & live & ~open) continue;
        const Proof reply = visit_after(solver, position, DEFENDER, cell_bit(cell), zone);
        if (reply != PROOF_WON) {
            *zone |= cell_bit(cell);
            return reply;
        }
        open &= *zone;
    }
    *zone = ALL_CELLS;
    return PROOF_WON;
}

static inline Proof visit(Solver *solver, const Position *position, Role mover, Cells *zone) {
    *zone = ALL_CELLS;
    if (!solver_spend(solver)) return PROOF_STOPPED;
    if (position->lines[ATTACKER].singles | position->lines[DEFENDER].singles)
        return visit_forced(solver, position, mover, zone);

    Cache *cache = solver->allowance.cache;
    const CacheKey key = cache_key(position, solver->rules, mover);
    const uint64_t first_node = solver->nodes;
    Proof proof;
    if (cache_find(cache, &key, solver->width, &proof, zone)) return proof;
    proof = mover == ATTACKER ? try_attacks(solver, position, zone)
                              : try_defences(solver, position, zone);
    if (proof != PROOF_STOPPED)
        cache_store(cache, &key, solver->width, proof, *zone, solver->nodes - first_node);
    return proof;
}

// The first x86-64 processors cannot count bits, so a portable build has the search twice: once
// as it stands, and once with all that it calls compiled for newer ones.
#ifdef CHOOSE_INSTRUCTIONS
FAST_PATH __attribute__((target("popcnt,bmi,bmi2"))) static Proof
visit_with_bit_instructions(Solver *solver, const Position *position, Role mover, Cells *zone) {
    return visit(solver, position, mover, zone);
}

static bool has_bit_instructions(void) {
    uint32_t a, b, c, d;
    return __get_cpuid(1, &a, &b, &c, &d) && c & bit_POPCNT &&
           __get_cpuid_count(7, 0, &a, &b, &c, &d) && b & bit_BMI && b & bit_BMI2;
}
#endif

void solver_start(Solver *solver, const Host *host) {
    solver->host = host;
    solver->nodes = 0;
    solver->next_poll = NODES_PER_POLL;
    solver->visit = visit;
#ifdef CHOOSE_INSTRUCTIONS
    if (has_bit_instructions()) solver->visit = visit_with_bit_instructions;
#endif
}

Proof solver_search(Solver *solver, const Board *board, Side attacker, Role mover, int width) {
    Position position;
    Cells zone;
    position_start(&position, board, attacker, solver->storage);
    solver->rules = board->rules;
    solver->width = width;
    return solver->visit(solver, &position, mover, &zone);
}
