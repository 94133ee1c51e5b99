#include "solver/gomoku/patterns.h"

#include "base/compiler.h"
#include "solver/gomoku/weights.h"

enum { NEIGHBOURS = 2 * REACH, OWN_BITS = 0x5555 };

static int neighbour_at(int neighbours, int index) { return neighbours >> 2 * index & 3; }

// For X, whose marks are 1.
static bool makes_line(int neighbours, int k) {
    int length = 1;
    for (int i = REACH - 1; i >= 0 && neighbour_at(neighbours, i) == 1; i--) length++;
    for (int i = REACH; i < NEIGHBOURS && neighbour_at(neighbours, i) == 1; i++) length++;
    return length >= k;
}

// From the patterns that one more mark leads to, which have greater indexes and so are known.
static Pattern pattern_for_x(const PatternTables *tables, int neighbours) {
    if (makes_line(neighbours, tables->k)) return PATTERN_FIVE;
    int ways[PATTERNS] = {0};
    for (int i = 0; i < NEIGHBOURS; i++)
        if (neighbour_at(neighbours, i) == 0)
            ways[tables->patterns[neighbours | 1 << 2 * i] & 15]++;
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

static Threat threat_of(const int counts[PATTERNS]) {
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

static uint8_t as_promise(int weight) {
    if (weight < 0) return 0;
    return weight > UINT8_MAX ? UINT8_MAX : (uint8_t)weight;
}

static CrossingFacts facts_of(int crossing) {
    int counts[PATTERNS] = {0};
    for (Direction direction = 0; direction < DIRECTIONS; direction++, crossing /= PATTERNS)
        counts[crossing % PATTERNS]++;
    const Threat threat = threat_of(counts);
    Weights sum = THREAT_WEIGHTS[threat];
    for (Pattern pattern = 0; pattern < PATTERNS; pattern++) {
        sum.moving += counts[pattern] * PATTERN_WEIGHTS[pattern].moving;
        sum.waiting += counts[pattern] * PATTERN_WEIGHTS[pattern].waiting;
        sum.attack += counts[pattern] * PATTERN_WEIGHTS[pattern].attack;
        sum.defence += counts[pattern] * PATTERN_WEIGHTS[pattern].defence;
    }
    return (CrossingFacts){
        .moving = (int16_t)sum.moving,
        .waiting = (int16_t)sum.waiting,
        .attack = as_promise(sum.attack),
        .defence = as_promise(sum.defence),
        .threat = (uint8_t)threat,
    };
}

void pattern_tables_make(PatternTables *tables, int k) {
    assert(k >= MIN_SIZE && k <= LONGEST_PATTERN);
    tables->k = k;
    for (int neighbours = COUNT(tables->patterns) - 1; neighbours >= 0; neighbours--)
        tables->patterns[neighbours] = (uint8_t)pattern_for_x(tables, neighbours);
    for (int neighbours = 0; neighbours < COUNT(tables->patterns); neighbours++) {
        const int swapped = (neighbours & OWN_BITS) << 1 | (neighbours >> 1 & OWN_BITS);
        tables->patterns[neighbours] |= (uint8_t)(tables->patterns[swapped] << 4);
    }
    for (int crossing = 0; crossing < CROSSINGS; crossing++)
        tables->facts[crossing] = facts_of(crossing);
}
