// What patterns and threats are worth. A free cell adds up those of its four patterns and its
// threat.
//
// They were fitted to about 14,000 games of `strong` against itself, at a small effort. `moving`
// and `waiting` are a logistic regression on who won, at 800 to the logit. `attack` and `defence`
// are a softmax regression on the move that was chosen, at 16 to the logit. No proof depends on
// them.
#ifndef TTT_GOMOKU_WEIGHTS_H
#define TTT_GOMOKU_WEIGHTS_H

#include "solver/gomoku/patterns.h"

// clang-format off
static const Weights PATTERN_WEIGHTS[PATTERNS] = {
    [PATTERN_ONE]              = {   -2,    -3,    3,    0},
    [PATTERN_OPEN_ONE]         = {   -3,    -4,   11,    3},
    [PATTERN_TWO]              = {    5,     8,   10,    1},
    [PATTERN_OPEN_TWO]         = {  116,    63,   21,   14},
    [PATTERN_WIDE_TWO]         = {  142,    81,   31,   18},
    [PATTERN_WIDEST_TWO]       = {  137,    78,   42,   27},
    [PATTERN_THREE]            = {   68,    43,   25,   21},
    [PATTERN_OPEN_THREE]       = {   51,   141,   44,   31},
    [PATTERN_WIDE_THREE]       = {  112,   178,   66,   52},
    [PATTERN_FOUR]             = {  194,   336,   52,   48},
    [PATTERN_OPEN_FOUR]        = {    0,     0,   40,   30},
    [PATTERN_FIVE]             = {    0,     0,   40,   30},
};

static const Weights PAIR_WEIGHTS[PATTERNS][PATTERNS] = {{{0}}};

static const Weights THREAT_WEIGHTS[THREATS] = {
    [THREAT_OPEN_TWO]          = { -113,   -64,    0,  -10},
    [THREAT_THREE]             = {  -11,    14,    8,   -9},
    [THREAT_TWO_TWOS]          = { -168,   -65,    2,  -16},
    [THREAT_THREE_PLUS]        = {  -55,     3,   13,  -13},
    [THREAT_OPEN_THREE]        = {  110,     4,   16,    6},
    [THREAT_OPEN_THREE_PLUS]   = {  232,    45,   26,    6},
    [THREAT_TWO_THREES]        = {  -99,   -30,   34,   17},
    [THREAT_FOUR]              = {   17,  -173,   27,    1},
    [THREAT_FOUR_PLUS]         = {  143,    14,   24,    9},
    [THREAT_FOUR_THREE]        = {   34,   495,    0,   38},
    [THREAT_OPEN_FOUR]         = {    0,     0,   80,   60},
    [THREAT_FIVE]              = {    0,     0,   80,   60},
};

// Added once for having any cell with the threat.
static const Weights FIRST_THREAT_WEIGHTS[THREATS] = {
    [THREAT_TWO_TWOS]          = {  409,   370, 0, 0},
    [THREAT_THREE_PLUS]        = {  139,    80, 0, 0},
    [THREAT_OPEN_THREE]        = {   58,    44, 0, 0},
    [THREAT_OPEN_THREE_PLUS]   = {   73,   123, 0, 0},
    [THREAT_TWO_THREES]        = {  359,    23, 0, 0},
    [THREAT_FOUR]              = {  264,   201, 0, 0},
    [THREAT_FOUR_PLUS]         = {   70,    10, 0, 0},
    [THREAT_FOUR_THREE]        = {   24,   109, 0, 0},
};

enum { WEIGHT_OF_MOVING = -55, SEARCHED_SCORE_PER_LOGIT = 1000 };
// clang-format on

#endif
