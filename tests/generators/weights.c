// usage: weights EPOCHS <GAMES >weights.inc        through `make weights`
//
// Trains the gomoku network from scratch on the games of self_play.c, by Adam on minibatches. The
// value learns what the later searches and the result said of a position, and the policy learns the
// move that the search took. Every twentieth game is held back, to report the losses.
#include "self_play.h"

#include <math.h>

enum { BATCH = 256, HELD_BACK_ONE_IN = 20 };

static const float LEARNING_RATE = 0.012F;
static const float HEADS_SHARE_OF_RATE = 0.4F;
static const float WEIGHT_DECAY = 0.15F;
static const float ADAM_EPSILON = 0.01F;
static const float VALUE_IMPORTANCE = 12; // beside the policy's 1
static const double TD_LAMBDA = 0.8;

// ---- The network in floats. Lines with the same two patterns share a part of their rows, and the
// heads share a part of their weights, so that what is rare learns from what is common.

typedef struct {
    float hidden[HIDDEN_UNITS][FEATURES], hidden_bias[HIDDEN_UNITS];
    float value[HIDDEN_UNITS], value_bias;
    float policy[2][FEATURES];
} FloatHead;

typedef struct {
    float rows[NETWORK_ROWS][ROW_WIDTH];
    FloatHead heads[HEADS + 1]; // the last is the shared part
} FloatNetwork;

enum { ROWS_SIZE = NETWORK_ROWS * ROW_WIDTH };
enum { HEAD_SIZE = sizeof(FloatHead) / sizeof(float), SIZE = sizeof(FloatNetwork) / sizeof(float) };

// `whole` has the parts added up and rounded, just as the engine will have them.
static FloatNetwork parts, whole, slopes, mean_slopes, mean_squares;

static const PatternTables *tables;
static uint16_t pattern_rows[NETWORK_ROWS]; // for each row, that of its two patterns
static bool is_blank[NETWORK_ROWS];         // its line has no marks

static float *floats_of(void *weights) { return weights; }

static float clamped(float number, float least, float most) {
    return fminf(fmaxf(number, least), most);
}

static float random_weight(float most) { return most * (float)(random_below(2001) - 1000) / 1000; }

static void start_network(void) {
    const Board board = board_of("gomoku");
    tables = &grid_for(&board)->tables;
    for (int line = 0; line < LINES; line++) {
        const int row = tables->rows[line][SIDE_X];
        const int marks = (line ^ line >> 1) & 0x5555;
        pattern_rows[row] = LINE_ROWS + pattern_of_side(tables->patterns[line], SIDE_X) * PATTERNS +
                            pattern_of_side(tables->patterns[line], SIDE_O);
        is_blank[row] |= marks == 0;
        is_blank[pattern_rows[row]] |= marks == 0;
    }
    for (int row = LINE_ROWS; row < NETWORK_ROWS; row++)
        for (int i = 0; i < ROW_WIDTH; i++) parts.rows[row][i] = random_weight(0.2F);
    for (int i = 0; i < HEAD_SIZE; i++) floats_of(&parts.heads[HEADS])[i] = random_weight(0.2F);
}

// Blank lines add nothing to the totals, so that the board's size does not matter. Weights stay
// within 4, so that no sum of the engine's can overflow.
static void add_up_parts(void) {
    for (int row = NETWORK_ROWS - 1; row >= 0; row--)
        for (int i = 0; i < ROW_WIDTH; i++) {
            const float most = (float)INT8_MAX / FEATURE_ONE;
            const float shared = row < LINE_ROWS ? whole.rows[pattern_rows[row]][i] : 0;
            const float sum = clamped(parts.rows[row][i] + shared, -most, is_blank[row] ? 0 : most);
            parts.rows[row][i] = sum - shared;
            whole.rows[row][i] = rintf(sum * FEATURE_ONE) / FEATURE_ONE;
        }
    for (int head = 0; head < HEADS; head++)
        for (int i = 0; i < HEAD_SIZE; i++) {
            const float sum = floats_of(&parts.heads[head])[i] + floats_of(&parts.heads[HEADS])[i];
            floats_of(&whole.heads[head])[i] = rintf(clamped(sum, -4, 4) * WEIGHT_ONE) / WEIGHT_ONE;
        }
}

// The parts that are not shared decay, so that they keep only what the data supports.
static void descend(float rate) {
    const float decay = 1 - rate * WEIGHT_DECAY;
    for (int row = 0; row < LINE_ROWS; row++)
        for (int i = 0; i < ROW_WIDTH; i++) {
            slopes.rows[pattern_rows[row]][i] += slopes.rows[row][i];
            parts.rows[row][i] *= decay;
        }
    for (int head = 0; head < HEADS; head++)
        for (int i = 0; i < HEAD_SIZE; i++) {
            floats_of(&slopes.heads[HEADS])[i] += floats_of(&slopes.heads[head])[i];
            floats_of(&parts.heads[head])[i] *= decay * decay;
        }
    float *mean = floats_of(&mean_slopes), *square = floats_of(&mean_squares);
    for (int i = 0; i < SIZE; i++) {
        const float slope = floats_of(&slopes)[i];
        mean[i] += 0.1F * (slope - mean[i]);
        square[i] += 0.002F * (slope * slope - square[i]);
        floats_of(&parts)[i] -= (i < ROWS_SIZE ? rate : HEADS_SHARE_OF_RATE * rate) * mean[i] /
                                (sqrtf(square[i]) + ADAM_EPSILON);
    }
    slopes = (FloatNetwork){0};
    add_up_parts();
}

// ---- The positions to learn from.

typedef struct {
    const SelfPlay *play;
    float expected;
    int16_t ply;
    bool is_threatened;
} Sample;

typedef struct {
    Sample *at;
    int count;
} Samples;

// A long draw would otherwise count as much as many games.
static bool is_sampled(int ply) { return ply < 60 || random_below(ply) < 20; }

// As in TD(lambda), a position's worth blends its own search with the next position's worth. A
// position is left out if a four or an open four settles the move.
static void add_samples(const SelfPlay *play, Samples *samples) {
    Game game = play->game;
    double expected = board_is_over(&game.board)
                          ? final_score(&game, game_turn(&game))
                          : logistic(-(double)play->scores[game.plies - 1] / SCORE_PER_LOGIT);
    while (game.plies > play->opening_plies) {
        game_rewind(&game, game.plies - 1);
        const Side side = game_turn(&game);
        const int score = play->scores[game.plies];
        expected = TD_LAMBDA * (1 - expected) +
                   (1 - TD_LAMBDA) * logistic((double)score / SCORE_PER_LOGIT);
        if (abs(score) > DECIDED_SCORE) expected = score > 0;
        if (!is_sampled(game.plies)) continue;
        const Grid *grid = grid_for(&game.board);
        if (grid->counts[SIDE_X][THREAT_FIVE] + grid->counts[SIDE_O][THREAT_FIVE] > 0) continue;
        if (grid_can_make(grid, side, THREAT_OPEN_FOUR)) continue;
        samples->at[samples->count++] =
            (Sample){play, (float)expected, (int16_t)game.plies, grid_is_threatened(grid, side)};
    }
}

// The free cells with a mark in some line. All others have no features.
typedef struct {
    int count, blank_count, played;
    uint16_t rows[MAX_CELLS][2][DIRECTIONS]; // the mover's, and then the other side's
    float features[MAX_CELLS][FEATURES], feature_slopes[MAX_CELLS][FEATURES];
} Cells;

static void list_cells(const Sample *sample, bool by_patterns_alone, Cells *cells) {
    const Game *game = &sample->play->game;
    const Rules rules = game->board.rules;
    const Side side = game_mover(game, sample->ply);
    static Rings empty_rings[MAX_SIZE + 1]; // by the width, since the boards are square
    if (!empty_rings[rules.width].rings[0][0]) {
        Board empty;
        board_start(&empty, rules);
        empty_rings[rules.width] = grid_for(&empty)->rings;
    }
    Rings rings = empty_rings[rules.width];
    for (int ply = 0; ply < sample->ply; ply++)
        rings_toggle(&rings, game_mover(game, ply), game->moves[ply]);
    cells->count = cells->blank_count = 0;
    cells->played = -1;
    for (int row = 0; row < rules.height; row++)
        for (Cell cell = cell_at(row, 0); cell < cell_at(row, rules.width); cell++) {
            bool has_mark = false;
            if (stretch_cell(stretch_around(&rings, cell, ACROSS), 0) != 0) continue;
            for (Direction direction = 0; direction < DIRECTIONS; direction++) {
                const unsigned line = stretch_line(stretch_around(&rings, cell, direction), 0);
                has_mark |= ((line ^ line >> 1) & 0x5555) != 0;
                for (int view = 0; view < 2; view++) {
                    const uint16_t own = tables->rows[line][view ^ side];
                    cells->rows[cells->count][view][direction] =
                        by_patterns_alone ? pattern_rows[own] : own;
                }
            }
            if (has_mark && cell == game->moves[sample->ply]) cells->played = cells->count;
            cells->count += has_mark;
            cells->blank_count += !has_mark;
        }
}

// ---- One position, forwards and backwards.

static float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) sum += a[i] * b[i];
    return sum;
}

static void add_scaled(float *restrict sums, float scale, const float *restrict added, int count) {
    for (int i = 0; i < count; i++) sums[i] += scale * added[i];
}

static void find_features(Cells *cells) {
    for (int cell = 0; cell < cells->count; cell++)
        for (int view = 0; view < 2; view++) {
            float sums[ROW_WIDTH] = {0};
            for (Direction direction = 0; direction < DIRECTIONS; direction++)
                add_scaled(sums, 1, whole.rows[cells->rows[cell][view][direction]], ROW_WIDTH);
            for (int i = 0; i < ROW_WIDTH; i++)
                cells->features[cell][view * ROW_WIDTH + i] = fmaxf(sums[i], 0);
        }
}

// Returns the cross-entropy, and starts the features' slopes.
static float fit_value(Cells *cells, Head head, float expected) {
    const float share = (float)FEATURE_ONE / TOTAL_ONE;
    const FloatHead *weights = &whole.heads[head];
    FloatHead *slope = &slopes.heads[head];
    float totals[FEATURES] = {0}, hidden[HIDDEN_UNITS], total_slopes[FEATURES] = {0};
    for (int cell = 0; cell < cells->count; cell++)
        add_scaled(totals, share, cells->features[cell], FEATURES);
    for (int unit = 0; unit < HIDDEN_UNITS; unit++)
        hidden[unit] =
            fmaxf(weights->hidden_bias[unit] + dot(totals, weights->hidden[unit], FEATURES), 0);
    const float logit = weights->value_bias + dot(hidden, weights->value, HIDDEN_UNITS);
    const float error = VALUE_IMPORTANCE * (1 / (1 + expf(-logit)) - expected);

    slope->value_bias += error;
    add_scaled(slope->value, error, hidden, HIDDEN_UNITS);
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        const float unit_slope = hidden[unit] > 0 ? error * weights->value[unit] : 0;
        slope->hidden_bias[unit] += unit_slope;
        add_scaled(slope->hidden[unit], unit_slope, totals, FEATURES);
        add_scaled(total_slopes, share * unit_slope, weights->hidden[unit], FEATURES);
    }
    for (int cell = 0; cell < cells->count; cell++)
        memcpy(cells->feature_slopes[cell], total_slopes, sizeof total_slopes);
    return log1pf(expf(-fabsf(logit))) + fmaxf(logit, 0) - expected * logit;
}

// Returns the cross-entropy of a softmax over all free cells.
static float fit_policy(Cells *cells, Head head, bool is_threatened) {
    const float *weights = whole.heads[head].policy[is_threatened];
    float odds[MAX_CELLS], sum = (float)cells->blank_count;
    for (int cell = 0; cell < cells->count; cell++)
        odds[cell] = dot(cells->features[cell], weights, FEATURES);
    for (int cell = 0; cell < cells->count; cell++) {
        odds[cell] = expf(clamped(odds[cell], -40, 60));
        sum += odds[cell];
    }
    for (int cell = 0; cell < cells->count; cell++) {
        const float error = odds[cell] / sum - (float)(cell == cells->played);
        add_scaled(slopes.heads[head].policy[is_threatened], error, cells->features[cell],
                   FEATURES);
        add_scaled(cells->feature_slopes[cell], error, weights, FEATURES);
    }
    return -logf(odds[cells->played] / sum);
}

static void fit_rows(Cells *cells) {
    for (int cell = 0; cell < cells->count; cell++) {
        float *slope = cells->feature_slopes[cell];
        for (int i = 0; i < FEATURES; i++) slope[i] = cells->features[cell][i] > 0 ? slope[i] : 0;
        for (int view = 0; view < 2; view++)
            for (Direction direction = 0; direction < DIRECTIONS; direction++)
                add_scaled(slopes.rows[cells->rows[cell][view][direction]], 1,
                           slope + view * ROW_WIDTH, ROW_WIDTH);
    }
}

typedef struct {
    double value, policy, moves;
} Losses;

// In a lost position, the search's move says nothing.
static void fit_sample(const Sample *sample, bool by_patterns_alone, Losses *losses) {
    static Cells cells;
    const Game *game = &sample->play->game;
    const Head head = network_head(game->board.rules, game_mover(game, sample->ply));
    list_cells(sample, by_patterns_alone, &cells);
    find_features(&cells);
    losses->value += fit_value(&cells, head, sample->expected);
    if (cells.played >= 0 && sample->play->scores[sample->ply] > -DECIDED_SCORE) {
        losses->policy += fit_policy(&cells, head, sample->is_threatened);
        losses->moves++;
    }
    fit_rows(&cells);
}

// Some positions are seen by their patterns alone, as those with a k below 5 will be.
static void train(Samples training, Samples held_back, int epochs) {
    enum { BY_PATTERNS_ONE_IN = 16, WARM_UP_STEPS = 200 };
    const int steps_per_epoch = training.count / BATCH, steps = epochs * steps_per_epoch;
    add_up_parts();
    for (int step = 1; step <= steps; step++) {
        Losses losses = {0};
        for (int i = 0; i < BATCH; i++)
            fit_sample(&training.at[random_below(training.count)],
                       random_below(BY_PATTERNS_ONE_IN) == 0, &losses);
        descend(LEARNING_RATE * fminf((float)step / WARM_UP_STEPS, 1 - (float)step / (float)steps));
        if (step % steps_per_epoch != 0) continue;
        losses = (Losses){0};
        for (int i = 0; i < held_back.count; i++) fit_sample(&held_back.at[i], false, &losses);
        slopes = (FloatNetwork){0};
        fprintf(stderr, "epoch %d: value loss %.4f, policy loss %.4f\n", step / steps_per_epoch,
                losses.value / held_back.count, losses.policy / losses.moves);
    }
}

// ---- The result, as the initializer of a Network.

static void print_numbers(const float *weights, int count, int one) {
    for (int i = 0; i < count; i++) printf("%c%ld", i ? ',' : '{', lrintf(weights[i] * (float)one));
    puts("},");
}

static void print_network(void) {
    puts("// The gomoku network, as tests/generators/weights.c trained it.\n{");
    for (int row = 0; row < NETWORK_ROWS; row++)
        print_numbers(whole.rows[row], ROW_WIDTH, FEATURE_ONE);
    puts("}, {");
    for (const FloatHead *head = whole.heads; head < whole.heads + HEADS; head++) {
        puts("{{");
        for (int unit = 0; unit < HIDDEN_UNITS; unit++)
            print_numbers(head->hidden[unit], FEATURES, WEIGHT_ONE);
        puts("},");
        print_numbers(head->hidden_bias, HIDDEN_UNITS, WEIGHT_ONE);
        print_numbers(head->value, HIDDEN_UNITS, WEIGHT_ONE);
        printf("%ld, {\n", lrintf(head->value_bias * WEIGHT_ONE));
        print_numbers(head->policy[false], FEATURES, WEIGHT_ONE);
        print_numbers(head->policy[true], FEATURES, WEIGHT_ONE);
        puts("}},");
    }
    puts("}");
}

int main(int argc, char **argv) {
    enum { MOST_GAMES = 3000000, MOST_SAMPLES = 20000000 };
    CHECK(argc == 2, "usage: weights EPOCHS <GAMES");
    // Only the pages that are used take memory.
    SelfPlay *plays = calloc(MOST_GAMES, sizeof *plays);
    Samples training = {calloc(MOST_SAMPLES, sizeof(Sample)), 0};
    Samples held_back = {calloc(MOST_SAMPLES, sizeof(Sample)), 0};
    CHECK(plays && training.at && held_back.at, "out of memory");
    for (int i = 0, whole_games = 0; read_self_play(stdin, &plays[i]); i++) {
        CHECK(i + 1 < MOST_GAMES && training.count + MAX_CELLS < MOST_SAMPLES, "too many games");
        // A side line has one searched move, and goes where its game went.
        whole_games += plays[i].game.plies > plays[i].opening_plies + 1;
        add_samples(&plays[i], whole_games % HELD_BACK_ONE_IN ? &training : &held_back);
    }
    CHECK(training.count >= BATCH && held_back.count > 0, "too few games");
    fprintf(stderr, "%d positions\n", training.count);
    start_network();
    train(training, held_back, (int)strtol(argv[1], NULL, 10));
    print_network();
    free(plays);
    free(training.at);
    free(held_back.at);
    return fflush(stdout) != 0;
}
