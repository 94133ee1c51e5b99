#include "solver/zones/prove.h"

#include "solver/zones/distance.h"
#include "solver/zones/draw_proofs.h"
#include "solver/zones/ordering.h"

// Wins are first sought among the attacker's few best moves. At full width, one poor attack can
// take longer to refute than the whole win takes to find.
static const uint8_t WIDTHS[] = {2, 4, 8, FULL_WIDTH};
enum { PASSES = sizeof WIDTHS, QUICK_WIN_NODES = 60000 };

void prove_list_moves(ZoneSolver *solver, const PackedBoard *board, Side side, Role role,
                      MoveList *moves) {
    Position position;
    Ordering ordering;
    position_start(&position, board, role == ATTACKER ? side : side_other(side), solver->storage);
    ordering_start(&ordering, &position, role);
    const Bitboard urgent = packed_urgent_cells(board, side);
    moves->count = 0;
    for (Bitboard rest = urgent ? bits_lowest(urgent) : packed_free(board); rest;)
        moves->cells[moves->count++] = ordering_pop(&ordering, &rest);
}

static Proof search_after(ZoneSolver *solver, const PackedBoard *board, Side side, Square cell,
                          Side attacker, int width) {
    const PackedBoard after = packed_after(board, side, cell);
    if (packed_is_over(&after)) return packed_has_line(&after, attacker) ? PROOF_WON : PROOF_HELD;
    Bitboard zone;
    const Role mover = attacker == side ? DEFENDER : ATTACKER;
    return solver_search(solver, &after, attacker, mover, width, &zone);
}

static Proof decide_after(ZoneSolver *solver, const PackedBoard *board, Side side, Square cell,
                          Side attacker) {
    Proof proof = PROOF_UNSURE;
    for (int pass = 0; pass < PASSES && proof == PROOF_UNSURE; pass++)
        proof = search_after(solver, board, side, cell, attacker, WIDTHS[pass]);
    return proof;
}

Proof prove_refutation(ZoneSolver *solver, const PackedBoard *board, Side side, Square cell) {
    return decide_after(solver, board, side, cell, side_other(side));
}

static int potential_of(ZoneSolver *solver, const PackedBoard *board, Side side) {
    Position position;
    position_start(&position, board, side, solver->storage);
    return line_potential(position.lines[ATTACKER].needs, position.lines[ATTACKER].count);
}

bool prove_value(ZoneSolver *solver, const PackedBoard *board, Side side, Value *value) {
    // A win for one side settles both questions, so the likelier winner is asked first. The move
    // is worth about a fifth.
    const bool mover_leads =
        6 * potential_of(solver, board, side) >= 5 * potential_of(solver, board, side_other(side));
    const Side attackers[2] = {mover_leads ? side : side_other(side),
                               mover_leads ? side_other(side) : side};
    // On an empty board the second player has no win, or the first could steal that strategy.
    bool held[2] = {false, !packed_taken(board)};
    for (int pass = 0; pass < PASSES; pass++)
        for (int i = 0; i < 2; i++) {
            if (held[i]) continue;
            Bitboard zone;
            const bool moves = attackers[i] == side;
            const Proof proof = solver_search(solver, board, attackers[i],
                                              moves ? ATTACKER : DEFENDER, WIDTHS[pass], &zone);
            *value = moves ? VALUE_WIN : VALUE_LOSS;
            if (proof == PROOF_WON || proof == PROOF_STOPPED) return proof == PROOF_WON;
            held[i] = proof == PROOF_HELD;
        }
    *value = VALUE_DRAW;
    return true;
}

// Tries the first `count` moves. Gives PROOF_UNSURE if none of them is found to win.
static Proof find_winning_move(ZoneSolver *solver, const PackedBoard *board, Side side,
                               const MoveList *moves, int count, int width, Square *cell) {
    for (int i = 0; i < count && i < moves->count; i++) {
        *cell = moves->cells[i];
        const Proof proof = search_after(solver, board, side, *cell, side, width);
        if (proof == PROOF_WON || proof == PROOF_STOPPED) return proof;
    }
    return PROOF_UNSURE;
}

Proof prove_quick_win(ZoneSolver *solver, const PackedBoard *board, Side side, Square *cell) {
    Budget *budget = solver->budget;
    const Budget before = *budget;
    Cache *table = solver->table;
    MoveList moves;
    prove_list_moves(solver, board, side, ATTACKER, &moves);
    solver->table = solver->cold_table;
    cache_clear(solver->table);
    budget_allow(budget, QUICK_WIN_NODES);

    // Width 0 leaves the attacker only runs of threats, so the briskest wins are found first.
    Proof proof = find_winning_move(solver, board, side, &moves, moves.count, 0, cell);
    for (int pass = 0; pass < PASSES && proof == PROOF_UNSURE; pass++)
        proof = find_winning_move(solver, board, side, &moves, WIDTHS[pass], WIDTHS[pass], cell);

    solver->table = table;
    budget->last_node = before.last_node;
    if (before.last_node != UINT64_MAX) budget->last_node += budget->nodes - before.nodes;
    return proof == PROOF_STOPPED && !budget->interrupted ? PROOF_UNSURE : proof;
}

bool prove_quickest_move(ZoneSolver *solver, const PackedBoard *board, Side side, Value value,
                         Square *cell) {
    if (value == VALUE_DRAW) return prove_best_move(solver, board, side, value, cell);
    MoveList moves;
    prove_list_moves(solver, board, side, ATTACKER, &moves);
    int best = INT32_MIN;
    for (int i = 0; i < moves.count; i++) {
        const Proof proof = value == VALUE_WIN
                                ? decide_after(solver, board, side, moves.cells[i], side)
                                : PROOF_WON;
        if (proof == PROOF_HELD) continue;
        const PackedBoard after = packed_after(board, side, moves.cells[i]);
        int plies;
        if (proof == PROOF_STOPPED ||
            !distance_find(solver, &after, side_other(side), value_for_other(value), &plies))
            return false;
        if (value_rank(value, plies) <= best) continue;
        best = value_rank(value, plies);
        *cell = moves.cells[i];
    }
    return true;
}

bool prove_best_move(ZoneSolver *solver, const PackedBoard *board, Side side, Value value,
                     Square *cell) {
    const bool winning = value == VALUE_WIN;
    const Proof quick = winning ? prove_quick_win(solver, board, side, cell) : PROOF_UNSURE;
    if (quick != PROOF_UNSURE) return quick == PROOF_WON;

    // The first move that keeps the value. If all others fail, the last one needs no proof.
    MoveList moves;
    prove_list_moves(solver, board, side, winning ? ATTACKER : DEFENDER, &moves);
    for (int i = 0; i < moves.count; i++) {
        *cell = moves.cells[i];
        if (value == VALUE_LOSS || i == moves.count - 1) break;
        const Proof proof =
            decide_after(solver, board, side, *cell, winning ? side : side_other(side));
        if (proof == PROOF_STOPPED) return false;
        if ((proof == PROOF_WON) == winning) break;
    }
    return true;
}
