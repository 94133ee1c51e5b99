// A board as the search sees it: for each side, the lines that it can still complete.
#ifndef TTT_POSITION_H
#define TTT_POSITION_H

#include "solver/zones/bitboard.h"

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

void position_start(Position *position, const PackedBoard *board, Side attacker, Bitboard *storage);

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

#endif
