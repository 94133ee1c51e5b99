// What patterns and threats are worth, as tests/generators/weights.c fitted them. A free cell adds
// up those of its four patterns, of each pair of them, and of its threat. `moving` and `waiting`
// are at 800 to the logit, and `attack` and `defence` at 16. No proof depends on them.
#ifndef TTT_GOMOKU_WEIGHTS_H
#define TTT_GOMOKU_WEIGHTS_H

#include "solver/gomoku/gomoku.h"

// clang-format off
static const Weights PATTERN_WEIGHTS[PATTERNS] = {
    [PATTERN_ONE]                                = {    2,     1,    3,   -2},
    [PATTERN_OPEN_ONE]                           = {    0,    -1,    5,   -1},
    [PATTERN_TWO]                                = {    6,     8,   12,    1},
    [PATTERN_OPEN_TWO]                           = {  112,    61,   23,   15},
    [PATTERN_WIDE_TWO]                           = {  138,    74,   29,   18},
    [PATTERN_WIDEST_TWO]                         = {  129,    81,   39,   25},
    [PATTERN_THREE]                              = {   57,    40,   24,   21},
    [PATTERN_OPEN_THREE]                         = {   56,   135,   42,   30},
    [PATTERN_WIDE_THREE]                         = {    2,    81,   58,   42},
    [PATTERN_FOUR]                               = {  172,   323,   50,   43},
    [PATTERN_OPEN_FOUR]                          = {    0,     0,   40,   55},
    [PATTERN_FIVE]                               = {    0,     0,   40,   30},
};

static const Weights PAIR_WEIGHTS[PATTERNS][PATTERNS] = {
    [PATTERN_TWO][PATTERN_OPEN_ONE]              = {   -1,    -1,    1,    0},
    [PATTERN_TWO][PATTERN_TWO]                   = {    1,     0,   -2,   -1},
    [PATTERN_OPEN_TWO][PATTERN_OPEN_ONE]         = {    1,     2,    0,    1},
    [PATTERN_OPEN_TWO][PATTERN_TWO]              = {   -2,    -2,   -2,   -1},
    [PATTERN_OPEN_TWO][PATTERN_OPEN_TWO]         = {  -43,   -36,   -1,   -3},
    [PATTERN_WIDE_TWO][PATTERN_OPEN_ONE]         = {    1,    -1,    2,    0},
    [PATTERN_WIDE_TWO][PATTERN_TWO]              = {   -7,    -7,   -1,   -2},
    [PATTERN_WIDE_TWO][PATTERN_OPEN_TWO]         = {  -26,   -18,    0,   -3},
    [PATTERN_WIDE_TWO][PATTERN_WIDE_TWO]         = {  -65,   -57,   -1,   -1},
    [PATTERN_WIDEST_TWO][PATTERN_OPEN_ONE]       = {   -6,    -5,    6,    2},
    [PATTERN_WIDEST_TWO][PATTERN_TWO]            = {    4,    -1,    0,   -2},
    [PATTERN_WIDEST_TWO][PATTERN_OPEN_TWO]       = {  -22,   -22,   -1,   -3},
    [PATTERN_WIDEST_TWO][PATTERN_WIDE_TWO]       = {  -60,   -24,   -1,   -3},
    [PATTERN_WIDEST_TWO][PATTERN_WIDEST_TWO]     = {  -75,   -55,   -6,   -5},
    [PATTERN_THREE][PATTERN_OPEN_ONE]            = {    2,    -1,    4,    2},
    [PATTERN_THREE][PATTERN_TWO]                 = {   10,    11,   -1,    0},
    [PATTERN_THREE][PATTERN_OPEN_TWO]            = {   -5,    -5,    1,   -1},
    [PATTERN_THREE][PATTERN_WIDE_TWO]            = {    5,   -16,    2,    0},
    [PATTERN_THREE][PATTERN_WIDEST_TWO]          = {   -7,   -23,    0,   -1},
    [PATTERN_THREE][PATTERN_THREE]               = {   72,    35,    4,    0},
    [PATTERN_OPEN_THREE][PATTERN_OPEN_ONE]       = {    9,    12,    6,    3},
    [PATTERN_OPEN_THREE][PATTERN_TWO]            = {   -5,     9,    1,    1},
    [PATTERN_OPEN_THREE][PATTERN_OPEN_TWO]       = {  -24,   -42,    4,   -3},
    [PATTERN_OPEN_THREE][PATTERN_WIDE_TWO]       = {  -59,   -56,    3,   -2},
    [PATTERN_OPEN_THREE][PATTERN_WIDEST_TWO]     = { -113,   -56,   -6,   -5},
    [PATTERN_OPEN_THREE][PATTERN_THREE]          = {   -8,    12,    2,    0},
    [PATTERN_OPEN_THREE][PATTERN_OPEN_THREE]     = {  216,    28,    9,    4},
    [PATTERN_WIDE_THREE][PATTERN_OPEN_ONE]       = {   -1,    28,   10,    9},
    [PATTERN_WIDE_THREE][PATTERN_TWO]            = {   27,    60,    1,    3},
    [PATTERN_WIDE_THREE][PATTERN_OPEN_TWO]       = {  -16,   -19,    0,   -1},
    [PATTERN_WIDE_THREE][PATTERN_WIDE_TWO]       = {   96,   -13,   -2,   -2},
    [PATTERN_WIDE_THREE][PATTERN_WIDEST_TWO]     = {   11,   -35,  -12,   -4},
    [PATTERN_WIDE_THREE][PATTERN_THREE]          = {   95,    61,   -2,   -1},
    [PATTERN_WIDE_THREE][PATTERN_OPEN_THREE]     = {   21,     9,   -3,   -6},
    [PATTERN_WIDE_THREE][PATTERN_WIDE_THREE]     = {  -49,  -149,   -3,  -14},
    [PATTERN_FOUR][PATTERN_OPEN_ONE]             = {   45,    40,   10,    8},
    [PATTERN_FOUR][PATTERN_TWO]                  = {   49,    52,    0,    4},
    [PATTERN_FOUR][PATTERN_OPEN_TWO]             = {   28,     8,    4,    0},
    [PATTERN_FOUR][PATTERN_WIDE_TWO]             = {   89,    27,    6,    2},
    [PATTERN_FOUR][PATTERN_WIDEST_TWO]           = {  133,    21,   -2,   -1},
    [PATTERN_FOUR][PATTERN_THREE]                = {  -20,   180,   -1,    1},
    [PATTERN_FOUR][PATTERN_OPEN_THREE]           = {    2,   135,    2,    2},
    [PATTERN_FOUR][PATTERN_WIDE_THREE]           = {  100,   178,    0,   -6},
    [PATTERN_FOUR][PATTERN_FOUR]                 = {    0,     0,    0,  -19},
};

static const Weights THREAT_WEIGHTS[THREATS] = {
    [THREAT_OPEN_TWO]                            = { -103,   -50,    2,   -8},
    [THREAT_THREE]                               = {  -29,    -4,    6,   -7},
    [THREAT_TWO_TWOS]                            = { -152,   -59,    2,  -16},
    [THREAT_THREE_PLUS]                          = {  -65,   -24,   10,  -13},
    [THREAT_OPEN_THREE]                          = {   85,   -55,   10,    4},
    [THREAT_OPEN_THREE_PLUS]                     = {  161,     4,   20,    4},
    [THREAT_TWO_THREES]                          = {   28,   -54,   37,    9},
    [THREAT_FOUR]                                = {  -21,  -219,   22,    4},
    [THREAT_FOUR_PLUS]                           = {  146,   -32,   26,    9},
    [THREAT_FOUR_THREE]                          = {  110,   704,    2,   36},
    [THREAT_OPEN_FOUR]                           = {    0,     0,   80,   81},
    [THREAT_FIVE]                                = {    0,     0,   80,   60},
};

// Added once for having any cell with the threat.
static const Weights FIRST_THREAT_WEIGHTS[THREATS] = {
    [THREAT_TWO_TWOS]                            = {  261,   246,    0,    0},
    [THREAT_THREE_PLUS]                          = {   73,    59,    0,    0},
    [THREAT_OPEN_THREE]                          = {    7,   -11,    0,    0},
    [THREAT_OPEN_THREE_PLUS]                     = {  171,   126,    0,    0},
    [THREAT_TWO_THREES]                          = {  659,    61,    0,    0},
    [THREAT_FOUR]                                = {   90,    74,    0,    0},
    [THREAT_FOUR_PLUS]                           = {   47,  -100,    0,    0},
    [THREAT_FOUR_THREE]                          = {  100,   207,    0,    0},
};

enum { WEIGHT_OF_MOVING = -47, SEARCHED_SCORE_PER_LOGIT = 1250 };
// clang-format on

#endif
