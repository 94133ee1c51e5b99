#include "render/lesson.h"

#include "engine/grades.h"
#include "game/names.h"
#include "game/tactics.h"

enum { NO_MOVE = -1 };

// The latest move that passed over a win in one, or over the only block.
static int print_oversight(Review *review, const Printer *out) {
    const Game *game = &review->game;
    for (int index = game->plies - 1; index >= review->opening; index--) {
        const Board *board = review_board(review, index);
        const Side mover = game_mover(game, index);
        const Cell played = game->moves[index];
        CellList wins, threats;
        board_winning_moves(board, mover, &wins);
        board_winning_moves(board, side_other(mover), &threats);
        if (move_misses_win(board, mover, played))
            print_to(out, " %s's %s at move %d passed over a win at once with %s.",
                     side_name(mover), cell_name(played).text, index + 1,
                     cell_name(wins.cells[0]).text);
        else if (threats.count == 1 && move_misses_block(board, mover, played))
            print_to(out, " %s's %s at move %d let %s win at once, and %s was the block.",
                     side_name(mover), cell_name(played).text, index + 1,
                     side_name(side_other(mover)), cell_name(threats.cells[0]).text);
        else
            continue;
        return index;
    }
    return NO_MOVE;
}

// Of the loser's moves if there is one, the one that gave most away and has other advice.
static bool find_costliest_move(Review *review, Engine *engine, int told, int *costliest,
                                Fault *fault) {
    const Game *game = &review->game;
    Expectation most = 0, loss;
    Result outcome = RESULT_OPEN;
    Cell advice;
    *costliest = NO_MOVE;
    if (!review_outcome(review, engine, game->plies, &outcome, fault) && fault->kind != FAULT_LIMIT)
        return false;
    for (int index = review->opening; index < game->plies; index++) {
        if (index == told || outcome == (Result)game_mover(game, index)) continue;
        if (!move_loss(review, engine, index, &loss, fault)) {
            if (fault->kind != FAULT_LIMIT) return false;
            continue;
        }
        if (loss <= most) continue;
        if (!review_advice(review, engine, index, &advice, fault)) return false;
        if (advice == game->moves[index]) continue;
        most = loss;
        *costliest = index;
    }
    return true;
}

// Rounded towards an even score, so that an estimate never reads 0% or 100%.
static int percent_of(Expectation expected) {
    return 50 + 100 * (expected - SURE_WIN / 2) / SURE_WIN;
}

static bool print_costliest_move(Review *review, Engine *engine, int index, const Printer *out,
                                 Fault *fault) {
    Expectation before, reply;
    Cell advice;
    if (!review_expectation(review, engine, index, &before, fault) ||
        !review_expectation(review, engine, index + 1, &reply, fault) ||
        !review_advice(review, engine, index, &advice, fault))
        return false;
    print_to(
        out,
        " By an estimate, which is no proof, %s's %s at move %d took its expected score from %d%%"
        " to %d%%, and %s was better.",
        side_name(game_mover(&review->game, index)), cell_name(review->game.moves[index]).text,
        index + 1, percent_of(before), percent_of(SURE_WIN - reply), cell_name(advice).text);
    return true;
}

// For rules without estimates, and games without a costly move: the latest move of the side that
// is to move, or that lost, for which there is other advice. Or else the next move.
static bool print_other_advice(Review *review, Engine *engine, const Printer *out, Fault *fault) {
    enum { MOST_MOVES_BACK = 6 };
    const Game *game = &review->game;
    const int last = board_is_over(&game->board) ? game->plies - 2 : game->plies;
    for (int index = last; index >= review->opening && index >= last - 2 * MOST_MOVES_BACK;
         index -= 2) {
        Cell advice;
        if (!review_advice(review, engine, index, &advice, fault)) return false;
        if (index < game->plies && advice == game->moves[index]) continue;
        print_to(out, " The advice for %s at move %d is %s.", side_name(game_mover(game, index)),
                 index + 1, cell_name(advice).text);
        break;
    }
    return true;
}

bool print_lesson(Review *review, Engine *engine, const Printer *out, Fault *fault) {
    const int told = print_oversight(review, out);
    int costliest;
    if (!find_costliest_move(review, engine, told, &costliest, fault)) return false;
    if (costliest != NO_MOVE) return print_costliest_move(review, engine, costliest, out, fault);
    return told != NO_MOVE || print_other_advice(review, engine, out, fault);
}
