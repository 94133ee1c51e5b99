#include "engine/review.h"

#include "engine/move_values.h"
#include "game/tactics.h"

#include <string.h>

enum { NO_BOARD = -1 };

void review_start(Review *review) {
    review->valued = review->is_thorough = review->has_findings = false;
    review->opening = 0;
    review->board_index = NO_BOARD;
}

const Board *review_board(Review *review, int index) {
    const Game *game = &review->game;
    assert(index >= 0 && index <= game->plies);
    int at = review->board_index;
    if (at == NO_BOARD) {
        board_start(&review->board, game->board.rules);
        at = 0;
    }
    for (; at < index; at++) board_put(&review->board, game_mover(game, at), game->moves[at]);
    for (; at > index; at--)
        board_take_back(&review->board, game_mover(game, at - 1), game->moves[at - 1]);
    review->board_index = index;
    return &review->board;
}

static bool search_backwards(Review *review, Engine *engine, Fault *fault) {
    const Game *game = &review->game;
    const ReviewShares shares = policy_for(game->board.rules).review_shares;
    engine_start_cold(engine, game->board.rules);
    memset(review->values, OUT_OF_REACH, (size_t)game->plies + 1);
    int share = review->is_thorough ? 1 : shares.first;
    for (int index = game->plies; index >= 0 && share > 0; index--) {
        Value value = VALUE_WIN;
        const bool move_wins = index < game->plies && review->values[index + 1] == VALUE_LOSS;
        if (move_wins || engine_value_within(engine, review_board(review, index),
                                             game_mover(game, index), share, &value, fault))
            review->values[index] = (int8_t)value;
        else if (fault->kind == FAULT_LIMIT)
            share = shares.hopeless;
        else
            return false;
        if (review->values[index] == VALUE_LOSS && index < game->plies)
            review->values[index + 1] = VALUE_WIN;
    }
    return true;
}

// A thorough review is always searched, because its caller goes on to use what is left in the
// table.
OUT_OF_LINE static bool recall_or_search(Review *review, Engine *engine, Fault *fault) {
    if (review->is_thorough) return search_backwards(review, engine, fault);
    if (engine_recall_review(engine, &review->game, review->values)) return true;
    if (!search_backwards(review, engine, fault)) return false;
    return engine_keep_review(engine, &review->game, review->values, fault);
}

static bool value_positions(Review *review, Engine *engine, Fault *fault) {
    if (!rules_are_3x3(review->game.board.rules)) return recall_or_search(review, engine, fault);
    return engine_solve_game_3x3(engine, &review->game, review->values, review->distances, fault);
}

static bool need_value(Review *review, Engine *engine, int index, Fault *fault) {
    if (!review->valued && !value_positions(review, engine, fault)) return false;
    review->valued = true;
    return review->values[index] == OUT_OF_REACH ? FAIL_AT_LIMIT(engine, fault) : true;
}

// Makes sure that the positions before and after a move have their values.
static bool need_values(Review *review, Engine *engine, int index, Fault *fault) {
    if (!need_value(review, engine, index, fault)) return false;
    return review->values[index + 1] == OUT_OF_REACH ? FAIL_AT_LIMIT(engine, fault) : true;
}

static void start_other_moves(Review *review, Engine *engine, int index, MoveValues *values) {
    const Rules rules = review->game.board.rules;
    engine_start_cold(engine, rules);
    move_values_start(values, review_board(review, index), game_mover(&review->game, index));
    values->share = policy_for(rules).review_shares.others;
}

static Value value_before(const Review *review, int index) { return (Value)review->values[index]; }

static Value value_after(const Review *review, int index) {
    return value_for_other((Value)review->values[index + 1]);
}

bool review_outcome(Review *review, Engine *engine, int index, Result *outcome, Fault *fault) {
    if (!need_value(review, engine, index, fault)) return false;
    *outcome = value_result(value_before(review, index), game_mover(&review->game, index));
    return true;
}

OUT_OF_LINE static bool search_for_delay(Review *review, Engine *engine, int index, bool *slow,
                                         Fault *fault) {
    const Board *board = review_board(review, index);
    const Side side = game_mover(&review->game, index);
    const Cell move = review->game.moves[index];
    if (!policy_for(board->rules).is_slow_by_distance) {
        *slow = move_misses_win(board, side, move);
        return true;
    }
    const Board next = board_after(board, side, move);
    int before, after;
    engine_start_cold(engine, board->rules);
    if (!engine_distance(engine, board, side, &before, fault)) return false;
    if (!engine_distance(engine, &next, side_other(side), &after, fault)) return false;
    *slow = after >= before;
    return true;
}

bool review_grade(Review *review, Engine *engine, int index, Verdict *verdict, Fault *fault) {
    // By the value before the move, and then by the value after it. A move never gains value.
    static const uint8_t verdicts[3][3] = {
        {VERDICT_LOST},
        {VERDICT_BLUNDER, VERDICT_GOOD},
        {VERDICT_BLUNDER, VERDICT_MISTAKE, VERDICT_GOOD},
    };
    if (!need_values(review, engine, index, fault)) return false;
    const Value before = value_before(review, index), after = value_after(review, index);
    assert(after <= before);
    *verdict = (Verdict)verdicts[before - VALUE_LOSS][after - VALUE_LOSS];
    return true;
}

bool review_verdict(Review *review, Engine *engine, int index, Verdict *verdict, Fault *fault) {
    if (!review_grade(review, engine, index, verdict, fault)) return false;
    const Value after = value_after(review, index);
    bool slow = false;
    if (rules_are_3x3(review->game.board.rules))
        slow = (after == VALUE_WIN) & (review->distances[index + 1] >= review->distances[index]);
    else if (after == VALUE_WIN && !search_for_delay(review, engine, index, &slow, fault))
        return false;
    *verdict = slow ? VERDICT_SLOW : *verdict;
    return true;
}

bool review_accuracy(Review *review, Engine *engine, Side side, int *kept, int *graded,
                     Fault *fault) {
    const int first = side == review->game.first ? 0 : 1;
    *kept = *graded = 0;
    for (int index = first; index < review->game.plies; index += 2) {
        Verdict verdict;
        if (!review_grade(review, engine, index, &verdict, fault)) return false;
        *graded += verdict != VERDICT_LOST;
        *kept += verdict == VERDICT_GOOD;
    }
    return true;
}

static bool seek_best_move(Review *review, Engine *engine, int index, int16_t *findings,
                           Fault *fault) {
    Cell cell;
    if (!need_value(review, engine, index, fault)) return false;
    engine_start_cold(engine, review->game.board.rules);
    if (!engine_best_move(engine, review_board(review, index), game_mover(&review->game, index),
                          &cell, fault))
        return false;
    findings[FINDING_BEST] = (int16_t)cell;
    return true;
}

static bool seek_keeping(Review *review, Engine *engine, int index, int16_t *findings,
                         Fault *fault) {
    if (!need_values(review, engine, index, fault)) return false;
    MoveValues values;
    int keeping = 0;
    start_other_moves(review, engine, index, &values);
    for (int i = 0; i < values.moves.count; i++) {
        Value value = value_after(review, index);
        const bool was_played = values.moves.cells[i] == review->game.moves[index];
        if (!was_played && !move_values_get(&values, engine, i, &value, fault)) return false;
        keeping += value == value_before(review, index);
    }
    findings[FINDING_KEEPING] = (int16_t)keeping;
    return true;
}

static bool seek_critical(Review *review, Engine *engine, int index, int16_t *findings,
                          Fault *fault) {
    if (!need_values(review, engine, index, fault)) return false;
    const Value best = value_before(review, index);
    bool is_critical = value_after(review, index) != best;
    if (!is_critical && best != VALUE_LOSS) {
        MoveValues values;
        start_other_moves(review, engine, index, &values);
        for (int i = 0; i < values.moves.count && !is_critical; i++) {
            Value value;
            if (move_values_get(&values, engine, i, &value, fault))
                is_critical = value != best;
            else if (fault->kind != FAULT_LIMIT)
                return false;
        }
        if (!is_critical && values.some_out_of_reach) return FAIL_AT_LIMIT(engine, fault);
    }
    findings[FINDING_CRITICAL] = is_critical;
    return true;
}

static bool seek_estimate(Review *review, Engine *engine, int index, int16_t *findings,
                          Fault *fault) {
    const Board *board = review_board(review, index);
    double expected;
    Cell cell;
    if (!policy_for(board->rules).estimate) return FAIL_AT_LIMIT(engine, fault);
    if (!engine_estimate(engine, board, game_mover(&review->game, index), &expected, &cell, fault))
        return false;
    const int percent = expected < 1 ? (int)(100 * expected) : 99;
    findings[FINDING_EXPECTED] = (int16_t)(2 * percent + 1);
    findings[FINDING_GUESS] = (int16_t)cell;
    return true;
}

static bool seek_guess(Review *review, Engine *engine, int index, int16_t *findings, Fault *fault) {
    const Board *board = review_board(review, index);
    Advice advice;
    if (policy_for(board->rules).estimate)
        return seek_estimate(review, engine, index, findings, fault);
    if (!engine_advise(engine, board, game_mover(&review->game, index), &advice, fault))
        return false;
    findings[FINDING_GUESS] = (int16_t)advice.cell;
    return true;
}

static void start_findings(Review *review) {
    for (int index = 0; !review->has_findings && index <= review->game.plies; index++)
        for (Finding kind = 0; kind < FINDINGS; kind++) review->findings[index][kind] = NOT_SOUGHT;
    review->has_findings = true;
}

// Each is sought once.
static bool need_finding(Review *review, Engine *engine, int index, Finding kind, int *found,
                         Fault *fault) {
    static bool (*const seekers[FINDINGS])(Review *, Engine *, int, int16_t *, Fault *) = {
        seek_best_move, seek_keeping, seek_critical, seek_guess, seek_estimate};
    int16_t *findings = review->findings[index];
    start_findings(review);
    if (findings[kind] == NOT_SOUGHT && !seekers[kind](review, engine, index, findings, fault)) {
        if (fault->kind != FAULT_LIMIT) return false;
        findings[kind] = NOT_FOUND;
    }
    *found = findings[kind];
    return *found != NOT_FOUND || FAIL_AT_LIMIT(engine, fault);
}

static bool need_cell(Review *review, Engine *engine, int index, Finding kind, Cell *cell,
                      Fault *fault) {
    int found;
    if (!need_finding(review, engine, index, kind, &found, fault)) return false;
    *cell = (Cell)found;
    return true;
}

bool review_best_move(Review *review, Engine *engine, int index, Cell *cell, Fault *fault) {
    return need_cell(review, engine, index, FINDING_BEST, cell, fault);
}

bool review_is_critical(Review *review, Engine *engine, int index, bool *critical, Fault *fault) {
    int found;
    if (!need_finding(review, engine, index, FINDING_CRITICAL, &found, fault)) return false;
    *critical = found;
    return true;
}

bool review_count_keeping(Review *review, Engine *engine, int index, int *keeping, Fault *fault) {
    return need_finding(review, engine, index, FINDING_KEEPING, keeping, fault);
}

bool review_advice(Review *review, Engine *engine, int index, Cell *cell, Fault *fault) {
    if (review_best_move(review, engine, index, cell, fault)) return true;
    return fault->kind == FAULT_LIMIT &&
           need_cell(review, engine, index, FINDING_GUESS, cell, fault);
}

bool review_expectation(Review *review, Engine *engine, int index, Expectation *expected,
                        Fault *fault) {
    if (!need_value(review, engine, index, fault))
        return fault->kind == FAULT_LIMIT &&
               need_finding(review, engine, index, FINDING_EXPECTED, expected, fault);
    *expected = (value_before(review, index) - VALUE_LOSS) * SURE_WIN / 2;
    return true;
}

// The best move is costly, and a report names it only where the move that was played is worse.
static bool complete_position(Review *review, Engine *engine, int index, Fault *fault) {
    const bool has_move = index < review->game.plies;
    const bool is_graded = has_move && review->values[index] != OUT_OF_REACH &&
                           review->values[index + 1] != OUT_OF_REACH;
    const bool is_needed[FINDINGS] = {
        [FINDING_BEST] = is_graded && value_after(review, index) != value_before(review, index),
        [FINDING_KEEPING] = is_graded && value_before(review, index) != VALUE_LOSS,
        [FINDING_CRITICAL] = is_graded,
        [FINDING_EXPECTED] = review->values[index] == OUT_OF_REACH,
    };
    for (Finding kind = 0; kind < FINDINGS; kind++) {
        int found;
        if (is_needed[kind] && !need_finding(review, engine, index, kind, &found, fault) &&
            fault->kind != FAULT_LIMIT)
            return false;
    }
    return true;
}

bool review_complete(Review *review, Engine *engine, const Review *earlier, Fault *fault) {
    const int plies = review->game.plies;
    if (!need_value(review, engine, plies, fault) && fault->kind != FAULT_LIMIT) return false;
    start_findings(review);
    for (int index = 0; earlier && index <= plies; index++) {
        if (review->values[index] == OUT_OF_REACH) review->values[index] = earlier->values[index];
        for (Finding kind = 0; kind < FINDINGS; kind++)
            if (earlier->findings[index][kind] >= 0)
                review->findings[index][kind] = earlier->findings[index][kind];
    }
    for (int index = plies; index >= 0; index--)
        if (!complete_position(review, engine, index, fault)) return false;
    return true;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"lost", "blunder", "mistake", "slow", "good"};
    return names[verdict];
}
