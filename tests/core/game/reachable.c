// Under gravity, the boards that count as reachable are just those that play reaches.
#include "base/base.h"
#include "fixtures.h"
#include "game/game.h"

static Callbacks callbacks;

static int add_board(KeySet *boards, const Board *board) {
    return key_set_add(boards, BYTES_OF(board->rows));
}

static void play_all_games(KeySet *played, const Board *board, Side side) {
    const int known = played->count;
    CellList moves;
    if (add_board(played, board) < known) return;
    board_legal_moves(board, side, &moves);
    for (int i = 0; i < moves.count; i++) {
        const Board after = board_after(board, side, moves.cells[i]);
        play_all_games(played, &after, side_other(side));
    }
}

// Fills the columns from this one on in every way, and returns how many boards are reachable.
static int check_all_stackings(KeySet *played, int count, const Board *board, int column) {
    bool reachable;
    Fault fault;
    if (column == board->rules.width) {
        CHECK(board_is_reachable(board, SIDE_X, &callbacks, &reachable, &fault), "%s",
              fault.message);
        CHECK(reachable == (add_board(played, board) < count), "%s", text_of(board));
        return reachable;
    }
    int total = check_all_stackings(played, count, board, column + 1);
    const Cell cell = board_landing(board, column);
    for (Side side = SIDE_X; side <= SIDE_O && board_is_free(board, cell); side++) {
        const Board after = board_after(board, side, cell);
        total += check_all_stackings(played, count, &after, column);
    }
    return total;
}

static void check_rules(const char *name, int positions) {
    const Board board = board_of(name);
    Arena arena = {.callbacks = &callbacks};
    KeySet played = key_set_start(&arena, 0);
    play_all_games(&played, &board, SIDE_X);
    CHECK(check_all_stackings(&played, played.count, &board, 0) == positions, "%s", name);
    arena_free(&arena);
}

int main(void) {
    callbacks = plain_callbacks();
    check_rules("4x3k3+gravity", 7157);
    check_rules("4x4k4+gravity", 161029);
    return 0;
}
