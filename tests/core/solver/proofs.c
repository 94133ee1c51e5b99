// The solver against the reference search. An argument multiplies the samples, for a longer run.
#include "fixtures.h"
#include "reference.h"

static Reference reference;
static Engine engine;
static int outcomes[3];

static int score_of(const Board *board, Side side) {
    if (board_has_line(board, side_other(side))) return -REFERENCE_WIN;
    int state = 0;
    for (int i = 0, digit = 1; i < reference.free_count; i++, digit *= 3)
        if (cells_have(board_taken(board), reference.free[i]))
            state += digit * (1 + (int)board_owner(board, reference.free[i]));
    return reference_score(&reference, board->marks[side], board->marks[side_other(side)],
                           (int)side, state);
}

static int sign(int score) { return (score > 0) - (score < 0); }

static void check_position(const Board *board, Side side) {
    const int score = score_of(board, side);
    const bool small = rules_have_distances(board->rules);
    Value value;
    Cell cell;
    Fault fault;
    int distance;
    CHECK(engine_value(&engine, board, side, &value, &fault) && value == sign(score), "%s, side %d",
          text_of(board), side);
    outcomes[value - VALUE_LOSS]++;
    CHECK(!small ||
              (engine_distance(&engine, board, side, &distance, &fault) &&
               distance == (score ? REFERENCE_WIN - abs(score) : cells_count(board_free(board)))),
          "%s, side %d", text_of(board), side);

    CHECK(engine_best_move(&engine, board, side, &cell, &fault) &&
              cells_have(board_free(board), cell),
          "%s, side %d", text_of(board), side);
    const Board after = board_after(board, side, cell);
    const int reply = -score_of(&after, side_other(side));
    CHECK(small ? reply - sign(reply) == score : sign(reply) == sign(score), "%s, side %d",
          text_of(board), side);
}

static void start_reference(const Board *board) {
    reference_start(&reference, board->rules.width, board->rules.height, board->rules.k,
                    board_taken(board));
}

static void check_both_sides(const Board *board) {
    start_reference(board);
    check_position(board, SIDE_X);
    check_position(board, SIDE_O);

    // Up to 16 cells, strong's small search is always enough to play as perfect does.
    Advice advice;
    Cell best;
    Fault fault;
    CHECK(!rules_have_distances(board->rules) ||
              (engine_advise(&engine, board, SIDE_X, &advice, &fault) && advice.proved &&
               engine_best_move(&engine, board, SIDE_X, &best, &fault) && advice.cell == best),
          "%s", text_of(board));
}

static void check_every_4x3(void) {
    const Board empty = {.rules = {4, 3, 3}};
    int reachable = 0;
    start_reference(&empty);
    for (int number = 0; number < REFERENCE_STATES; number++) {
        Board board = empty;
        for (int i = 0, rest = number; rest; i++, rest /= 3)
            if (rest % 3) board.marks[rest % 3 - 1] |= cell_bit(reference.free[i]);
        reachable += board_is_reachable(&board, SIDE_X);
        if (board_is_over(&board)) continue;
        check_position(&board, SIDE_X); // with the colours swapped, this is O to move as well
    }
    CHECK(reachable == 111973, "%d", reachable);
}

// Random play mostly leaves a win in one, which tests little. This leaves a patch of cells free
// and fills the rest so that no side has a threat.
static bool make_quiet_position(Board *board, int free_count) {
    const Cells all = rules_cells(board->rules);
    Cells free = cell_bit(random_cell(all));
    while (cells_count(free) < free_count) {
        const Cells beside = free | free << 1 | free >> 1;
        free |= cell_bit(random_cell((beside | beside << FRAME | beside >> FRAME) & all));
    }
    board->marks[SIDE_X] = board->marks[SIDE_O] = 0;
    for (Cells rest = all & ~free; rest;) {
        const Cell cell = random_cell(rest);
        rest &= ~cell_bit(cell);
        Side side = random_below(2);
        for (int tries = 0;; tries++, side = side_other(side)) {
            if (tries == 2) return false;
            const Board after = board_after(board, side, cell);
            if (board_has_line(&after, side) || board_winning_cells(&after, side) & free) continue;
            *board = after;
            break;
        }
    }
    return true;
}

static void check_samples(Rules rules, int samples) {
    for (int i = 0; i < samples; i++) {
        Board board = {.rules = rules};
        const int free_count = i % 50 ? 7 + random_below(4) : REFERENCE_FREE;
        if (i % 4 == 3)
            board = random_game(rules, rules_area(rules) - free_count).board;
        else
            while (!make_quiet_position(&board, free_count)) continue;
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
        engine_set_cache_mb(&engine, i % 2 ? 1 : DEFAULT_CACHE_MB);
        check_samples(sampled[i], samples);
    }
    printf("%d lost, %d drawn, %d won\n", outcomes[0], outcomes[1], outcomes[2]);
    CHECK(outcomes[0] > 100 && outcomes[1] > 1000 && outcomes[2] > 1000,
          "the samples are one-sided");
    engine_close(&engine);
    return 0;
}
