#include "solver/zones/distance.h"

#include "solver/zones/draw_proofs.h"

static bool has_line_within(const Lines *lines, int moves) {
    for (int i = 0; i < lines->count; i++)
        if (bits_count(lines->needs[i]) <= moves) return true;
    return false;
}

// Whether the attacker wins with at most `moves` moves of its own.
static Proof wins_within(ZoneSolver *solver, const Position *position, Role mover, int moves) {
    const bool attacking = mover == ATTACKER;
    const Role waiter = role_other(mover);
    const Proof success = attacking ? PROOF_WON : PROOF_HELD,
                failure = attacking ? PROOF_HELD : PROOF_WON;
    const Bitboard threats = position->lines[waiter].singles;
    Bitboard zone;
    if (!budget_spend(solver->budget)) return PROOF_STOPPED;
    if (!has_line_within(&position->lines[ATTACKER], moves)) return PROOF_HELD;
    if (position->lines[mover].singles) return success;
    if (attacking && prove_no_win(&position->lines[ATTACKER], &solver->draws, &zone))
        return PROOF_HELD;

    // Against two threats, blocking one is as slow a loss as any.
    for (Bitboard open = threats ? bits_lowest(threats) : position_live(position); open;) {
        Position next;
        position_after_move(position, mover, square_bit(bits_pop(&open)), &next);
        const Proof reply = wins_within(solver, &next, waiter, moves - attacking);
        if (reply != failure) return reply;
    }
    return failure;
}

bool distance_find(ZoneSolver *solver, const PackedBoard *board, Side side, Value value,
                   int *plies) {
    *plies = packed_is_over(board) ? 0 : bits_count(packed_free(board));
    if (value == VALUE_DRAW || !*plies) return true;
    const bool winning = value == VALUE_WIN;
    Position position;
    position_start(&position, board, winning ? side : side_other(side), solver->storage);
    for (int moves = 1;; moves++) {
        const Proof proof = wins_within(solver, &position, winning ? ATTACKER : DEFENDER, moves);
        *plies = 2 * moves - winning;
        if (proof != PROOF_HELD) return proof == PROOF_WON;
    }
}
