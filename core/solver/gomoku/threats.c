#include "solver/gomoku/threats.h"

#include "solver/deepening.h"

// What a move costs on top of its rank: if it is no threat, and if it makes not even a three.
enum { QUIET_COST = 3, FAINT_COST = 6 };

static Proof after_attack(ThreatSearch *search, Cell cell, int depth) {
    grid_put(&search->grid, search->attacker, cell);
    search->attacks++;
    const Proof proof = threats_defend(search, depth);
    search->attacks--;
    grid_take_back(&search->grid, search->attacker, cell);
    return proof;
}

static Proof after_defence(ThreatSearch *search, Cell cell, int depth) {
    grid_put(&search->grid, search->defender, cell);
    const Proof proof = threats_attack(search, depth, NULL);
    grid_take_back(&search->grid, search->defender, cell);
    return proof;
}

// 1 for the first, 2 for the next two, 3 for the next four, and so on.
static int cost_of_rank(int rank) { return bit_length((uint64_t)rank + 1); }
enum { COST_OF_LAST_RANK = 9 };
_Static_assert(MAX_CELLS < 1 << COST_OF_LAST_RANK, "that depth must afford every cell");

// Lists, in `scratch`, the likeliest attacks that make at least a three, or else the faint ones
// that do not. Returns whether that is all of them.
OUT_OF_LINE static bool list_attacks(ThreatSearch *search, bool faint, int depth) {
    const Grid *grid = &search->grid;
    // In renju an open four can also be spoilt from afar, by making it a foul.
    const bool is_threatened = grid_can_make(grid, search->defender, THREAT_OPEN_FOUR);
    const bool may_miss_answers = is_threatened && grid_has_fouls(grid, search->defender);
    CellSet cells = {0};
    if (!is_threatened || (may_miss_answers && depth == ANY_DEPTH)) {
        grid_collect(grid, search->attacker, faint ? THREAT_DEAD : THREAT_THREE,
                     faint ? THREAT_OPEN_TWO : THREAT_OPEN_FOUR, &cells);
        // A cell that is dead for both sides is a pass, and any other move is at least as good.
        for (int word = 0; word < SET_WORDS && !grid_has_overlines(grid); word++)
            cells.words[word] &= ~(grid->cells[SIDE_X][THREAT_DEAD].words[word] &
                                   grid->cells[SIDE_O][THREAT_DEAD].words[word]);
    } else if (!faint) {
        // Whatever is not a four has to spoil that open four, and so lie in one of its lines.
        grid_collect(grid, search->attacker, THREAT_FOUR, THREAT_OPEN_FOUR, &cells);
        grid_collect(grid, search->defender, THREAT_FOUR, THREAT_OPEN_FOUR, &cells);
    }
    cell_set_list(&cells, &search->scratch);
    const int all = search->scratch.count;
    const int affordable = depth < COST_OF_LAST_RANK ? (1 << depth) - 1 : MAX_CELLS;
    grid_order(grid, search->attacker, affordable, &search->scratch);
    return all <= affordable && (!may_miss_answers || depth == ANY_DEPTH);
}

// The rank to try at this turn, when `start` goes first and the others keep their order.
static int rank_in_turn(int turn, int start) {
    if (turn == 0) return start;
    return turn <= start ? turn - 1 : turn;
}

static Proof try_attack_list(ThreatSearch *search, bool faint, int depth, Cell *first) {
    if (depth <= 0) return PROOF_UNSURE;
    Proof result = list_attacks(search, faint, depth) ? PROOF_HELD : PROOF_UNSURE;
    const int count = search->scratch.count;
    const Cell *moves = move_stack_push(&search->moves, &search->scratch);
    // What won against another defence comes first. Not at the root, where the move must
    // depend on the position alone.
    Cell *killer = &search->winning_attacks[search->attacks];
    int start = 0;
    for (int rank = 0; rank < count && search->attacks > 0; rank++)
        if (moves[rank] == *killer) start = rank;
    for (int i = 0; i < count && result != PROOF_WON && result != PROOF_STOPPED; i++) {
        const int rank = rank_in_turn(i, start);
        const Proof proof =
            after_attack(search, moves[rank], depth_less(depth, cost_of_rank(rank)));
        if (proof != PROOF_HELD) result = proof;
        if (proof == PROOF_WON) *first = *killer = moves[rank];
    }
    move_stack_pop(&search->moves, moves);
    return result;
}

static Proof try_all_attacks(ThreatSearch *search, int depth, Cell *first) {
    const Proof proof = try_attack_list(search, false, depth, first);
    if (proof == PROOF_WON || proof == PROOF_STOPPED) return proof;
    const Proof faint = try_attack_list(search, true, depth_less(depth, FAINT_COST), first);
    return faint == PROOF_HELD ? proof : faint;
}

static bool has_no_room(const Grid *grid, Side side) {
    return grid->counts[side][THREAT_DEAD] == grid->free_count;
}

// `first` is NULL where the move is not needed, and only then may the table answer.
static Proof attack_without_fives(ThreatSearch *search, int depth, Cell *first) {
    const Hash hash = hash_with_roles(search->grid.totals.hash, search->attacker, search->attacker);
    const HashedEntry *entry = first ? NULL : hashed_table_find(search->table, hash);
    if (hashed_entry_settles(entry, depth)) return entry->proof;
    const uint64_t first_node = search->budget->nodes;
    FourSequence *sequence = first ? &search->sequence : NULL;
    Proof proof = PROOF_WON;
    Cell cell = NO_CELL;
    // An entry that does not settle it shows at least that there is no win by fours.
    if (entry || !win_by_fours(&search->grid, search->budget, search->attacker, sequence)) {
        proof = try_all_attacks(search, depth, &cell);
    } else {
        depth = 0;
        if (sequence) cell = sequence->first;
    }
    if (first) *first = cell;
    hashed_table_store(search->table, hash, proof, depth, cell, search->budget->nodes - first_node);
    return proof;
}

static Proof win_with(const ThreatSearch *search, Threat threat, Cell *first) {
    if (first) *first = grid_first(&search->grid, search->attacker, threat);
    return PROOF_WON;
}

Proof threats_attack(ThreatSearch *search, int depth, Cell *first) {
    const Grid *grid = &search->grid;
    const Side attacker = search->attacker, defender = search->defender;
    if (!budget_spend(search->budget)) return PROOF_STOPPED;
    if (grid->counts[attacker][THREAT_FIVE] > 0) return win_with(search, THREAT_FIVE, first);
    if (grid->counts[defender][THREAT_FIVE] > 1 || has_no_room(grid, attacker)) return PROOF_HELD;
    if (grid->counts[defender][THREAT_FIVE] == 1) {
        const Cell block = grid_first(grid, defender, THREAT_FIVE);
        if (grid_forbids(grid, attacker, block)) return PROOF_HELD;
        if (first) *first = block;
        return after_attack(search, block, depth);
    }
    if (grid->counts[attacker][THREAT_OPEN_FOUR] > 0 && !rules_are_renju(grid->board.rules))
        return win_with(search, THREAT_OPEN_FOUR, first);
    return attack_without_fives(search, depth, first);
}

// Tries the defences in `sequence`, starting with `*best`, which becomes the one that held.
static Proof try_all_defences(ThreatSearch *search, int depth, Cell *best) {
    const Grid *grid = &search->grid;
    cell_set_list(&search->sequence.defences, &search->scratch);
    grid_order(grid, search->defender, MAX_CELLS, &search->scratch);
    const int count = search->scratch.count;
    const Cell *moves = move_stack_push(&search->moves, &search->scratch);
    const Cell tried = cell_list_has(&search->scratch, *best) ? *best : NO_CELL;
    Proof proof = tried == NO_CELL ? PROOF_WON : after_defence(search, tried, depth);
    // The defender's fours come last, since most of them only put off the question.
    for (int fours = 0; fours <= 1; fours++)
        for (int i = 0; i < count && proof == PROOF_WON; i++) {
            const bool is_four = grid_threat(grid, search->defender, moves[i]) >= THREAT_FOUR;
            if (moves[i] == tried || is_four != fours) continue;
            *best = moves[i];
            proof = after_defence(search, moves[i], depth);
        }
    move_stack_pop(&search->moves, moves);
    return proof;
}

static Proof defend_without_fives(ThreatSearch *search, int depth, Cell *best) {
    Grid *grid = &search->grid;
    if (win_by_fours(grid, search->budget, search->defender, NULL)) return PROOF_HELD;
    if (win_by_fours(grid, search->budget, search->attacker, &search->sequence))
        return try_all_defences(search, depth, best);

    // The last move was quiet. If a pass holds against it, so does any move. With overlines that
    // is only likely, as having to move can lose, so there the full search tries every move.
    depth = depth_less(depth, QUIET_COST);
    const bool has_overlines = grid_has_overlines(grid);
    if (!has_overlines || depth != ANY_DEPTH) {
        const Proof after_pass = depth > 0 ? threats_attack(search, depth, NULL) : PROOF_UNSURE;
        if (after_pass == PROOF_HELD && has_overlines) return PROOF_UNSURE;
        if (after_pass != PROOF_WON) return after_pass;
    }
    CellSet *defences = &search->sequence.defences;
    memset(defences, 0, sizeof *defences);
    for (Side side = SIDE_X; side <= SIDE_O; side++) // a cell that is dead for both is a pass
        grid_collect(grid, side, has_overlines ? THREAT_DEAD : THREAT_NONE, THREAT_FIVE, defences);
    return try_all_defences(search, depth, best);
}

Proof threats_defend(ThreatSearch *search, int depth) {
    const Grid *grid = &search->grid;
    const Side attacker = search->attacker, defender = search->defender;
    if (!budget_spend(search->budget)) return PROOF_STOPPED;
    if (grid->counts[defender][THREAT_FIVE] > 0 || has_no_room(grid, attacker)) return PROOF_HELD;
    if (!grid_lets_move(grid, defender)) return PROOF_HELD;
    if (grid->counts[attacker][THREAT_FIVE] > 1) return PROOF_WON;
    if (grid->counts[attacker][THREAT_FIVE] == 1) {
        const Cell block = grid_first(grid, attacker, THREAT_FIVE);
        return grid_forbids(grid, defender, block) ? PROOF_WON
                                                   : after_defence(search, block, depth);
    }
    if (grid_can_make(grid, defender, THREAT_OPEN_FOUR)) return PROOF_HELD;

    const Hash hash = hash_with_roles(grid->totals.hash, defender, attacker);
    const HashedEntry *entry = hashed_table_find(search->table, hash);
    if (hashed_entry_settles(entry, depth)) return entry->proof;
    const uint64_t first_node = search->budget->nodes;
    Cell best = entry ? (Cell)entry->cell : NO_CELL;
    const Proof proof = defend_without_fives(search, depth, &best);
    hashed_table_store(search->table, hash, proof, depth, best, search->budget->nodes - first_node);
    return proof;
}
