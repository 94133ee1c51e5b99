// The search behind gomoku's estimates and the moves of `strong`. It goes by the network's values.
#include "solver/gomoku/gomoku.h"

static inline int grid_count_fours(const Grid *grid, Side side) {
    const int *counts = grid->counts[side];
    return counts[THREAT_FOUR] + counts[THREAT_FOUR_PLUS] + counts[THREAT_FOUR_THREE] +
           counts[THREAT_OPEN_FOUR];
}

enum { LIKELY_WIN = 5000, HIGHEST_EVALUATION = 20000 };

// Depth is counted in quarters of a ply. The margins and reductions here were tuned by self-play.
enum { PLY = 4 };

enum { MOST_MOVES = 40 }; // that are tried in one position

// The transposition table.
enum { AT_LEAST = 1, AT_MOST = 2 };
typedef struct ScoredPosition {
    uint16_t check;
    int16_t score;
    uint16_t cell;
    int8_t depth;
    uint8_t bound;
} ScoredPosition;

// The window: a search only has to be exact about scores between these.
typedef struct {
    int alpha, beta;
} ScoreRange;

static int win_in(const Grid *grid, int plies) {
    return WON_SCORE - MAX_CELLS + grid->free_count - plies;
}

static bool is_decided(int score) { return score > DECIDED_SCORE || score < -DECIDED_SCORE; }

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

OUT_OF_LINE static void generate_moves(const AlphaBeta *search, Side side, int most,
                                       CellList *moves, int *policies) {
    enum { FEW_MOVES = 4 };
    const Grid *grid = search->grid;
    const bool is_threatened = grid_is_threatened(grid, side);
    CellSet cells = {0};
    if (is_threatened) {
        collect_blocks(grid, side_other(side), &cells);
        grid_collect(grid, side, THREAT_FOUR, THREAT_OPEN_FOUR, &cells);
    } else {
        grid_collect(grid, side, THREAT_OPEN_TWO, THREAT_FIVE, &cells);
        grid_collect(grid, side_other(side), THREAT_OPEN_TWO, THREAT_FIVE, &cells);
    }
    cell_set_list(&cells, moves);
    if (moves->count < FEW_MOVES && !is_threatened) {
        grid_collect(grid, side, THREAT_DEAD, THREAT_NONE, &cells);
        cell_set_list(&cells, moves);
    }
    if (is_threatened || most > MOST_MOVES) most = MOST_MOVES;
    network_order(grid, &search->accumulators, side, most, moves, policies);
    if (moves->count > 0 || !grid_has_fouls(grid, side)) return;
    board_legal_moves(&grid->board, side, moves);
    network_order(grid, &search->accumulators, side, 1, moves, policies);
}

static bool is_null_window(ScoreRange range) {
    return range.beta == range.alpha + 1 && !is_decided(range.beta);
}

// Reverse futility pruning: the evaluation is so far above a null window that a search would hardly
// bring it in. A leaf needs no margin.
static bool stands_pat(int evaluation, int depth, ScoreRange range) {
    enum { MARGIN = 290, MARGIN_PER_DEPTH = 88 };
    if (depth <= 0) return evaluation >= range.beta;
    return is_null_window(range) && evaluation - MARGIN - MARGIN_PER_DEPTH * depth >= range.beta;
}

// Futility pruning: the same for an evaluation that is far below.
static bool is_futile(int evaluation, int depth, ScoreRange range) {
    enum { MARGIN = 150, MARGIN_PER_DEPTH = 168 };
    return is_null_window(range) && evaluation + MARGIN + MARGIN_PER_DEPTH * depth <= range.alpha;
}

// The score of a position that stands pat. Above the leaves, only half of its lead is trusted.
static int trusted_score(int evaluation, int depth, ScoreRange range) {
    return depth > 0 ? (evaluation + range.beta) / 2 : evaluation;
}

// Whether the side has a move that could start a plain win, or a win by fours.
static bool has_sharp_move(const Grid *grid, Side side) {
    const int *counts = grid->counts[side];
    const int lone_fours = grid_has_fouls(grid, side_other(side)) ? 0 : counts[THREAT_FOUR];
    return counts[THREAT_TWO_THREES] + grid_count_fours(grid, side) > lone_fours;
}

static ScoredPosition *table_entry(const AlphaBeta *search, Hash hash) {
    return &search->table[hash.place & search->last_slot];
}

static int gomoku_negamax(AlphaBeta *search, Side side, int depth, ScoreRange range,
                          int evaluation);

// The network needs no change to the grid, so many moves are refuted without being made.
static int score_move(AlphaBeta *search, Side side, Cell cell, int depth, ScoreRange range) {
    enum { MARGIN_FOR_THREES = 800 };
    Grid *grid = search->grid;
    search->stopped |= !budget_spend(search->budget);
    if (search->stopped || grid->free_count == 1) return 0;
    const Side other = side_other(side);
    if (depth > 0)
        __builtin_prefetch(table_entry(
            search, hash_with_roles(hash_with_mark(grid->totals.hash, side, cell), other, other)));
    NetworkMove *move = &search->path[search->ply + 1];
    move->totals = search->path[search->ply].totals;
    int evaluation = network_try(grid, &search->accumulators, side, cell, move);
    if (evaluation > HIGHEST_EVALUATION) evaluation = HIGHEST_EVALUATION;
    if (evaluation < -HIGHEST_EVALUATION) evaluation = -HIGHEST_EVALUATION;

    const ScoreRange reversed = {-range.beta, -range.alpha};
    const Threat threat = grid_threat(grid, side, cell);
    const bool is_three = threat >= THREAT_OPEN_THREE || grid->counts[side][THREAT_OPEN_FOUR] > 0;
    const int least_reply = evaluation - (is_three ? MARGIN_FOR_THREES : 0);
    if (threat < THREAT_FOUR && stands_pat(least_reply, depth, reversed))
        return -trusted_score(least_reply, depth, reversed);
    const bool is_quiet = !is_three && !has_sharp_move(grid, other);
    if (is_quiet && (depth <= 0 || is_futile(evaluation, depth, reversed))) return -evaluation;

    grid_put(grid, side, cell);
    search->ply++;
    const int reply = gomoku_negamax(search, other, depth, reversed, evaluation);
    search->ply--;
    grid_take_back(grid, side, cell);
    return -reply;
}

// The network follows the latest move only where the search goes on from it. `sign` is 1 before
// that, and -1 after it.
static void follow_latest_move(AlphaBeta *search, int sign) {
    network_apply(search->grid, &search->accumulators, &search->path[search->ply], sign);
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

// Late move reductions: a move is searched less deeply at first, the later it is in the order and
// the further its policy lies behind the first move's.
static int late_move_reduction(const Grid *grid, Side side, int rank, int behind, int depth) {
    enum { SHALLOWEST_REDUCED = 2 * PLY, EIGHTHS_UNDER_THREAT = 5 };
    if (depth < SHALLOWEST_REDUCED || rank == 0) return 0;
    const int lateness = (bit_length((uint64_t)rank) * POLICY_PER_LOGIT + behind) * 9 / 8;
    int reduction = lateness * bit_length((uint64_t)depth / PLY);
    if (grid_is_threatened(grid, side)) reduction = reduction * EIGHTHS_UNDER_THREAT / 8;
    return reduction / POLICY_PER_LOGIT;
}

// Move count pruning: near the leaves, only the first few moves are tried.
static int moves_worth_trying(int depth) {
    enum { MOVES_AT_LEAVES = 4, MOVES_PER_FOUR_PLIES = 7 };
    return MOVES_AT_LEAVES + (depth > 0 ? (depth + 1) * MOVES_PER_FOUR_PLIES / (4 * PLY) : 0);
}

// Policy pruning: nor are those whose policy lies far behind the first move's.
static bool is_unlikely(int behind, int depth) {
    enum { MARGIN = POLICY_PER_LOGIT * 5 / 2, MARGIN_PER_DEPTH = POLICY_PER_LOGIT / 8 };
    return behind > MARGIN + (depth > 0 ? depth * MARGIN_PER_DEPTH : 0);
}

// The history heuristic: a cell that has done well in this search comes earlier elsewhere in it.
static void update_history(int16_t *history, bool did_well, int depth) {
    enum { HIGHEST = 375, LOWEST = -150, DEEPEST = 8 * PLY, WHOLE_STEP = 32 * PLY };
    if (depth <= 0) return;
    const int step = PLY + (depth < DEEPEST ? depth : DEEPEST);
    *history = (int16_t)(*history + ((did_well ? HIGHEST : LOWEST) - *history) * step / WHOLE_STEP);
}

// Near the leaves, such a four would only push the threat over the horizon.
static bool only_puts_off_threat(const Grid *grid, Side side, Cell cell, int depth) {
    enum { NEAR_LEAVES = 2 * PLY + PLY / 2 };
    return depth <= NEAR_LEAVES && grid_is_threatened(grid, side) &&
           grid_threat(grid, side_other(side), cell) < THREAT_FOUR;
}

// `*best_cell` is tried first, if it is a move, and becomes the best.
static int score_all_moves(AlphaBeta *search, Side side, int depth, ScoreRange range,
                           Cell *best_cell) {
    const Grid *grid = search->grid;
    const int next_depth = depth - (grid_is_threatened(grid, side) ? PLY - 1 : PLY);
    Cell known = *best_cell;
    if (known != NO_CELL && (!grid_is_free(grid, known) || grid_forbids(grid, side, known)))
        known = NO_CELL;
    int best = known == NO_CELL ? -WON_SCORE : score_move(search, side, known, next_depth, range);
    if (best >= range.beta) {
        update_history(&search->accumulators.history[side][known], true, depth);
        return best;
    }

    Cell moves[MOST_MOVES];
    int policies[MOST_MOVES];
    generate_moves(search, side, moves_worth_trying(depth), &search->scratch, policies);
    const int count = search->scratch.count;
    memcpy(moves, search->scratch.cells, (size_t)count * sizeof *moves);
    for (int i = 0, rank = known != NO_CELL; i < count && best < range.beta; i++) {
        const Cell cell = moves[i];
        const int behind = policies[0] - policies[i];
        const bool may_prune = best > -DECIDED_SCORE;
        if (cell == known || (may_prune && only_puts_off_threat(grid, side, cell, depth))) continue;
        if (may_prune && is_unlikely(behind, depth)) break;
        if (best > range.alpha) range.alpha = best;
        const int reduction = late_move_reduction(grid, side, rank, behind, depth);
        const int score = rank++ == 0
                              ? score_move(search, side, cell, next_depth, range)
                              : score_later_move(search, side, cell, next_depth, reduction, range);
        update_history(&search->accumulators.history[side][cell], score > range.alpha, depth);
        if (score <= best) continue;
        best = score;
        *best_cell = cell;
    }
    // A move that was left out may save the game, and a deeper search tries more of them.
    const bool tried_all = grid_is_threatened(grid, side) || count < moves_worth_trying(depth);
    return best < -DECIDED_SCORE && !tried_all && count < MOST_MOVES ? -LIKELY_WIN : best;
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

enum { PLIES_OF_FOURS = 15 }; // a guess at the length of a win by fours

// Internal iterative reduction: a position that no earlier iteration reached gets less depth.
enum { SHALLOWEST_UNSEEN = 3 * PLY, UNSEEN_REDUCTION = PLY - 1 };

// Quiescence: past the leaves, the search goes on for this long while an open three must be met.
enum { QUIESCENCE_DEPTH = 2 * PLY + 1 };

static int score_inner_node(AlphaBeta *search, Side side, int depth, ScoreRange range,
                            int evaluation) {
    Grid *grid = search->grid;
    const Hash hash = hash_with_roles(grid->totals.hash, side, side);
    ScoredPosition *entry = table_entry(search, hash);
    const bool is_known = entry->bound && entry->check == (uint16_t)hash.check;
    if (is_known && is_table_cutoff(entry, depth, range)) return entry->score;
    if (!is_known && win_by_fours(grid, search->budget, side, NULL))
        return win_in(grid, PLIES_OF_FOURS);
    if (!grid_is_threatened(grid, side)) {
        if (is_known && corrects_evaluation(entry, evaluation)) evaluation = entry->score;
        if (stands_pat(evaluation, depth, range)) return trusted_score(evaluation, depth, range);
        if (is_futile(evaluation, depth, range)) return evaluation;
        if (!is_known && depth >= SHALLOWEST_UNSEEN) depth -= UNSEEN_REDUCTION;
    }
    Cell cell = is_known ? entry->cell : NO_CELL;
    const bool knows_deeper = is_known && entry->depth > depth + PLY;
    follow_latest_move(search, 1);
    const int score = score_all_moves(search, side, depth, range, &cell);
    follow_latest_move(search, -1);
    if (search->stopped || (knows_deeper && !is_decided(score))) return score;
    const int bound = (score > range.alpha ? AT_LEAST : 0) | (score < range.beta ? AT_MOST : 0);
    *entry =
        (ScoredPosition){(uint16_t)hash.check, (int16_t)score, cell, (int8_t)depth, (uint8_t)bound};
    return score;
}

static int gomoku_negamax(AlphaBeta *search, Side side, int depth, ScoreRange range,
                          int evaluation) {
    Grid *grid = search->grid;
    const Side other = side_other(side);
    if (grid->counts[side][THREAT_FIVE] > 0) return win_in(grid, 1);
    if (grid->counts[other][THREAT_FIVE] > 1) return -win_in(grid, 2);
    if (search->ply == MOST_PLIES) return evaluation;
    if (grid->counts[other][THREAT_FIVE] == 1) {
        const Cell block = grid_first(grid, other, THREAT_FIVE);
        if (grid_forbids(grid, side, block)) return -win_in(grid, 2);
        follow_latest_move(search, 1);
        const int score = score_move(search, side, block, depth, range);
        follow_latest_move(search, -1);
        return score;
    }
    const int plies = plies_to_plain_win(grid, side);
    if (plies > 0) return win_in(grid, plies);
    if (depth > (grid_is_threatened(grid, side) ? -QUIESCENCE_DEPTH : 0))
        return score_inner_node(search, side, depth, range, evaluation);

    if (evaluation >= range.beta || !win_by_fours(grid, search->budget, side, NULL))
        return evaluation;
    return win_in(grid, PLIES_OF_FOURS);
}

// Brings each move that is the best so far to the front, and returns the best score, or alpha.
static int score_root(AlphaBeta *search, Side side, int depth, ScoreRange range, CellList *moves) {
    for (int i = 0; i < moves->count && range.alpha < range.beta; i++) {
        const Cell cell = moves->cells[i];
        const int reduction = late_move_reduction(search->grid, side, i, 0, depth) * 3 / 4;
        const int score = i == 0 ? score_move(search, side, cell, depth, range)
                                 : score_later_move(search, side, cell, depth, reduction, range);
        if (search->stopped) break;
        if (score <= range.alpha) continue;
        range.alpha = score;
        cell_list_promote(moves, i);
    }
    return range.alpha;
}

// Aspiration windows: an iteration is quicker if it expects about the last one's score. Where the
// score lies outside, the window moves that way and doubles its width.
static int score_with_aspiration(AlphaBeta *search, Side side, int depth, int expected,
                                 CellList *moves) {
    enum { EXPECTED_CHANGE = 135, WIDEST = 2500, DEEPEST_UNSTEADY = 3 * PLY };
    ScoreRange range = {expected - EXPECTED_CHANGE, expected + EXPECTED_CHANGE};
    for (int width = 2 * EXPECTED_CHANGE;
         depth > DEEPEST_UNSTEADY && width < WIDEST && !is_decided(expected); width *= 2) {
        expected = score_root(search, side, depth, range, moves);
        if (expected > range.alpha && expected < range.beta) return expected;
        range = expected >= range.beta ? (ScoreRange){expected - 1, expected + width}
                                       : (ScoreRange){expected - width, expected + 1};
    }
    return score_root(search, side, depth, (ScoreRange){-WON_SCORE, WON_SCORE}, moves);
}

int alpha_beta_rank(AlphaBeta *search, const TranspositionTable *scratch, Side side,
                    CellList *moves) {
    const size_t slots = (size_t)1 << (bit_length(scratch->bytes / sizeof(ScoredPosition)) - 1);
    search->table = scratch->memory;
    if (!search->budget->now) memset(search->table, 0, slots * sizeof(ScoredPosition));
    search->last_slot = (uint32_t)slots - 1;
    search->ply = 0;
    search->stopped = false;
    network_start(search->grid, &search->accumulators, &search->path[0].totals);
    if (moves->count == 0) generate_moves(search, side, MOST_MOVES, moves, NULL);
    int score = 0;
    for (int depth = PLY; depth <= INT8_MAX && score < DECIDED_SCORE && !search->stopped;
         depth += PLY) {
        const int deeper = score_with_aspiration(search, side, depth, score, moves);
        if (!search->stopped) score = deeper;
        const bool is_settled = moves->count == 1 || score < -DECIDED_SCORE;
        if (is_settled && search->budget->now) break; // the time can be saved
    }
    return score;
}
