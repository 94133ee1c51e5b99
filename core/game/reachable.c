// Whether some legal game reaches a board, by taking its marks off again.
#include "game/game.h"

// Takes marks away, the sides in turn, to see whether all can go.
typedef struct {
    Board board;
    uint8_t tops[MAX_SIZE]; // the row of each column's highest mark that is left
    KeySet tried;           // of `tops`, or without gravity of boards
    Progress progress;      // without callbacks to search nothing
    Fault *fault;
    bool failed;
} Unstacking;

// False for a stacking that has been tried before, and after a failure.
static bool note_stacking(Unstacking *search, Span key) {
    enum { MOST_STACKINGS = 1000000, WORK_PER_STACKING = 128 };
    const int known = search->tried.count;
    if (search->failed || key_set_add(&search->tried, key) < known) return false;
    search->failed = !progress_add(&search->progress, WORK_PER_STACKING, search->fault);
    if (known == MOST_STACKINGS)
        search->failed = !FAIL(search->fault, FAULT_LIMIT,
                               "gave up after %d positions, without finding whether the marks can "
                               "have been played in turn",
                               known);
    return !search->failed;
}

static bool can_unstack(Unstacking *search, Side last, int marks) {
    const Rules rules = search->board.rules;
    if (marks == 0) return true;
    if (!note_stacking(search, span_of_bytes(search->tops, rules.width))) return false;
    // High marks go first, since one tall column at the end leaves no choice.
    for (int row = 0; row < rules.height; row++)
        for (int column = 0; column < rules.width; column++) {
            if (search->tops[column] != row) continue;
            if (!board_has_mark(&search->board, last, cell_at(row, column))) continue;
            search->tops[column]++;
            const bool found = can_unstack(search, side_other(last), marks - 1);
            search->tops[column]--;
            if (found) return true;
        }
    return false;
}

static bool could_be_played(const Board *before, Side side, Cell cell) {
    return !board_has_line(before, side) && board_is_playable(before, side, cell);
}

// Where overlines count for nothing, no earlier board may have had a line or a foul.
static bool can_take_apart(Unstacking *search, const Board *board, Side last) {
    if (board_count(board, last) == 0) return true;
    const uint64_t key = fnv_add(FNV_START, board->rows, sizeof board->rows);
    if (!note_stacking(search, BYTES_OF(key))) return false;
    for (int number = 1; number <= rules_area(board->rules); number++) {
        const Cell cell = rules_cell(board->rules, number);
        if (!board_has_mark(board, last, cell)) continue;
        Board before = *board;
        board_remove(&before, cell);
        if (!could_be_played(&before, last, cell)) continue;
        if (can_take_apart(search, &before, side_other(last))) return true;
    }
    return false;
}

static bool has_overline_of_x(const Board *board) {
    for (int number = 1; number <= rules_area(board->rules); number++) {
        const Cell cell = rules_cell(board->rules, number);
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            if (board_has_mark(board, SIDE_X, cell) &&
                board_run(board, SIDE_X, cell, direction, 1) >= board->rules.k)
                return true;
    }
    return false;
}

// Whether the marks of a board with no line can have come in turn.
static bool has_order(Unstacking *search, const Board *board, Side last) {
    if (!search->progress.callbacks) return true;
    if (rules_are_renju(board->rules) && has_overline_of_x(board)) return false;
    if (rules_have_overlines(board->rules)) return can_take_apart(search, board, last);
    if (!rules_have_gravity(board->rules)) return true;
    search->board = *board;
    for (int column = 0; column < board->rules.width; column++) {
        const Cell landing = board_landing(board, column);
        search->tops[column] = (uint8_t)(cell_row(landing) + board_is_free(board, landing));
    }
    return can_unstack(search, last, rules_area(board->rules) - board_free_count(board));
}

// One move must have completed every line.
static bool has_last_move(Unstacking *search, const Board *board, Side last) {
    for (int number = 1; number <= rules_area(board->rules); number++) {
        const Cell cell = rules_cell(board->rules, number);
        if (!board_has_mark(board, last, cell) || !board_joins_line(board, last, cell)) continue;
        const bool is_buried = search->progress.callbacks && rules_have_gravity(board->rules) &&
                               cell_row(cell) > 0 && !board_is_free(board, cell - CELL_STRIDE);
        if (is_buried) continue;
        Board before = *board;
        board_remove(&before, cell);
        if (!board_has_line(&before, last) && has_order(search, &before, side_other(last)))
            return true;
    }
    return false;
}

bool board_is_reachable(const Board *board, Side first, const Callbacks *callbacks, bool *reachable,
                        Fault *fault) {
    const int lead = board_count(board, first) - board_count(board, side_other(first));
    const Side last = lead == 1 ? first : side_other(first);
    *reachable = false;
    if (!rules_let_open(board->rules, first)) return true;
    if ((lead != 0 && lead != 1) || board_has_line(board, side_other(last))) return true;
    Arena arena = {.callbacks = callbacks};
    Unstacking search = {.tried = key_set_start(&arena, 0), {callbacks, 0}, .fault = fault};
    *reachable = board_has_line(board, last) ? has_last_move(&search, board, last)
                                             : has_order(&search, board, last);
    const bool succeeded = !search.failed && arena_check(&arena, fault);
    arena_free(&arena);
    return succeeded;
}

bool board_is_plausible(const Board *board, Side first) {
    bool reachable;
    return board_is_reachable(board, first, NULL, &reachable, NULL) && reachable;
}
