// Answers the engine's questions from the zone search: values, moves and distances.
#include "solver/zones/zones.h"

static inline Square cell_square(Cell cell) {
    return (Square)(cell_row(cell) * FRAME + cell_column(cell));
}

// ---- How long best play takes. The search has no table, so it is for small boards only.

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

// `value` is the board's for `side`, who is to move. False if the solver stopped.
static bool distance_find(ZoneSolver *solver, const PackedBoard *board, Side side, Value value,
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

// ---- Values and perfect moves from searches. Boards are unfinished, `side` is to move, and a
// function that returns false has been stopped by the solver's budget or by an interrupt.

typedef struct {
    int count;
    Square cells[SQUARES];
} MoveList;

static bool prove_best_move(ZoneSolver *solver, const PackedBoard *board, Side side, Value value,
                            Square *cell);

// Wins are first sought among the attacker's few best moves. At full width, one poor attack can
// take longer to refute than the whole win takes to find.
static const uint8_t WIDTHS[] = {2, 4, 8, FULL_WIDTH};
enum { PASSES = sizeof WIDTHS, QUICK_WIN_NODES = 60000 };

// Every free cell, or only the one that wins at once or must be blocked. The order comes from the
// position alone, and puts first what suits `role`.
static void prove_list_moves(ZoneSolver *solver, const PackedBoard *board, Side side, Role role,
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

// Whether the opponent can force a win after this move. It is never PROOF_UNSURE.
static Proof prove_refutation(ZoneSolver *solver, const PackedBoard *board, Side side,
                              Square cell) {
    return decide_after(solver, board, side, cell, side_other(side));
}

static int potential_of(ZoneSolver *solver, const PackedBoard *board, Side side) {
    Position position;
    position_start(&position, board, side, solver->storage);
    return line_potential(position.lines[ATTACKER].needs, position.lines[ATTACKER].count);
}

static bool prove_value(ZoneSolver *solver, const PackedBoard *board, Side side, Value *value) {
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

// A small fixed search from a cold start. It costs the solver's budget nothing.
static Proof prove_quick_win(ZoneSolver *solver, const PackedBoard *board, Side side,
                             Square *cell) {
    Budget *budget = solver->budget;
    const Budget before = *budget;
    TranspositionTable *table = solver->table;
    MoveList moves;
    prove_list_moves(solver, board, side, ATTACKER, &moves);
    solver->table = solver->cold_table;
    transposition_clear(solver->table);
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

// The quickest win or the slowest loss, on a small board.
static bool prove_quickest_move(ZoneSolver *solver, const PackedBoard *board, Side side,
                                Value value, Square *cell) {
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

// `value` is the board's. The choice among equal moves never depends on what the table holds.
static bool prove_best_move(ZoneSolver *solver, const PackedBoard *board, Side side, Value value,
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

// ---- What the engine asks of the solver.
//
// Here boards are packed on the way in, and squares become cells on the way out.

static bool zone_plays(Rules rules) {
    return rules.variant == VARIANT_PLAIN && rules_fit_8x8(rules);
}

static bool zone_value(const Search *search, Question question, Value *value) {
    const PackedBoard packed = board_pack(question.board);
    return prove_value(zone_solver_load(search), &packed, question.side, value);
}

static bool zone_best_move(const Search *search, Question question, Value value, Cell *cell) {
    const PackedBoard packed = board_pack(question.board);
    Square square = 0;
    const bool found =
        prove_best_move(zone_solver_load(search), &packed, question.side, value, &square);
    *cell = square_cell(square);
    return found;
}

static Proof zone_refute(const Search *search, Question question, Cell cell) {
    const PackedBoard packed = board_pack(question.board);
    return prove_refutation(zone_solver_load(search), &packed, question.side, cell_square(cell));
}

// A quick win, or else the most aggressive moves first.
static Proof zone_rank_moves(const Search *search, Question question, CellList *moves) {
    ZoneSolver *solver = zone_solver_load(search);
    const PackedBoard packed = board_pack(question.board);
    MoveList squares = {.count = 1};
    const Proof proof = prove_quick_win(solver, &packed, question.side, &squares.cells[0]);
    if (proof != PROOF_WON) prove_list_moves(solver, &packed, question.side, ATTACKER, &squares);
    moves->count = squares.count;
    for (int i = 0; i < squares.count; i++) moves->cells[i] = square_cell(squares.cells[i]);
    return proof;
}

static bool zone_distance(const Search *search, Question question, Value value, int *plies) {
    const PackedBoard packed = board_pack(question.board);
    return distance_find(zone_solver_load(search), &packed, question.side, value, plies);
}

static bool zone_quickest_move(const Search *search, Question question, Value value, Cell *cell) {
    const PackedBoard packed = board_pack(question.board);
    Square square = 0;
    const bool found =
        prove_quickest_move(zone_solver_load(search), &packed, question.side, value, &square);
    *cell = square_cell(square);
    return found;
}

const Solver *zone_solver(void) {
    static const Solver solver = {
        .plays = zone_plays,
        .workspace_bytes = sizeof(ZoneSolver),
        .least_buckets = 512,
        .has_rules_in_keys = true,
        .value = zone_value,
        .best_move = zone_best_move,
        .refute = zone_refute,
        .rank_moves = zone_rank_moves,
        .distance = zone_distance,
        .quickest_move = zone_quickest_move,
    };
    return &solver;
}
