// Counts the marks in each window of k cells, and guesses at moves from those counts.
#include "solver/general/general.h"

#include <stdlib.h>

// ---- A board together with what its windows hold.

// The worth of a window that lacks one mark. No sum of other windows reaches it.
enum { COMPLETING_WORTH = 1 << 20 };

static inline bool windows_complete(const Windows *windows, Side side, Cell cell) {
    if (windows->worth[side][cell] < COMPLETING_WORTH) return false;
    return !rules_have_overlines(windows->board.rules) ||
           board_joins_line(&windows->board, side, cell);
}

static int32_t window_worth(int k, int marks) {
    const int lacking = k - marks;
    if (lacking == 1) return COMPLETING_WORTH;
    return 1 + marks + (lacking < 7 ? 4096 >> 2 * lacking : 0);
}

typedef struct {
    int first, step;
} Window;

static void add_worth(Windows *windows, Side side, Window window, int32_t worth) {
    for (int i = 0; i < windows->board.rules.k; i++)
        windows->worth[side][window.first + i * window.step] += worth;
}

// `sign` is 1 when a mark comes into a window that has `own` and `others` without it, and -1 when
// the mark goes.
static void count_mark(Windows *windows, Side side, Window window, int own, int others, int sign) {
    const int k = windows->board.rules.k;
    if (others == 0) {
        add_worth(windows, side, window, sign * (window_worth(k, own + 1) - window_worth(k, own)));
        windows->live[side][k - own] -= sign;
        windows->live[side][k - own - 1] += sign;
    }
    if (own == 0) {
        add_worth(windows, side_other(side), window, -sign * window_worth(k, others));
        windows->live[side_other(side)][k - others] -= sign;
    }
}

static bool window_fits(Rules rules, int row, int column, Direction direction) {
    const int last_row = row + (rules.k - 1) * direction_down(direction);
    const int last_column = column + (rules.k - 1) * direction_right(direction);
    return rules_contain(rules, row, column) && rules_contain(rules, last_row, last_column);
}

static void change_windows(Windows *windows, Side side, Cell cell, int sign) {
    const Rules rules = windows->board.rules;
    windows->hash = hash_with_mark(windows->hash, side, cell);
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        for (int back = 0; back < rules.k; back++) {
            const int row = cell_row(cell) - back * direction_down(direction);
            const int column = cell_column(cell) - back * direction_right(direction);
            if (!window_fits(rules, row, column, direction)) continue;
            const Window window = {cell_at(row, column), direction_step(direction)};
            uint8_t *marks = windows->marks_in[direction][window.first];
            if (sign < 0) marks[side]--;
            count_mark(windows, side, window, marks[side], marks[side_other(side)], sign);
            if (sign > 0) marks[side]++;
        }
}

void windows_put(Windows *windows, Side side, Cell cell) {
    board_put(&windows->board, side, cell);
    change_windows(windows, side, cell, 1);
}

void windows_take_back(Windows *windows, Side side, Cell cell) {
    board_take_back(&windows->board, side, cell);
    change_windows(windows, side, cell, -1);
}

void windows_start(Windows *windows, const Board *board) {
    const Rules rules = board->rules;
    memset(windows, 0, sizeof *windows);
    board_start(&windows->board, rules);
    windows->hash = hash_of_rules(rules);
    for (int number = 1; number <= rules_area(rules); number++) {
        const Cell cell = rules_cell(rules, number);
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            if (!window_fits(rules, cell_row(cell), cell_column(cell), direction)) continue;
            for (Side side = SIDE_X; side <= SIDE_O; side++) {
                add_worth(windows, side, (Window){cell, direction_step(direction)},
                          window_worth(rules.k, 0));
                windows->live[side][rules.k]++;
            }
        }
    }
    for (int number = 1; number <= rules_area(rules); number++) {
        const Cell cell = rules_cell(rules, number);
        if (!board_is_free(board, cell)) windows_put(windows, board_owner(board, cell), cell);
    }
}

int windows_least_lacking(const Windows *windows, Side side) {
    for (int lacking = 1; lacking <= windows->board.rules.k; lacking++)
        if (windows->live[side][lacking] > 0) return lacking;
    return MAX_CELLS;
}

// Leaves just the first move that completes a line for the side, if there is one.
static bool keep_completing_move(const Windows *windows, Side side, CellList *moves) {
    for (int i = 0; windows->live[side][1] > 0 && i < moves->count; i++) {
        if (!windows_complete(windows, side, moves->cells[i])) continue;
        moves->cells[0] = moves->cells[i];
        moves->count = 1;
        return true;
    }
    return false;
}

Outlook windows_list_moves(const Windows *windows, Side side, CellList *moves) {
    const Rules rules = windows->board.rules;
    board_legal_moves(&windows->board, side, moves);
    if (!rules_are_misere(rules)) {
        if (keep_completing_move(windows, side, moves)) return OUTLOOK_WINS;
        if (keep_completing_move(windows, side_other(side), moves)) return OUTLOOK_OPEN;
        // Here a mark outside all live windows still changes something.
        if (rules_have_gravity(rules) || rules_have_overlines(rules)) return OUTLOOK_OPEN;
    }
    int kept = 0;
    bool has_idle_move = false;
    for (int i = 0; i < moves->count; i++) {
        const Cell cell = moves->cells[i];
        const bool is_idle = windows->worth[SIDE_X][cell] == 0 && windows->worth[SIDE_O][cell] == 0;
        if (windows_complete(windows, side, cell) || (is_idle && has_idle_move)) continue;
        has_idle_move |= is_idle;
        moves->cells[kept++] = cell;
    }
    if (kept == 0) return OUTLOOK_LOSES;
    moves->count = kept;
    return OUTLOOK_OPEN;
}

static int32_t promise_of(const Windows *windows, Side side, Cell cell) {
    const int32_t own = windows->worth[side][cell], others = windows->worth[side_other(side)][cell];
    // Under misere, a cell that the opponent cannot take will keep for later.
    if (rules_are_misere(windows->board.rules)) return -own - others;
    const bool lifts_opponent = rules_have_gravity(windows->board.rules) && cell_row(cell) > 0 &&
                                windows_complete(windows, side_other(side), cell - CELL_STRIDE);
    return lifts_opponent ? 0 : 3 * own + 2 * others;
}

static int steps_from_middle(Rules rules, Cell cell) {
    return abs(2 * cell_row(cell) + 1 - rules.height) +
           abs(2 * cell_column(cell) + 1 - rules.width);
}

void windows_pick_move(const Windows *windows, Side side, Cell *moves, int count) {
    int best = 0;
    int64_t best_promise = INT64_MIN;
    for (int i = 0; i < count; i++) {
        const int64_t promise = (int64_t)promise_of(windows, side, moves[i]) * 2 * MAX_SIZE -
                                steps_from_middle(windows->board.rules, moves[i]);
        if (promise <= best_promise) continue;
        best = i;
        best_promise = promise;
    }
    const Cell picked = moves[best];
    moves[best] = moves[0];
    moves[0] = picked;
}

void windows_order(const Windows *windows, Side side, int most, CellList *moves) {
    const int kept = moves->count < most ? moves->count : most;
    for (int i = 0; i < kept; i++)
        windows_pick_move(windows, side, moves->cells + i, moves->count - i);
    moves->count = kept;
}

// ---- A guess at the best moves, for `strong`.

enum { ESTIMATED_MOVES = 12 }; // the most that are tried in one position

enum { DEEPEST_ESTIMATE = 24, SURE_SCORE = 1 << 28 };

typedef struct {
    Windows *windows;
    Budget *budget;
    CellList scratch;
    bool stopped;
} Estimate;

// Under gravity, a cell that would complete a line counts most on a row that falls to its side
// when the board fills up with each side answering in the other's column.
static int32_t score_hanging_threats(const Windows *windows, Side side, bool moves_next) {
    const Board *board = &windows->board;
    const bool takes_last_cell = board_free_count(board) % 2 == moves_next;
    int32_t score = 0;
    for (int column = 0; windows->live[side][1] > 0 && column < board->rules.width; column++)
        for (int row = cell_row(board_landing(board, column)) - 1; row >= 0; row--) {
            if (!windows_complete(windows, side, cell_at(row, column))) continue;
            if ((row % 2 == 0) == takes_last_cell) score += 300 + 40 * row;
        }
    return score;
}

static int32_t score_side(const Windows *windows, Side side, bool moves_next) {
    const Rules rules = windows->board.rules;
    int32_t score = 0;
    for (int lacking = 1; lacking < rules.k; lacking++) {
        const int32_t nearness = lacking < 5 ? 512 >> 2 * lacking : 0;
        score += windows->live[side][lacking] * (rules.k - lacking + nearness);
    }
    if (rules_have_gravity(rules)) return score + score_hanging_threats(windows, side, moves_next);
    return rules_are_misere(rules) ? -score : score;
}

static int32_t estimate_score(Estimate *estimate, Side side, int depth, int32_t alpha,
                              int32_t beta);

static int32_t estimate_move(Estimate *estimate, Side side, Cell cell, int depth, int32_t alpha,
                             int32_t beta) {
    windows_put(estimate->windows, side, cell);
    const int32_t score = -estimate_score(estimate, side_other(side), depth, -beta, -alpha);
    windows_take_back(estimate->windows, side, cell);
    return score;
}

static int32_t estimate_score(Estimate *estimate, Side side, int depth, int32_t alpha,
                              int32_t beta) {
    Windows *windows = estimate->windows;
    const int free_count = board_free_count(&windows->board);
    estimate->stopped |= !budget_spend_many(estimate->budget, 1 + (uint64_t)free_count / 128);
    if (estimate->stopped || free_count == 0) return 0;
    const Outlook outlook = windows_list_moves(windows, side, &estimate->scratch);
    if (outlook != OUTLOOK_OPEN) // sooner is surer
        return outlook == OUTLOOK_WINS ? SURE_SCORE + free_count : -SURE_SCORE - free_count;
    // A forced move costs no depth, up to a point.
    if (depth <= (estimate->scratch.count == 1 ? -2 : 0))
        return score_side(windows, side, true) - score_side(windows, side_other(side), false);

    Cell moves[ESTIMATED_MOVES];
    windows_order(windows, side, ESTIMATED_MOVES, &estimate->scratch);
    const int count = estimate->scratch.count;
    memcpy(moves, estimate->scratch.cells, (size_t)count * sizeof *moves);
    for (int i = 0; i < count && alpha < beta; i++) {
        const int32_t score = estimate_move(estimate, side, moves[i], depth - 1, alpha, beta);
        if (score > alpha) alpha = score;
    }
    return alpha;
}

void estimate_moves(Windows *windows, Budget *budget, Question question, CellList *moves) {
    const Side side = question.side;
    Estimate estimate = {.windows = windows, .budget = budget};
    windows_start(windows, question.board);
    if (windows_list_moves(windows, side, moves) != OUTLOOK_OPEN) moves->count = 1;
    windows_order(windows, side, ESTIMATED_MOVES, moves);
    for (int depth = 1; moves->count > 1 && depth <= DEEPEST_ESTIMATE; depth++) {
        int32_t alpha = -2 * SURE_SCORE;
        for (int i = 0; i < moves->count; i++) {
            const Cell cell = moves->cells[i];
            const int32_t score =
                estimate_move(&estimate, side, cell, depth, alpha, 2 * SURE_SCORE);
            if (estimate.stopped) return;
            if (score <= alpha) continue;
            alpha = score;
            cell_list_promote(moves, i);
        }
        if (alpha >= SURE_SCORE || alpha <= -SURE_SCORE) break;
    }
}
