#include "solver/gomoku/gomoku.h"
#include "solver/gomoku/weights.h"

static inline int grid_count_fours(const Grid *grid, Side side) {
    const int *counts = grid->counts[side];
    return counts[THREAT_FOUR] + counts[THREAT_FOUR_PLUS] + counts[THREAT_FOUR_THREE] +
           counts[THREAT_OPEN_FOUR];
}

// A win scores less for each mark on the board, so that a quick one is preferred.
enum { WON_SCORE = 30000, DECIDED_SCORE = 29000, HIGHEST_EVALUATION = 20000 };

// Depth is counted in quarters of a ply. The margins and reductions here were tuned by self-play.
enum { PLY = 4, MOST_PLIES = 60 };

enum { MOST_MOVES = 40 }; // that are tried in one position

// The transposition table.
enum { AT_LEAST = 1, AT_MOST = 2 };
typedef struct {
    uint16_t check;
    int16_t score;
    uint16_t cell;
    int8_t depth;
    uint8_t bound;
} ScoredPosition;

typedef struct {
    Grid *grid;
    Budget *budget;
    ScoredPosition *table;
    uint32_t last_slot; // of the table, whose size is a power of two
    CellList scratch;
    int ply;
    bool stopped;
} AlphaBeta;

// The window: a search only has to be exact about scores between these.
typedef struct {
    int alpha, beta;
} ScoreRange;

static int win_in(const Grid *grid, int plies) {
    return WON_SCORE - MAX_CELLS + grid->free_count - plies;
}

static bool is_decided(int score) { return score > DECIDED_SCORE || score < -DECIDED_SCORE; }

// Whether the other side has an open three.
static bool is_threatened(const Grid *grid, Side side) {
    return grid_can_make(grid, side_other(side), THREAT_OPEN_FOUR);
}

int evaluate_grid(const Grid *grid, Side side) {
    const Side other = side_other(side);
    int score = WEIGHT_OF_MOVING + grid->totals.moving[side] - grid->totals.waiting[other];
    for (Threat threat = THREAT_TWO_TWOS; threat <= THREAT_FOUR_THREE; threat++) {
        score += grid->counts[side][threat] ? FIRST_THREAT_WEIGHTS[threat].moving : 0;
        score -= grid->counts[other][threat] ? FIRST_THREAT_WEIGHTS[threat].waiting : 0;
    }
    if (score > HIGHEST_EVALUATION) return HIGHEST_EVALUATION;
    return score < -HIGHEST_EVALUATION ? -HIGHEST_EVALUATION : score;
}

// The plies in which the side to move is as good as sure to win, or 0. The other has no four.
static int plies_to_plain_win(const Grid *grid, Side side) {
    const int *own = grid->counts[side];
    if (grid_can_make(grid, side, THREAT_OPEN_FOUR)) return 3;
    if (grid_has_fouls(grid, side)) return 0;
    if (own[THREAT_FOUR_THREE] + own[THREAT_TWO_THREES] == 0) return 0;
    return grid_count_fours(grid, side_other(side)) == 0 ? 5 : 0;
}

// The cells that may spoil one of the side's open fours.
static void collect_blocks(const Grid *grid, Side side, CellSet *cells) {
    const Cell four = grid_first_allowed(grid, side, THREAT_OPEN_FOUR);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        if (grid_pattern(grid, side, four, direction) < PATTERN_FOUR) continue;
        for (int distance = -REACH; distance <= REACH; distance++) {
            const int cell = four + distance * direction_step(direction);
            if (grid_is_free(grid, cell) &&
                grid_pattern(grid, side, cell, direction) >= PATTERN_FOUR)
                cell_set_add(cells, (Cell)cell);
        }
    }
}

OUT_OF_LINE static void generate_moves(const Grid *grid, Side side, int most, CellList *moves) {
    enum { FEW_MOVES = 4 };
    CellSet cells = {0};
    if (is_threatened(grid, side)) {
        collect_blocks(grid, side_other(side), &cells);
        grid_collect(grid, side, THREAT_FOUR, THREAT_OPEN_FOUR, &cells);
        most = MOST_MOVES;
    } else {
        grid_collect(grid, side, THREAT_OPEN_TWO, THREAT_FIVE, &cells);
        grid_collect(grid, side_other(side), THREAT_OPEN_TWO, THREAT_FIVE, &cells);
    }
    cell_set_list(&cells, moves);
    if (moves->count < FEW_MOVES && !is_threatened(grid, side)) {
        grid_collect(grid, side, THREAT_DEAD, THREAT_NONE, &cells);
        cell_set_list(&cells, moves);
    }
    grid_order(grid, side, most < MOST_MOVES ? most : MOST_MOVES, moves);
    if (moves->count > 0 || !grid_has_fouls(grid, side)) return;
    board_legal_moves(&grid->board, side, moves);
    grid_order(grid, side, 1, moves);
}

static int gomoku_negamax(AlphaBeta *search, Side side, int depth, ScoreRange range);

static int score_move(AlphaBeta *search, Side side, Cell cell, int depth, ScoreRange range) {
    grid_put(search->grid, side, cell);
    search->ply++;
    const int reply =
        gomoku_negamax(search, side_other(side), depth, (ScoreRange){-range.beta, -range.alpha});
    search->ply--;
    grid_take_back(search->grid, side, cell);
    return -reply;
}

// Principal variation search: all moves but the first are expected to be worse. So they get a null
// window, which only checks that, and a full one only if they fail high.
static int score_later_move(AlphaBeta *search, Side side, Cell cell, int depth, int reduction,
                            ScoreRange range) {
    const ScoreRange null_window = {range.alpha, range.alpha + 1};
    int score = score_move(search, side, cell, depth - reduction, null_window);
    if (score > range.alpha && reduction > 0)
        score = score_move(search, side, cell, depth, null_window);
    if (score > range.alpha && score < range.beta)
        score = score_move(search, side, cell, depth, range);
    return score;
}

// Late move reductions: the later a move is in the order, the less deeply it is searched at first.
static int late_move_reduction(const Grid *grid, Side side, Cell cell, int rank, int depth) {
    enum { SHALLOWEST_REDUCED = 2 * PLY, EIGHTHS_FOR_THREATS = 5 };
    if (depth < SHALLOWEST_REDUCED) return 0;
    const int reduction = bit_length((uint64_t)rank) * bit_length((uint64_t)depth / PLY);
    const bool is_threat = grid_threat(grid, side, cell) >= THREAT_OPEN_THREE;
    return is_threat ? reduction * EIGHTHS_FOR_THREATS / 8 : reduction;
}

// Move count pruning: near the leaves, only the first few moves are tried.
static int moves_worth_trying(int depth) {
    enum { MOVES_AT_LEAVES = 2, MOVES_PER_TWO_PLIES = 5 };
    return MOVES_AT_LEAVES + (depth > 0 ? depth * MOVES_PER_TWO_PLIES / (2 * PLY) : 0);
}

// Near the leaves, such a four would only push the threat over the horizon.
static bool only_puts_off_threat(const Grid *grid, Side side, Cell cell, int depth) {
    enum { NEAR_LEAVES = 2 * PLY + PLY / 2 };
    return depth <= NEAR_LEAVES && is_threatened(grid, side) &&
           grid_threat(grid, side_other(side), cell) < THREAT_FOUR;
}

// `*best_cell` is tried first, if it is a move, and becomes the best.
static int score_all_moves(AlphaBeta *search, Side side, int depth, ScoreRange range,
                           Cell *best_cell) {
    const Grid *grid = search->grid;
    const int next_depth = depth - (is_threatened(grid, side) ? PLY / 2 : PLY);
    const Cell known = *best_cell != NO_CELL && grid_is_free(grid, *best_cell) &&
                               !grid_forbids(grid, side, *best_cell)
                           ? *best_cell
                           : NO_CELL;
    int best = known == NO_CELL ? -WON_SCORE : score_move(search, side, known, next_depth, range);
    if (best >= range.beta) return best;

    Cell moves[MOST_MOVES];
    generate_moves(grid, side, moves_worth_trying(depth), &search->scratch);
    const int count = search->scratch.count;
    memcpy(moves, search->scratch.cells, (size_t)count * sizeof *moves);
    for (int i = 0, rank = known != NO_CELL; i < count && best < range.beta; i++) {
        const Cell cell = moves[i];
        if (cell == known) continue;
        if (best > -DECIDED_SCORE && only_puts_off_threat(grid, side, cell, depth)) continue;
        if (best > range.alpha) range.alpha = best;
        const int score =
            rank == 0 ? score_move(search, side, cell, next_depth, range)
                      : score_later_move(search, side, cell, next_depth,
                                         late_move_reduction(grid, side, cell, rank, depth), range);
        rank++;
        if (score <= best) continue;
        best = score;
        *best_cell = cell;
    }
    return best;
}

static bool is_table_cutoff(const ScoredPosition *entry, int depth, ScoreRange range) {
    const bool is_at_least = entry->bound & AT_LEAST, is_at_most = entry->bound & AT_MOST;
    if (is_at_least && entry->score > DECIDED_SCORE) return true;
    if (entry->depth < depth) return false;
    return (is_at_least && entry->score >= range.beta) ||
           (is_at_most && entry->score <= range.alpha);
}

// Whether an earlier search has shown that the evaluation is too low, or too high.
static bool corrects_evaluation(const ScoredPosition *entry, int evaluation) {
    if (is_decided(entry->score)) return false;
    return entry->bound & (entry->score > evaluation ? AT_LEAST : AT_MOST);
}

// Futility pruning, and its reverse: the evaluation is so far outside a null window that a search
// would hardly bring it in.
static bool is_futile(int evaluation, int depth, ScoreRange range) {
    enum { MARGIN_ABOVE = 45, MARGIN_BELOW = 240 };
    if (range.beta > range.alpha + 1 || is_decided(range.beta)) return false;
    return evaluation - MARGIN_ABOVE * depth >= range.beta ||
           evaluation + MARGIN_BELOW * depth <= range.alpha;
}

enum { PLIES_OF_FOURS = 15 }; // a guess at the length of a win by fours

// Internal iterative reduction: a position that no earlier iteration reached gets less depth.
enum { SHALLOWEST_UNSEEN = 3 * PLY, UNSEEN_REDUCTION = PLY - 1 };

// Quiescence: past the leaves, the search goes on for this long while an open three must be met.
enum { QUIESCENCE_DEPTH = 3 * PLY };

static int score_inner_node(AlphaBeta *search, Side side, int depth, ScoreRange range) {
    Grid *grid = search->grid;
    const Hash hash = hash_with_roles(grid->totals.hash, side, side);
    ScoredPosition *entry = &search->table[hash.place & search->last_slot];
    const bool is_known = entry->bound && entry->check == (uint16_t)hash.check;
    if (is_known && is_table_cutoff(entry, depth, range)) return entry->score;
    if (!is_known && win_by_fours(grid, search->budget, side, NULL))
        return win_in(grid, PLIES_OF_FOURS);
    if (!is_threatened(grid, side)) {
        int evaluation = evaluate_grid(grid, side);
        if (is_known && corrects_evaluation(entry, evaluation)) evaluation = entry->score;
        if (is_futile(evaluation, depth, range)) return evaluation;
        if (!is_known && depth >= SHALLOWEST_UNSEEN) depth -= UNSEEN_REDUCTION;
    }
    Cell cell = is_known ? entry->cell : NO_CELL;
    const int score = score_all_moves(search, side, depth, range, &cell);
    const int bound = (score > range.alpha ? AT_LEAST : 0) | (score < range.beta ? AT_MOST : 0);
    *entry =
        (ScoredPosition){(uint16_t)hash.check, (int16_t)score, cell, (int8_t)depth, (uint8_t)bound};
    return score;
}

static int gomoku_negamax(AlphaBeta *search, Side side, int depth, ScoreRange range) {
    Grid *grid = search->grid;
    const Side other = side_other(side);
    search->stopped |= !budget_spend(search->budget);
    if (search->stopped || grid->free_count == 0) return 0;
    if (grid->counts[side][THREAT_FIVE] > 0) return win_in(grid, 1);
    if (grid->counts[other][THREAT_FIVE] > 1) return -win_in(grid, 2);
    if (search->ply >= MOST_PLIES) return evaluate_grid(grid, side);
    if (grid->counts[other][THREAT_FIVE] == 1) {
        const Cell block = grid_first(grid, other, THREAT_FIVE);
        if (grid_forbids(grid, side, block)) return -win_in(grid, 2);
        return score_move(search, side, block, depth, range);
    }
    const int plies = plies_to_plain_win(grid, side);
    if (plies > 0) return win_in(grid, plies);
    if (depth > (is_threatened(grid, side) ? -QUIESCENCE_DEPTH : 0))
        return score_inner_node(search, side, depth, range);

    const int evaluation = evaluate_grid(grid, side);
    if (evaluation >= range.beta || !win_by_fours(grid, search->budget, side, NULL))
        return evaluation;
    return win_in(grid, PLIES_OF_FOURS);
}

// Brings each move that is the best so far to the front, and returns the best score.
static int score_root(AlphaBeta *search, Side side, int depth, ScoreRange range, CellList *moves) {
    enum { ROOT_REDUCTION_DIVISOR = 4 };
    for (int i = 0; i < moves->count && range.alpha < range.beta; i++) {
        const Cell cell = moves->cells[i];
        const int score =
            i == 0 ? score_move(search, side, cell, depth, range)
                   : score_later_move(search, side, cell, depth,
                                      late_move_reduction(search->grid, side, cell, i, depth) /
                                          ROOT_REDUCTION_DIVISOR,
                                      range);
        if (search->stopped) break;
        if (score <= range.alpha) continue;
        range.alpha = score;
        cell_list_promote(moves, i);
    }
    return range.alpha;
}

// Aspiration windows: an iteration is quicker if it expects about the last one's score.
static int score_with_aspiration(AlphaBeta *search, Side side, int depth, int expected,
                                 CellList *moves) {
    enum { EXPECTED_CHANGE = 200, DEEPEST_UNSTEADY = 3 * PLY };
    ScoreRange range = {-WON_SCORE, WON_SCORE};
    if (depth > DEEPEST_UNSTEADY && !is_decided(expected)) {
        const ScoreRange likely = {expected - EXPECTED_CHANGE, expected + EXPECTED_CHANGE};
        const int score = score_root(search, side, depth, likely, moves);
        if (score > likely.alpha && score < likely.beta) return score;
        if (score >= likely.beta) range.alpha = score - 1;
    }
    return score_root(search, side, depth, range, moves);
}

int alpha_beta_rank(Grid *grid, Budget *budget, const Cache *scratch, Side side, CellList *moves) {
    AlphaBeta search = {.grid = grid, .budget = budget, .table = scratch->memory};
    int score = 0;
    const size_t slots = (size_t)1 << (bit_length(scratch->bytes / sizeof(ScoredPosition)) - 1);
    search.last_slot = (uint32_t)slots - 1;
    memset(scratch->memory, 0, slots * sizeof(ScoredPosition));
    if (moves->count == 0) generate_moves(grid, side, MOST_MOVES, moves);
    for (int depth = PLY; depth <= INT8_MAX && score < DECIDED_SCORE && !search.stopped;
         depth += PLY) {
        const int deeper = score_with_aspiration(&search, side, depth, score, moves);
        if (!search.stopped) score = deeper;
        if (budget->now && (moves->count == 1 || score < -DECIDED_SCORE))
            break; // the time can be saved
    }
    return score;
}
