// core/game is the rules: what a position is, which moves are legal, and who has won. It reads no
// text and searches nothing.
//
//     Board board;
//     board_start(&board, rules);
//     if (!referee_move(&board, SIDE_X, cell, &fault)) ...
//
// A Board is a position, and a Game is the moves that led to one. How a Board holds its
// marks is known only here and in board.c.
#ifndef TTT_GAME_H
#define TTT_GAME_H

#include "base/base.h"

// ---- A place on a board.

enum { MIN_SIZE = 3, MAX_SIZE = 20, MAX_CELLS = MAX_SIZE * MAX_SIZE };

// row * CELL_STRIDE + column, both from 0. So a cell needs no rules to be named, and a smaller
// cell comes earlier in reading order.
typedef uint16_t Cell;
enum { CELL_STRIDE = 32 };
_Static_assert((int)MAX_SIZE <= (int)CELL_STRIDE, "a column fits below the stride");

static inline Cell cell_at(int row, int column) { return (Cell)(row * CELL_STRIDE + column); }
static inline int cell_row(Cell cell) { return cell / CELL_STRIDE; }
static inline int cell_column(Cell cell) { return cell % CELL_STRIDE; }

// Cells in reading order, unless a solver has put them in another.
typedef struct {
    int count;
    Cell cells[MAX_CELLS];
} CellList;

static inline bool cell_list_has(const CellList *list, Cell cell) {
    for (int i = 0; i < list->count; i++)
        if (list->cells[i] == cell) return true;
    return false;
}

// Brings one to the front, and keeps the order of the others.
static inline void cell_list_promote(CellList *list, int index) {
    const Cell cell = list->cells[index];
    for (; index > 0; index--) list->cells[index] = list->cells[index - 1];
    list->cells[0] = cell;
}

// ---- What is being played: the board's size, how many marks in a row make a line, and a variant.

typedef enum {
    VARIANT_PLAIN,
    VARIANT_GRAVITY, // a mark falls to the lowest free cell of its column
    VARIANT_MISERE,  // whoever completes a line loses
    VARIANT_EXACT,   // a run of more than k is no line
    VARIANT_RENJU,   // that holds for X alone, who opens and has forbidden cells
    VARIANTS,
} Variant;

typedef struct {
    uint8_t width, height, k;
    uint8_t variant; // a Variant
} Rules;

#define RULES_3X3 ((Rules){.width = 3, .height = 3, .k = 3})
#define RULES_CONNECT4 ((Rules){.width = 7, .height = 6, .k = 4, .variant = VARIANT_GRAVITY})

typedef enum { SIDE_X, SIDE_O } Side;
typedef enum { RESULT_X = SIDE_X, RESULT_O = SIDE_O, RESULT_DRAW, RESULT_OPEN } Result;
typedef enum { ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT, DIRECTIONS } Direction;

static inline Side side_other(Side side) { return side == SIDE_X ? SIDE_O : SIDE_X; }

static inline bool rules_equal(Rules a, Rules b) {
    return a.width == b.width && a.height == b.height && a.k == b.k && a.variant == b.variant;
}

static inline bool rules_have_gravity(Rules rules) { return rules.variant == VARIANT_GRAVITY; }
static inline bool rules_are_misere(Rules rules) { return rules.variant == VARIANT_MISERE; }

static inline bool rules_are_renju(Rules rules) { return rules.variant == VARIANT_RENJU; }

// Under these rules one more mark can hurt its owner.
static inline bool rules_have_overlines(Rules rules) {
    return rules.variant == VARIANT_EXACT || rules_are_renju(rules);
}

static inline bool rules_need_exactly_k(Rules rules, Side side) {
    return rules.variant == VARIANT_EXACT || (rules_are_renju(rules) && side == SIDE_X);
}

static inline bool rules_let_open(Rules rules, Side side) {
    return side == SIDE_X || !rules_are_renju(rules);
}

// The ordinary game, which has short cuts of its own.
static inline bool rules_are_3x3(Rules rules) { return rules_equal(rules, RULES_3X3); }
static inline int rules_area(Rules rules) { return rules.width * rules.height; }

static inline bool rules_fit_8x8(Rules rules) { return rules.width <= 8 && rules.height <= 8; }

static inline bool rules_contain(Rules rules, int row, int column) {
    return row >= 0 && row < rules.height && column >= 0 && column < rules.width;
}

// Users number cells from 1, in reading order.
static inline int rules_number(Rules rules, Cell cell) {
    return cell_row(cell) * rules.width + cell_column(cell) + 1;
}

static inline Cell rules_cell(Rules rules, int number) {
    return cell_at((number - 1) / rules.width, (number - 1) % rules.width);
}

// How the row and the column change with one step along a line.
static inline int direction_down(Direction direction) { return direction != ACROSS; }

static inline int direction_right(Direction direction) {
    static const int8_t steps[DIRECTIONS] = {[ACROSS] = 1, [DOWN_RIGHT] = 1, [DOWN_LEFT] = -1};
    return steps[direction];
}

// The same for a Cell.
static inline int direction_step(Direction direction) {
    return CELL_STRIDE * direction_down(direction) + direction_right(direction);
}

// ---- The ordinary game in its smallest form, for the paths that run once for each of a million
// rows.
//
// A side's marks are nine bits, so a row is one octal digit:
//
//     0 1 2
//     3 4 5      0421 is the diagonal 0, 4, 8
//     6 7 8

enum { CELLS_3X3 = 9, ALL_3X3 = 0777 };

typedef struct {
    uint32_t marks[2]; // by Side
} Board3x3;

static inline int cell_to_3x3(Cell cell) { return 3 * cell_row(cell) + cell_column(cell); }
static inline Cell cell_from_3x3(int index) { return cell_at(index / 3, index % 3); }

// Shifting brings a line's other two cells onto its first, where the three are ANDed:
//
//     shift by     1, 2      3, 6      4, 8      2, 4
//     first cell   # . .     # # #     # . .     . . #
//                  # . .     . . .     . . .     . . .
//                  # . .     . . .     . . .     . . .
static inline bool has_line_3x3(uint32_t marks) {
    const uint32_t rows = marks >> 1 & marks >> 2 & 0111, rising = marks >> 2 & marks >> 4 & 0004;
    const uint32_t columns = marks >> 3 & marks >> 6, falling = marks >> 4 & marks >> 8;
    return (marks & (rows | columns | falling | rising)) != 0;
}

static inline Result board3x3_result(Board3x3 board) {
    if (has_line_3x3(board.marks[SIDE_X])) return RESULT_X;
    if (has_line_3x3(board.marks[SIDE_O])) return RESULT_O;
    return (board.marks[SIDE_X] | board.marks[SIDE_O]) == ALL_3X3 ? RESULT_DRAW : RESULT_OPEN;
}

typedef struct {
    Rules rules;
    bool has_line[2];           // by Side
    uint16_t counts[2];         // of marks
    uint32_t rows[2][MAX_SIZE]; // a bit for each column
} Board;

// In parts, since gcc clears a whole Board with an instruction that is slow to start.
static inline void board_start(Board *board, Rules rules) {
    static const uint32_t no_marks[MAX_SIZE];
    board->rules = rules;
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        board->has_line[side] = false;
        board->counts[side] = 0;
        memcpy(board->rows[side], no_marks, sizeof no_marks);
    }
}

// The side's marks in a row, with column 0 as the lowest bit.
static inline uint32_t board_row(const Board *board, Side side, int row) {
    return board->rows[side][row];
}

static inline bool board_has_mark(const Board *board, Side side, Cell cell) {
    return board_row(board, side, cell_row(cell)) >> cell_column(cell) & 1;
}

static inline bool board_is_free(const Board *board, Cell cell) {
    return !board_has_mark(board, SIDE_X, cell) && !board_has_mark(board, SIDE_O, cell);
}

static inline Side board_owner(const Board *board, Cell cell) {
    assert(!board_is_free(board, cell));
    return board_has_mark(board, SIDE_X, cell) ? SIDE_X : SIDE_O;
}

static inline int board_count(const Board *board, Side side) { return board->counts[side]; }

static inline int board_free_count(const Board *board) {
    return rules_area(board->rules) - board->counts[SIDE_X] - board->counts[SIDE_O];
}

static inline bool board_has_line(const Board *board, Side side) { return board->has_line[side]; }

// Whether the side has a free cell that is not forbidden to it.
bool board_has_allowed_cell(const Board *board, Side side);

static inline Result board_result(const Board *board) {
    if (board_has_line(board, SIDE_X)) return rules_are_misere(board->rules) ? RESULT_O : RESULT_X;
    if (board_has_line(board, SIDE_O)) return rules_are_misere(board->rules) ? RESULT_X : RESULT_O;
    const bool x_may_be_stuck =
        rules_are_renju(board->rules) && board->counts[SIDE_X] == board->counts[SIDE_O];
    if (x_may_be_stuck && !board_has_allowed_cell(board, SIDE_X)) return RESULT_DRAW;
    return board_free_count(board) > 0 ? RESULT_OPEN : RESULT_DRAW;
}

static inline bool board_is_over(const Board *board) { return board_result(board) != RESULT_OPEN; }

Board3x3 board_to_3x3(const Board *board);
void board_from_3x3(Board *board, Board3x3 small);

// These put a mark on a free cell, whether the move is legal or not.
void board_put(Board *board, Side side, Cell cell);
Board board_after(const Board *board, Side side, Cell cell);

// For a search that knows by itself who has a line. It puts a mark, or takes it off again.
static inline void board_toggle(Board *board, Side side, Cell cell) {
    board->counts[side] =
        (uint16_t)(board->counts[side] + (board_has_mark(board, side, cell) ? -1 : 1));
    board->rows[side][cell_row(cell)] ^= UINT32_C(1) << cell_column(cell);
}

// Takes any mark away.
void board_remove(Board *board, Cell cell);

// Undoes the latest move of a legal game.
void board_take_back(Board *board, Side side, Cell cell);

// Whether a mark of the side may go into the cell, whoever is to move.
bool board_is_playable(const Board *board, Side side, Cell cell);

// The lowest free cell of a column, where a mark would land. The top one if the column is full.
Cell board_landing(const Board *board, int column);

Side board_turn(const Board *board, Side first);

// How many of the side's marks follow the cell in a row, forwards for a `sense` of 1 and backwards
// for -1.
int board_run(const Board *board, Side side, Cell cell, Direction direction, int sense);

// Whether a mark of this side in the cell is, or would be, part of a line.
bool board_joins_line_along(const Board *board, Side side, Cell cell, Direction direction);
bool board_joins_line(const Board *board, Side side, Cell cell);

// Whether the cell has a mark that is part of a line.
bool board_is_on_line(const Board *board, Cell cell);

// None after the end.
void board_legal_moves(const Board *board, Side side, CellList *moves);

// The legal moves of `side`, less those that lose at once under misere, unless all do.
void board_safe_moves(const Board *board, Side side, CellList *moves);

// The moves with which `side` would win at once. Under misere there are none.
void board_winning_moves(const Board *board, Side side, CellList *moves);

// Those of `side` if it has any, and otherwise those of the other side that it can block.
void board_urgent_moves(const Board *board, Side side, CellList *moves);

// ---- The moves that renju forbids to X. None is a foul if it also makes exactly five.
//
// A four is one move from exactly five, and two may lie on one line, as in X.XXX.X. A three is one
// move from a straight four, which can be completed at both ends. It counts only if that move is
// itself allowed and makes no five, so the test is recursive.

typedef enum { FOUL_NONE, FOUL_OVERLINE, FOUL_DOUBLE_FOUR, FOUL_DOUBLE_THREE } Foul;

// The foul that X would commit here. Both take the rules for renju.
Foul foul_at(const Board *board, Cell cell);

// Whether the cell stays allowed, wherever X or O puts one more mark.
bool is_far_from_foul(const Board *board, Cell cell);

const char *foul_name(Foul foul);

// ---- The canonical names of sides, results, cells and rules.

// Returned by value, so that it can be used in an expression.
typedef struct {
    char text[sizeof "20x20k20+gravity"];
} Name;

// NULL for a game that goes on.
static inline const char *result_name(Result result) {
    static const char *const names[] = {"X", "O", "draw", NULL};
    return names[result];
}

static inline const char *side_name(Side side) { return side == SIDE_X ? "X" : "O"; }

// NULL for a free cell.
static inline const char *mark_name(const Board *board, Cell cell) {
    return board_is_free(board, cell) ? NULL : side_name(board_owner(board, cell));
}

// What follows the plus sign in rules.
static inline const char *variant_name(Variant variant) {
    static const char *const names[VARIANTS] = {"", "gravity", "misere", "exact", "renju"};
    return names[variant];
}

// Writes a number below 100, and returns the end.
static inline char *write_small_number(int number, char *out) {
    if (number >= 10) *out++ = (char)('0' + number / 10);
    *out++ = (char)('0' + number % 10);
    return out;
}

static inline char *write_cell_name(Cell cell, char *out) {
    *out++ = (char)('A' + cell_column(cell));
    return write_small_number(cell_row(cell) + 1, out);
}

static inline Name cell_name(Cell cell) {
    Name name = {{0}};
    write_cell_name(cell, name.text);
    return name;
}

static inline Name rules_name(Rules rules) {
    Name name = {{0}};
    char *end = write_small_number(rules.width, name.text);
    *end++ = 'x';
    end = write_small_number(rules.height, end);
    *end++ = 'k';
    end = write_small_number(rules.k, end);
    if (rules.variant != VARIANT_PLAIN) *end++ = '+';
    for (const char *letter = variant_name(rules.variant); *letter; letter++) *end++ = *letter;
    return name;
}

// ---- What a position is worth to the side that moves, under best play.

typedef enum { VALUE_LOSS = -1, VALUE_DRAW, VALUE_WIN } Value;

// A move to make, and the position's value if that is known.
typedef struct {
    Cell cell;
    bool proved;
    Value value;
} Advice;

static inline Value value_for_other(Value value) { return (Value)-value; }

static inline Value value_of_result(Result result, Side side) {
    if (result == RESULT_DRAW) return VALUE_DRAW;
    return result == (Result)side ? VALUE_WIN : VALUE_LOSS;
}

static inline Result value_result(Value value, Side side) {
    if (value == VALUE_DRAW) return RESULT_DRAW;
    return (Result)(value == VALUE_WIN ? side : side_other(side));
}

// Greater is better: a winner hurries and a loser stalls.
static inline int value_rank(Value value, int distance) {
    return value * (2 * MAX_CELLS - distance);
}

// ---- How a game ended that its moves leave unfinished.

typedef enum { ENDING_NONE, ENDING_X_RESIGNED, ENDING_O_RESIGNED, ENDING_AGREED_DRAW } Ending;

static inline Ending resignation_of(Side side) {
    return side == SIDE_X ? ENDING_X_RESIGNED : ENDING_O_RESIGNED;
}

static inline Ending ending_with(Result result) {
    if (result == RESULT_OPEN) return ENDING_NONE;
    return result == RESULT_DRAW ? ENDING_AGREED_DRAW : resignation_of(side_other((Side)result));
}

static inline Result result_of(const Board *board, Ending ending) {
    static const Result results[] = {RESULT_OPEN, RESULT_O, RESULT_X, RESULT_DRAW};
    return ending == ENDING_NONE ? board_result(board) : results[ending];
}

// As the column `resigned` has it.
static inline const char *ending_name(Ending ending) {
    static const char *const names[] = {NULL, "X", "O", "draw"};
    return names[ending];
}

// Why a game ended off the board. A log may give the result and no reason.
typedef enum {
    REASON_UNKNOWN,
    REASON_RESIGNATION,
    REASON_AGREEMENT,
    REASON_TIME,
    REASON_ILLEGAL_MOVE,
    REASON_CRASH,
    REASON_NOT_RECORDED, // nor were the moves, so it may have ended on the board
    REASONS
} Reason;

static inline bool reason_is_forfeit(Reason reason) {
    return reason == REASON_TIME || reason == REASON_ILLEGAL_MOVE || reason == REASON_CRASH;
}

// As the store has it.
static inline const char *reason_name(Reason reason) {
    static const char *const names[REASONS] = {NULL,           "resignation", "agreement",   "time",
                                               "illegal move", "crash",       "not recorded"};
    return names[reason];
}

// What the loser did, for a sentence.
static inline const char *reason_verb(Reason reason) {
    static const char *const verbs[REASONS] = {
        "lost off the board",   "resigned", "resigned", "ran out of time",
        "made an illegal move", "crashed",  "lost"};
    return verbs[reason];
}

// Why an attempt was no move.
typedef enum { REFUSAL_TAKEN, REFUSAL_OFF_BOARD, REFUSAL_FORBIDDEN, REFUSAL_UNREADABLE } Refusal;

static inline const char *refusal_name(Refusal refusal) {
    static const char *const names[] = {"taken", "off the board", "forbidden", "unreadable"};
    return names[refusal];
}

static inline Refusal refusal_at(const Board *board, Cell cell) {
    return board_is_free(board, cell) ? REFUSAL_FORBIDDEN : REFUSAL_TAKEN;
}

// ---- A legal game, finished or not, and the one place where a move is refereed.

typedef struct {
    Board board; // after the last move
    Side first;
    int plies;
    Cell moves[MAX_CELLS];
} Game;

static inline void game_start(Game *game, Rules rules, Side first) {
    board_start(&game->board, rules);
    game->first = first;
    game->plies = 0;
}

// Who moves after this many plies.
static inline Side game_mover(const Game *game, int plies) {
    return plies % 2 ? side_other(game->first) : game->first;
}

static inline Side game_turn(const Game *game) { return game_mover(game, game->plies); }

// Fails for a finished board, and says how it ended.
bool check_game_goes_on(const Board *board, Fault *fault);

bool check_may_open(Rules rules, Side side, Fault *fault);

// Puts a mark on the board, or says which rule forbids it.
bool referee_move(Board *board, Side side, Cell cell, Fault *fault);

bool game_play(Game *game, Side side, Cell cell, Fault *fault);

// Takes moves back until `plies` are left.
void game_rewind(Game *game, int plies);

// The ply, from 1, that filled the cell, or 0.
int game_ply_of(const Game *game, Cell cell);

// ---- What a move does, as far as can be seen without a search.

// A threat makes one new winning move for its side, and a fork makes two or more. Under misere
// no move wins at once, so no move has an idea.
typedef enum { IDEA_WIN, IDEA_BLOCK, IDEA_FORK, IDEA_THREAT, IDEA_NONE } Idea;

// The first that applies.
Idea idea_of(const Board *board, Side side, Cell cell);

// NULL for IDEA_NONE.
const char *idea_name(Idea idea);

typedef enum { CHANCE_NONE, CHANCE_TAKEN, CHANCE_MISSED } Chance;

// Whether there is a win in one, and whether the move takes it.
Chance chance_to_win(const Board *board, Side side, Cell cell);

// The same for blocking a winning move of the opponent's. A move that wins has no need to.
Chance chance_to_block(const Board *board, Side side, Cell cell);

static inline bool move_misses_win(const Board *board, Side side, Cell cell) {
    return chance_to_win(board, side, cell) == CHANCE_MISSED;
}

static inline bool move_misses_block(const Board *board, Side side, Cell cell) {
    return chance_to_block(board, side, cell) == CHANCE_MISSED;
}

// ---- Rotations and reflections.

// A symmetry is a set of these steps, taken in this order. 0 leaves the board alone.
enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, MAX_SYMMETRIES = 8 };
typedef uint8_t Symmetry;

// A board that is not square keeps its shape under the first four only, and gravity allows two.
static inline Symmetry symmetry_count(Rules rules) {
    if (rules_have_gravity(rules)) return FLIP_ROWS;
    return rules.width == rules.height ? MAX_SYMMETRIES : TRANSPOSE;
}

// Where a symmetry takes a cell, and where it takes one from.
Cell symmetry_apply(Rules rules, Symmetry symmetry, Cell cell);
Cell symmetry_source(Rules rules, Symmetry symmetry, Cell cell);

Board symmetry_image(const Board *board, Symmetry symmetry);

// The image of the board whose text is greatest.
Board symmetry_orient(const Board *board);

// The cell's place on that image. If the board is symmetric there are several, and this is the
// first.
Cell symmetry_orient_cell(const Board *board, Cell cell);

// ---- Whether legal play leads to a board.

// Under gravity, +exact and renju this searches for an order of the marks, which can run out of
// memory or patience.
bool board_is_reachable(const Board *board, Side first, const Callbacks *callbacks, bool *reachable,
                        Fault *fault);

// The same, but by the counts and the lines alone, and so with no search.
bool board_is_plausible(const Board *board, Side first);

#endif
