#include "engine/review.h"

#include "engine/move_values.h"
#include "game/tactics.h"

void review_start(Review *review) {
    const Game *game = &review->game;
    Board board = {.rules = game->board.rules};
    for (int index = 0; index < game->plies; index++) {
        review->boards[index] = board;
        board = board_after(&board, game_mover(game, index), game->moves[index]);
    }
    review->boards[game->plies] = board;
    review->valued_from = game->plies + 1;
    review->out_of_reach = false;
}

// On a larger board all positions are valued in one go, so that no other search comes in between.
static bool value_back_to(Review *review, Engine *engine, int target, Fault *fault) {
    if (review->valued_from <= target) return true;
    if (review->out_of_reach) return FAIL_OUT_OF_REACH(fault);
    engine_start_cold(engine, review->game.board.rules);
    for (int index = review->valued_from - 1; index >= 0; review->valued_from = index--) {
        Value value = VALUE_WIN; // as it must be, if the move that was played wins
        if (index == review->game.plies || review->values[index + 1] != VALUE_LOSS) {
            if (!engine_value(engine, &review->boards[index], game_mover(&review->game, index),
                              &value, fault)) {
                review->out_of_reach = fault->kind == FAULT_LIMIT;
                return review->out_of_reach && index < target;
            }
        }
        review->values[index] = (int8_t)value;
    }
    return true;
}

static Value value_before(const Review *review, int index) { return (Value)review->values[index]; }

static Value value_after(const Review *review, int index) {
    return value_for_other((Value)review->values[index + 1]);
}

bool review_outcome(Review *review, Engine *engine, int index, Result *outcome, Fault *fault) {
    if (!value_back_to(review, engine, index, fault)) return false;
    *outcome = value_result(value_before(review, index), game_mover(&review->game, index));
    return true;
}

static bool delays_win(const Review *review, Engine *engine, int index, bool *slow, Fault *fault) {
    const Side side = game_mover(&review->game, index);
    int before, after;
    if (!rules_have_distances(review->game.board.rules)) {
        *slow = review_missed_win(review, index);
        return true;
    }
    engine_start_cold(engine, review->game.board.rules);
    if (!engine_distance(engine, &review->boards[index], side, &before, fault) ||
        !engine_distance(engine, &review->boards[index + 1], side_other(side), &after, fault))
        return false;
    *slow = after >= before;
    return true;
}

bool review_verdict(Review *review, Engine *engine, int index, Verdict *verdict, Fault *fault) {
    if (!value_back_to(review, engine, index, fault)) return false;
    const Value before = value_before(review, index), after = value_after(review, index);
    bool slow = false;
    if (after == VALUE_WIN && !delays_win(review, engine, index, &slow, fault)) return false;
    *verdict = before == VALUE_LOSS  ? VERDICT_LOST
               : after == VALUE_LOSS ? VERDICT_BLUNDER
               : after < before      ? VERDICT_MISTAKE
               : slow                ? VERDICT_SLOW
                                     : VERDICT_GOOD;
    return true;
}

bool review_best_move(Review *review, Engine *engine, int index, Cell *cell, Fault *fault) {
    if (!value_back_to(review, engine, index, fault)) return false;
    engine_start_cold(engine, review->game.board.rules);
    return engine_best_move(engine, &review->boards[index], game_mover(&review->game, index), cell,
                            fault);
}

bool review_is_critical(Review *review, Engine *engine, int index, bool *critical, Fault *fault) {
    if (!value_back_to(review, engine, index, fault)) return false;
    const Value best = value_before(review, index);
    *critical = value_after(review, index) != best;
    if (best == VALUE_LOSS) return true;

    Choices choices;
    bool all_proved = true;
    engine_start_cold(engine, review->game.board.rules);
    choices_start(&choices, &review->boards[index], game_mover(&review->game, index));
    for (Cells rest = choices.cells; rest && !*critical;) {
        Value value;
        if (choices_value(&choices, engine, cells_pop(&rest), &value, fault))
            *critical = value != best;
        else if (fault->kind == FAULT_LIMIT)
            all_proved = false;
        else
            return false;
    }
    return *critical || all_proved;
}

bool review_missed_win(const Review *review, int index) {
    const Cells wins =
        board_winning_cells(&review->boards[index], game_mover(&review->game, index));
    return wins && !cells_have(wins, review->game.moves[index]);
}

bool review_missed_block(const Review *review, int index) {
    const Board *board = &review->boards[index];
    const Side side = game_mover(&review->game, index);
    const Idea idea = idea_of(board, side, review->game.moves[index]);
    return idea != IDEA_WIN && idea != IDEA_BLOCK && board_winning_cells(board, side_other(side));
}

bool review_accuracy(Review *review, Engine *engine, Side side, int *kept, int *graded,
                     Fault *fault) {
    const int first = side != review->game.first;
    *kept = *graded = 0;
    if (first < review->game.plies && !value_back_to(review, engine, first, fault)) return false;
    for (int index = first; index < review->game.plies; index += 2) {
        const bool counts = value_before(review, index) != VALUE_LOSS;
        *graded += counts;
        *kept += counts & (value_after(review, index) == value_before(review, index));
    }
    return true;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"lost", "blunder", "mistake", "slow", "good"};
    return names[verdict];
}
