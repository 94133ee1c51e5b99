// What a mark in a free cell would make. The names are those of five in a row: with a smaller k,
// a five is still a line, and a four is still one mark short of one.
#ifndef TTT_GOMOKU_PATTERNS_H
#define TTT_GOMOKU_PATTERNS_H

#include "game/rules.h"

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

typedef struct {
    int16_t moving, waiting; // its part in the score, if its side is to move and if not
    uint8_t attack, defence; // how promising the cell is for its side, and for the other
    uint8_t threat;          // a Threat
    uint8_t unused;          // eight bytes are quicker to index
} CrossingFacts;

// What a feature of a cell adds to those facts. weights.h has them.
typedef struct {
    int moving, waiting, attack, defence;
} Weights;

typedef struct {
    int k;                   // 0 before the tables are made
    bool needs_exactly_k[2]; // by Side

    // X's pattern in the low four bits, and O's in the high. The index has two bits for each of the
    // REACH cells on either side: 0 for free, 1 for X, 2 for O and 3 for off the board.
    uint8_t patterns[1 << 4 * REACH];
    CrossingFacts facts[CROSSINGS];
} PatternTables;

static inline Pattern pattern_of_side(uint8_t patterns, Side side) {
    return patterns >> 4 * side & 15;
}

// Does nothing if they are for such rules already.
void pattern_tables_make(PatternTables *tables, Rules rules);

#endif
