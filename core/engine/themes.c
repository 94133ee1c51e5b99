// What kind of mistake a move is, in the words that a coach would use.
#include "engine/engine.h"

// Of the line that the side would complete there. A longer run may not be what wins.
static const char *name_line(const Board *board, Side side, Cell cell) {
    static const char *const names[DIRECTIONS] = {"row", "column", "diagonal", "diagonal"};
    const char *name = NULL;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const int length = 1 + board_run(board, side, cell, direction, 1) +
                           board_run(board, side, cell, direction, -1);
        if (length == board->rules.k) return names[direction];
        if (length > board->rules.k && !name) name = names[direction];
    }
    return name;
}

static Theme theme_of(const Board *board, Side side, Cell cell) {
    enum { FORK_PLIES = 3 }; // two threats, the block of one, and the win
    const Side other = side_other(side);
    const Board after = board_after(board, side, cell);
    CellList wins;
    board_winning_moves(board, side, &wins);
    if (move_misses_win(board, side, cell))
        return (Theme){"missed win", name_line(board, side, wins.cells[0])};
    if (board_result(&after) == (Result)other) // under misere
        return (Theme){"allowed win", name_line(board, side, cell)};
    const bool misses_block = move_misses_block(board, side, cell);
    board_winning_moves(misses_block ? board : &after, other, &wins);
    if (wins.count > 0)
        return (Theme){misses_block ? "missed block" : "allowed win",
                       name_line(board, other, wins.cells[0])};
    if (wins_within_plies(board, side, side, FORK_PLIES) &&
        !wins_within_plies(&after, other, side, FORK_PLIES - 1))
        return (Theme){"missed fork", NULL};
    return (Theme){wins_within_plies(&after, other, other, FORK_PLIES) ? "allowed fork" : "deep",
                   NULL};
}

// Where the game was lost or nothing is proved, a move is a mistake if a short search shows that.
bool review_theme(Review *review, int index, Theme *theme) {
    Verdict verdict = VERDICT_LOST;
    Oversight oversight = {0};
    *theme = (Theme){0};
    if (!review_verdict(review, index, &verdict) && !review_hit_limit(review)) return false;
    if (verdict == VERDICT_LOST && !review_oversight(review, index, true, &oversight)) return false;
    if (verdict != VERDICT_GOOD && oversight.depth != NO_DEPTH)
        *theme = theme_of(review_board(review, index), game_mover(&review->game, index),
                          review->game.moves[index]);
    return true;
}
