// Answers the engine's questions from the zone search: values, moves and distances. Its depth is
// the width of that search.
#include "solver/zones/zones.h"

static Position position_of(const Search *search, const Board *board, Side attacker) {
    Position position;
    position_start(&position, board, attacker, ((ZoneSolver *)search->workspace)->storage);
    return position;
}

// ---- How long best play takes. The search has no table, so it is for small boards only.

static bool has_line_within(const Lines *lines, int moves) {
    for (int i = 0; i < lines->count; i++)
        if (bits_count(lines->needs[i]) <= moves) return true;
    return false;
}

// Whether the attacker wins with at most `moves` moves of its own.
static Proof wins_within(const Search *search, const Position *position, Role mover, int moves) {
    DrawScratch *scratch = &((ZoneSolver *)search->workspace)->draws;
    const bool attacking = mover == ATTACKER;
    const Role waiter = role_other(mover);
    const Proof success = attacking ? PROOF_WON : PROOF_HELD,
                failure = attacking ? PROOF_HELD : PROOF_WON;
    const Bitboard threats = position->lines[waiter].singles;
    Bitboard zone;
    if (!budget_spend(search->budget)) return PROOF_STOPPED;
    if (!has_line_within(&position->lines[ATTACKER], moves)) return PROOF_HELD;
    if (position->lines[mover].singles) return success;
    if (attacking && prove_no_win(&position->lines[ATTACKER], scratch, &zone)) return PROOF_HELD;

    // Against two threats, blocking one is as slow a loss as any.
    for (Bitboard open = threats ? bits_lowest(threats) : position_live(position); open;) {
        Position next;
        position_after_move(position, mover, square_bit(bits_pop(&open)), &next);
        const Proof reply = wins_within(search, &next, waiter, moves - attacking);
        if (reply != failure) return reply;
    }
    return failure;
}

// The board may be finished.
static bool zone_distance(const Search *search, Question question, Value value, int *plies) {
    *plies = board_is_over(question.board) ? 0 : board_free_count(question.board);
    if (value == VALUE_DRAW || !*plies) return true;
    const bool winning = value == VALUE_WIN;
    const Position position =
        position_of(search, question.board, winning ? question.side : side_other(question.side));
    for (int moves = 1;; moves++) {
        const Proof proof = wins_within(search, &position, winning ? ATTACKER : DEFENDER, moves);
        *plies = 2 * moves - winning;
        if (proof != PROOF_HELD) return proof == PROOF_WON;
    }
}

// ---- Values.

// Wins are first sought among the attacker's few best moves. At full width, one poor attack can
// take longer to refute than the whole win takes to find.
static int next_width(const Board *board UNUSED, int width) {
    enum { NARROWEST = 2, WIDEST_PART = 8 };
    if (width >= WIDEST_PART) return FULL_WIDTH;
    return width == 0 ? NARROWEST : 2 * width;
}

static Proof zone_prove(const Search *search, Question question, Side attacker, int width) {
    return zone_search(search, question, attacker, width, &(Bitboard){0});
}

static int potential_of(const Search *search, const Board *board, Side side) {
    const Lines lines = position_of(search, board, side).lines[ATTACKER];
    return line_potential(lines.needs, lines.count);
}

static bool zone_value(const Search *search, Question question, Value *value) {
    const Board *board = question.board;
    const Side side = question.side, other = side_other(side);
    // A win for one side settles both questions, so the likelier winner is asked first. The move
    // is worth about a fifth.
    const bool mover_leads =
        6 * potential_of(search, board, side) >= 5 * potential_of(search, board, other);
    const Side attackers[2] = {mover_leads ? side : other, mover_leads ? other : side};
    // On an empty board the second player has no win, or the first could steal that strategy.
    bool held[2] = {false, board_free_count(board) == rules_area(board->rules)};
    for (int width = next_width(board, 0); !held[0] || !held[1]; width = next_width(board, width))
        for (int i = 0; i < 2; i++) {
            if (held[i]) continue;
            const Proof proof = zone_prove(search, question, attackers[i], width);
            *value = attackers[i] == side ? VALUE_WIN : VALUE_LOSS;
            if (proof == PROOF_WON || proof == PROOF_STOPPED) return proof == PROOF_WON;
            held[i] = proof == PROOF_HELD;
        }
    *value = VALUE_DRAW;
    return true;
}

// ---- Moves.

// Every free cell, or only the one that wins at once or must be blocked. The order comes from the
// position alone, and puts first what suits `role`.
static void list_zone_moves(const Search *search, Question question, Role role, CellList *moves) {
    const Board *board = question.board;
    board_urgent_moves(board, question.side, moves);
    if (moves->count > 0) {
        moves->count = 1;
        return;
    }
    const Position position =
        position_of(search, board, role == ATTACKER ? question.side : side_other(question.side));
    Bitboard rest =
        bits_of_board(board->rules) & ~(position.marks[ATTACKER] | position.marks[DEFENDER]);
    Ordering ordering;
    ordering_start(&ordering, &position, role);
    while (rest) moves->cells[moves->count++] = square_cell(ordering_pop(&ordering, &rest));
}

// Tries as many moves as the width, or all at width 0. That leaves the attacker only runs of
// threats, so the briskest wins are found first.
static Proof find_brisk_win(const Search *search, Question question, Cell *cell) {
    CellList moves;
    list_zone_moves(search, question, ATTACKER, &moves);
    for (int width = 0;; width = next_width(question.board, width)) {
        for (int i = 0; i < moves.count && (i < width || width == 0); i++) {
            *cell = moves.cells[i];
            const Proof proof = prove_after_move(search, question, *cell, question.side, width);
            if (proof == PROOF_WON || proof == PROOF_STOPPED) return proof;
        }
        if (width == FULL_WIDTH) return PROOF_UNSURE;
    }
}

// A small fixed search from a cold start. It costs the budget nothing.
static Proof prove_quick_win(const Search *search, Question question, Cell *cell) {
    enum { QUICK_WIN_NODES = 60000 };
    Budget *budget = search->budget;
    const Budget before = *budget;
    Search cold = *search;
    cold.table = search->cold_table;
    transposition_clear(cold.table);
    budget_allow(budget, QUICK_WIN_NODES);
    const Proof proof = find_brisk_win(&cold, question, cell);
    budget->last_node = before.last_node;
    if (before.last_node != UINT64_MAX) budget->last_node += budget->nodes - before.nodes;
    return proof == PROOF_STOPPED && !budget->interrupted ? PROOF_UNSURE : proof;
}

static bool zone_best_move(const Search *search, Question question, Value value, Cell *cell) {
    const bool winning = value == VALUE_WIN;
    const Side attacker = winning ? question.side : side_other(question.side);
    const Proof quick = winning ? prove_quick_win(search, question, cell) : PROOF_UNSURE;
    if (quick != PROOF_UNSURE) return quick == PROOF_WON;

    // The first move that keeps the value. If all others fail, the last one needs no proof.
    CellList moves;
    list_zone_moves(search, question, winning ? ATTACKER : DEFENDER, &moves);
    for (int i = 0; i < moves.count; i++) {
        *cell = moves.cells[i];
        if (value == VALUE_LOSS || i == moves.count - 1) break;
        const Proof proof = deepen_after_move(search, question, *cell, attacker);
        if (proof == PROOF_STOPPED) return false;
        if ((proof == PROOF_WON) == winning) break;
    }
    return true;
}

static bool zone_quickest_move(const Search *search, Question question, Value value, Cell *cell) {
    if (value == VALUE_DRAW) return zone_best_move(search, question, value, cell);
    const Side side = question.side;
    CellList moves;
    list_zone_moves(search, question, ATTACKER, &moves);
    for (int i = 0, best = INT32_MIN, plies; i < moves.count; i++) {
        const Cell move = moves.cells[i];
        const Proof proof =
            value == VALUE_WIN ? deepen_after_move(search, question, move, side) : PROOF_WON;
        if (proof == PROOF_HELD) continue;
        const Board after = board_after(question.board, side, move);
        if (proof == PROOF_STOPPED || !zone_distance(search, (Question){&after, side_other(side)},
                                                     value_for_other(value), &plies))
            return false;
        if (value_rank(value, plies) <= best) continue;
        best = value_rank(value, plies);
        *cell = move;
    }
    return true;
}

// A quick win, or else the most aggressive moves first.
static Proof zone_rank_moves(const Search *search, Question question, CellList *moves) {
    const Proof proof = prove_quick_win(search, question, &moves->cells[0]);
    moves->count = 1;
    if (proof != PROOF_WON) list_zone_moves(search, question, ATTACKER, moves);
    return proof;
}

static bool zone_plays(Rules rules) {
    return rules.variant == VARIANT_PLAIN && rules_fit_8x8(rules);
}

const Solver ZONE_SOLVER = {
    .plays = zone_plays,
    .workspace_bytes = sizeof(ZoneSolver),
    .least_buckets = 512,
    .has_rules_in_keys = true,
    .value = zone_value,
    .best_move = zone_best_move,
    .rank_moves = zone_rank_moves,
    .distance = zone_distance,
    .quickest_move = zone_quickest_move,
    .prove = zone_prove,
    .next_depth = next_width,
};
