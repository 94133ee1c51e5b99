// A board under any rules: its marks, its lines and its legal moves.
#include "game/game.h"

// ---- The moves that renju forbids to X.

enum { FIVE = 5, MARKS_BESIDE_A_FOUL = 4 };

// The cells of a line within five steps of a move, which is the middle one, as a bit each.
typedef struct {
    uint32_t crosses, free_cells;
} LineWindow;

enum { WINDOW_MIDDLE = FIVE + 1 }; // so that bit 0 is spare

static LineWindow line_window(const Board *board, Cell cell, Direction direction) {
    LineWindow window = {.crosses = 1U << WINDOW_MIDDLE};
    for (int steps = -FIVE; steps <= FIVE; steps++) {
        const int row = cell_row(cell) + steps * direction_down(direction);
        const int column = cell_column(cell) + steps * direction_right(direction);
        if (steps == 0 || !rules_contain(board->rules, row, column)) continue;
        const uint32_t bit = 1U << (WINDOW_MIDDLE + steps);
        if (board_has_mark(board, SIDE_X, cell_at(row, column))) window.crosses |= bit;
        if (board_is_free(board, cell_at(row, column))) window.free_cells |= bit;
    }
    return window;
}

static int run_through_middle(uint32_t crosses) {
    const int forwards = __builtin_ctz(~crosses >> WINDOW_MIDDLE);
    const int backwards = __builtin_clz(~crosses << (32 - WINDOW_MIDDLE));
    return forwards + backwards;
}

// The free cells that would make exactly five through the middle.
static uint32_t completions(LineWindow window) {
    uint32_t cells = 0;
    for (uint32_t left = window.free_cells; left; left &= left - 1)
        if (run_through_middle(window.crosses | (left & -left)) == FIVE) cells |= left & -left;
    return cells;
}

// Its two ends are five cells apart.
static bool is_straight_four(uint32_t completing) { return completing & completing >> FIVE; }

static bool is_three(const Board *board, Cell cell, Direction direction, LineWindow window) {
    if (__builtin_popcount(window.crosses) < FIVE - 2) return false;
    for (uint32_t left = window.free_cells; left; left &= left - 1) {
        const uint32_t bit = left & -left;
        if (run_through_middle(window.crosses | bit) != FIVE - 1) continue;
        if (!is_straight_four(
                completions((LineWindow){window.crosses | bit, window.free_cells ^ bit})))
            continue;
        const Board after = board_after(board, SIDE_X, cell);
        const Cell next =
            (Cell)(cell + (__builtin_ctz(bit) - WINDOW_MIDDLE) * direction_step(direction));
        if (!board_joins_line(&after, SIDE_X, next) && foul_at(&after, next) == FOUL_NONE)
            return true;
    }
    return false;
}

// Also counts the other marks of X in those windows.
static int look_around(const Board *board, Cell cell, LineWindow windows[DIRECTIONS]) {
    int marks = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        windows[direction] = line_window(board, cell, direction);
        marks += __builtin_popcount(windows[direction].crosses) - 1;
    }
    return marks;
}

Foul foul_at(const Board *board, Cell cell) {
    LineWindow windows[DIRECTIONS];
    if (look_around(board, cell, windows) < MARKS_BESIDE_A_FOUL) return FOUL_NONE;
    int longest = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const int run = run_through_middle(windows[direction].crosses);
        if (run == FIVE) return FOUL_NONE;
        if (run > longest) longest = run;
    }
    if (longest > FIVE) return FOUL_OVERLINE;

    int fours = 0, threes = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const uint32_t completing = completions(windows[direction]);
        fours += is_straight_four(completing) ? 1 : __builtin_popcount(completing);
        threes += !completing && is_three(board, cell, direction, windows[direction]);
    }
    if (fours > 1) return FOUL_DOUBLE_FOUR;
    return threes > 1 ? FOUL_DOUBLE_THREE : FOUL_NONE;
}

bool is_far_from_foul(const Board *board, Cell cell) {
    LineWindow windows[DIRECTIONS];
    return look_around(board, cell, windows) + 1 < MARKS_BESIDE_A_FOUL;
}

const char *foul_name(Foul foul) {
    static const char *const names[] = {NULL, "an overline", "a double four", "a double three"};
    return names[foul];
}

// The cells, free or not, that are all that some line of these marks lacks.
static inline uint32_t line_gaps_3x3(uint32_t marks) {
    static const uint16_t lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    uint32_t gaps = 0;
    for (int i = 0; i < 8; i++) {
        const uint32_t lacking = lines[i] & ~marks;
        gaps |= (lacking & (lacking - 1)) == 0 ? lacking : 0;
    }
    return gaps;
}

static uint32_t marks_3x3(const Board *board, Side side) {
    const uint32_t *rows = board->rows[side];
    return rows[0] | rows[1] << 3 | rows[2] << 6;
}

Board3x3 board_to_3x3(const Board *board) {
    assert(rules_are_3x3(board->rules));
    return (Board3x3){{marks_3x3(board, SIDE_X), marks_3x3(board, SIDE_O)}};
}

void board_from_3x3(Board *board, Board3x3 small) {
    static const uint8_t marks_in_row[8] = {0, 1, 1, 2, 1, 2, 2, 3};
    board_start(board, RULES_3X3);
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const uint32_t marks = small.marks[side];
        const uint32_t top = marks & 07, middle = marks >> 3 & 07, bottom = marks >> 6;
        board->rows[side][0] = top;
        board->rows[side][1] = middle;
        board->rows[side][2] = bottom;
        board->counts[side] =
            (uint16_t)(marks_in_row[top] + marks_in_row[middle] + marks_in_row[bottom]);
        board->has_line[side] = has_line_3x3(marks);
    }
}

int board_run(const Board *board, Side side, Cell cell, Direction direction, int sense) {
    int row = cell_row(cell), column = cell_column(cell);
    for (int length = 0;; length++) {
        row += sense * direction_down(direction);
        column += sense * direction_right(direction);
        if (!rules_contain(board->rules, row, column)) return length;
        if (!board_has_mark(board, side, cell_at(row, column))) return length;
    }
}

bool board_joins_line_along(const Board *board, Side side, Cell cell, Direction direction) {
    const int before = board_run(board, side, cell, direction, -1);
    const int after = board_run(board, side, cell, direction, 1);
    const int length = before + 1 + after;
    return length == board->rules.k ||
           (length > board->rules.k && !rules_need_exactly_k(board->rules, side));
}

OUT_OF_LINE bool board_joins_line(const Board *board, Side side, Cell cell) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        if (board_joins_line_along(board, side, cell, direction)) return true;
    return false;
}

bool board_is_on_line(const Board *board, Cell cell) {
    return !board_is_free(board, cell) && board_joins_line(board, board_owner(board, cell), cell);
}

OUT_OF_LINE static bool has_line_anywhere(const Board *board, Side side) {
    for (int row = 0; row < board->rules.height; row++)
        for (uint32_t left = board->rows[side][row]; left; left &= left - 1)
            if (board_joins_line(board, side, cell_at(row, __builtin_ctz(left)))) return true;
    return false;
}

void board_put(Board *board, Side side, Cell cell) {
    assert(rules_contain(board->rules, cell_row(cell), cell_column(cell)));
    assert(board_is_free(board, cell));
    board->rows[side][cell_row(cell)] |= UINT32_C(1) << cell_column(cell);
    board->counts[side]++;
    if (rules_are_3x3(board->rules))
        board->has_line[side] = has_line_3x3(marks_3x3(board, side));
    else if (!board->has_line[side])
        board->has_line[side] = board_joins_line(board, side, cell);
    else if (rules_need_exactly_k(board->rules, side)) // the line may have become too long
        board->has_line[side] = has_line_anywhere(board, side);
}

Board board_after(const Board *board, Side side, Cell cell) {
    Board after = *board;
    board_put(&after, side, cell);
    return after;
}

void board_take_back(Board *board, Side side, Cell cell) {
    assert(board_has_mark(board, side, cell));
    board->rows[side][cell_row(cell)] &= ~(UINT32_C(1) << cell_column(cell));
    board->counts[side]--;
    board->has_line[side] = false;
}

void board_remove(Board *board, Cell cell) {
    const Side side = board_owner(board, cell);
    board_take_back(board, side, cell);
    board->has_line[side] = has_line_anywhere(board, side);
}

static uint32_t taken_in_row(const Board *board, int row) {
    return board->rows[SIDE_X][row] | board->rows[SIDE_O][row];
}

static uint32_t playable_in_row(const Board *board, int row) {
    const uint32_t free_cells = ~taken_in_row(board, row) & ((1U << board->rules.width) - 1);
    const bool needs_support = rules_have_gravity(board->rules) && row + 1 < board->rules.height;
    return needs_support ? free_cells & taken_in_row(board, row + 1) : free_cells;
}

static bool is_forbidden(const Board *board, Side side, Cell cell) {
    return rules_are_renju(board->rules) && side == SIDE_X && foul_at(board, cell) != FOUL_NONE;
}

bool board_is_playable(const Board *board, Side side, Cell cell) {
    const bool has_room = playable_in_row(board, cell_row(cell)) >> cell_column(cell) & 1;
    return has_room && !is_forbidden(board, side, cell);
}

OUT_OF_LINE bool board_has_allowed_cell(const Board *board, Side side) {
    for (int row = 0; row < board->rules.height; row++)
        for (uint32_t left = playable_in_row(board, row); left; left &= left - 1)
            if (!is_forbidden(board, side, cell_at(row, __builtin_ctz(left)))) return true;
    return false;
}

static void drop_forbidden_moves(const Board *board, Side side, CellList *moves) {
    if (!rules_are_renju(board->rules)) return;
    int count = 0;
    for (int i = 0; i < moves->count; i++)
        if (!is_forbidden(board, side, moves->cells[i])) moves->cells[count++] = moves->cells[i];
    moves->count = count;
}

Cell board_landing(const Board *board, int column) {
    int row = board->rules.height - 1;
    while (row > 0 && !board_is_free(board, cell_at(row, column))) row--;
    return cell_at(row, column);
}

Side board_turn(const Board *board, Side first) {
    return board_count(board, first) > board_count(board, side_other(first)) ? side_other(first)
                                                                             : first;
}

void board_legal_moves(const Board *board, Side side, CellList *moves) {
    const int rows = board_is_over(board) ? 0 : board->rules.height;
    int count = 0;
    for (int row = 0; row < rows; row++)
        for (uint32_t left = playable_in_row(board, row); left; left &= left - 1)
            moves->cells[count++] = cell_at(row, __builtin_ctz(left));
    moves->count = count;
    drop_forbidden_moves(board, side, moves);
}

void board_safe_moves(const Board *board, Side side, CellList *moves) {
    int count = 0;
    board_legal_moves(board, side, moves);
    for (int i = 0; i < moves->count && rules_are_misere(board->rules); i++)
        if (!board_joins_line(board, side, moves->cells[i]))
            moves->cells[count++] = moves->cells[i];
    if (count > 0) moves->count = count;
}

// The cells of a row that touch a mark of the side.
static uint32_t touching_in_row(const Board *board, Side side, int row) {
    uint32_t marks = board->rows[side][row];
    if (row > 0) marks |= board->rows[side][row - 1];
    if (row + 1 < board->rules.height) marks |= board->rows[side][row + 1];
    return marks | marks << 1 | marks >> 1;
}

void board_winning_moves(const Board *board, Side side, CellList *moves) {
    int count = 0;
    if (rules_are_3x3(board->rules)) {
        uint32_t gaps = line_gaps_3x3(marks_3x3(board, side)) & ~marks_3x3(board, side_other(side));
        for (; gaps; gaps &= gaps - 1) moves->cells[count++] = cell_from_3x3(__builtin_ctz(gaps));
    } else if (!rules_are_misere(board->rules)) {
        for (int row = 0; row < board->rules.height; row++) {
            uint32_t left = playable_in_row(board, row) & touching_in_row(board, side, row);
            for (; left; left &= left - 1) {
                const Cell cell = cell_at(row, __builtin_ctz(left));
                if (board_joins_line(board, side, cell)) moves->cells[count++] = cell;
            }
        }
    }
    moves->count = count;
}

void board_urgent_moves(const Board *board, Side side, CellList *moves) {
    board_winning_moves(board, side, moves);
    if (moves->count > 0) return;
    board_winning_moves(board, side_other(side), moves);
    drop_forbidden_moves(board, side, moves);
}
