#include "solver/general/windows.h"

#include <stdlib.h>
#include <string.h>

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
