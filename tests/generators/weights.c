// usage: weights GAMES NODES >weights.h        through `make weights`
//
// Plays seeded games with the present weights, and fits new ones to them. Both fits are a softmax
// regression by Adagrad. That of the evaluation has two choices, to win or to lose, and that of the
// promise has a choice for each cell.
#include "solver/gomoku/weights.h"
#include "base/base.h"
#include "self_play.h"

// The rows of weights.h, one after another.
enum {
    FIRST_PAIR = PATTERNS,
    FIRST_THREAT = FIRST_PAIR + PATTERNS * PATTERNS,
    FIRST_PRESENCE = FIRST_THREAT + THREATS,
    ROW_OF_MOVING = FIRST_PRESENCE + THREATS,
    ROWS,
};

typedef enum { MOVING, WAITING, ATTACK, DEFENCE, USES } Use;
enum { FEATURES = ROWS * USES, SCORE_PER_LOGIT = 800, PROMISE_PER_LOGIT = 16, EPOCHS = 4 };

static double weights[FEATURES], squared_slopes[FEATURES]; // in logits

// A cell has a row for each of its patterns, for each pair of them, and for its threat.
enum { ROWS_PER_CELL = DIRECTIONS + DIRECTIONS * (DIRECTIONS - 1) / 2 + 1 };

// Patterns weaker than a two are on most cells, and too alike to tell apart in pairs.
static bool is_fitted_pair(Pattern greater, Pattern lesser) {
    return lesser >= PATTERN_OPEN_ONE && greater >= PATTERN_TWO && greater <= PATTERN_FOUR &&
           lesser <= greater;
}

static int list_rows(const Grid *grid, Side side, Cell cell, int rows[ROWS_PER_CELL]) {
    int count = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Pattern a = grid_pattern(grid, side, cell, direction);
        if (a != PATTERN_DEAD) rows[count++] = (int)a;
        for (Direction earlier = 0; earlier < direction; earlier++) {
            const Pattern b = grid_pattern(grid, side, cell, earlier);
            const Pattern greater = a > b ? a : b, lesser = a > b ? b : a;
            if (is_fitted_pair(greater, lesser))
                rows[count++] = FIRST_PAIR + (int)(greater * PATTERNS + lesser);
        }
    }
    const Threat threat = grid_threat(grid, side, cell);
    if (threat > THREAT_NONE) rows[count++] = FIRST_THREAT + (int)threat;
    return count;
}

static void count_cell(const Grid *grid, Side side, Cell cell, Use use, double amount,
                       double *counts) {
    int rows[ROWS_PER_CELL];
    for (int i = list_rows(grid, side, cell, rows); i-- > 0;)
        counts[rows[i] * USES + (int)use] += amount;
}

static double weigh_cell(const Grid *grid, Side side, Cell cell, Use use) {
    int rows[ROWS_PER_CELL];
    double sum = 0;
    for (int i = list_rows(grid, side, cell, rows); i-- > 0;)
        sum += weights[rows[i] * USES + (int)use];
    return sum;
}

static void descend(const double *slopes, double rate) {
    for (int i = 0; i < FEATURES; i++) {
        if (slopes[i] == 0) continue;
        squared_slopes[i] += slopes[i] * slopes[i];
        weights[i] -= rate * slopes[i] / square_root(1 + squared_slopes[i]);
    }
}

static void fit_evaluation(const Grid *grid, const CellList *cells, Side side, double expected) {
    double counts[FEATURES] = {[ROW_OF_MOVING * USES + MOVING] = 1}, logit = 0;
    for (int i = 0; i < cells->count; i++) {
        count_cell(grid, side, cells->cells[i], MOVING, 1, counts);
        count_cell(grid, side_other(side), cells->cells[i], WAITING, -1, counts);
    }
    for (int threat = THREAT_TWO_TWOS; threat <= THREAT_FOUR_THREE; threat++) {
        counts[(FIRST_PRESENCE + threat) * USES + MOVING] = grid->counts[side][threat] > 0;
        counts[(FIRST_PRESENCE + threat) * USES + WAITING] =
            -(grid->counts[side_other(side)][threat] > 0);
    }
    for (int i = 0; i < FEATURES; i++) logit += weights[i] * counts[i];
    for (int i = 0; i < FEATURES; i++) counts[i] *= logistic(logit) - expected;
    descend(counts, 0.02);
}

static void fit_promise(const Grid *grid, const CellList *cells, Side side, Cell chosen) {
    double odds[MAX_CELLS], sum = 0, slopes[FEATURES] = {0};
    for (int i = 0; i < cells->count; i++) {
        odds[i] = exponential(weigh_cell(grid, side, cells->cells[i], ATTACK) +
                              weigh_cell(grid, side_other(side), cells->cells[i], DEFENCE));
        sum += odds[i];
    }
    for (int i = 0; i < cells->count; i++) {
        const double surprise = odds[i] / sum - (cells->cells[i] == chosen);
        count_cell(grid, side, cells->cells[i], ATTACK, surprise, slopes);
        count_cell(grid, side_other(side), cells->cells[i], DEFENCE, surprise, slopes);
    }
    descend(slopes, 0.03);
}

// What a position was worth: partly how the game ended, and mostly what the search saw.
static void fit_position(const SelfPlay *play, int ply) {
    Game game = play->game;
    CellList cells;
    game_rewind(&game, ply);
    const Side side = game_turn(&game);
    Grid *grid = grid_for(&game.board);
    if (!is_undecided(grid, side)) return;
    board_legal_moves(&game.board, side, &cells);
    const double seen = logistic((double)play->scores[ply] / SEARCHED_SCORE_PER_LOGIT);
    if (seen > 0.01) fit_promise(grid, &cells, side, play->game.moves[ply]);
    if (grid->counts[side_other(side)][THREAT_OPEN_FOUR] == 0)
        fit_evaluation(grid, &cells, side, 0.7 * seen + 0.3 * final_score(&play->game, side));
}

// The scale at which searched scores tell the results best, by their squared error.
static int fit_scale(const SelfPlay *plays, int games) {
    enum { LEAST = 300, MOST = 3000, STEP = 50 };
    int best = LEAST;
    double least_error = 1e300;
    for (int scale = LEAST; scale <= MOST; scale += STEP) {
        double error = 0;
        for (const SelfPlay *play = plays; play < plays + games; play++)
            for (int ply = play->opening_plies; ply < play->game.plies; ply++) {
                const double miss = logistic((double)play->scores[ply] / scale) -
                                    final_score(&play->game, game_mover(&play->game, ply));
                error += miss * miss;
            }
        if (error < least_error) best = scale;
        if (error < least_error) least_error = error;
    }
    return best;
}

static double units_of(int use) { return use < ATTACK ? SCORE_PER_LOGIT : PROMISE_PER_LOGIT; }

static void start_rows(int first, const Weights *rows, int count) {
    for (int i = 0; i < count; i++) {
        const int numbers[USES] = {rows[i].moving, rows[i].waiting, rows[i].attack,
                                   rows[i].defence};
        for (int use = 0; use < USES; use++)
            weights[(first + i) * USES + use] = numbers[use] / units_of(use);
    }
}

static int rounded_weight(int row, int use) {
    const double weight = weights[row * USES + use] * units_of(use);
    return (int)(weight < 0 ? weight - 0.5 : weight + 0.5);
}

static void print_row(const char *index, int row) {
    printf("    %-44s = {%5d, %5d, %4d, %4d},\n", index, rounded_weight(row, MOVING),
           rounded_weight(row, WAITING), rounded_weight(row, ATTACK), rounded_weight(row, DEFENCE));
}

static void print_threats(const char *table, int first_row, int least, int most) {
    static const char *const names[THREATS] = {
        "DEAD",       "NONE",       "OPEN_TWO",        "THREE",      "TWO_TWOS",
        "THREE_PLUS", "OPEN_THREE", "OPEN_THREE_PLUS", "TWO_THREES", "FOUR",
        "FOUR_PLUS",  "FOUR_THREE", "OPEN_FOUR",       "FIVE"};
    char index[64];
    printf("static const Weights %s[THREATS] = {\n", table);
    for (int threat = least; threat <= most; threat++) {
        snprintf(index, sizeof index, "[THREAT_%s]", names[threat]);
        print_row(index, first_row + threat);
    }
    puts("};\n");
}

static void print_patterns(void) {
    static const char *const names[PATTERNS] = {
        "DEAD",  "ONE",        "OPEN_ONE",   "TWO",  "OPEN_TWO",  "WIDE_TWO", "WIDEST_TWO",
        "THREE", "OPEN_THREE", "WIDE_THREE", "FOUR", "OPEN_FOUR", "FIVE"};
    char index[64];
    puts("static const Weights PATTERN_WEIGHTS[PATTERNS] = {");
    for (int pattern = PATTERN_ONE; pattern < PATTERNS; pattern++) {
        snprintf(index, sizeof index, "[PATTERN_%s]", names[pattern]);
        print_row(index, pattern);
    }
    puts("};\n\nstatic const Weights PAIR_WEIGHTS[PATTERNS][PATTERNS] = {");
    for (int pair = 0; pair < PATTERNS * PATTERNS; pair++) {
        if (!is_fitted_pair((Pattern)(pair / PATTERNS), (Pattern)(pair % PATTERNS))) continue;
        snprintf(index, sizeof index, "[PATTERN_%s][PATTERN_%s]", names[pair / PATTERNS],
                 names[pair % PATTERNS]);
        print_row(index, FIRST_PAIR + pair);
    }
    puts("};\n");
}

static void print_header(int scale) {
    printf(
        "// What patterns and threats are worth, as tests/generators/weights.c fitted them. A free "
        "cell adds\n"
        "// up those of its four patterns, of each pair of them, and of its threat. `moving` and "
        "`waiting`\n"
        "// are at %d to the logit, and `attack` and `defence` at %d. No proof depends on them.\n"
        "#ifndef TTT_GOMOKU_WEIGHTS_H\n#define TTT_GOMOKU_WEIGHTS_H\n\n"
        "#include \"solver/gomoku/gomoku.h\"\n\n// clang-format off\n",
        SCORE_PER_LOGIT, PROMISE_PER_LOGIT);
    print_patterns();
    print_threats("THREAT_WEIGHTS", FIRST_THREAT, THREAT_OPEN_TWO, THREAT_FIVE);
    puts("// Added once for having any cell with the threat.");
    print_threats("FIRST_THREAT_WEIGHTS", FIRST_PRESENCE, THREAT_TWO_TWOS, THREAT_FOUR_THREE);
    printf("enum { WEIGHT_OF_MOVING = %d, SEARCHED_SCORE_PER_LOGIT = %d };\n// clang-format "
           "on\n\n#endif\n",
           rounded_weight(ROW_OF_MOVING, MOVING), scale);
}

int main(int argc, char **argv) {
    CHECK(argc == 3, "usage: weights GAMES NODES");
    const int games = (int)strtol(argv[1], NULL, 10);
    CHECK(games > 0, "no games");
    SelfPlay *plays = calloc((size_t)games, sizeof *plays);
    CHECK(plays, "out of memory");
    long positions = 0;
    for (int i = 0; i < games; i++) {
        play_self(&plays[i], strtoull(argv[2], NULL, 10));
        positions += plays[i].game.plies - plays[i].opening_plies;
    }
    start_rows(0, PATTERN_WEIGHTS, PATTERNS);
    for (int i = 0; i < PATTERNS; i++)
        start_rows(FIRST_PAIR + i * PATTERNS, PAIR_WEIGHTS[i], PATTERNS);
    start_rows(FIRST_THREAT, THREAT_WEIGHTS, THREATS);
    start_rows(FIRST_PRESENCE, FIRST_THREAT_WEIGHTS, THREATS);
    start_rows(ROW_OF_MOVING, &(Weights){.moving = WEIGHT_OF_MOVING}, 1);
    for (long step = 0; step < EPOCHS * positions; step++) {
        const SelfPlay *play = &plays[random_below(games)];
        fit_position(play,
                     play->opening_plies + random_below(play->game.plies - play->opening_plies));
    }
    print_header(fit_scale(plays, games));
    free(plays);
    return fflush(stdout) != 0;
}
