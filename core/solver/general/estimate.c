#include "solver/general/estimate.h"

#include <string.h>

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
