// The gomoku solver, for plain rules, +exact and renju with k up to 5, on boards of any size. To
// read it, start with the patterns and the grid here, and then threats.c.
#ifndef TTT_GOMOKU_H
#define TTT_GOMOKU_H

#include "solver/solver.h"

// ---- What a mark in a free cell would make. The names are those of five in a row: with a smaller
// k, a five is still a line, and a four is still one mark short of one.

enum { LONGEST_PATTERN = 5, REACH = LONGEST_PATTERN - 1 };

// Along one direction. An open four has two ways to make five, and a four has one. A three can
// become a four and an open three an open four, and so on down. A wide one has more ways to do so.
typedef enum {
    PATTERN_DEAD,
    PATTERN_ONE,
    PATTERN_OPEN_ONE,
    PATTERN_TWO,
    PATTERN_OPEN_TWO,
    PATTERN_WIDE_TWO,
    PATTERN_WIDEST_TWO,
    PATTERN_THREE,
    PATTERN_OPEN_THREE,
    PATTERN_WIDE_THREE,
    PATTERN_FOUR,
    PATTERN_OPEN_FOUR,
    PATTERN_FIVE,
    PATTERNS,
} Pattern;

// Along all four directions together. "Plus" is with an open two or a three in another direction.
typedef enum {
    THREAT_DEAD,
    THREAT_NONE,
    THREAT_OPEN_TWO,
    THREAT_THREE,
    THREAT_TWO_TWOS,
    THREAT_THREE_PLUS,
    THREAT_OPEN_THREE,
    THREAT_OPEN_THREE_PLUS,
    THREAT_TWO_THREES,
    THREAT_FOUR,
    THREAT_FOUR_PLUS,
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, // or two fours
    THREAT_FIVE,
    THREATS,
} Threat;

// A cell's four patterns, as the digits of a number in base PATTERNS.
typedef uint16_t Crossing;
enum { CROSSINGS = PATTERNS * PATTERNS * PATTERNS * PATTERNS };

// A line: two bits for each of the REACH cells on either side of a cell, with 0 for free, 1 for X,
// 2 for O and 3 for off the board.
enum { LINES = 1 << 4 * REACH };

typedef struct {
    int k;                   // 0 before the tables are made
    bool needs_exactly_k[2]; // by Side

    uint8_t patterns[LINES];    // X's in the low four bits, and O's in the high
    uint8_t threats[CROSSINGS]; // each a Threat
    uint16_t rows[LINES][2];    // by Side: the network's row for the line, as that side sees it
    bool has_avx2;
} PatternTables;

static inline Pattern pattern_of_side(uint8_t patterns, Side side) {
    return patterns >> 4 * side & 15;
}

// ---- A board as its rows, columns and diagonals, from which patterns are looked up. Each is a
// ring of 32 cells in one word, at two bits a cell as in PatternTables. The cells past the board's
// edge serve as the wall at both ends.

typedef struct {
    uint64_t rings[DIRECTIONS][2 * MAX_SIZE];
} Rings;

enum { OFF_THE_BOARD = 3 };

static inline int ring_index(Cell cell, Direction direction) {
    const int row = cell_row(cell), column = cell_column(cell);
    const int indexes[DIRECTIONS] = {row, column, MAX_SIZE + column - row, column + row};
    return indexes[direction];
}

// The lower of the cell's two bits.
static inline int ring_place(Cell cell, Direction direction) {
    return 2 * (direction == ACROSS ? cell_column(cell) : cell_row(cell));
}

static inline void rings_toggle_bits(Rings *rings, Cell cell, unsigned bits) {
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        rings->rings[direction][ring_index(cell, direction)] ^= (uint64_t)bits
                                                                << ring_place(cell, direction);
}

static inline void rings_toggle(Rings *rings, Side side, Cell cell) {
    rings_toggle_bits(rings, cell, 1U << side);
}

// A ring, turned so that some cell lies 2 * REACH places from the low end.
typedef uint64_t Stretch;

static inline Stretch stretch_around(const Rings *rings, Cell cell, Direction direction) {
    const uint64_t ring = rings->rings[direction][ring_index(cell, direction)];
    const unsigned turn = (unsigned)(ring_place(cell, direction) - 4 * REACH) % 64;
    return ring >> turn | ring << (-turn % 64);
}

// The line around the cell that lies at this distance.
static inline unsigned stretch_line(Stretch stretch, int distance) {
    const uint64_t around = stretch >> 2 * (REACH + distance);
    return (around & 0xFF) | (around >> 2 & 0xFF00);
}

// Where a longer line wins too.
static inline uint8_t stretch_plain_patterns(const PatternTables *tables, Stretch stretch,
                                             int distance) {
    return tables->patterns[stretch_line(stretch, distance)];
}

static inline unsigned stretch_cell(Stretch stretch, int distance) {
    return stretch >> (unsigned)(2 * (2 * REACH + distance)) % 64 & 3;
}

// A mark just beyond the tables' reach would make a line too long. No five can use the run of marks
// that it starts, or the cell after that run, so those are looked up as if they were off the board.
static inline Pattern stretch_exact_pattern(const PatternTables *tables, Stretch stretch,
                                            int distance, Side side) {
    const unsigned mark = 1U << side;
    Stretch walled = stretch;
    for (int sense = -1; sense <= 1; sense += 2)
        for (int steps = REACH; stretch_cell(stretch, distance + sense * (steps + 1)) == mark;
             steps--) {
            if (steps == 0) return PATTERN_DEAD;
            walled |= (Stretch)OFF_THE_BOARD << 2 * (2 * REACH + distance + sense * steps);
        }
    return pattern_of_side(stretch_plain_patterns(tables, walled, distance), side);
}

static inline Pattern stretch_pattern(const PatternTables *tables, Stretch stretch, int distance,
                                      Side side) {
    if (tables->needs_exactly_k[side])
        return stretch_exact_pattern(tables, stretch, distance, side);
    return pattern_of_side(stretch_plain_patterns(tables, stretch, distance), side);
}

// ---- A board that knows, for each free cell and each side, what a mark there would threaten. A
// move changes that for the cells in line with it, and no others.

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
    int changes;          // that all moves have made
    uint64_t new_threats; // two bits, by Side, for each change of the latest move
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

static inline Threat grid_threat(const Grid *grid, Side side, Cell cell) {
    return grid->tables.threats[grid_spot(grid, cell)->crossings[side]];
}

// The first cell where the side has this threat. There must be one.
static inline Cell grid_first(const Grid *grid, Side side, Threat threat) {
    assert(grid->counts[side][threat] > 0);
    const uint64_t *words = grid->cells[side][threat].words;
    int word = 0;
    while (!words[word]) word++;
    return (Cell)(64 * word + __builtin_ctzll(words[word]));
}

static inline void cell_set_add(CellSet *set, Cell cell) {
    set->words[cell / 64] |= UINT64_C(1) << cell % 64;
}

static inline bool cell_set_has(const CellSet *set, Cell cell) {
    return set->words[cell / 64] >> cell % 64 & 1;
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

// Whether the other side has an open three.
static inline bool grid_is_threatened(const Grid *grid, Side side) {
    return grid_can_make(grid, side_other(side), THREAT_OPEN_FOUR);
}

// ---- A small neural network in integers, which values positions and orders moves.
//
// Each line has a learned row of numbers, as each side sees it. A free cell's features are the sums
// of its four lines' rows, where those are positive. The policy is a weighted sum of one cell's
// features. The value comes from their totals over all free cells, through one hidden layer. As in
// NNUE, a move updates only the cells in line with it.

// Rows twice as wide predict a little better, but play worse for being slower.
enum { ROW_WIDTH = 16, FEATURES = 2 * ROW_WIDTH, HIDDEN_UNITS = 16 };

// Half a line is up to REACH cells before the edge, and the two halves' order does not matter. With
// a k below 5, a line is known only by its two patterns, and such rows come after the others.
enum { HALF_LINES = 1 + 3 + 9 + 27 + 81, LINE_ROWS = HALF_LINES * (HALF_LINES + 1) / 2 };
enum { NETWORK_ROWS = LINE_ROWS + PATTERNS * PATTERNS };

// What stands for 1 in a feature, in a total, in a weight after the rows, and in the two outputs.
enum { FEATURE_ONE = 32, TOTAL_ONE = 8 * FEATURE_ONE, WEIGHT_ONE = 256 };
enum { SCORE_PER_LOGIT = 800, POLICY_PER_LOGIT = WEIGHT_ONE };

// The side to move chooses the layers after the features, since renju's sides differ.
typedef enum { HEAD_WITHOUT_FOULS, HEAD_RENJU_X, HEAD_RENJU_O, HEADS } Head;

static inline Head network_head(Rules rules, Side side) {
    if (!rules_are_renju(rules)) return HEAD_WITHOUT_FOULS;
    return side == SIDE_X ? HEAD_RENJU_X : HEAD_RENJU_O;
}

typedef struct {
    int16_t hidden[HIDDEN_UNITS][FEATURES], hidden_bias[HIDDEN_UNITS];
    int16_t value[HIDDEN_UNITS], value_bias;
    int16_t policy[2][FEATURES]; // by whether the side is threatened
} HeadWeights;

typedef struct {
    int16_t rows[NETWORK_ROWS][ROW_WIDTH];
    HeadWeights heads[HEADS];
} Network;

// A cell's sums of rows, or the totals of all cells' features.
typedef struct {
    int16_t of_side[2][ROW_WIDTH];
} Features;

// What a search keeps for each free Cell.
typedef struct {
    Features sums[MAX_SIZE * CELL_STRIDE];
    int16_t history[2][MAX_SIZE * CELL_STRIDE]; // by Side: what it adds to the policy
} Accumulators;

// What a move does to the network: the lines that it changes, and the totals after it.
typedef struct {
    Features totals;
    int count;
    struct LineChange {
        uint16_t before[2], after[2]; // rows, by Side
        Cell cell;
    } lines[DIRECTIONS * 2 * REACH];
} NetworkMove;

void network_start(const Grid *grid, Accumulators *accumulators, Features *totals);

// Fills in the move, whose totals start as those before it, but does not make it. Returns the logit
// of the score that the other side can then expect, in which a draw counts a half.
int network_try(const Grid *grid, const Accumulators *accumulators, Side side, Cell cell,
                NetworkMove *move);

// `sign` is 1 to make the move, and -1 to take it back.
void network_apply(const Grid *grid, Accumulators *accumulators, const NetworkMove *move, int sign);

// Sorts the `most` likeliest moves to the front, and leaves just those. Forbidden ones go. Without
// accumulators it is slower. `policies` gets the policy of each move, unless it is NULL.
void network_order(const Grid *grid, const Accumulators *accumulators, Side side, int most,
                   CellList *moves, int *policies);

// ---- Victory by continuous fours (VCF): every move makes a four, so every reply is forced.

typedef struct {
    Cell first;

    // A mark of the defender anywhere else would not stop this win. It has the cells of the
    // sequence, and those where the defender could make a four at any point in it.
    // Where the win rests on what renju forbids, it has every cell.
    CellSet defences;
} FourSequence;

// `side` is to move, and neither side can make five. `sequence` may be NULL. It can miss a win, but
// what it finds is one. Its nodes are counted, but it does not stop for the budget.
bool win_by_fours(Grid *grid, Budget *budget, Side side, FourSequence *sequence);

// ---- The proof search: whether an attacker wins by a sequence of threats, against every defence.
//
// A threat is a move after which the attacker would win by fours if the defender passed. The
// defender then needs to try only what could stop those fours. After any other move it tries all.
//
// Depth is not counted in plies. An attack costs more the further down it is in the order of moves,
// and more again if it is no threat, while a forced move costs nothing. So likely lines are
// followed far, and at ANY_DEPTH nothing is left out.

typedef struct {
    Budget *budget;
    Grid grid;
    Side attacker, defender;
    TranspositionTable *table;
    int attacks;                     // on the path from the root
    Cell winning_attacks[MAX_CELLS]; // by that count: the move that last won
    MoveStack moves;
    CellList scratch;
    FourSequence sequence;
} ThreatSearch;

// The attacker is to move. `*first` is set for a win, unless it is NULL.
Proof threats_attack(ThreatSearch *search, int depth, Cell *first);

// The defender is to move.
Proof threats_defend(ThreatSearch *search, int depth);

// ---- The moves of `strong` where nothing is proved: a principal variation search with iterative
// deepening, which evaluates positions by the network. It prunes freely, so it proves nothing.

enum { MOST_PLIES = 60 };

// A win scores less for each mark on the board, so that a quick one is preferred.
enum { WON_SCORE = 30000, DECIDED_SCORE = 29000 };

// Fill in the first group.
typedef struct {
    Grid *grid;
    Budget *budget;

    struct ScoredPosition *table;
    uint32_t last_slot; // of the table, whose size is a power of two
    int ply;
    bool stopped;
    CellList scratch;
    Accumulators accumulators;
    NetworkMove path[MOST_PLIES + 1]; // the move that led to each ply
} AlphaBeta;

// Searches until the budget is spent, and puts the best of the moves first. If there are none, it
// lists at least one. Returns the score of the last depth that it finished. It writes over the
// cache's memory. On a clock it goes on from what it left there before, or from zeros.
int alpha_beta_rank(AlphaBeta *search, const TranspositionTable *scratch, Side side,
                    CellList *moves);

#endif
