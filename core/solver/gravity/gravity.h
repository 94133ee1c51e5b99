// The gravity solver, for Connect Four and the other boards that fit its bit sets. To read it,
// start with the columns and the scores here, and then search.c.
#ifndef TTT_GRAVITY_H
#define TTT_GRAVITY_H

#include "solver/solver.h"

// ---- A board with gravity as bit sets. A column runs upwards, and has a spare bit on top that
// stops shifts and borrows from running into the next column. For Connect Four:
//
//      6 13 20 27 34 41 48     spare
//      5 12 19 26 33 40 47     row 1
//      .  .  .  .  .  .  .
//      1  8 15 22 29 36 43
//      0  7 14 21 28 35 42     row 6

typedef uint64_t Discs;

enum { LAYOUT_BITS = 56, WIDEST_LAYOUT = LAYOUT_BITS / (MIN_SIZE + 1) };

typedef struct {
    int width, height, k;
    Discs bottom; // the lowest bit of each column
    Discs tops;   // the cells of row 1, of row 3, and so on
} Layout;

// A position from the side of whoever moves. A side's threats are the free cells, playable or not,
// that would complete a line for it.
typedef struct {
    Discs mover, taken;
    Discs mover_threats, waiter_threats;
} GravityPosition;

static inline bool layout_fits(Rules rules) {
    return rules.width * (rules.height + 1) <= LAYOUT_BITS;
}

static inline Layout layout_of(Rules rules) {
    Layout layout = {.width = rules.width, .height = rules.height, .k = rules.k};
#pragma GCC unroll 7
    for (int column = 0; column < rules.width; column++)
        layout.bottom |= (Discs)1 << column * (rules.height + 1);
#pragma GCC unroll 3
    for (int level = rules.height - 1; level >= 0; level -= 2)
        layout.tops |= layout.bottom << level;
    return layout;
}

static inline Discs layout_spares(Layout layout) { return layout.bottom << layout.height; }
static inline Discs layout_cells(Layout layout) { return layout_spares(layout) - layout.bottom; }

static inline Discs layout_column(Layout layout, int column) {
    return (((Discs)1 << layout.height) - 1) << column * (layout.height + 1);
}

// The shift from one cell of a line to the next: falling, across, rising and upright.
static inline int layout_step(Layout layout, int direction) {
    return direction < 3 ? layout.height + direction : 1;
}

// Adding the bottom carries through each column's discs, into its lowest free cell.
static inline Discs discs_playable(Layout layout, Discs taken) {
    return (taken + layout.bottom) & layout_cells(layout);
}

// The first cell of each line that `discs` have in one direction.
static inline Discs discs_line_starts(Layout layout, Discs discs, int step) {
    if (layout.k == 4) {
        const Discs pairs = discs & discs >> step;
        return pairs & pairs >> 2 * step;
    }
    Discs starts = discs;
    for (int i = 1; i < layout.k; i++) starts = discs & starts >> step;
    return starts;
}

// The cells that have some of `discs` right before them and the rest of a line right after.
static inline Discs discs_threats_along(Layout layout, Discs discs, int step) {
    if (layout.k == 4) {
        const Discs before = discs << step, after = discs >> step;
        const Discs two_before = before & before << step, two_after = after & after >> step;
        return (two_before & (two_before << step | after)) |
               (two_after & (two_after >> step | before));
    }
    Discs before[MAX_SIZE] = {~(Discs)0}, after = ~(Discs)0, threats = 0;
    for (int i = 1; i < layout.k; i++) before[i] = (before[i - 1] & discs) << step;
    for (int i = layout.k - 1; i >= 0; i--) {
        threats |= before[i] & after;
        after = (after & discs) >> step;
    }
    return threats;
}

static inline Discs discs_threats(Layout layout, Discs discs, Discs taken) {
    Discs threats = discs_line_starts((Layout){.k = layout.k - 1}, discs, 1) << (layout.k - 1);
#pragma GCC unroll 3
    for (int direction = 0; direction < 3; direction++)
        threats |= discs_threats_along(layout, discs, layout_step(layout, direction));
    return threats & layout_cells(layout) & ~taken;
}

static inline int gravity_free_count(Layout layout, const GravityPosition *position) {
    return layout.width * layout.height - __builtin_popcountll(position->taken);
}

static inline GravityPosition gravity_start(Layout layout, Discs mover, Discs taken) {
    return (GravityPosition){mover, taken, discs_threats(layout, mover, taken),
                             discs_threats(layout, mover ^ taken, taken)};
}

static inline bool gravity_can_win(Layout layout, const GravityPosition *position) {
    return position->mover_threats & discs_playable(layout, position->taken);
}

static inline GravityPosition gravity_after(Layout layout, const GravityPosition *position,
                                            Discs move) {
    const Discs taken = position->taken | move;
    return (GravityPosition){position->mover ^ position->taken, taken,
                             position->waiter_threats & ~move,
                             discs_threats(layout, position->mover | move, taken)};
}

// The moves after which the opponent cannot win at once.
static inline Discs gravity_safe_moves(Layout layout, const GravityPosition *position) {
    const Discs playable = discs_playable(layout, position->taken);
    const Discs blocks = playable & position->waiter_threats;
    if (blocks & (blocks - 1)) return 0;
    return (blocks ? blocks : playable) & ~(position->waiter_threats >> 1);
}

// ---- What a position is worth to the side that moves, with how soon the game ends. A draw is 0. A
// win counts the moves that the winner could still have made, the winning one included, so a
// quicker win is worth more. A loss is the same below 0.

typedef int Score;

// No board that fits a Layout has a score this far from 0.
enum { SCORE_BEYOND = 31, SCORE_STOPPED = -2 * SCORE_BEYOND };

// For the side that completes a line with its move, when so many cells are free before it.
static inline Score score_of_win(int free_cells) { return (free_cells + 1) / 2; }

// A move gets at least `beta` unless the reply gets at least this.
static inline Score beta_of_reply(Score beta) { return 1 - beta; }

// ---- Move ordering: how likely a move is to reach beta, from what it does to the mover's
// lines.

// A side's own rows are those that it gets if the board fills up with each following the other.
typedef struct {
    int per_column_from_edge, per_level, on_own_row, on_top_row, per_begun_line, under_own_threat;
    int per_threat, per_threat_on_own_row, per_stacked_threat, per_playable_threat,
        per_nearly_playable_threat;
} DropWeights;

// A quick win or a slow loss takes threats that bite soon, where the outcome takes those that last.
// The weights are those that gave the fewest nodes over openings of Connect Four.
static const DropWeights FOR_OUTCOME = {3, 1, 3, 0, 6, -24, 12, 8, 16, 0, 0};

// How many lines through the move the mover has begun, and can still complete.
static inline int count_begun_lines(Layout layout, const GravityPosition *position, Discs move) {
    const Discs unblocked = layout_cells(layout) & ~(position->mover ^ position->taken);
    int count = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int step = layout_step(layout, direction);
        const Discs without_move = discs_line_starts(layout, unblocked & ~move, step);
        const Discs not_begun = discs_line_starts(layout, ~position->mover, step);
        count += __builtin_popcountll(discs_line_starts(layout, unblocked, step) & ~without_move &
                                      ~not_begun);
    }
    return count;
}

// For the move that led from `position` to `after`.
static inline int drop_priority(Layout layout, const DropWeights *weights,
                                const GravityPosition *position, const GravityPosition *after) {
    const Discs move = after->taken ^ position->taken;
    const int bit = __builtin_ctzll(move);
    const int column = bit / (layout.height + 1), level = bit % (layout.height + 1);
    const int from_edge = column < layout.width - 1 - column ? column : layout.width - 1 - column;
    const Discs own_rows = gravity_free_count(layout, position) % 2 ? layout.tops : ~layout.tops;
    const Discs threats = after->waiter_threats & ~(after->mover_threats << 1);
    const Discs playable = discs_playable(layout, after->taken);

    int priority = weights->per_column_from_edge * from_edge + weights->per_level * level;
    priority += weights->per_begun_line * count_begun_lines(layout, position, move);
    priority += move & own_rows ? weights->on_own_row : 0;
    priority += level == layout.height - 1 ? weights->on_top_row : 0;
    priority += move << 1 & position->mover_threats ? weights->under_own_threat : 0;
    priority += weights->per_threat * __builtin_popcountll(threats);
    priority += weights->per_threat_on_own_row * __builtin_popcountll(threats & own_rows);
    priority += weights->per_stacked_threat * __builtin_popcountll(threats & threats << 1);
    priority += weights->per_playable_threat * __builtin_popcountll(threats & playable);
    return priority +
           weights->per_nearly_playable_threat * __builtin_popcountll(threats & playable << 1);
}

// ---- Alpha-beta with a null window under gravity: whether the side to move gets at least some
// score.

typedef struct DropSearch DropSearch;

enum { LATE_BITS = 14 };

struct DropSearch {
    Budget *budget;
    Score (*negamax)(DropSearch *search, const GravityPosition *position, Score beta);
    Layout layout;
    TranspositionTable *table;
    Rules rules;
    uint64_t late_entries[1 << LATE_BITS]; // a table for the positions with few free cells
};

// `search` is all zero the first time.
void drop_search_start(DropSearch *search, Rules rules);

// Both give SCORE_STOPPED if the budget stops them.
//
// The first fails soft. If its answer reaches beta, the score is at least that answer, and if
// not, it is at most that.
Score drop_search(DropSearch *search, const GravityPosition *position, Score beta);

// `least` is what the score is known to reach.
Score drop_search_exactly(DropSearch *search, const GravityPosition *position, Value value,
                          Score least);

// ---- The opening book of Connect Four, book.inc. It has the score of every position of up to
// BOOK_PLIES discs in which the sides have taken turns.
//
// A shape is the number of discs and then the columns' heights, as octal digits. Of two that mirror
// each other only the lesser is in the book. It has a score for each way to give the mover its
// share of the discs. Read column by column from the bottom, the mover's discs make a binary
// number, and the scores go by that.
//
// The book's first word counts the shapes. Then each has a word, in their order: the shape in its
// upper half, and in its lower half the index of the word where its scores start. Scores are digits
// in base BOOK_BASE, with the first lowest.

// The page does without the last ply, which is two thirds of the book.
#ifdef __EMSCRIPTEN__
#define BOOK_PLIES 9
#else
#define BOOK_PLIES 10
#endif

enum { BOOK_COLUMNS = 7, BOOK_BASE = 40, BOOK_SCORES_PER_WORD = 12, BOOK_DRAW_DIGIT = 20 };

typedef struct {
    uint32_t shape;
    int index; // of the score
} BookPlace;

static inline BookPlace book_place_as_seen(const GravityPosition *position, bool in_mirror) {
    const Layout layout = layout_of(RULES_CONNECT4);
    BookPlace place = {.shape = (uint32_t)__builtin_popcountll(position->taken)};
    unsigned colouring = 0;
    for (int i = 0; i < BOOK_COLUMNS; i++) {
        const Discs column =
            position->taken & layout_column(layout, in_mirror ? BOOK_COLUMNS - 1 - i : i);
        place.shape = 8 * place.shape + (uint32_t)__builtin_popcountll(column);
        for (Discs left = column; left; left &= left - 1)
            colouring = 2 * colouring + ((left & -left & position->mover) != 0);
    }
    // Its rank among the numbers with as many ones: the k-th one, at bit n, adds n choose k.
    for (int k = 1; colouring; colouring &= colouring - 1, k++) {
        int ways = 1;
        for (int i = 0; i < k; i++) ways = ways * (__builtin_ctz(colouring) - i) / (i + 1);
        place.index += ways;
    }
    return place;
}

static inline bool book_covers(const GravityPosition *position, int most_plies) {
    const int plies = __builtin_popcountll(position->taken);
    return plies <= most_plies && __builtin_popcountll(position->mover) == plies / 2;
}

static inline BookPlace book_place(const GravityPosition *position) {
    const BookPlace plain = book_place_as_seen(position, false),
                    mirrored = book_place_as_seen(position, true);
    if (plain.shape != mirrored.shape) return plain.shape < mirrored.shape ? plain : mirrored;
    return plain.index <= mirrored.index ? plain : mirrored;
}

// For an unfinished position that the book covers.
Score book_score(const GravityPosition *position);

#endif
