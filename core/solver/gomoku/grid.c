// Keeps up to date what a mark in each free cell would threaten.
#include "solver/gomoku/gomoku.h"

// ---- What a mark in a free cell would make.

enum { NEIGHBOURS = 2 * REACH };

static int neighbour_at(int neighbours, int index) { return neighbours >> 2 * index & 3; }

static bool makes_line(const PatternTables *tables, Side side, int neighbours) {
    const int mark = 1 << side;
    int length = 1;
    for (int i = REACH - 1; i >= 0 && neighbour_at(neighbours, i) == mark; i--) length++;
    for (int i = REACH; i < NEIGHBOURS && neighbour_at(neighbours, i) == mark; i++) length++;
    return length == tables->k || (length > tables->k && !tables->needs_exactly_k[side]);
}

// From the patterns that one more mark leads to, which have greater indexes and so are known.
static Pattern pattern_for(const PatternTables *tables, Side side, int neighbours) {
    if (makes_line(tables, side, neighbours)) return PATTERN_FIVE;
    int ways[PATTERNS] = {0};
    for (int i = 0; i < NEIGHBOURS; i++)
        if (neighbour_at(neighbours, i) == 0)
            ways[pattern_of_side(tables->patterns[neighbours | 1 << side << 2 * i], side)]++;
    const int open_threes = ways[PATTERN_OPEN_THREE] + ways[PATTERN_WIDE_THREE];
    if (ways[PATTERN_FIVE]) return ways[PATTERN_FIVE] > 1 ? PATTERN_OPEN_FOUR : PATTERN_FOUR;
    if (ways[PATTERN_OPEN_FOUR])
        return ways[PATTERN_OPEN_FOUR] > 1 ? PATTERN_WIDE_THREE : PATTERN_OPEN_THREE;
    if (ways[PATTERN_FOUR]) return PATTERN_THREE;
    if (open_threes > 2) return open_threes > 3 ? PATTERN_WIDEST_TWO : PATTERN_WIDE_TWO;
    if (open_threes) return PATTERN_OPEN_TWO;
    if (ways[PATTERN_THREE]) return PATTERN_TWO;
    if (ways[PATTERN_OPEN_TWO] + ways[PATTERN_WIDE_TWO] + ways[PATTERN_WIDEST_TWO])
        return PATTERN_OPEN_ONE;
    return ways[PATTERN_TWO] ? PATTERN_ONE : PATTERN_DEAD;
}

static Threat threat_of(int crossing) {
    int counts[PATTERNS] = {0};
    for (Direction direction = 0; direction < DIRECTIONS; direction++, crossing /= PATTERNS)
        counts[crossing % PATTERNS]++;
    const int open_threes = counts[PATTERN_OPEN_THREE] + counts[PATTERN_WIDE_THREE];
    const int open_twos =
        counts[PATTERN_OPEN_TWO] + counts[PATTERN_WIDE_TWO] + counts[PATTERN_WIDEST_TWO];
    const int extras = open_twos + counts[PATTERN_THREE];
    if (counts[PATTERN_FIVE]) return THREAT_FIVE;
    if (counts[PATTERN_OPEN_FOUR] || counts[PATTERN_FOUR] > 1) return THREAT_OPEN_FOUR;
    if (counts[PATTERN_FOUR] && open_threes) return THREAT_FOUR_THREE;
    if (counts[PATTERN_FOUR]) return extras ? THREAT_FOUR_PLUS : THREAT_FOUR;
    if (open_threes > 1) return THREAT_TWO_THREES;
    if (open_threes) return extras ? THREAT_OPEN_THREE_PLUS : THREAT_OPEN_THREE;
    if (counts[PATTERN_THREE]) return extras > 1 ? THREAT_THREE_PLUS : THREAT_THREE;
    if (open_twos) return open_twos > 1 ? THREAT_TWO_TWOS : THREAT_OPEN_TWO;
    return counts[PATTERN_DEAD] == DIRECTIONS ? THREAT_DEAD : THREAT_NONE;
}

// Numbers the cells from `first` outwards, up to the edge, as the side sees them.
static int number_half_line(int line, int first, int step, Side side) {
    int number = 0;
    for (int i = REACH - 1; i >= 0; i--) {
        const int mark = line >> 2 * (first + i * step) & 3;
        const int digit = mark == 0 ? 1 : 2 + (mark != 1 << side);
        number = mark == OFF_THE_BOARD ? 0 : 3 * number + digit;
    }
    return number;
}

// The network's row.
static int row_of_line(const PatternTables *tables, int line, Side side) {
    const uint8_t patterns = tables->patterns[line];
    if (tables->k < LONGEST_PATTERN)
        return LINE_ROWS + (int)(pattern_of_side(patterns, side) * PATTERNS +
                                 pattern_of_side(patterns, side_other(side)));
    const int before = number_half_line(line, REACH - 1, -1, side);
    const int after = number_half_line(line, REACH, 1, side);
    const int greater = before > after ? before : after, lesser = before + after - greater;
    return greater * (greater + 1) / 2 + lesser;
}

// Does nothing if they are for such rules already.
static void pattern_tables_make(PatternTables *tables, Rules rules) {
    assert(rules.k >= MIN_SIZE && rules.k <= LONGEST_PATTERN);
    bool is_made = tables->k == rules.k;
    tables->k = rules.k;
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        is_made &= tables->needs_exactly_k[side] == rules_need_exactly_k(rules, side);
        tables->needs_exactly_k[side] = rules_need_exactly_k(rules, side);
    }
    if (is_made) return;
    for (int neighbours = COUNT(tables->patterns) - 1; neighbours >= 0; neighbours--)
        tables->patterns[neighbours] = (uint8_t)(pattern_for(tables, SIDE_X, neighbours) |
                                                 pattern_for(tables, SIDE_O, neighbours) << 4);
    for (int crossing = 0; crossing < CROSSINGS; crossing++)
        tables->threats[crossing] = (uint8_t)threat_of(crossing);
    for (int line = 0; line < LINES; line++)
        for (Side side = SIDE_X; side <= SIDE_O; side++)
            tables->rows[line][side] = (uint16_t)row_of_line(tables, line, side);
    tables->has_avx2 = has_fast_instructions();
}

static inline uint8_t stretch_patterns(const PatternTables *tables, Stretch stretch, int distance) {
    return (uint8_t)(stretch_pattern(tables, stretch, distance, SIDE_X) |
                     stretch_pattern(tables, stretch, distance, SIDE_O) << 4);
}

// ---- A board that knows, for each free cell and each side, what a mark there would threaten.

static const int DIGIT_VALUES[DIRECTIONS] = {1, PATTERNS, (PATTERNS * PATTERNS),
                                             (PATTERNS * PATTERNS * PATTERNS)};

// `sign` is 1 to enter a cell in the set, and -1 to remove it.
static inline void count_threat(Grid *grid, Side side, unsigned cell, unsigned threat, int sign) {
    grid->cells[side][threat].words[cell / 64] ^= UINT64_C(1) << cell % 64;
    grid->counts[side][threat] += sign;
}

static inline void set_free(Grid *grid, Cell cell, bool is_free) {
    const int sign = is_free ? 1 : -1;
    grid->is_free[GRID_MARGIN + cell] = is_free;
    grid->free_count += sign;
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        count_threat(grid, side, cell, grid_threat(grid, side, cell), sign);
}

// A move reaches eight cells in each direction, which are numbered from 0 to 31.
enum { NEAR_CELLS = DIRECTIONS * 2 * REACH };

#define NEAR_OFFSETS(step)                                                                         \
    -4 * (step), -3 * (step), -2 * (step), -(step), (step), 2 * (step), 3 * (step), 4 * (step)
static const int16_t OFFSETS_TO_NEAR[NEAR_CELLS] = {NEAR_OFFSETS(1), NEAR_OFFSETS(CELL_STRIDE),
                                                    NEAR_OFFSETS(CELL_STRIDE + 1),
                                                    NEAR_OFFSETS(CELL_STRIDE - 1)};

// Returns a bit for each near cell that is free and has new patterns. A move is made in passes
// that hand on such bits, since a branch for each cell would often be mispredicted.
static inline uint32_t find_new_patterns(const Grid *grid, Cell cell,
                                         uint8_t patterns[NEAR_CELLS]) {
    uint32_t changed = 0;
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Stretch stretch = stretch_around(&grid->rings, cell, direction);
#pragma GCC unroll 8
        for (int i = 0; i < 2 * REACH; i++) {
            const int index = 2 * REACH * (int)direction + i, near = cell + OFFSETS_TO_NEAR[index];
            const int distance = i < REACH ? i - REACH : i - REACH + 1;
            const uint8_t found = stretch_plain_patterns(&grid->tables, stretch, distance);
            const bool is_new = found != grid_spot(grid, near)->patterns[direction];
            patterns[index] = found;
            changed |= (uint32_t)(is_new & grid_is_free(grid, near)) << index;
        }
    }
    return changed;
}

// Returns a bit for each side whose threat in the cell is new.
static inline uint64_t change_spot(Grid *grid, Cell cell, Direction direction, uint8_t patterns,
                                   GridTotals *totals) {
    Spot *spot = &grid->spots[GRID_MARGIN + cell];
    SpotChange *change = &grid->changes[totals->changes++];
    const uint8_t old_patterns = spot->patterns[direction];
    uint64_t new_threats = 0;
    change->before = *spot;
    change->cell = cell;
    spot->patterns[direction] = patterns;
#pragma GCC unroll 2
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const int rise =
            (int)pattern_of_side(patterns, side) - (int)pattern_of_side(old_patterns, side);
        const uint8_t before = grid->tables.threats[spot->crossings[side]];
        spot->crossings[side] = (Crossing)(spot->crossings[side] + rise * DIGIT_VALUES[direction]);
        const uint8_t after = grid->tables.threats[spot->crossings[side]];
        new_threats |= (uint64_t)(before != after) << side;
        change->threats_before[side] = before;
        change->threats_after[side] = after;
    }
    return new_threats;
}

// `sign` is 1 as the move is made, and -1 as it is taken back.
static inline void count_new_threats(Grid *grid, const SpotChange *changes, int sign) {
    for (uint64_t left = grid->totals.new_threats; left; left &= left - 1) {
        const unsigned bit = (unsigned)__builtin_ctzll(left), side = bit % 2;
        const SpotChange *change = &changes[bit / 2];
        const unsigned cell = change->cell;
        const unsigned before = change->threats_before[side], after = change->threats_after[side];
        count_threat(grid, side, cell, before, -sign);
        count_threat(grid, side, cell, after, sign);
    }
}

static inline void change_near_spots(Grid *grid, Cell cell, GridTotals *totals) {
    uint8_t patterns[NEAR_CELLS];
    uint32_t left = find_new_patterns(grid, cell, patterns);
    for (int shift = 0; left; left &= left - 1, shift += 2) {
        const unsigned index = (unsigned)__builtin_ctz(left);
        const Cell near = (Cell)(cell + OFFSETS_TO_NEAR[index]);
        totals->new_threats |= change_spot(grid, near, index / (2 * REACH), patterns[index], totals)
                               << shift;
    }
}

static void count_threats_of(Grid *grid, const SpotChange *change, int sign) {
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        if (change->threats_before[side] == change->threats_after[side]) continue;
        count_threat(grid, side, change->cell, change->threats_before[side], -sign);
        count_threat(grid, side, change->cell, change->threats_after[side], sign);
    }
}

// With overlines a mark reaches one cell further, which is more than `new_threats` has bits for.
OUT_OF_LINE static void change_spots_with_overlines(Grid *grid, Cell cell) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Stretch stretch = stretch_around(&grid->rings, cell, direction);
        for (int distance = -REACH - 1; distance <= REACH + 1; distance++) {
            const int near = cell + distance * direction_step(direction);
            if (!grid_is_free(grid, near)) continue;
            const uint8_t patterns =
                distance < -REACH
                    ? stretch_patterns(&grid->tables,
                                       stretch_around(&grid->rings, (Cell)near, direction), 0)
                    : stretch_patterns(&grid->tables, stretch, distance);
            if (patterns == grid_spot(grid, near)->patterns[direction]) continue;
            change_spot(grid, (Cell)near, direction, patterns, &grid->totals);
            count_threats_of(grid, &grid->changes[grid->totals.changes - 1], 1);
        }
    }
}

OUT_OF_LINE void grid_put(Grid *grid, Side side, Cell cell) {
    assert(grid_is_free(grid, cell) && grid_threat(grid, side, cell) != THREAT_FIVE);
    const SpotChange *changes = &grid->changes[grid->totals.changes];
    grid->earlier_totals[grid->free_count - 1] = grid->totals;
    set_free(grid, cell, false);
    grid_toggle_mark(grid, side, cell);

    GridTotals totals = grid->totals;
    totals.hash = hash_with_mark(totals.hash, side, cell);
    totals.new_threats = 0;
    if (!grid_has_overlines(grid)) change_near_spots(grid, cell, &totals);
    grid->totals = totals;
    count_new_threats(grid, changes, 1);
    if (grid_has_overlines(grid)) change_spots_with_overlines(grid, cell);
}

OUT_OF_LINE void grid_take_back(Grid *grid, Side side, Cell cell) {
    const GridTotals *earlier = &grid->earlier_totals[grid->free_count];
    const SpotChange *first = &grid->changes[earlier->changes],
                     *end = &grid->changes[grid->totals.changes];
    for (const SpotChange *change = first; change < end; change++)
        grid->spots[GRID_MARGIN + change->cell] = change->before;
    count_new_threats(grid, first, -1);
    for (const SpotChange *change = first; grid_has_overlines(grid) && change < end; change++)
        count_threats_of(grid, change, -1);
    grid_toggle_mark(grid, side, cell);
    set_free(grid, cell, true);
    grid->totals = *earlier;
}

static void start_spot(Grid *grid, Cell cell) {
    Spot spot = {0};
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Stretch stretch = stretch_around(&grid->rings, cell, direction);
        const uint8_t patterns = grid_has_overlines(grid)
                                     ? stretch_patterns(&grid->tables, stretch, 0)
                                     : stretch_plain_patterns(&grid->tables, stretch, 0);
        spot.patterns[direction] = patterns;
        for (Side side = SIDE_X; side <= SIDE_O; side++)
            spot.crossings[side] +=
                (Crossing)((int)pattern_of_side(patterns, side) * DIGIT_VALUES[direction]);
    }
    grid->spots[GRID_MARGIN + cell] = spot;
    set_free(grid, cell, true);
}

void grid_start(Grid *grid, const Board *board) {
    const Rules rules = board->rules;
    pattern_tables_make(&grid->tables, rules);
    memset(grid, 0, offsetof(Grid, tables));
    memset(&grid->rings, 0xFF, sizeof grid->rings);
    grid->board = *board;
    grid->totals.hash = hash_of_rules(rules);
    for (int row = 0; row < rules.height; row++)
        for (Cell cell = cell_at(row, 0); cell < cell_at(row, rules.width); cell++) {
            rings_toggle_bits(&grid->rings, cell, OFF_THE_BOARD);
            if (board_is_free(board, cell)) continue;
            rings_toggle(&grid->rings, board_owner(board, cell), cell);
            grid->totals.hash = hash_with_mark(grid->totals.hash, board_owner(board, cell), cell);
        }
    for (int row = 0; row < rules.height; row++)
        for (Cell cell = cell_at(row, 0); cell < cell_at(row, rules.width); cell++)
            if (board_is_free(board, cell)) start_spot(grid, cell);
}

Cell grid_first_allowed(const Grid *grid, Side side, Threat threat) {
    for (int word = 0; word < SET_WORDS; word++)
        for (uint64_t left = grid->cells[side][threat].words[word]; left; left &= left - 1) {
            const Cell cell = (Cell)(64 * word + __builtin_ctzll(left));
            if (!grid_forbids(grid, side, cell)) return cell;
        }
    return NO_CELL;
}
