// A board that knows, for each free cell and each side, what a mark there would threaten. A move
// changes that for the cells in line with it, and no others.
#ifndef TTT_GOMOKU_GRID_H
#define TTT_GOMOKU_GRID_H

#include "game/fouls.h"
#include "solver/gomoku/rings.h"
#include "solver/hashed_table.h"

enum { SET_WORDS = MAX_SIZE * CELL_STRIDE / 64, NO_CELL = 1023 };

// A bit for each Cell.
typedef struct {
    uint64_t words[SET_WORDS];
} CellSet;

// A cell's patterns. They are kept up to date only while its cell is free.
typedef struct {
    uint8_t patterns[DIRECTIONS]; // as in PatternTables
    Crossing crossings[2];        // by Side
} Spot;

// Rows of spots above and below the board save a check at the edges.
enum { GRID_MARGIN = (REACH + 2) * CELL_STRIDE, SPOTS = MAX_SIZE * CELL_STRIDE + 2 * GRID_MARGIN };

// What a move changes, so that it is quick to take back.
typedef struct {
    Spot before;
    Cell cell;
    uint8_t threats_before[2], threats_after[2]; // by Side
} SpotChange;

typedef struct {
    Hash hash;
    int32_t moving[2], waiting[2]; // by Side: the sums over all free cells
    int changes;                   // that all moves have made
    uint64_t new_threats;          // two bits, by Side, for each change of the latest move
} GridTotals;

// Of two cells in line, only the first to be taken changes the other.
enum { MOST_CHANGES = (MAX_CELLS + 2) * DIRECTIONS * (REACH + 1) };

typedef struct {
    int free_count;
    Board board; // whose marks are kept up to date in renju alone, to tell fouls
    GridTotals totals;
    Rings rings;
    Spot spots[SPOTS];
    bool is_free[SPOTS];
    CellSet cells[2][THREATS]; // the free cells, by Side and by its threat there
    int counts[2][THREATS];

    // A new board leaves the rest as it is.
    PatternTables tables;
    GridTotals earlier_totals[MAX_CELLS]; // by the count of free cells
    SpotChange changes[MOST_CHANGES];
} Grid;

// Keeps the tables, if they are for such rules. A board here never has a line.
void grid_start(Grid *grid, const Board *board);

// Marks are taken back in reverse order.
void grid_put(Grid *grid, Side side, Cell cell);
void grid_take_back(Grid *grid, Side side, Cell cell);

static inline const Spot *grid_spot(const Grid *grid, int cell) {
    return &grid->spots[GRID_MARGIN + cell];
}

// Also takes a cell up to REACH + 1 steps off the board.
static inline bool grid_is_free(const Grid *grid, int cell) {
    return grid->is_free[GRID_MARGIN + cell];
}

static inline Pattern grid_pattern(const Grid *grid, Side side, int cell, Direction direction) {
    return pattern_of_side(grid_spot(grid, cell)->patterns[direction], side);
}

static inline const CrossingFacts *grid_facts(const Grid *grid, Side side, Cell cell) {
    return &grid->tables.facts[grid_spot(grid, cell)->crossings[side]];
}

static inline Threat grid_threat(const Grid *grid, Side side, Cell cell) {
    return grid_facts(grid, side, cell)->threat;
}

static inline int grid_promise(const Grid *grid, Side side, Cell cell) {
    return grid_facts(grid, side, cell)->attack + grid_facts(grid, side_other(side), cell)->defence;
}

// The first cell where the side has this threat. There must be one.
static inline Cell grid_first(const Grid *grid, Side side, Threat threat) {
    assert(grid->counts[side][threat] > 0);
    const uint64_t *words = grid->cells[side][threat].words;
    int word = 0;
    while (!words[word]) word++;
    return (Cell)(64 * word + __builtin_ctzll(words[word]));
}

static inline int grid_count_fours(const Grid *grid, Side side) {
    const int *counts = grid->counts[side];
    return counts[THREAT_FOUR] + counts[THREAT_FOUR_PLUS] + counts[THREAT_FOUR_THREE] +
           counts[THREAT_OPEN_FOUR];
}

static inline void cell_set_add(CellSet *set, Cell cell) {
    set->words[cell / 64] |= UINT64_C(1) << cell % 64;
}

// Adds the cells where the side's threat is from `least` to `most`.
static inline void grid_collect(const Grid *grid, Side side, Threat least, Threat most,
                                CellSet *set) {
    for (Threat threat = least; threat <= most; threat++) {
        if (grid->counts[side][threat] == 0) continue;
        for (int word = 0; word < SET_WORDS; word++)
            set->words[word] |= grid->cells[side][threat].words[word];
    }
}

static inline void cell_set_list(const CellSet *set, CellList *list) {
    int count = 0;
    for (int word = 0; word < SET_WORDS; word++)
        for (uint64_t left = set->words[word]; left; left &= left - 1)
            list->cells[count++] = (Cell)(64 * word + __builtin_ctzll(left));
    list->count = count;
}

static inline bool grid_has_overlines(const Grid *grid) {
    return rules_have_overlines(grid->board.rules);
}

static inline bool grid_has_fouls(const Grid *grid, Side side) {
    return side == SIDE_X && rules_are_renju(grid->board.rules);
}

static inline bool grid_forbids(const Grid *grid, Side side, Cell cell) {
    return grid_has_fouls(grid, side) && foul_at(&grid->board, cell) != FOUL_NONE;
}

// False where the game is drawn because the side has only forbidden cells.
static inline bool grid_lets_move(const Grid *grid, Side side) {
    return !grid_has_fouls(grid, side) || board_has_allowed_cell(&grid->board, side);
}

// Puts a mark on the rings and the board, or takes it off, and leaves the patterns as they are.
static inline void grid_toggle_mark(Grid *grid, Side side, Cell cell) {
    rings_toggle(&grid->rings, side, cell);
    if (rules_are_renju(grid->board.rules)) board_toggle(&grid->board, side, cell);
}

// The first cell with this threat that is not forbidden to the side, or NO_CELL.
Cell grid_first_allowed(const Grid *grid, Side side, Threat threat);

static inline bool grid_can_make(const Grid *grid, Side side, Threat threat) {
    if (grid->counts[side][threat] == 0) return false;
    return !grid_has_fouls(grid, side) || grid_first_allowed(grid, side, threat) != NO_CELL;
}

// Sorts the `most` likeliest moves to the front, and leaves just those. Forbidden ones go.
void grid_order(const Grid *grid, Side side, int most, CellList *moves);

#endif
