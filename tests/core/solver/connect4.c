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

// Goes through every opening once, and checks its score against those of its children.
static void check_book_from(Layout layout, const GravityPosition *position, KeySet *seen) {
    const BookPlace place = book_place(position);
    const int known = seen->count;
    if (key_set_add(seen, BYTES_OF(place)) < known) return;
    Score best = -SCORE_BEYOND;
    if (gravity_can_win(layout, position))
        best = score_of_win(gravity_free_count(layout, position));
    for (Discs moves = discs_playable(layout, position->taken);
         moves && !gravity_can_win(layout, position); moves &= moves - 1) {
        const GravityPosition after = gravity_after(layout, position, moves & -moves);
        if (-book_score(&after) > best) best = -book_score(&after);
        if (book_covers(&after, BOOK_PLIES - 1)) check_book_from(layout, &after, seen);
    }
    CHECK(book_score(position) == best, "%llx has %d, not %d", (unsigned long long)position->taken,
          book_score(position), best);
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
    const Callbacks callbacks = plain_callbacks();
    Arena arena = {.callbacks = &callbacks};
    KeySet seen = key_set_start(&arena, 0);
    check_book_from(layout_of(RULES_CONNECT4), &(GravityPosition){0}, &seen);
    CHECK(seen.count > 300000 && book_score(&(GravityPosition){0}) == 1,
          "X wins with its last disc");
    arena_free(&arena);
    for (int i = 0; i < 90 * rounds; i++) check_book_against_search(BOOK_PLIES - 1 + i % 3);
    engine_close(engine);
    return 0;
}
