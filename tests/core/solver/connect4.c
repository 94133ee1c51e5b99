// Connect Four's distances and quickest moves, beside plain minimax, and its opening book.
#include "game/game.h"
#include "minimax.h"
#include "solver/gravity/gravity.h"

static Engine *engine;

static int signed_score(const Board *board, Side side) {
    Value value;
    int plies;
    Fault fault;
    CHECK(engine_value(engine, board, side, &value, &fault) &&
              engine_distance(engine, board, side, &plies, &fault),
          "%s", fault.message);
    return value * (MINIMAX_WIN - plies);
}

static void check_late_position(int free_count, Side side) {
    const Board board = random_stacked_board(RULES_CONNECT4, free_count);
    Minimax minimax;
    Cell cell;
    Fault fault;
    minimax_start(&minimax, &board);
    const int expected = minimax_score(&minimax, &board, side);
    CHECK(signed_score(&board, side) == expected, "%s, %s", text_of(&board), side_name(side));
    CHECK(engine_best_move(engine, &board, side, &cell, &fault) &&
              minimax_move_score(&minimax, &board, side, cell) == expected,
          "%s, %s", text_of(&board), side_name(side));
    minimax_free(&minimax);
}

static int sign_of(Score score) { return (score > 0) - (score < 0); }

// Goes through every opening, and returns its bounds. Each agrees with those of its children.
static ScoreBounds check_book_from(Layout layout, const Stacks *stacks) {
    const ScoreBounds booked = book_find(stacks);
    const int plies = __builtin_popcountll(stacks->taken);
    CHECK(plies == BOOK_PLIES ? sign_of(booked.least) == sign_of(booked.most)
                              : booked.least == booked.most,
          "the book lacks %llx", (unsigned long long)stacks->taken);
    ScoreBounds best = {-SCORE_BEYOND, -SCORE_BEYOND};
    if (stacks_can_win(layout, stacks)) {
        best.least = best.most = score_of_win(stacks_free_count(layout, stacks));
    } else if (plies == BOOK_PLIES) {
        return booked;
    } else {
        for (Discs moves = discs_playable(layout, stacks->taken); moves; moves &= moves - 1) {
            const Stacks after = stacks_after(layout, stacks, moves & -moves);
            const ScoreBounds reply = check_book_from(layout, &after);
            if (-reply.most > best.least) best.least = -reply.most;
            if (-reply.least > best.most) best.most = -reply.least;
        }
    }
    CHECK(booked.least <= best.most && best.least <= booked.most, "%llx has %d, not %d",
          (unsigned long long)stacks->taken, booked.least, best.least);
    return booked;
}

static void check_book_against_search(int plies) {
    const Game game = random_game(RULES_CONNECT4, plies);
    Effort effort = DEFAULT_EFFORT;
    engine_set_effort(engine, effort);
    const int booked = signed_score(&game.board, game_turn(&game));
    effort.book = 0;
    engine_set_effort(engine, effort);
    CHECK(signed_score(&game.board, game_turn(&game)) == booked, "%s", text_of(&game.board));
}

int main(int argc, char **argv) {
    const int rounds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1; // more for a long run
    engine = new_engine();
    for (int i = 0; i < 300 * rounds; i++) check_late_position(1 + i % 14, (Side)(i / 14 % 2));
    CHECK(check_book_from(layout_of(RULES_CONNECT4), &(Stacks){0}).least == 1,
          "X wins with its last disc");
    for (int i = 0; i < 36 * rounds; i++) check_book_against_search(BOOK_PLIES - 1 + i % 3);
    engine_close(engine);
    return 0;
}
