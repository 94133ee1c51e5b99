// Proves gomoku wins by series of fours, and of threats to make such a series.
#include "solver/gomoku/gomoku.h"

// These are about the cell at a distance of up to REACH steps, forwards or backwards.
static inline bool stretch_is_free(Stretch stretch, int distance) {
    return (stretch >> 2 * (2 * REACH + distance) & 3) == 0;
}

// False where the game is drawn because the side has only forbidden cells.
static inline bool grid_lets_move(const Grid *grid, Side side) {
    return !grid_has_fouls(grid, side) || board_has_allowed_cell(&grid->board, side);
}

// ---- The moves are made on the grid's rings alone, which is many times faster than keeping up all
// of the grid.

enum { MOST_FOURS = 24, MOST_FOURS_TRIED = 200 };

typedef struct {
    Grid *grid;
    Side attacker, defender;
    FourSequence *sequence;
    int tried;
    bool rests_on_fouls; // so that one more mark anywhere might spoil the win
    int length;
    Cell fours[MOST_FOURS];
} FourSearch;

static inline Pattern pattern_along(const FourSearch *search, Side side, Cell cell,
                                    Direction direction) {
    const Stretch stretch = stretch_around(&search->grid->rings, cell, direction);
    return stretch_pattern(&search->grid->tables, stretch, 0, side);
}

static inline Threat threat_at(const FourSearch *search, Side side, Cell cell) {
    int crossing = 0;
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        crossing = crossing * PATTERNS + (int)pattern_along(search, side, cell, direction);
    return search->grid->tables.threats[crossing];
}

// The free cells in line with a mark where its side would make at least `least` along that line.
typedef struct {
    int count;
    Cell cells[DIRECTIONS * 2 * REACH];
} CellsInLine;

static inline void list_in_line(const FourSearch *search, Side side, Cell mark, Pattern least,
                                CellsInLine *list) {
    const PatternTables *tables = &search->grid->tables;
    const Pattern needed = least == PATTERN_FIVE ? PATTERN_FOUR : PATTERN_THREE;
    list->count = 0;
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Stretch stretch = stretch_around(&search->grid->rings, mark, direction);
        if (stretch_pattern(tables, stretch, 0, side) < needed) continue;
        for (int distance = -REACH; distance <= REACH; distance++)
            if (stretch_is_free(stretch, distance) &&
                stretch_pattern(tables, stretch, distance, side) >= least)
                list->cells[list->count++] = (Cell)(mark + distance * direction_step(direction));
    }
}

static void add_defences(const FourSearch *search, Side side, Cell mark, Pattern least) {
    CellsInLine list;
    if (!search->sequence) return;
    list_in_line(search, side, mark, least, &list);
    cell_set_add(&search->sequence->defences, mark);
    for (int i = 0; i < list.count; i++) cell_set_add(&search->sequence->defences, list.cells[i]);
}

static bool try_four(FourSearch *search, Cell cell, int first_unseen);

// Only fours that the latest ones helped to make, and that make something more themselves.
static bool try_next_fours(FourSearch *search, int first_unseen) {
    for (int seen = first_unseen; seen < search->length; seen++) {
        CellsInLine list;
        int kept = 0;
        list_in_line(search, search->attacker, search->fours[seen], PATTERN_FOUR, &list);
        for (int i = 0; i < list.count; i++) {
            const Threat threat = threat_at(search, search->attacker, list.cells[i]);
            if (threat == THREAT_OPEN_FOUR &&
                !grid_forbids(search->grid, search->attacker, list.cells[i]))
                return try_four(search, list.cells[i], search->length);
            if (threat > THREAT_FOUR) list.cells[kept++] = list.cells[i];
        }
        for (int i = 0; i < kept; i++)
            if (try_four(search, list.cells[i], search->length)) return true;
    }
    return false;
}

static bool continue_after_block(FourSearch *search, Cell block, int first_unseen) {
    CellsInLine fives;
    list_in_line(search, search->defender, block, PATTERN_FIVE, &fives);
    if (fives.count == 0) return try_next_fours(search, first_unseen);
    // The block made a four of its own, and the answer to that has to be a four as well.
    return fives.count == 1 && threat_at(search, search->attacker, fives.cells[0]) >= THREAT_FOUR &&
           try_four(search, fives.cells[0], first_unseen);
}

// Whether X is sure to have an allowed move, after one more mark of its own.
static bool has_moves_to_spare(const Grid *grid) {
    int count = 0;
    for (int number = 1; number <= rules_area(grid->board.rules) && count < 2; number++) {
        const Cell cell = rules_cell(grid->board.rules, number);
        count += board_is_free(&grid->board, cell) && is_far_from_foul(&grid->board, cell);
    }
    return count == 2;
}

// Such a move of X is allowed only because a three could not go on, which a mark of O may change.
static bool has_false_double_three(const FourSearch *search, Cell cell) {
    int threes = 0;
    if (!grid_has_fouls(search->grid, search->attacker)) return false;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Pattern pattern = pattern_along(search, search->attacker, cell, direction);
        threes += pattern == PATTERN_OPEN_THREE || pattern == PATTERN_WIDE_THREE;
    }
    return threes > 1;
}

// The defender has no five after this move. From `first_unseen` on, the fours of the sequence have
// not yet been looked at for what they lead to.
static bool try_four(FourSearch *search, Cell cell, int first_unseen) {
    Grid *grid = search->grid;
    CellsInLine fives;
    if (search->length == MOST_FOURS || search->tried == MOST_FOURS_TRIED) return false;
    if (grid_forbids(grid, search->attacker, cell)) return false;
    search->tried++;
    search->fours[search->length++] = cell;
    grid_toggle_mark(grid, search->attacker, cell);
    list_in_line(search, search->attacker, cell, PATTERN_FIVE, &fives);
    assert(fives.count > 0);
    bool wins = fives.count > 1 || grid_forbids(grid, search->defender, fives.cells[0]);
    if (wins) {
        wins = grid_lets_move(grid, search->defender);
        search->rests_on_fouls = wins && search->sequence &&
                                 grid_has_fouls(grid, search->defender) &&
                                 (fives.count == 1 || !has_moves_to_spare(grid));
    } else {
        grid_toggle_mark(grid, search->defender, fives.cells[0]);
        wins = continue_after_block(search, fives.cells[0], first_unseen);
        if (wins) add_defences(search, search->defender, fives.cells[0], PATTERN_FOUR);
        grid_toggle_mark(grid, search->defender, fives.cells[0]);
    }
    if (wins) add_defences(search, search->attacker, cell, PATTERN_FIVE);
    grid_toggle_mark(grid, search->attacker, cell);
    if (wins && has_false_double_three(search, cell)) search->rests_on_fouls = true;
    search->length--;
    return wins;
}

static bool try_first_fours(FourSearch *search, Threat threat) {
    const CellSet *cells = &search->grid->cells[search->attacker][threat];
    for (int word = 0; search->grid->counts[search->attacker][threat] && word < SET_WORDS; word++)
        for (uint64_t left = cells->words[word]; left; left &= left - 1)
            if (try_four(search, (Cell)(64 * word + __builtin_ctzll(left)), 0)) return true;
    return false;
}

bool win_by_fours(Grid *grid, Budget *budget, Side side, FourSequence *sequence) {
    assert(grid->counts[SIDE_X][THREAT_FIVE] == 0 && grid->counts[SIDE_O][THREAT_FIVE] == 0);
    FourSearch search = {grid, side, side_other(side), .sequence = sequence};
    if (sequence) memset(&sequence->defences, 0, sizeof sequence->defences);
    // A lone four wins if it cannot be blocked.
    const bool wins =
        try_first_fours(&search, THREAT_OPEN_FOUR) || try_first_fours(&search, THREAT_FOUR_THREE) ||
        try_first_fours(&search, THREAT_FOUR_PLUS) ||
        (grid_has_fouls(grid, search.defender) && try_first_fours(&search, THREAT_FOUR));
    budget->nodes += (uint64_t)search.tried;
    if (wins && sequence) {
        sequence->first = search.fours[0];
        const Threat least = search.rests_on_fouls ? THREAT_DEAD : THREAT_FOUR;
        grid_collect(grid, search.defender, least, THREAT_OPEN_FOUR, &sequence->defences);
    }
    return wins;
}

// The same after one more mark of either side, which makes no four. That is put on the rings alone.
static bool win_by_fours_after(Grid *grid, Budget *budget, Side side, Side marker, Cell mark) {
    FourSearch search = {grid, side, side_other(side), .sequence = NULL};
    CellSet fours = {0};
    CellsInLine new_fours = {0};
    grid_toggle_mark(grid, marker, mark);
    grid_collect(grid, side, marker == side ? THREAT_FOUR : THREAT_FOUR_PLUS, THREAT_OPEN_FOUR,
                 &fours);
    if (marker == side) list_in_line(&search, side, mark, PATTERN_FOUR, &new_fours);
    for (int i = 0; i < new_fours.count; i++) cell_set_add(&fours, new_fours.cells[i]);
    bool wins = false;
    for (int word = 0; word < SET_WORDS; word++)
        for (uint64_t left = fours.words[word]; left && !wins; left &= left - 1) {
            const Cell cell = (Cell)(64 * word + __builtin_ctzll(left));
            wins = cell != mark && threat_at(&search, side, cell) > THREAT_FOUR &&
                   try_four(&search, cell, 0);
        }
    grid_toggle_mark(grid, marker, mark);
    budget->nodes += (uint64_t)search.tried;
    return wins;
}

// ---- The proof search.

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

// Most moves are settled by fours alone, and then they need not be made on the grid.
static Proof try_attack(ThreatSearch *search, Cell cell, int depth) {
    Grid *grid = &search->grid;
    const Side attacker = search->attacker;
    const bool is_too_quiet = depth <= QUIET_COST &&
                              grid_threat(grid, attacker, cell) < THREAT_OPEN_THREE &&
                              !win_by_fours_after(grid, search->budget, attacker, attacker, cell);
    return is_too_quiet ? PROOF_UNSURE : after_attack(search, cell, depth);
}

static Proof try_defence(ThreatSearch *search, Cell cell, int depth) {
    Grid *grid = &search->grid;
    const Side defender = search->defender;
    if (grid_threat(grid, defender, cell) < THREAT_FOUR) {
        if (win_by_fours_after(grid, search->budget, search->attacker, defender, cell))
            return PROOF_WON;
        if (depth <= 0) return PROOF_UNSURE;
    }
    return after_defence(search, cell, depth);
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
    network_order(grid, NULL, search->attacker, affordable, &search->scratch, NULL);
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
        const Proof proof = try_attack(search, moves[rank], depth_less(depth, cost_of_rank(rank)));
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
    const CellSet defences = search->sequence.defences;
    const Cell tried = *best != NO_CELL && cell_set_has(&defences, *best) ? *best : NO_CELL;
    Proof proof = tried == NO_CELL ? PROOF_WON : try_defence(search, tried, depth);
    if (proof != PROOF_WON) return proof;
    cell_set_list(&defences, &search->scratch);
    network_order(grid, NULL, search->defender, MAX_CELLS, &search->scratch, NULL);
    const int count = search->scratch.count;
    const Cell *moves = move_stack_push(&search->moves, &search->scratch);
    // The defender's fours come last, since most of them only put off the question.
    for (int fours = 0; fours <= 1; fours++)
        for (int i = 0; i < count && proof == PROOF_WON; i++) {
            const bool is_four = grid_threat(grid, search->defender, moves[i]) >= THREAT_FOUR;
            if (moves[i] == tried || is_four != fours) continue;
            *best = moves[i];
            proof = try_defence(search, moves[i], depth);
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
