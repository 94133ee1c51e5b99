// Under every kind of rules, each move that ttt_explain names does what it says, by plain search,
// and its better move is the review's.
#include "render/render.h"

#include "minimax.h"
#include "play/play.h"

enum { DEEPEST_CHECK = 3 }; // in moves of the winner

static Engine *engine;
static char text[2000];
static int lines_checked, better_moves_checked;

static void append(void *unused, const char *format, va_list values) {
    (void)unused;
    vsnprintf(text + strlen(text), sizeof text - strlen(text), format, values);
}

// Under misere it is the loser who makes the last move.
static int plies_for(const Board *board, int moves) {
    return 2 * moves - !rules_are_misere(board->rules);
}

static const char *after_words(const char *words) {
    const char *found = strstr(text, words);
    return found ? found + strlen(words) : NULL;
}

static int number_at(const char *digits) { return (int)strtol(digits, NULL, 10); }

static Cell cell_named(const char *name) { return cell_at(number_at(name + 1) - 1, *name - 'A'); }

static Board play_named(const Board *board, Side side, const char *name) {
    CHECK(board_is_playable(board, side, cell_named(name)), "%s: %s", text_of(board), text);
    return board_after(board, side, cell_named(name));
}

// ": X's A1 threatens C3, and then X's A2 makes two threats at once." With 0 moves, no length is
// claimed.
static void check_line(Board board, Side winner, const char *step, int moves) {
    for (;; moves--) {
        CellList threats;
        CHECK(*step == *side_name(winner), "%s", text);
        board = play_named(&board, winner, step + strlen("X's "));
        CHECK(moves < 1 || moves > DEEPEST_CHECK ||
                  wins_within(&board, side_other(winner), winner, plies_for(&board, moves) - 1),
              "%s: %s", text_of(&board), text);
        const char *claim = strchr(step + strlen("X's "), ' ') + 1;
        board_winning_moves(&board, winner, &threats);
        if (*claim == 'c') CHECK(board_result(&board) == (Result)winner, "%s", text);
        if (*claim == 'm') CHECK(threats.count > 1, "%s", text);
        if (*claim != 't') break;
        const char *block = claim + strlen("threatens "), *rest = strpbrk(block, ",.");
        CHECK(threats.count == 1 && threats.cells[0] == cell_named(block), "%s", text);
        if (strncmp(rest, ", and then ", strlen(", and then ")) != 0) break;
        board = play_named(&board, side_other(winner), block);
        step = rest + strlen(", and then ");
    }
    lines_checked++;
}

static void check_better_move(Review *review, int index, int stopped_moves) {
    const char *name = after_words(" would have ");
    if (!name) return;
    for (name -= strlen(" would have "); name[-1] != ' ';) name--;
    const Side side = game_mover(&review->game, index);
    const Board board = *review_board(review, index), after = play_named(&board, side, name);
    Cell advice;
    Fault fault;
    CHECK(review_advice(review, index, &advice) && advice == cell_named(name) &&
              advice != review->game.moves[index],
          "%s: %s", text_of(&board), text);
    CHECK(stopped_moves > DEEPEST_CHECK || stopped_moves == 0 ||
              !wins_within(&after, side_other(side), side_other(side),
                           plies_for(&board, stopped_moves)),
          "%s: %s", text_of(&board), text);
    Verdict verdict;
    CHECK(strstr(text, "stopped that") ||
              !judge_move(engine, &board, side, advice, &verdict, &fault) ||
              verdict >= VERDICT_SLOW,
          "%s: %s", text_of(&board), text);
    better_moves_checked++;
}

static void check_game(const Game *game) {
    static Review review;
    Fault fault;
    review.game = *game;
    review_start(&review, engine, &fault);
    text[0] = 0;
    CHECK(explain_game(&(GameState){.game = *game}, (const char *[]){"X", "O"}, &review,
                       &(Printer){append, NULL}),
          "%s", fault.message);
    const char *ply = after_words(" at move "), *length = after_words(" win in "),
               *line = after_words(": "), *at_once = after_words(" at once with ");
    if (!ply) return;
    const int index = number_at(ply) - 1, moves = length ? number_at(length) : 0;
    const bool is_missed = strstr(text, "passed over");
    const Side winner = game_mover(game, index + !is_missed);
    if (line) check_line(*review_board(&review, index + !is_missed), winner, line, moves);
    if (at_once) {
        const Board end = play_named(review_board(&review, index + 1), winner, at_once);
        CHECK(board_result(&end) == (Result)winner, "%s", text);
    }
    check_better_move(&review, index, is_missed ? 0 : moves);
}

// Weak players leave much to explain. Some games are cut short.
static void check_games(const char *rules, int count) {
    for (; count > 0; count--) {
        Game game;
        Fault fault;
        game_start(&game, board_of(rules).rules, SIDE_X);
        while (!board_is_over(&game.board) && (game.plies < 5 || random_below(20))) {
            Cell cell;
            CHECK(level_move(engine, 1 + random_below(2), &game.board, game_turn(&game),
                             random_below(1000), &cell, &fault) &&
                      game_play(&game, game_turn(&game), cell, &fault),
                  "%s", fault.message);
        }
        check_game(&game);
    }
}

int main(void) {
    engine = new_engine();
    set_search_limit(engine, 100000);
    check_games("4x4k3", 30);
    check_games("5x5k4", 40);
    check_games("6x6k4+exact", 20);
    check_games("4x4k3+misere", 30);
    check_games("5x4k4+gravity", 30);
    check_games("connect4", 30);
    check_games("9x9k5", 10);
    check_games("gomoku", 4);
    check_games("renju", 4);
    CHECK(lines_checked > 100 && better_moves_checked > 100, "%d, %d", lines_checked,
          better_moves_checked);
    engine_close(engine);
    return 0;
}
