// Grades the moves of one game, finds better ones, and writes all that as text for a store to keep.
#include "engine/engine.h"

#include <stdlib.h>

enum { NOT_SOUGHT = -2, NOT_FOUND = -1, OUT_OF_REACH = VALUE_WIN + 1, NO_BOARD = -1 };

void review_start(Review *review, Engine *engine, Fault *fault) {
    review->engine = engine;
    review->fault = fault;
    review->valued = review->has_findings = false;
    review->opening = 0;
    review->board_index = NO_BOARD;
}

static bool fail_at_limit(const Review *review) {
    return FAIL_AT_LIMIT(review->engine, review->fault);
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

// With this many free cells no draw is proved, and seldom a win that the estimate does not expect.
static bool goes_by_estimates(const Board *board) {
    enum { ROOMY_CELLS = 100 };
    return board_free_count(board) > ROOMY_CELLS && policy_for(board->rules).review_divisors.glance;
}

static bool search_position_of_game(Review *review, int index, int limit_divisor, Value *value) {
    enum { LEAST_LEAD = 35 * SURE_WIN / 100 };
    const Board *board = review_board(review, index);
    const Side side = game_mover(&review->game, index);
    if (goes_by_estimates(board)) {
        const int glance = policy_for(board->rules).review_divisors.glance;
        Expectation expected;
        if (engine_value_within(review->engine, board, side, glance, value, review->fault))
            return true;
        if (!review_hit_limit(review) || !review_find(review, index, FINDING_EXPECTED, &expected))
            return false;
        if (abs(expected - SURE_WIN / 2) < LEAST_LEAD) return fail_at_limit(review);
    }
    return engine_value_within(review->engine, board, side, limit_divisor, value, review->fault);
}

static bool search_backwards(Review *review) {
    const Game *game = &review->game;
    const ReviewDivisors divisors = policy_for(game->board.rules).review_divisors;
    engine_start_cold(review->engine, game->board.rules);
    memset(review->values, OUT_OF_REACH, (size_t)game->plies + 1);
    int limit_divisor = divisors.first;
    for (int index = game->plies; index >= 0 && limit_divisor > 0; index--) {
        Value value = VALUE_WIN;
        const bool move_wins = index < game->plies && review->values[index + 1] == VALUE_LOSS;
        if (!move_wins && !search_position_of_game(review, index, limit_divisor, &value)) {
            if (!review_hit_limit(review)) return false;
            limit_divisor = divisors.hopeless;
            continue;
        }
        review->values[index] = (int8_t)value;
        if (value == VALUE_LOSS && index < game->plies) review->values[index + 1] = VALUE_WIN;
        if (goes_by_estimates(review_board(review, index))) limit_divisor = divisors.first;
    }
    return true;
}

OUT_OF_LINE static bool recall_or_search(Review *review) {
    const size_t positions = (size_t)review->game.plies + 1;
    int8_t *kept = engine_find_review(review->engine, &review->game);
    if (kept && *kept)
        memcpy(review->values, kept + 1, positions);
    else if (!search_backwards(review))
        return false;
    if (kept) memcpy(kept + 1, review->values, positions);
    if (kept) *kept = true;
    return true;
}

static bool need_value(Review *review, int index) {
    if (!review->valued && rules_are_3x3(review->game.board.rules))
        engine_solve_game_3x3(review->engine, &review->game, review->values, review->distances);
    else if (!review->valued && !recall_or_search(review))
        return false;
    review->valued = true;
    return review->values[index] == OUT_OF_REACH ? fail_at_limit(review) : true;
}

// For the positions before and after a move.
static bool need_values(Review *review, int index) {
    return need_value(review, index) && need_value(review, index + 1);
}

static void start_other_moves(Review *review, int index, MoveValues *values) {
    const Rules rules = review->game.board.rules;
    engine_start_cold(review->engine, rules);
    move_values_start(values, review_board(review, index), game_mover(&review->game, index));
    values->limit_divisor = policy_for(rules).review_divisors.others;
}

static Value value_before(const Review *review, int index) { return (Value)review->values[index]; }

static Value value_after(const Review *review, int index) {
    return value_for_other((Value)review->values[index + 1]);
}

bool review_outcome(Review *review, int index, Result *outcome) {
    if (!need_value(review, index)) return false;
    *outcome = value_result(value_before(review, index), game_mover(&review->game, index));
    return true;
}

OUT_OF_LINE static bool search_for_delay(Engine *engine, const Board *board, Side side, Cell move,
                                         bool *slow, Fault *fault) {
    if (board_kind(board->rules) != BOARD_SMALL) {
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

static Verdict verdict_of(Value before, Value after) {
    // By the value before the move, and then by the value after it. A move never gains value.
    static const uint8_t verdicts[3][3] = {
        {VERDICT_LOST},
        {VERDICT_BLUNDER, VERDICT_GOOD},
        {VERDICT_BLUNDER, VERDICT_MISTAKE, VERDICT_GOOD},
    };
    assert(after <= before);
    return (Verdict)verdicts[before - VALUE_LOSS][after - VALUE_LOSS];
}

bool review_grade(Review *review, int index, Verdict *verdict) {
    if (!need_values(review, index)) return false;
    *verdict = verdict_of(value_before(review, index), value_after(review, index));
    return true;
}

bool review_verdict(Review *review, int index, Verdict *verdict) {
    if (!review_grade(review, index, verdict)) return false;
    const Game *game = &review->game;
    const bool wins = value_after(review, index) == VALUE_WIN;
    bool slow = false;
    if (rules_are_3x3(game->board.rules))
        slow = wins & (review->distances[index + 1] >= review->distances[index]);
    else if (wins &&
             !search_for_delay(review->engine, review_board(review, index), game_mover(game, index),
                               game->moves[index], &slow, review->fault))
        return false;
    *verdict = slow ? VERDICT_SLOW : *verdict;
    return true;
}

bool judge_move(Engine *engine, const Board *board, Side side, Cell cell, Verdict *verdict,
                Fault *fault) {
    const Board next = board_after(board, side, cell);
    const int limit_divisor = policy_for(board->rules).review_divisors.first;
    Value reply, before = VALUE_WIN;
    bool is_slow = false;
    engine_start_cold(engine, board->rules);
    if (!engine_value_within(engine, &next, side_other(side), limit_divisor, &reply, fault))
        return false;
    if (reply == VALUE_LOSS
            ? !search_for_delay(engine, board, side, cell, &is_slow, fault)
            : !engine_value_within(engine, board, side, limit_divisor, &before, fault))
        return false;
    *verdict = is_slow ? VERDICT_SLOW : verdict_of(before, value_for_other(reply));
    return true;
}

static int shallow_horizon(Rules rules) {
    return lookahead_horizon(rules) < SHALLOW_DEPTH ? lookahead_horizon(rules) : SHALLOW_DEPTH;
}

// Where a move both misses a win and loses, the shorter of the two counts.
static void note_oversight(Oversight *oversight, int depth, bool is_missed_win) {
    if (depth != NO_DEPTH && (oversight->depth == NO_DEPTH || depth < oversight->depth))
        *oversight = (Oversight){depth, is_missed_win};
}

bool review_oversight(Review *review, int index, bool is_shallow, Oversight *oversight) {
    Verdict verdict = VERDICT_LOST;
    *oversight = (Oversight){NO_DEPTH, false};
    const bool is_graded = review_verdict(review, index, &verdict);
    if (!is_graded && !review_hit_limit(review)) return false;
    if (verdict == VERDICT_GOOD || (verdict == VERDICT_SLOW && is_shallow)) return true;
    const Board board = *review_board(review, index), after = *review_board(review, index + 1);
    const Side side = game_mover(&review->game, index), other = side_other(side);
    const bool is_error = verdict != VERDICT_LOST;
    const int horizon = is_error ? SHALLOW_DEPTH : shallow_horizon(board.rules);

    int win = !is_graded || value_before(review, index) == VALUE_WIN
                  ? shortest_win(&board, side, side, horizon)
                  : NO_DEPTH;
    if (!is_graded && win != NO_DEPTH && wins_within_plies(&after, other, side, horizon))
        return true;
    int loss = !is_graded || verdict <= VERDICT_BLUNDER
                   ? shortest_win(&after, other, other, horizon)
                   : NO_DEPTH;
    if (!is_error && loss != NO_DEPTH && !find_lasting_move(&board, side, loss, &(Cell){0}))
        loss = NO_DEPTH;
    if (win == NO_DEPTH && loss == NO_DEPTH && is_error && !is_shallow &&
        rules_are_solved(board.rules)) {
        if (value_before(review, index) == VALUE_WIN &&
            !engine_distance(review->engine, &board, side, &win, review->fault))
            return false;
        if (verdict == VERDICT_BLUNDER &&
            !engine_distance(review->engine, &after, other, &loss, review->fault))
            return false;
    }
    note_oversight(oversight, win, true);
    note_oversight(oversight, loss, false);
    return true;
}

bool review_accuracy(Review *review, Side side, int *kept, int *graded) {
    const int first = side == review->game.first ? 0 : 1;
    *kept = *graded = 0;
    for (int index = first; index < review->game.plies; index += 2) {
        Verdict verdict;
        if (!review_grade(review, index, &verdict)) return false;
        *graded += verdict != VERDICT_LOST;
        *kept += verdict == VERDICT_GOOD;
    }
    return true;
}

static bool seek_best_move(Review *review, int index, int16_t *findings) {
    Cell cell;
    if (!need_value(review, index)) return false;
    engine_start_cold(review->engine, review->game.board.rules);
    if (!engine_best_move(review->engine, review_board(review, index),
                          game_mover(&review->game, index), &cell, review->fault))
        return false;
    findings[FINDING_BEST] = (int16_t)cell;
    return true;
}

// This also tells whether the position is critical, and the best move if there is only one.
static bool seek_keeping(Review *review, int index, int16_t *findings) {
    if (!need_values(review, index)) return false;
    const Value best = value_before(review, index);
    MoveValues values;
    int keeping = 0;
    Cell keeper = 0;
    start_other_moves(review, index, &values);
    for (int i = 0; i < values.moves.count; i++) {
        bool keeps = value_after(review, index) == best;
        const bool was_played = values.moves.cells[i] == review->game.moves[index];
        if (!was_played &&
            !move_values_keeps(&values, review->engine, i, best, &keeps, review->fault))
            return false;
        if (keeps) keeper = values.moves.cells[i];
        keeping += keeps;
    }
    findings[FINDING_KEEPING] = (int16_t)keeping;
    findings[FINDING_CRITICAL] = (int16_t)(keeping < values.moves.count);
    if (keeping == 1 && rules_are_solved(values.board.rules))
        findings[FINDING_BEST] = (int16_t)keeper;
    return true;
}

static bool seek_critical(Review *review, int index, int16_t *findings) {
    if (!need_values(review, index)) return false;
    const Value best = value_before(review, index);
    bool is_critical = value_after(review, index) != best;
    if (!is_critical && best != VALUE_LOSS) {
        MoveValues values;
        start_other_moves(review, index, &values);
        for (int i = 0; i < values.moves.count && !is_critical; i++) {
            Value value;
            if (move_values_get(&values, review->engine, i, &value, review->fault))
                is_critical = value != best;
            else if (!review_hit_limit(review) || goes_by_estimates(&values.board))
                return false; // with so much room, the moves after it are no easier to refute
        }
        if (!is_critical && values.some_out_of_reach) return fail_at_limit(review);
    }
    findings[FINDING_CRITICAL] = is_critical;
    return true;
}

static bool seek_estimate(Review *review, int index, int16_t *findings) {
    const Board *board = review_board(review, index);
    double expected;
    Cell cell;
    if (!policy_for(board->rules).estimate) return fail_at_limit(review);
    if (!engine_estimate(review->engine, board, game_mover(&review->game, index), &expected, &cell,
                         review->fault))
        return false;
    const int percent = expected < 1 ? (int)(100 * expected) : 99;
    findings[FINDING_EXPECTED] = (int16_t)(2 * percent + 1);
    findings[FINDING_GUESS] = (int16_t)cell;
    return true;
}

static bool seek_guess(Review *review, int index, int16_t *findings) {
    const Board *board = review_board(review, index);
    Advice advice;
    if (policy_for(board->rules).estimate) return seek_estimate(review, index, findings);
    if (!engine_advise(review->engine, board, game_mover(&review->game, index), &advice,
                       review->fault))
        return false;
    findings[FINDING_GUESS] = (int16_t)advice.cell;
    return true;
}

static void start_findings(Review *review) {
    for (int index = 0; !review->has_findings && index <= review->game.plies; index++)
        for (Finding kind = 0; kind < FINDINGS; kind++) review->findings[index][kind] = NOT_SOUGHT;
    review->has_findings = true;
}

bool review_find(Review *review, int index, Finding kind, int *found) {
    static bool (*const seekers[FINDINGS])(Review *, int, int16_t *) = {
        seek_best_move, seek_keeping, seek_critical, seek_guess, seek_estimate};
    int16_t *findings = review->findings[index];
    start_findings(review);
    if (findings[kind] == NOT_SOUGHT && !seekers[kind](review, index, findings)) {
        if (!review_hit_limit(review)) return false;
        findings[kind] = NOT_FOUND;
    }
    *found = findings[kind];
    return *found != NOT_FOUND || fail_at_limit(review);
}

static bool need_cell(Review *review, int index, Finding kind, Cell *cell) {
    int found;
    if (!review_find(review, index, kind, &found)) return false;
    *cell = (Cell)found;
    return true;
}

bool review_best_move(Review *review, int index, Cell *cell) {
    return need_cell(review, index, FINDING_BEST, cell);
}

// The guess itself, or else the move of `strong`, or else any, if it is not proved to lose.
static bool replace_losing_guess(Review *review, int index, Cell *guess) {
    const Board board = *review_board(review, index);
    const Side side = game_mover(&review->game, index);
    CellList moves;
    Advice advice = {.cell = *guess};
    board_legal_moves(&board, side, &moves);
    for (int turn = -2; turn < moves.count; turn++) {
        if (turn == -1 && !engine_advise(review->engine, &board, side, &advice, review->fault))
            return false;
        const Cell cell = turn < 0 ? advice.cell : moves.cells[turn];
        const Board after = board_after(&board, side, cell);
        const bool was_played = index < review->game.plies && cell == review->game.moves[index];
        Value reply = VALUE_DRAW;
        if (was_played && review->valued && review->values[index + 1] == VALUE_WIN) continue;
        engine_start_cold(review->engine, board.rules);
        const bool is_proved = engine_value_within(review->engine, &after, side_other(side),
                                                   policy_for(board.rules).review_divisors.first,
                                                   &reply, review->fault);
        if (!is_proved && !review_hit_limit(review)) return false;
        if (is_proved && reply == VALUE_WIN) continue;
        *guess = cell;
        break;
    }
    return true;
}

static bool find_likeliest_move(Review *review, int index, Cell *cell) {
    if (review_best_move(review, index, cell)) return true;
    if (!review_hit_limit(review) || !need_cell(review, index, FINDING_GUESS, cell)) return false;
    return !policy_for(review->game.board.rules).estimate ||
           replace_losing_guess(review, index, cell);
}

// In a lost game, whether the cell is known to lose later than the move that was played.
static bool check_lasts_longer(Review *review, int index, Cell cell) {
    const Side side = game_mover(&review->game, index);
    const Board after = board_after(review_board(review, index), side, cell);
    int played, advised;
    if (!rules_are_solved(after.rules)) return fail_at_limit(review);
    return engine_distance(review->engine, review_board(review, index + 1), side_other(side),
                           &played, review->fault) &&
           engine_distance(review->engine, &after, side_other(side), &advised, review->fault) &&
           (advised > played || fail_at_limit(review));
}

bool review_advice(Review *review, int index, Cell *cell) {
    Oversight oversight;
    if (!find_likeliest_move(review, index, cell)) return false;
    if (index == review->game.plies) return true;
    if (!review_oversight(review, index, true, &oversight)) return false;
    const Board board = *review_board(review, index);
    const Side side = game_mover(&review->game, index);
    if (oversight.depth == NO_DEPTH)
        return review->values[index] != VALUE_LOSS || check_lasts_longer(review, index, *cell);
    if (oversight.is_missed_win) return find_quick_win(&board, side, oversight.depth, cell);
    int plies = oversight.depth > shallow_horizon(board.rules) ? oversight.depth
                                                               : shallow_horizon(board.rules);
    while (plies > oversight.depth && !find_lasting_move(&board, side, plies, cell)) plies--;
    return find_lasting_move(&board, side, plies, cell);
}

bool review_expectation(Review *review, int index, Expectation *expected) {
    if (!need_value(review, index))
        return review_hit_limit(review) && review_find(review, index, FINDING_EXPECTED, expected);
    *expected = (value_before(review, index) - VALUE_LOSS) * SURE_WIN / 2;
    return true;
}

// The best move is costly, and a report names it only where the move that was played is worse.
static bool complete_position(Review *review, int index) {
    const bool has_move = index < review->game.plies;
    const bool is_graded = has_move && review->values[index] != OUT_OF_REACH &&
                           review->values[index + 1] != OUT_OF_REACH;
    const struct {
        Finding kind;
        bool is_needed;
    } wanted[] = {
        {FINDING_KEEPING, is_graded && value_before(review, index) != VALUE_LOSS},
        {FINDING_CRITICAL, is_graded},
        {FINDING_BEST, is_graded && value_after(review, index) != value_before(review, index)},
        {FINDING_EXPECTED, review->values[index] == OUT_OF_REACH},
    };
    for (int i = 0, found; i < COUNT(wanted); i++)
        if (wanted[i].is_needed && !review_find(review, index, wanted[i].kind, &found) &&
            !review_hit_limit(review))
            return false;
    return true;
}

bool review_complete(Review *review, const Review *earlier) {
    const int plies = review->game.plies;
    if (!need_value(review, plies) && !review_hit_limit(review)) return false;
    start_findings(review);
    for (int index = 0; earlier && index <= plies; index++) {
        if (review->values[index] == OUT_OF_REACH) review->values[index] = earlier->values[index];
        for (Finding kind = 0; kind < FINDINGS; kind++)
            if (earlier->findings[index][kind] >= 0)
                review->findings[index][kind] = earlier->findings[index][kind];
    }
    for (int index = plies; index >= 0; index--)
        if (!complete_position(review, index)) return false;
    return true;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"lost", "blunder", "mistake", "slow", "good"};
    return names[verdict];
}

// ---- A complete review as text, for a store to keep.

void review_write(const Review *review, const Printer *out) {
    for (int index = 0; index <= review->game.plies; index++) {
        print_to(out, index > 0 ? " %d" : "%d", review->values[index]);
        for (Finding kind = 0; kind < FINDINGS; kind++)
            print_to(out, ",%d", review->findings[index][kind]);
    }
}

// Takes the number and the character after it.
static bool scan_bounded(const char **text, long least, long most, char after, long *number) {
    char *end;
    *number = strtol(*text, &end, 10);
    if (end == *text || *end != after) return false;
    *text = end + 1;
    return *number >= least && *number <= most;
}

static bool scan_findings(Review *review, int index, const char **text) {
    const Rules rules = review->game.board.rules;
    const long last_cell = rules_cell(rules, rules_area(rules));
    const long most[FINDINGS] = {last_cell, rules_area(rules), 1, last_cell, SURE_WIN};
    const char end = index < review->game.plies ? ' ' : 0;
    long number;
    if (!scan_bounded(text, VALUE_LOSS, OUT_OF_REACH, ',', &number)) return false;
    review->values[index] = (int8_t)number;
    for (Finding kind = 0; kind < FINDINGS; kind++) {
        if (!scan_bounded(text, NOT_SOUGHT, most[kind], (char)(kind + 1 < FINDINGS ? ',' : end),
                          &number))
            return false;
        review->findings[index][kind] = (int16_t)number;
    }
    return true;
}

bool review_read(Review *review, const char *text) {
    for (int index = 0; index <= review->game.plies; index++)
        if (!scan_findings(review, index, &text)) return false;
    review->valued = review->has_findings = true;
    return true;
}

uint64_t review_edition(const Review *review) {
    return policy_for(review->game.board.rules).estimate ? gomoku_edition() : 0;
}

int review_count_unproved(const Review *review) {
    int count = 0;
    for (int index = 0; index < review->game.plies; index++)
        count += review->values[index] == OUT_OF_REACH || review->values[index + 1] == OUT_OF_REACH;
    return count;
}

bool review_has_gaps(const Review *review) {
    for (int index = 0; index <= review->game.plies; index++) {
        if (review->values[index] == OUT_OF_REACH) return true;
        for (Finding kind = 0; kind < FINDINGS; kind++)
            if (review->findings[index][kind] == NOT_FOUND) return true;
    }
    return false;
}
