// The solver against the reference search. An argument multiplies the samples, for a longer run.
#include "fixtures.h"
#include "game/game.h"
#include "reference.h"

static Reference reference;
static Engine *engine;
static int outcomes[3];

static int sign(int score) { return (score > 0) - (score < 0); }

static void check_position(const Board *board, Side side) {
    const int score = reference_score_of(&reference, board, side);
    const bool small = rules_are_solved(board->rules);
    Value value;
    Cell cell;
    Fault fault;
    int distance;
    CHECK(engine_value(engine, board, side, &value, &fault) && value == sign(score), "%s, side %d",
          text_of(board), side);
    outcomes[value - VALUE_LOSS]++;
    CHECK(!small || (engine_distance(engine, board, side, &distance, &fault) &&
                     distance == (score ? REFERENCE_WIN - abs(score) : board_free_count(board))),
          "%s, side %d", text_of(board), side);

    CHECK(engine_best_move(engine, board, side, &cell, &fault) && board_is_free(board, cell),
          "%s, side %d", text_of(board), side);
    const Board after = board_after(board, side, cell);
    const int reply = -reference_score_of(&reference, &after, side_other(side));
    CHECK(small ? reply - sign(reply) == score : sign(reply) == sign(score), "%s, side %d",
          text_of(board), side);
}

static void check_both_sides(const Board *board) {
    reference_start(&reference, board);
    check_position(board, SIDE_X);
    check_position(board, SIDE_O);

    // Up to 16 cells, strong's small search is always enough to play as perfect does.
    Advice advice;
    Cell best;
    Fault fault;
    CHECK(!rules_are_solved(board->rules) ||
              (engine_advise(engine, board, SIDE_X, &advice, &fault) && advice.proved &&
               engine_best_move(engine, board, SIDE_X, &best, &fault) && advice.cell == best),
          "%s", text_of(board));
}

static void check_every_4x3(void) {
    const Board empty = {.rules = {4, 3, 3}};
    int reachable = 0;
    reference_start(&reference, &empty);
    for (int number = 0; number < REFERENCE_STATES; number++) {
        Board board = empty;
        for (int i = 0, rest = number; rest; i++, rest /= 3)
            if (rest % 3) board_put(&board, rest % 3 - 1, rules_cell(board.rules, i + 1));
        reachable += board_is_plausible(&board, SIDE_X);
        if (board_is_over(&board)) continue;
        check_position(&board, SIDE_X); // with the colours swapped, this is O to move as well
    }
    CHECK(reachable == 111973, "%d", reachable);
}

static void check_samples(Rules rules, int samples) {
    for (int i = 0; i < samples; i++) {
        const int free_count = i % 50 ? 7 + random_below(4) : REFERENCE_FREE;
        const Board board = i % 4 == 3 ? random_game(rules, rules_area(rules) - free_count).board
                                       : random_quiet_board(rules, free_count);
        if (!board_is_over(&board)) check_both_sides(&board);
    }
}

int main(int argc, char **argv) {
    static const Rules sampled[] = {{4, 4, 3}, {4, 4, 4}, {5, 3, 4}, {5, 5, 4},
                                    {6, 5, 4}, {7, 4, 4}, {6, 6, 4}, {7, 7, 4},
                                    {7, 6, 5}, {7, 7, 5}, {8, 8, 5}};
    const int samples = 300 * (argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1);
    engine = new_engine();
    check_every_4x3();
    memset(outcomes, 0, sizeof outcomes);
    for (int i = 0; i < COUNT(sampled); i++) {
        set_cache_mb(engine, i % 2 ? 1 : DEFAULT_CACHE_MB);
        check_samples(sampled[i], samples);
    }
    printf("%d lost, %d drawn, %d won\n", outcomes[0], outcomes[1], outcomes[2]);
    CHECK(outcomes[0] > 100 && outcomes[1] > 1000 && outcomes[2] > 1000,
          "the samples are one-sided");
    engine_close(engine);
    return 0;
}
