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
    CHECK(ticks - start >= time / 2 || advice.proved || keeps_unused_time ||
              !policy_for(board->rules).estimate,
          "it used only %d ticks of %d", (int)(ticks - start), (int)time);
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

// The table that is kept must outlast other rules, other clocks and other searches. So where a new
// engine proves a win, the one with the kept table proves the same, and its move keeps that win.
// Returns how many such positions there were.
static int check_game(Engine *engine, const char *rules) {
    enum { PLIES = 60 };
    Game game;
    Fault fault;
    int wins = 0;
    game_start(&game, board_of(rules).rules, SIDE_X);
    while (game.plies < PLIES && !board_is_over(&game.board)) {
        const Side side = game_turn(&game);
        Engine *fresh = new_engine();
        Cell cell;
        Value value, kept;
        set_search_limit(fresh, 30);
        advise(engine, &game.board, side, 1 + game.plies % 7 * 5, game.plies % 2, &cell);
        const bool is_won =
            engine_value(fresh, &game.board, side, &value, &fault) && value == VALUE_WIN;
        CHECK(!is_won ||
                  (engine_value(engine, &game.board, side, &kept, &fault) && kept == VALUE_WIN),
              "%s: ply %d", rules, game.plies);
        if (side == SIDE_O && game.plies < 8) // so that X gets ahead
            cell = cell_at(0, game.plies - 1);
        CHECK(game_play(&game, side, cell, &fault), "%s: %s", rules, fault.message);
        set_search_limit(fresh, 100000);
        CHECK(!is_won || game.plies <= 8 ||
                  (engine_value(fresh, &game.board, side_other(side), &value, &fault) &&
                   value == VALUE_LOSS),
              "%s: move %d lets the win go", rules, game.plies);
        wins += is_won;
        engine_close(fresh);
    }
    return wins;
}

int main(void) {
    Engine *engine = new_engine();
    set_search_limit(engine, 1000);
    check_forced_move(engine);
    CHECK(check_game(engine, "gomoku") > 0, "no win was checked");
    CHECK(check_game(engine, "renju") > 0, "no win was checked");
    CHECK(check_game(engine, "7x7k5") > 0, "no win was checked");
    CHECK(check_game(engine, "20x20k5+exact") > 0, "no win was checked");
    engine_close(engine);
    return 0;
}
