#include "solver/gomoku/judge.h"

#include "solver/gomoku/weights.h"
#include "solver/table_memory.h"

// A win scores less for each mark on the board, so that a quick one is preferred.
enum { WON_SCORE = 30000, DECIDED_SCORE = 29000, HIGHEST_GUESS = 20000 };

// Depth is counted in quarters of a ply. The margins and reductions here were tuned by self-play.
enum { PLY = 4, MOST_PLIES = 60 };

enum { AT_LEAST = 1, AT_MOST = 2 };

typedef struct {
    Grid *grid;
    Budget *budget;
    Judgement *table;
    CellList scratch;
    int ply;
    bool stopped;
} Judge;

// A search only has to be exact about scores between these.
typedef struct {
    int alpha, beta;
} ScoreRange;

static int win_in(const Grid *grid, int plies) {
    return WON_SCORE - MAX_CELLS + grid->free_count - plies;
}

static bool is_decided(int score) { return score > DECIDED_SCORE || score < -DECIDED_SCORE; }

// Whether the other side has an open three.
static bool is_threatened(const Grid *grid, Side side) {
    return grid->counts[side_other(side)][THREAT_OPEN_FOUR] > 0;
}

static int guess_score(const Grid *grid, Side side) {
    const Side other = side_other(side);
    int score = WEIGHT_OF_MOVING + grid->totals.moving[side] - grid->totals.waiting[other];
    for (Threat threat = THREAT_TWO_TWOS; threat <= THREAT_FOUR_THREE; threat++) {
        score += grid->counts[side][threat] ? FIRST_THREAT_WEIGHTS[threat].moving : 0;
        score -= grid->counts[other][threat] ? FIRST_THREAT_WEIGHTS[threat].waiting : 0;
    }
    if (score > HIGHEST_GUESS) return HIGHEST_GUESS;
    return score < -HIGHEST_GUESS ? -HIGHEST_GUESS : score;
}

// The plies in which the side to move is as good as sure to win, or 0. The other has no four.
static int plies_to_plain_win(const Grid *grid, Side side) {
    const int *own = grid->counts[side];
    if (own[THREAT_OPEN_FOUR] > 0) return 3;
    if (own[THREAT_FOUR_THREE] + own[THREAT_TWO_THREES] == 0) return 0;
    return grid_count_fours(grid, side_other(side)) == 0 ? 5 : 0;
}

// The cells that may spoil one of the side's open fours.
static void collect_blocks(const Grid *grid, Side side, CellSet *cells) {
    const Cell four = grid_first(grid, side, THREAT_OPEN_FOUR);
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

OUT_OF_LINE static void list_judged_moves(const Grid *grid, Side side, int most, CellList *moves) {
    enum { FEW_MOVES = 4 };
    CellSet cells = {0};
    if (is_threatened(grid, side)) {
        collect_blocks(grid, side_other(side), &cells);
        grid_collect(grid, side, THREAT_FOUR, THREAT_OPEN_FOUR, &cells);
        most = JUDGED_MOVES;
    } else {
        grid_collect(grid, side, THREAT_OPEN_TWO, THREAT_FIVE, &cells);
        grid_collect(grid, side_other(side), THREAT_OPEN_TWO, THREAT_FIVE, &cells);
    }
    cell_set_list(&cells, moves);
    if (moves->count < FEW_MOVES && !is_threatened(grid, side)) {
        grid_collect(grid, side, THREAT_DEAD, THREAT_NONE, &cells);
        cell_set_list(&cells, moves);
    }
    grid_order(grid, side, most < JUDGED_MOVES ? most : JUDGED_MOVES, moves);
}

static int judge_position(Judge *judge, Side side, int depth, ScoreRange range);

static int judge_move(Judge *judge, Side side, Cell cell, int depth, ScoreRange range) {
    grid_put(judge->grid, side, cell);
    judge->ply++;
    const int reply =
        judge_position(judge, side_other(side), depth, (ScoreRange){-range.beta, -range.alpha});
    judge->ply--;
    grid_take_back(judge->grid, side, cell);
    return -reply;
}

// All moves but the first are expected to be worse. So they get a search that only checks that, and
// with less depth, and a full one only if it fails.
static int judge_later_move(Judge *judge, Side side, Cell cell, int depth, int reduction,
                            ScoreRange range) {
    const ScoreRange narrow = {range.alpha, range.alpha + 1};
    int score = judge_move(judge, side, cell, depth - reduction, narrow);
    if (score > range.alpha && reduction > 0) score = judge_move(judge, side, cell, depth, narrow);
    if (score > range.alpha && score < range.beta)
        score = judge_move(judge, side, cell, depth, range);
    return score;
}

static int reduction_for(const Grid *grid, Side side, Cell cell, int rank, int depth) {
    if (depth < 2 * PLY) return 0;
    const int reduction = bit_length((uint64_t)rank) * bit_length((uint64_t)depth / PLY);
    return grid_threat(grid, side, cell) >= THREAT_OPEN_THREE ? reduction * 5 / 8 : reduction;
}

// Near the end of a search, such a four would only push the threat out of sight.
static bool only_puts_off_threat(const Grid *grid, Side side, Cell cell, int depth) {
    return depth <= 10 && is_threatened(grid, side) &&
           grid_threat(grid, side_other(side), cell) < THREAT_FOUR;
}

// `*best_cell` is tried first, if it is a move, and becomes the best.
static int judge_all_moves(Judge *judge, Side side, int depth, ScoreRange range, Cell *best_cell) {
    const Grid *grid = judge->grid;
    const int next_depth = depth - (is_threatened(grid, side) ? PLY / 2 : PLY);
    const Cell known =
        *best_cell != NO_CELL && grid_is_free(grid, *best_cell) ? *best_cell : NO_CELL;
    int best = known == NO_CELL ? -WON_SCORE : judge_move(judge, side, known, next_depth, range);
    if (best >= range.beta) return best;

    Cell moves[JUDGED_MOVES];
    list_judged_moves(grid, side, 4 + (depth > 0 ? depth * 7 / 8 : 0), &judge->scratch);
    const int count = judge->scratch.count;
    memcpy(moves, judge->scratch.cells, (size_t)count * sizeof *moves);
    for (int i = 0, rank = known != NO_CELL; i < count && best < range.beta; i++) {
        const Cell cell = moves[i];
        if (cell == known) continue;
        if (best > -DECIDED_SCORE && only_puts_off_threat(grid, side, cell, depth)) continue;
        if (best > range.alpha) range.alpha = best;
        const int score =
            rank == 0 ? judge_move(judge, side, cell, next_depth, range)
                      : judge_later_move(judge, side, cell, next_depth,
                                         reduction_for(grid, side, cell, rank, depth), range);
        rank++;
        if (score <= best) continue;
        best = score;
        *best_cell = cell;
    }
    return best;
}

static bool judgement_settles(const Judgement *entry, int depth, ScoreRange range) {
    const bool is_at_least = entry->bound & AT_LEAST, is_at_most = entry->bound & AT_MOST;
    if (is_at_least && entry->score > DECIDED_SCORE) return true;
    if (entry->depth < depth) return false;
    return (is_at_least && entry->score >= range.beta) ||
           (is_at_most && entry->score <= range.alpha);
}

// Whether a guess is so far outside a narrow range that a search would hardly bring it in.
static bool guess_settles(int guess, int depth, ScoreRange range) {
    enum { MARGIN_ABOVE = 20, MARGIN_BELOW = 240 };
    if (range.beta > range.alpha + 1 || is_decided(range.beta)) return false;
    return guess - MARGIN_ABOVE * depth >= range.beta ||
           guess + MARGIN_BELOW * depth <= range.alpha;
}

enum { PLIES_OF_FOURS = 15 }; // a guess at the length of a win by fours

static int judge_by_table(Judge *judge, Side side, int depth, ScoreRange range) {
    Grid *grid = judge->grid;
    const Hash hash = hash_with_roles(grid->totals.hash, side, side);
    Judgement *entry = &judge->table[hash.place % JUDGED_POSITIONS];
    const bool is_known = entry->bound && entry->check == (uint16_t)hash.check;
    if (is_known && judgement_settles(entry, depth, range)) return entry->score;
    if (!is_known && win_by_fours(grid, judge->budget, side, NULL))
        return win_in(grid, PLIES_OF_FOURS);
    if (!is_threatened(grid, side)) {
        const int guess = guess_score(grid, side);
        if (guess_settles(guess, depth, range)) return guess;
        if (!is_known && depth >= 3 * PLY) depth -= PLY - 1; // no earlier search cared about it
    }
    Cell cell = is_known ? entry->cell : NO_CELL;
    const int score = judge_all_moves(judge, side, depth, range, &cell);
    const int bound = (score > range.alpha ? AT_LEAST : 0) | (score < range.beta ? AT_MOST : 0);
    *entry = (Judgement){(uint16_t)hash.check, (int16_t)score, cell, (int8_t)depth, (uint8_t)bound};
    return score;
}

static int judge_position(Judge *judge, Side side, int depth, ScoreRange range) {
    Grid *grid = judge->grid;
    const Side other = side_other(side);
    judge->stopped |= !budget_spend(judge->budget);
    if (judge->stopped || grid->free_count == 0) return 0;
    if (grid->counts[side][THREAT_FIVE] > 0) return win_in(grid, 1);
    if (grid->counts[other][THREAT_FIVE] > 1) return -win_in(grid, 2);
    if (judge->ply >= MOST_PLIES) return guess_score(grid, side);
    if (grid->counts[other][THREAT_FIVE] == 1)
        return judge_move(judge, side, grid_first(grid, other, THREAT_FIVE), depth, range);
    const int plies = plies_to_plain_win(grid, side);
    if (plies > 0) return win_in(grid, plies);
    if (depth > (is_threatened(grid, side) ? -3 * PLY : 0))
        return judge_by_table(judge, side, depth, range);

    const int guess = guess_score(grid, side);
    if (guess >= range.beta || !win_by_fours(grid, judge->budget, side, NULL)) return guess;
    return win_in(grid, PLIES_OF_FOURS);
}

// Brings each move that is the best so far to the front, and returns the best score.
static int judge_root(Judge *judge, Side side, int depth, ScoreRange range, CellList *moves) {
    for (int i = 0; i < moves->count && range.alpha < range.beta; i++) {
        const Cell cell = moves->cells[i];
        const int score =
            i == 0 ? judge_move(judge, side, cell, depth, range)
                   : judge_later_move(judge, side, cell, depth,
                                      reduction_for(judge->grid, side, cell, i, depth) / 4, range);
        if (judge->stopped) break;
        if (score <= range.alpha) continue;
        range.alpha = score;
        cell_list_promote(moves, i);
    }
    return range.alpha;
}

// A search is quicker if it starts by expecting about the last one's score.
static int judge_deeper(Judge *judge, Side side, int depth, int expected, CellList *moves) {
    enum { EXPECTED_CHANGE = 200 };
    ScoreRange range = {-WON_SCORE, WON_SCORE};
    if (depth > 3 * PLY && !is_decided(expected)) {
        const ScoreRange likely = {expected - EXPECTED_CHANGE, expected + EXPECTED_CHANGE};
        const int score = judge_root(judge, side, depth, likely, moves);
        if (score > likely.alpha && score < likely.beta) return score;
        if (score >= likely.beta) range.alpha = score - 1;
    }
    return judge_root(judge, side, depth, range, moves);
}

void judge_grid(Grid *grid, Budget *budget, JudgeMemory *memory, Side side, CellList *moves) {
    Judge judge = {.grid = grid, .budget = budget, .table = memory->table};
    int score = 0;
    memset(memory, 0, sizeof *memory);
    list_judged_moves(grid, side, JUDGED_MOVES, moves);
    if (moves->count == 1) return;
    for (int depth = PLY; depth <= INT8_MAX && score < DECIDED_SCORE && !judge.stopped;
         depth += PLY)
        score = judge_deeper(&judge, side, depth, score, moves);
}
