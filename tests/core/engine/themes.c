// The theme and the direction of each move agree with plain search, in seeded games under every
// kind of rules.
#include "minimax.h"

static Engine *engine;
static Fault fault;
static int seen[6];

// Whether the side has a move that completes k in a row in that direction, by walking the board.
static bool can_complete(const Board *board, Side side, const char *direction) {
    static const int steps[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    static const char *const names[] = {"row", "column", "diagonal", "diagonal"};
    CellList moves;
    board_legal_moves(board, side, &moves);
    for (int i = 0; i < moves.count; i++)
        for (int way = 0; way < COUNT(steps); way++) {
            int length = 1;
            for (int sense = -1; sense <= 1; sense += 2)
                for (int far = sense;; far += sense, length++) {
                    const int row = cell_row(moves.cells[i]) + far * steps[way][0],
                              column = cell_column(moves.cells[i]) + far * steps[way][1];
                    if (!rules_contain(board->rules, row, column) ||
                        !board_has_mark(board, side, cell_at(row, column)))
                        break;
                }
            if (length >= board->rules.k && strcmp(names[way], direction) == 0) return true;
        }
    return false;
}

static void check_move(Review *review, int index) {
    static const char *const names[] = {"missed win",  "missed block", "allowed win",
                                        "missed fork", "allowed fork", "deep"};
    const Board board = *review_board(review, index), after = *review_board(review, index + 1);
    const Side side = game_mover(&review->game, index), other = side_other(side);
    Theme theme;
    Verdict verdict;
    CHECK(review_theme(review, index, &theme), "%s", fault.message);
    if (review_verdict(review, index, &verdict) && verdict != VERDICT_LOST)
        CHECK(!theme.name == (verdict == VERDICT_GOOD), "%s", text_of(&after));
    if (!theme.name) return;
    const bool fits[] = {wins_within(&board, side, side, 1) && !wins_within(&after, other, side, 0),
                         wins_within(&board, other, other, 1) &&
                             wins_within(&after, other, other, 1) &&
                             !board_joins_line(&board, other, review->game.moves[index]),
                         wins_within(&after, other, other, 1),
                         wins_within(&board, side, side, 3) && !wins_within(&after, other, side, 2),
                         wins_within(&after, other, other, 3),
                         true};
    int first = 0;
    while (!fits[first]) first++;
    seen[first]++;
    CHECK(strcmp(theme.name, names[first]) == 0, "%s: %s, not %s", text_of(&after), theme.name,
          names[first]);
    CHECK(!theme.direction == (first > 2), "%s", text_of(&after));
    const bool is_own_line = first == 0 || board_is_over(&after);
    CHECK(first > 2 || can_complete(first == 2 && !is_own_line ? &after : &board,
                                    is_own_line ? side : other, theme.direction),
          "%s: %s", text_of(&after), theme.direction);
}

int main(void) {
    static const char *const all_rules[] = {"3x3k3",       "3x3k3+misere",  "4x4k3",    "5x5k4",
                                            "6x5k4+exact", "5x4k4+gravity", "connect4", "7x7k5"};
    static Review review;
    engine = new_engine();
    set_search_limit(engine, 20000);
    for (int i = 0; i < 20 * COUNT(all_rules); i++) {
        review.game = random_game(board_of(all_rules[i % COUNT(all_rules)]).rules, MAX_CELLS);
        review_start(&review, engine, &fault);
        for (int index = 0; index < review.game.plies; index++) check_move(&review, index);
    }
    for (int theme = 0; theme < COUNT(seen); theme++) CHECK(seen[theme] >= 10, "%d", theme);
    engine_close(engine);
    return 0;
}
