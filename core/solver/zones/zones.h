// The zone solver proves who wins on plain boards up to 8x8. To read it, start with search.c, which
// asks one thing: whether an attacker can force a line. solver.c builds values and moves from that.
#ifndef TTT_ZONES_H
#define TTT_ZONES_H

#include "solver/solver.h"

// ---- Sets of cells as 64-bit numbers. A board lies in the top left corner of an 8x8 frame, so a
// step in any direction is the same shift on every board, and bit order is reading order.
//
//      0  1  2  3 |  4  5  6  7      a 4x3 board in its frame:
//      8  9 10 11 | 12 13 14 15      across is +1, down is +8,
//     16 17 18 19 | 20 21 22 23      down and right +9, down and left +7

enum { FRAME = 8, SQUARES = FRAME * FRAME };

typedef uint8_t Square; // a cell's bit number
typedef uint64_t Bitboard;

static inline Bitboard square_bit(Square square) { return (Bitboard)1 << square % SQUARES; }
static inline Cell square_cell(Square square) { return cell_at(square / FRAME, square % FRAME); }

static inline bool bits_have(Bitboard bits, Square square) { return bits >> square & 1; }
static inline int bits_count(Bitboard bits) { return __builtin_popcountll(bits); }

//     bits          0110 1000
//     bits - 1      0110 0111      bits & (bits - 1)    0110 0000
//     -bits         1001 1000      bits & -bits         0000 1000
static inline Bitboard bits_but_lowest(Bitboard bits) { return bits & (bits - 1); }
static inline Bitboard bits_lowest(Bitboard bits) { return bits & -bits; }
static inline bool bits_several(Bitboard bits) { return bits_but_lowest(bits) != 0; }

// `bits` or none, without a branch: -1 is all ones and -0 is all zeros.
static inline Bitboard bits_if(bool condition, Bitboard bits) {
    return bits & -(Bitboard)condition;
}

static inline Square bits_first(Bitboard bits) {
    assert(bits != 0);
    return (Square)__builtin_ctzll(bits);
}

static inline Square bits_pop(Bitboard *bits) {
    const Square first = bits_first(*bits);
    *bits = bits_but_lowest(*bits);
    return first;
}

// Multiplying a column by a row copies the row onto each bit of the column:
//
//     # . . .                    # # # .
//     # . . .   x   # # # .  =   # # # .
static inline Bitboard bits_rectangle(int width, int height) {
    if (width < 1 || height < 1) return 0;
    const Bitboard first_column = UINT64_C(0x0101010101010101) >> FRAME * (FRAME - height);
    return first_column * (((Bitboard)1 << width) - 1);
}

static inline Bitboard bits_of_board(Rules rules) {
    return bits_rectangle(rules.width, rules.height);
}

Bitboard bits_apply_symmetry(Rules rules, Symmetry symmetry, Bitboard bits);

Bitboard bits_of_side(const Board *board, Side side);

// ---- A board as the search sees it: for each side, the lines that it can still complete.

// 8x8k3 has the most lines. The search asks whether the attacker can force one.
enum { MAX_LINES = 168 };
typedef enum { ATTACKER, DEFENDER } Role;

static inline Role role_other(Role role) { return role == ATTACKER ? DEFENDER : ATTACKER; }

// A line is live for a side while the other has no mark in it. Its need is its free cells:
//
//     X . X .     X needs the second cell and the fourth. For O this line is dead.
typedef struct {
    const Bitboard *needs;
    int count;
    Bitboard live;    // the cells of all needs
    Bitboard singles; // of the needs of one cell: playing there wins
    Bitboard doubles; // of the needs of two or fewer: playing there makes a threat
} Lines;

typedef struct {
    Bitboard marks[2]; // by Role
    Lines lines[2];
    Bitboard *spare; // where the needs of the next position go
} Position;

// Enough for the needs of a position and of every one that follows it.
enum { POSITION_STORAGE = 2 * (MAX_LINES + 1) * (SQUARES + 2) };

void position_start(Position *position, const Board *board, Side attacker, Bitboard *storage);

// Adds marks for both roles, either of which may be none. Overwrites earlier successors of `from`.
void position_after(const Position *from, Bitboard attacker, Bitboard defender, Position *to);

static inline void position_after_move(const Position *from, Role mover, Bitboard move,
                                       Position *to) {
    position_after(from, mover == ATTACKER ? move : 0, mover == DEFENDER ? move : 0, to);
}

// The cells of some live line. A mark anywhere else is as good as a pass, and since one more mark
// never hurts its owner, no side needs to consider it.
static inline Bitboard position_live(const Position *position) {
    return position->lines[ATTACKER].live | position->lines[DEFENDER].live;
}

// ---- Pairing strategies. If disjoint pairs of cells can be chosen so that every live line holds a
// whole pair, the attacker never completes one: the defender answers each cell with its partner.

typedef uint64_t LineSet; // a bit for each of the needs

// A pairing in the making. The sets say which lines still have at least 3, 4 and 5 unpaired cells.
// Longer lines are counted as 5, which can only make the search give up early.
typedef struct {
    LineSet open, has3, has4, has5;
    Bitboard paired;
} Pairing;

typedef struct {
    LineSet lines_at[SQUARES];    // the lines through each cell
    Pairing untried[SQUARES / 2]; // second choices to go back to
} PairingScratch;

// ---- Theorems that show without search that the attacker cannot win.

typedef struct {
    Bitboard needs[MAX_LINES];
    PairingScratch pairing;
} DrawScratch;

int line_potential(const Bitboard *needs, int count);

// For an attacker who is to move and cannot win at once. The defence uses only cells in `zone`.
bool prove_no_win(const Lines *lines, DrawScratch *scratch, Bitboard *zone);

// ---- The transposition table: what the search has found, by position, however it was reached. An
// entry holds its whole key, so a hit is never wrong, and losing an entry costs only time.

// Positions that play alike share a key: the defender is given every cell that no live line runs
// through, and an early position is turned to its least image. `game` packs the rest:
//
//     | width | height | k | mover |
//       4 bits  4 bits   4   1
typedef struct {
    Bitboard attacker, defender;
    uint16_t game;
    Rules rules;
    Symmetry symmetry; // from the position to the image that is stored
} TableKey;

TableKey transposition_key(const Position *position, Rules rules, Role mover);

// A PROOF_UNSURE counts only if it came from a search at least this wide.
bool transposition_find(const TranspositionTable *table, const TableKey *key, int width,
                        Proof *proof, Bitboard *zone);
void transposition_store(TranspositionTable *table, const TableKey *key, int width, Proof proof,
                         Bitboard zone, uint64_t work);

// ---- Wins by an unbroken run of threats, each of which leaves the defender one reply.

// The state of one step in a run. A run has at most one step for every two cells.
typedef struct {
    Bitboard twos[MAX_LINES + 1]; // the attacker's needs of two cells
    Bitboard replies[SQUARES];    // to each threat
} ThreatStep;

// ---- Which move to try first, and which need no trying.

typedef struct {
    int32_t scores[SQUARES];
} Ordering;

void ordering_start(Ordering *ordering, const Position *position, Role mover);

// Takes the most promising cell out of a set that is not empty. Of equals it takes the first.
Square ordering_pop(const Ordering *ordering, Bitboard *cells);

// ---- The search for one fact: whether the attacker can force a line.

enum { FULL_WIDTH = SQUARES };

typedef struct ZoneSolver ZoneSolver;

struct ZoneSolver {
    Budget *budget;
    TranspositionTable *table;
    Proof (*visit)(ZoneSolver *solver, const Position *position, Role mover, Bitboard *zone);
    Rules rules;
    int width;

    // The search's large state is here and not on the stack, which may be as small as 128 KB.
    Bitboard storage[POSITION_STORAGE];
    DrawScratch draws;
    ThreatStep steps[SQUARES / 2 + 1];
};

// The attacker tries at most `width` moves in each position. The defender always tries all, so a
// win is a proof at any width.
Proof zone_search(const Search *search, Question question, Side attacker, int width,
                  Bitboard *zone);

#endif
