// However low the search limit, a proved value comes with a move that keeps it.
#include "fixtures.h"

static Engine *judge;

// False if the value is out of reach.
static bool check_move_follows(const Board *board, Side side, int64_t limit) {
    Engine *engine = new_engine();
    Value value, reply;
    Cell cell;
    Fault fault;
    set_search_limit(engine, limit);
    const bool is_proved = engine_value(engine, board, side, &value, &fault);
    if (is_proved) {
        CHECK(engine_best_move(engine, board, side, &cell, &fault), "%s", text_of(board));
        const Board after = board_after(board, side, cell);
        CHECK(engine_value(judge, &after, side_other(side), &reply, &fault) &&
                  reply == value_for_other(value),
              "%s", text_of(board));
    }
    engine_close(engine);
    return is_proved;
}

int main(int argc, char **argv) {
    static const struct {
        const char *rules;
        int plies;
    } samples[] = {{"6x4k4+misere", 11},  {"6x6k4", 4}, {"7x7k5", 16},
                   {"6x6k4+gravity", 12}, {"9x9k4", 6}, {"gomoku", 70}};
    const int rounds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1; // more for a long run
    judge = new_engine();
    const Board late_win = board_of("6x4k4+misere:....O./...OXX/..OOO./....XX");
    CHECK(check_move_follows(&late_win, SIDE_X, 20000), "the win is not proved");
    for (int i = 0; i < COUNT(samples); i++) {
        int proved = 0;
        for (int j = 0; j < 20 * rounds; j++) {
            const Game game = random_game(board_of(samples[i].rules).rules, samples[i].plies);
            if (board_is_over(&game.board)) continue;
            proved += check_move_follows(&game.board, game_turn(&game), j % 2 ? 20000 : 500);
        }
        CHECK(proved > 0, "nothing was proved in %s", samples[i].rules);
    }
    engine_close(judge);
    return 0;
}
