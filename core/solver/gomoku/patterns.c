#include "solver/gomoku/patterns.h"

#include "base/compiler.h"
#include "solver/gomoku/weights.h"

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

static void add_weights(Weights *sum, Weights weights) {
    sum->moving += weights.moving;
    sum->waiting += weights.waiting;
    sum->attack += weights.attack;
    sum->defence += weights.defence;
}

static CrossingFacts facts_of(int crossing) {
    int counts[PATTERNS] = {0};
    Pattern patterns[DIRECTIONS];
    Weights sum = {0};
    for (Direction direction = 0; direction < DIRECTIONS; direction++, crossing /= PATTERNS) {
        const Pattern pattern = patterns[direction] = (Pattern)(crossing % PATTERNS);
        counts[pattern]++;
        add_weights(&sum, PATTERN_WEIGHTS[pattern]);
        for (Direction earlier = 0; earlier < direction; earlier++) {
            const Pattern other = patterns[earlier];
            add_weights(&sum, other < pattern ? PAIR_WEIGHTS[pattern][other]
                                              : PAIR_WEIGHTS[other][pattern]);
        }
    }
    const Threat threat = threat_of(counts);
    add_weights(&sum, THREAT_WEIGHTS[threat]);
    return (CrossingFacts){
        .moving = (int16_t)sum.moving,
        .waiting = (int16_t)sum.waiting,
        .attack = as_promise(sum.attack),
        .defence = as_promise(sum.defence),
        .threat = (uint8_t)threat,
    };
}

void pattern_tables_make(PatternTables *tables, Rules rules) {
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
        tables->facts[crossing] = facts_of(crossing);
}
