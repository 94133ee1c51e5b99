// `strong` on a clock. This clock ticks when it is read, so the games repeat.
#include "fixtures.h"

static int64_t ticks;

static int64_t tick(void) { return ticks++; }

// Returns the ticks that it took.
static int64_t advise(Engine *engine, const Board *board, Side side, int64_t time,
                      bool keeps_unused_time, Cell *cell) {
    enum { TICKS_TO_STOP = 8 };
    const int64_t start = ticks;
    Advice advice;
    Fault fault;
    CHECK(engine_advise_by(engine, board, side, (Clock){tick, start + time, keeps_unused_time},
                           &advice, &fault),
          "%s", fault.message);
    CHECK(ticks - start <= time + TICKS_TO_STOP, "%d ticks for %d", (int)(ticks - start),
          (int)time);
    *cell = advice.cell;
    return ticks - start;
}

static void check_forced_move(Engine *engine) {
    const Board board = board_of("9x9k5:........./........./........./...O...../OXXXX..../"
                                 ".......O./........./........./.........");
    Cell cell;
    CHECK(advise(engine, &board, SIDE_O, 200, true, &cell) < 100, "it did not save its time");
    CHECK(cell == cell_at(4, 5), "it did not block");
    CHECK(advise(engine, &board, SIDE_O, 200, false, &cell) >= 200, "it did not think ahead");
    CHECK(cell == cell_at(4, 5), "it did not block");
}

// The table that is kept must outlast other rules, other clocks and other searches.
static void check_game(Engine *engine, const char *rules) {
    enum { PLIES = 30 };
    Game game;
    Fault fault;
    game_start(&game, board_of(rules).rules, SIDE_X);
    while (game.plies < PLIES && !board_is_over(&game.board)) {
        const Side side = game_turn(&game);
        Cell cell;
        Value value;
        advise(engine, &game.board, side, game.plies % 7 * 5, game.plies % 2, &cell);
        if (game.plies % 11 == 10)
            CHECK(engine_value(engine, &game.board, side, &value, &fault) ||
                      fault.kind == FAULT_LIMIT,
                  "%s", fault.message);
        CHECK(game_play(&game, side, cell, &fault), "%s: %s", rules, fault.message);
    }
}

int main(void) {
    Engine *engine = new_engine();
    set_search_limit(engine, 1000);
    check_forced_move(engine);
    check_game(engine, "gomoku");
    check_game(engine, "renju");
    check_game(engine, "7x7k5");
    check_game(engine, "20x20k5+exact");
    engine_close(engine);
    return 0;
}
