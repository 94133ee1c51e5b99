// What ttt_explain says is true of every finished 3x3 game, by the reference search.
#include "render/render.h"

#include "fixtures.h"
#include "reference.h"
#include "text/text.h"

static Reference reference;
static Engine *engine;
static char text[1000];
static int games;

static void append(void *unused, const char *format, va_list values) {
    (void)unused;
    vsnprintf(text + strlen(text), sizeof text - strlen(text), format, values);
}

static int value_for(const Board *board, Side mover, Side side) {
    const int score = reference_score_of(&reference, board, mover) * (mover == side ? 1 : -1);
    return (score > 0) - (score < 0);
}

static int value_of_move(const Board *board, Side side, Cell cell) {
    CHECK(board_is_free(board, cell), "%s", text);
    const Board after = board_after(board, side, cell);
    return value_for(&after, side_other(side), side);
}

static Cell cell_named(const char *name) { return cell_at(name[1] - '1', name[0] - 'A'); }

// "X's A1 threatens C3, and then X's A2 makes two threats at once."
static void check_forced_win(Board board, Side winner, const char *step) {
    for (;; step = strstr(step, ", and then ") + strlen(", and then ")) {
        CellList threats;
        CHECK(*step == *side_name(winner), "%s", text);
        step += strlen("X's ");
        CHECK(value_of_move(&board, winner, cell_named(step)) == 1, "%s", text);
        board_put(&board, winner, cell_named(step));
        board_winning_moves(&board, winner, &threats);
        if (strncmp(step + 3, "threatens", 9) != 0) {
            const char *claim = threats.count == 2 ? "makes two" : "keeps the";
            CHECK(threats.count % 2 == 0 && strncmp(step + 3, claim, 9) == 0, "%s", text);
            return;
        }
        CHECK(threats.count == 1 && threats.cells[0] == cell_named(step + 13), "%s", text);
        board_put(&board, side_other(winner), threats.cells[0]);
    }
}

static void check_better_moves(const Board *board, Side side) {
    const int claimed = strstr(text, "would have won") ? 1 : 0;
    const char *list = strstr(text, " would have");
    while (list[-1] != '.') list--;
    CHECK(list[strlen(" For ")] == *side_name(side), "%s", text);
    CHECK(value_for(board, side, side) == claimed && strpbrk(list, "ABC"), "%s", text);
    for (; (list = strpbrk(list, "ABC")); list++)
        CHECK(value_of_move(board, side, cell_named(list)) == claimed, "%s", text);
}

// "O's A3 at move 4 let X win in 1 move: X's C3 completes a line. C3 would have stopped that. In
// theory the game turned at move 2, where O's B1 gave away a draw."
static void check_oversight(const Game *game) {
    Game earlier = *game;
    const int ply = strstr(text, " at move ")[9] - '0',
              turn = strstr(text, "turned at move ")[15] - '0';
    const int plies = 2 * (strstr(text, " win in ")[8] - '0') - 1;
    const Side mover = game_mover(game, ply - 1), other = side_other(mover),
               loser = game_mover(game, turn - 1);
    game_rewind(&earlier, ply);
    CHECK(turn < ply && game->moves[ply - 1] == cell_named(text + 4), "%s", text);
    CHECK(shortest_win(&earlier.board, other, other, plies) == plies, "%s", text);
    game_rewind(&earlier, ply - 1);
    CHECK(!move_wins_within(&earlier.board, mover, cell_named(strstr(text, " would have") - 2),
                            other, plies),
          "%s", text);
    game_rewind(&earlier, turn - 1);
    CHECK(value_for(&earlier.board, loser, loser) == (strstr(text, "away a win") ? 1 : 0) &&
              value_of_move(&earlier.board, loser, game->moves[turn - 1]) == -1,
          "%s", text);
}

static void check_game(const Game *game) {
    Fault fault;
    text[0] = 0;
    games++;
    Review review = {.game = *game};
    review_start(&review, engine, &fault);
    CHECK(explain_game(&(GameState){.game = *game}, (const char *[]){"X", "O"}, &review,
                       &(Printer){append, NULL}),
          "%s", fault.message);
    if (text[1] == '\'') {
        check_oversight(game);
        return;
    }
    const char *at_move = strstr(text, " at move ");
    const int ply = at_move ? at_move[9] - '0' : 0;
    const Side mover = text[0] == 'O' ? SIDE_O : SIDE_X;
    const int value = strstr(text, " lost with ") ? -1 : 0;
    Game earlier = *game;
    for (int i = game->plies; i >= ply; i--) { // from that move on, the outcome stands
        game_rewind(&earlier, i);
        CHECK(value_for(&earlier.board, game_turn(&earlier), mover) == value, "%s", text);
    }
    if (!at_move) return;

    const char *at_once = strstr(text, "at once with "), *forced = strstr(text, "force a win in ");
    CHECK(value == 0 || at_once || forced, "%s", text);
    if (at_once)
        CHECK(board_joins_line(&earlier.board, side_other(mover), cell_named(at_once + 13)), "%s",
              text);
    if (forced) {
        int plies;
        CHECK(engine_distance(engine, &earlier.board, side_other(mover), &plies, &fault) &&
                  forced[strlen("force a win in ")] == '0' + (plies + 1) / 2,
              "%s", text);
        check_forced_win(earlier.board, side_other(mover), strchr(forced, ':') + 2);
    }
    game_rewind(&earlier, ply - 1);
    CHECK(game_turn(&earlier) == mover && game->moves[ply - 1] == cell_named(at_move - 2), "%s",
          text);
    check_better_moves(&earlier.board, mover);
}

static void check_games_from(Game *game) {
    CellList moves;
    Fault fault;
    board_legal_moves(&game->board, game_turn(game), &moves);
    if (moves.count == 0) check_game(game);
    for (int i = 0; i < moves.count; i++) {
        CHECK(game_play(game, game_turn(game), moves.cells[i], &fault), "%s", fault.message);
        check_games_from(game);
        game_rewind(game, game->plies - 1);
    }
}

int main(void) {
    Game game;
    engine = new_engine();
    game_start(&game, RULES_3X3, SIDE_X);
    reference_start(&reference, &game.board);
    check_games_from(&game);
    CHECK(games == 255168, "%d", games);
    engine_close(engine);
    return 0;
}
