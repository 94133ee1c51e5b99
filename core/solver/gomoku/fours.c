// The moves are made on the grid's rings alone, which is many times faster than keeping up all of
// the grid.
#include "solver/gomoku/fours.h"

#include <string.h>

enum { MOST_FOURS = 24, MOST_FOURS_TRIED = 200 };

typedef struct {
    Grid *grid;
    Side attacker, defender;
    FourSequence *sequence;
    int tried;
    bool rests_on_fouls; // so that one more mark anywhere might spoil the win
    int length;
    Cell fours[MOST_FOURS];
} FourSearch;

static inline Pattern pattern_along(const FourSearch *search, Side side, Cell cell,
                                    Direction direction) {
    const Stretch stretch = stretch_around(&search->grid->rings, cell, direction);
    return stretch_pattern(&search->grid->tables, stretch, 0, side);
}

static inline Threat threat_at(const FourSearch *search, Side side, Cell cell) {
    int crossing = 0;
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        crossing = crossing * PATTERNS + (int)pattern_along(search, side, cell, direction);
    return search->grid->tables.facts[crossing].threat;
}

// The free cells in line with a mark where its side would make at least `least` along that line.
typedef struct {
    int count;
    Cell cells[DIRECTIONS * 2 * REACH];
} CellsInLine;

static inline void list_in_line(const FourSearch *search, Side side, Cell mark, Pattern least,
                                CellsInLine *list) {
    const PatternTables *tables = &search->grid->tables;
    const Pattern needed = least == PATTERN_FIVE ? PATTERN_FOUR : PATTERN_THREE;
    list->count = 0;
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Stretch stretch = stretch_around(&search->grid->rings, mark, direction);
        if (stretch_pattern(tables, stretch, 0, side) < needed) continue;
        for (int distance = -REACH; distance <= REACH; distance++)
            if (stretch_is_free(stretch, distance) &&
                stretch_pattern(tables, stretch, distance, side) >= least)
                list->cells[list->count++] = (Cell)(mark + distance * direction_step(direction));
    }
}

static void add_defences(const FourSearch *search, Side side, Cell mark, Pattern least) {
    CellsInLine list;
    if (!search->sequence) return;
    list_in_line(search, side, mark, least, &list);
    cell_set_add(&search->sequence->defences, mark);
    for (int i = 0; i < list.count; i++) cell_set_add(&search->sequence->defences, list.cells[i]);
}

static bool try_four(FourSearch *search, Cell cell, int first_unseen);

// Only fours that the latest ones helped to make, and that make something more themselves.
static bool try_next_fours(FourSearch *search, int first_unseen) {
    for (int seen = first_unseen; seen < search->length; seen++) {
        CellsInLine list;
        int kept = 0;
        list_in_line(search, search->attacker, search->fours[seen], PATTERN_FOUR, &list);
        for (int i = 0; i < list.count; i++) {
            const Threat threat = threat_at(search, search->attacker, list.cells[i]);
            if (threat == THREAT_OPEN_FOUR &&
                !grid_forbids(search->grid, search->attacker, list.cells[i]))
                return try_four(search, list.cells[i], search->length);
            if (threat > THREAT_FOUR) list.cells[kept++] = list.cells[i];
        }
        for (int i = 0; i < kept; i++)
            if (try_four(search, list.cells[i], search->length)) return true;
    }
    return false;
}

static bool continue_after_block(FourSearch *search, Cell block, int first_unseen) {
    CellsInLine fives;
    list_in_line(search, search->defender, block, PATTERN_FIVE, &fives);
    if (fives.count == 0) return try_next_fours(search, first_unseen);
    // The block made a four of its own, and the answer to that has to be a four as well.
    return fives.count == 1 && threat_at(search, search->attacker, fives.cells[0]) >= THREAT_FOUR &&
           try_four(search, fives.cells[0], first_unseen);
}

// Whether X is sure to have an allowed move, after one more mark of its own.
static bool has_moves_to_spare(const Grid *grid) {
    int count = 0;
    for (int number = 1; number <= rules_area(grid->board.rules) && count < 2; number++) {
        const Cell cell = rules_cell(grid->board.rules, number);
        count += board_is_free(&grid->board, cell) && is_far_from_foul(&grid->board, cell);
    }
    return count == 2;
}

// Such a move of X is allowed only because a three could not go on, which a mark of O may change.
static bool has_false_double_three(const FourSearch *search, Cell cell) {
    int threes = 0;
    if (!grid_has_fouls(search->grid, search->attacker)) return false;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Pattern pattern = pattern_along(search, search->attacker, cell, direction);
        threes += pattern == PATTERN_OPEN_THREE || pattern == PATTERN_WIDE_THREE;
    }
    return threes > 1;
}

// The defender has no five after this move. From `first_unseen` on, the fours of the sequence have
// not yet been looked at for what they lead to.
static bool try_four(FourSearch *search, Cell cell, int first_unseen) {
    Grid *grid = search->grid;
    CellsInLine fives;
    if (search->length == MOST_FOURS || search->tried == MOST_FOURS_TRIED) return false;
    if (grid_forbids(grid, search->attacker, cell)) return false;
    search->tried++;
    search->fours[search->length++] = cell;
    grid_toggle_mark(grid, search->attacker, cell);
    list_in_line(search, search->attacker, cell, PATTERN_FIVE, &fives);
    assert(fives.count > 0);
    bool wins = fives.count > 1 || grid_forbids(grid, search->defender, fives.cells[0]);
    if (wins) {
        wins = grid_lets_move(grid, search->defender);
        search->rests_on_fouls = wins && search->sequence &&
                                 grid_has_fouls(grid, search->defender) &&
                                 (fives.count == 1 || !has_moves_to_spare(grid));
    } else {
        grid_toggle_mark(grid, search->defender, fives.cells[0]);
        wins = continue_after_block(search, fives.cells[0], first_unseen);
        if (wins) add_defences(search, search->defender, fives.cells[0], PATTERN_FOUR);
        grid_toggle_mark(grid, search->defender, fives.cells[0]);
    }
    if (wins) add_defences(search, search->attacker, cell, PATTERN_FIVE);
    grid_toggle_mark(grid, search->attacker, cell);
    if (wins && has_false_double_three(search, cell)) search->rests_on_fouls = true;
    search->length--;
    return wins;
}

static bool try_first_fours(FourSearch *search, Threat threat) {
    const CellSet *cells = &search->grid->cells[search->attacker][threat];
    for (int word = 0; search->grid->counts[search->attacker][threat] && word < SET_WORDS; word++)
        for (uint64_t left = cells->words[word]; left; left &= left - 1)
            if (try_four(search, (Cell)(64 * word + __builtin_ctzll(left)), 0)) return true;
    return false;
}

bool win_by_fours(Grid *grid, Budget *budget, Side side, FourSequence *sequence) {
    assert(grid->counts[SIDE_X][THREAT_FIVE] == 0 && grid->counts[SIDE_O][THREAT_FIVE] == 0);
    FourSearch search = {grid, side, side_other(side), .sequence = sequence};
    if (sequence) memset(&sequence->defences, 0, sizeof sequence->defences);
    // A lone four wins if it cannot be blocked.
    const bool wins =
        try_first_fours(&search, THREAT_OPEN_FOUR) || try_first_fours(&search, THREAT_FOUR_THREE) ||
        try_first_fours(&search, THREAT_FOUR_PLUS) ||
        (grid_has_fouls(grid, search.defender) && try_first_fours(&search, THREAT_FOUR));
    budget->nodes += (uint64_t)search.tried;
    if (wins && sequence) {
        sequence->first = search.fours[0];
        const Threat least = search.rests_on_fouls ? THREAT_DEAD : THREAT_FOUR;
        grid_collect(grid, search.defender, least, THREAT_OPEN_FOUR, &sequence->defences);
    }
    return wins;
}
