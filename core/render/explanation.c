// A game in words: how it stands, a hint, and the move that decided it.
#include "render/render.h"

// Only where one person plays is there a "you" and a "computer".
static bool is_solo(const GameState *state) {
    return state_is_person(state, SIDE_X) != state_is_person(state, SIDE_O);
}

static const char *subject(const GameState *state, Side side) {
    if (!is_solo(state)) return side_name(side);
    return state_is_person(state, side) ? "You" : "The computer";
}

void narrate_game(const GameState *state, const Printer *out) {
    static const char *const reminders[VARIANTS] = {
        [VARIANT_PLAIN] = "",
        [VARIANT_GRAVITY] = " A column is enough.",
        [VARIANT_MISERE] = " A line loses.",
        [VARIANT_EXACT] = " A line that is too long does not win.",
        [VARIANT_RENJU] = " X may not make a double three, a double four or an overline.",
    };
    const Game *game = &state->game;
    const Rules rules = game->board.rules;
    const Side turn = game_turn(game), last = side_other(turn);
    const Result result = state_result(state);
    ascii_print_game(game, out);
    print_to(out, "\n");
    if (state->reason == REASON_NOT_RECORDED)
        print_to(out, "The moves were not recorded. ");
    else if (state->ending == ENDING_AGREED_DRAW)
        print_to(out, state->reason == REASON_AGREEMENT ? "The players agreed to stop. "
                                                        : "The game was not played out. ");
    else if (state->ending != ENDING_NONE)
        print_to(out, "%s %s. ", subject(state, side_other((Side)result)),
                 reason_verb(state->reason));
    else if (game->plies && is_solo(state) && !state_is_person(state, last))
        print_to(out, "The computer played %s. ", cell_name(game->moves[game->plies - 1]).text);

    if (result == RESULT_DRAW)
        print_to(out, "It is a draw.");
    else if (result != RESULT_OPEN)
        print_to(out, "%s won.", subject(state, (Side)result));
    else if (is_solo(state) && state_is_person(state, turn))
        print_to(out, "Your move (%s).", side_name(turn));
    else
        print_to(out, "%s to move.", side_name(turn));
    if (result == RESULT_OPEN && game->plies < 2) print_to(out, "%s", reminders[rules.variant]);
}

static void print_avoided_trap(const Board *board, Side side, Cell advice, const Printer *out) {
    CellList moves;
    board_legal_moves(board, side, &moves);
    if (move_wins_within(board, side, advice, side_other(side), 1)) return;
    for (int i = 0; i < moves.count; i++) {
        if (!move_wins_within(board, side, moves.cells[i], side_other(side), 1)) continue;
        print_to(out, ", which avoids playing under %s's winning cell %s",
                 side_name(side_other(side)), cell_name(moves.cells[i] - CELL_STRIDE).text);
        return;
    }
}

bool narrate_hint(const GameState *state, Engine *engine, const Printer *out, Fault *fault) {
    static const char *const ideas[] = {", to win", ", to block", ", to make two threats",
                                        ", a threat", ""}; // by Idea
    if (state_result(state) != RESULT_OPEN) return true;
    const Board *board = &state->game.board;
    const Side turn = game_turn(&state->game);
    Advice advice;
    if (!engine_advise(engine, board, turn, &advice, fault)) return false;
    const Idea idea = idea_of(board, turn, advice.cell);
    print_to(out, "\nHint: %s%s", cell_name(advice.cell).text, ideas[idea]);
    if (idea >= IDEA_THREAT && rules_have_gravity(board->rules))
        print_avoided_trap(board, turn, advice.cell, out);
    print_to(out, ". ");
    if (!advice.proved)
        print_to(out, "The outcome is not proved.");
    else if (advice.value == VALUE_DRAW)
        print_to(out, "Best play ends in a draw.");
    else
        print_to(out, "With best play %s wins.", result_name(value_result(advice.value, turn)));
    return true;
}

// ---- What can be learnt from a game that the proofs do not explain. Each sentence says whether it
// rests on an estimate.

enum { NO_MOVE = -1 };

typedef struct {
    Review *review;
    const char *const *names; // of X and O
    const Printer *out;
} Explanation;

// Of the loser's moves if there is one, the one that gave most away and has other advice.
static bool find_costliest_move(Review *review, int *costliest) {
    const Game *game = &review->game;
    Expectation most = 0, loss;
    Result outcome = RESULT_OPEN;
    Cell advice;
    *costliest = NO_MOVE;
    if (!review_outcome(review, game->plies, &outcome) && !review_hit_limit(review)) return false;
    for (int index = review->opening; index < game->plies; index++) {
        if (outcome == (Result)game_mover(game, index)) continue;
        const bool has_loss = move_loss(review, index, &loss);
        if (!has_loss && !review_hit_limit(review)) return false;
        if (!has_loss || loss <= most) continue;
        const bool has_advice = review_advice(review, index, &advice);
        if (!has_advice && !review_hit_limit(review)) return false;
        if (!has_advice || advice == game->moves[index]) continue;
        most = loss;
        *costliest = index;
    }
    return true;
}

// Rounded towards an even score, so that an estimate never reads 0% or 100%.
static int percent_of(Expectation expected) {
    return 50 + 100 * (expected - SURE_WIN / 2) / SURE_WIN;
}

static bool print_costliest_move(const Explanation *text, int index) {
    Expectation before, reply;
    Cell advice;
    if (!review_expectation(text->review, index, &before) ||
        !review_expectation(text->review, index + 1, &reply) ||
        !review_advice(text->review, index, &advice))
        return false;
    print_to(text->out,
             " By an estimate, %s's %s at move %d took its expected score from %d%%"
             " to %d%%, and %s was better.",
             text->names[game_mover(&text->review->game, index)],
             cell_name(text->review->game.moves[index]).text, index + 1, percent_of(before),
             percent_of(SURE_WIN - reply), cell_name(advice).text);
    return true;
}

// For rules without estimates, and games without a costly move: the latest move of the side that
// is to move, or that lost, for which there is other advice. Or else the next move.
static bool print_other_advice(const Explanation *text) {
    enum { MOST_MOVES_BACK = 6 };
    const Game *game = &text->review->game;
    const int last = board_is_over(&game->board) ? game->plies - 2 : game->plies;
    for (int index = last; index >= text->review->opening && index >= last - 2 * MOST_MOVES_BACK;
         index -= 2) {
        Cell advice;
        const bool has_advice = review_advice(text->review, index, &advice);
        if (!has_advice && !review_hit_limit(text->review)) return false;
        if (!has_advice || (index < game->plies && advice == game->moves[index])) continue;
        print_to(text->out, " The advice for %s at move %d is %s.",
                 text->names[game_mover(game, index)], index + 1, cell_name(advice).text);
        break;
    }
    return true;
}

// ---- A few sentences on the move that decided a game. What is out of reach is left unsaid.

// Says what one move of a forced win does. Returns whether the opponent then has just one reply.
static bool describe_step(const Explanation *text, const Board *after, Side winner, Cell cell) {
    const Printer *out = text->out;
    CellList threats;
    board_winning_moves(after, winner, &threats);
    const bool can_block =
        threats.count == 1 && board_is_playable(after, side_other(winner), threats.cells[0]);
    print_to(out, "%s's %s ", text->names[winner], cell_name(cell).text);
    if (board_is_over(after))
        print_to(out, "completes a line");
    else if (threats.count > 1)
        print_to(out, "makes %s threats at once", threats.count == 2 ? "two" : "several");
    else if (threats.count == 1)
        print_to(out, can_block ? "threatens %s" : "threatens %s, which is forbidden to %s",
                 cell_name(threats.cells[0]).text, text->names[side_other(winner)]);
    else
        print_to(out, "keeps the win whatever %s replies", text->names[side_other(winner)]);
    return !board_is_over(after) && can_block;
}

// " in 4 moves", which are the winner's own, where the rules have distances.
static bool describe_length(const Explanation *text, const Board *board, Side mover,
                            const char *lead_in) {
    int plies;
    if (!rules_are_solved(board->rules) || board_is_over(board)) return true;
    if (!engine_distance(text->review->engine, board, mover, &plies, text->review->fault))
        return review_hit_limit(text->review);
    const int moves = (plies + 1) / 2;
    print_to(text->out, "%s in %d move%s", lead_in, moves, moves == 1 ? "" : "s");
    return true;
}

// Follows the winner's moves for as long as each reply is forced, and ends the sentence. `first`
// is NULL unless the review has chosen the first of them.
static bool describe_win(const Explanation *text, Board board, Side winner, const Cell *first) {
    enum { MOST_STEPS = 5 };
    for (int step = 0; step < MOST_STEPS; step++) {
        Cell cell = first ? *first : 0;
        CellList blocks;
        if ((step > 0 || !first) && !engine_winning_move(text->review->engine, &board, winner,
                                                         &cell, text->review->fault)) {
            if (!review_hit_limit(text->review)) return false;
            break;
        }
        board_put(&board, winner, cell);
        print_to(text->out, step == 0 ? ": " : ", and then ");
        if (!describe_step(text, &board, winner, cell)) break;
        board_winning_moves(&board, winner, &blocks);
        board_put(&board, side_other(winner), blocks.cells[0]);
        if (board_is_over(&board)) break;
    }
    print_to(text->out, ".");
    return true;
}

static bool describe_better_move(const Explanation *text, int index, Result outcome) {
    Cell better;
    if (!review_advice(text->review, index, &better)) return review_hit_limit(text->review);
    print_to(text->out, " For %s, %s would have %s.",
             text->names[game_mover(&text->review->game, index)], cell_name(better).text,
             outcome == RESULT_DRAW ? "drawn" : "won");
    return true;
}

static bool describe_error(const Explanation *text, int index, Result before, Result after,
                           bool came_true) {
    const Game *game = &text->review->game;
    const Side mover = game_mover(game, index), other = side_other(mover);
    const Name cell = cell_name(game->moves[index]);
    if (after == RESULT_DRAW) {
        print_to(text->out, "%s let a win slip with %s at move %d, after which %s can hold a draw.",
                 text->names[mover], cell.text, index + 1, text->names[other]);
        return describe_better_move(text, index, before);
    }
    const Board board = *review_board(text->review, index + 1);
    CellList wins;
    board_winning_moves(&board, other, &wins);
    print_to(text->out, "%s %s with %s at move %d.", text->names[mover],
             came_true ? "lost" : "went wrong", cell.text, index + 1);
    if (board_is_over(&board)) {
        print_to(text->out, " It completes a line.");
    } else if (wins.count > 0) {
        print_to(text->out, " It lets %s win at once with %s.", text->names[other],
                 cell_name(wins.cells[0]).text);
    } else {
        print_to(text->out, " It lets %s force a win", text->names[other]);
        if (!describe_length(text, &board, other, "") || !describe_win(text, board, other, NULL))
            return false;
    }
    return describe_better_move(text, index, before);
}

// The outcome has not changed since the position with this index, and no earlier one is proved.
static bool describe_steady_game(const Explanation *text, int index, Result outcome) {
    const Printer *out = text->out;
    const Game *game = &text->review->game;
    const bool has_unproved_start = index > text->review->opening;
    if (has_unproved_start && outcome == RESULT_DRAW)
        print_to(out, "Best play has been a draw since move %d", index);
    else if (has_unproved_start)
        print_to(out, "%s has had a forced win since move %d", text->names[outcome], index);
    else if (outcome == RESULT_DRAW)
        print_to(out, "Neither side has made a mistake, and best play is a draw");
    else
        print_to(out, "%s had a forced win from the %s, and has not let it go",
                 text->names[outcome], index > 0 ? "set opening" : "start");
    if (outcome != RESULT_DRAW &&
        !describe_length(text, &game->board, game_turn(game), ". From here it wins"))
        return false;
    print_to(out, has_unproved_start ? ". What came before was too hard to prove." : ".");
    return true;
}

// The latest move that overlooked something shallow, or NO_MOVE.
static bool find_last_oversight(const Explanation *text, int *index, Oversight *oversight) {
    for (*index = text->review->game.plies - 1; *index >= text->review->opening; --*index) {
        if (!review_oversight(text->review, *index, true, oversight)) return false;
        if (oversight->depth != NO_DEPTH) return true;
    }
    *index = NO_MOVE;
    return true;
}

static bool describe_oversight(const Explanation *text, int index, Oversight oversight) {
    const Game *game = &text->review->game;
    const Board board = *review_board(text->review, index),
                after = *review_board(text->review, index + 1);
    const Side mover = game_mover(game, index), other = side_other(mover);
    const int moves = (oversight.depth + 1) / 2;
    Cell better;
    print_to(text->out, "%s's %s at move %d ", text->names[mover],
             cell_name(game->moves[index]).text, index + 1);
    if (oversight.depth == 0)
        print_to(text->out, "completed a line.");
    else if (oversight.is_missed_win)
        print_to(text->out, "passed over a win in %d move%s", moves, moves == 1 ? "" : "s");
    else
        print_to(text->out, "let %s win in %d move%s", text->names[other], moves,
                 moves == 1 ? "" : "s");
    if (!review_advice(text->review, index, &better)) return false;
    if (oversight.is_missed_win) return describe_win(text, board, mover, &better);
    if (oversight.depth > 0 && !describe_win(text, after, other, NULL)) return false;
    print_to(text->out, " %s would have stopped that.", cell_name(better).text);
    return true;
}

// Finds the position since which the outcome has stood. If the move before it changed the outcome,
// `before` is the outcome until then.
static bool find_turning_point(const Explanation *text, Result outcome, int *index,
                               Result *before) {
    for (*index = text->review->game.plies; *index > text->review->opening; --*index) {
        Result earlier;
        if (!review_outcome(text->review, *index - 1, &earlier))
            return review_hit_limit(text->review);
        if (earlier == outcome) continue;
        *before = earlier;
        break;
    }
    return true;
}

bool explain_game(const GameState *state, const char *const names[2], Review *review,
                  const Printer *out) {
    const Explanation text = {review, names, out};
    const Game *game = &state->game;
    Result outcome = RESULT_OPEN, before = RESULT_OPEN;
    Oversight oversight;
    int since = game->plies, overlooked, costliest;
    if (state->reason == REASON_NOT_RECORDED) {
        print_to(out, "The moves were not recorded, so there is nothing to explain.");
        return true;
    }
    if (state->ending == ENDING_AGREED_DRAW)
        print_to(out, "The game was %s a draw. ",
                 state->reason == REASON_AGREEMENT ? "agreed" : "declared");
    else if (state->ending != ENDING_NONE)
        print_to(out, "%s %s. ", names[state->ending == ENDING_O_RESIGNED],
                 reason_verb(state->reason));
    const bool is_proved = review_outcome(review, game->plies, &outcome);
    if (is_proved ? !find_turning_point(&text, outcome, &since, &before)
                  : !review_hit_limit(review))
        return false;
    if (!find_last_oversight(&text, &overlooked, &oversight)) return false;

    // What a person could have seen comes first, and then the theory.
    const bool has_turned = before != RESULT_OPEN;
    if (has_turned && (overlooked == NO_MOVE || overlooked == since - 1))
        return describe_error(&text, since - 1, before, outcome, state_result(state) == outcome);
    if (overlooked != NO_MOVE && !describe_oversight(&text, overlooked, oversight)) return false;
    if (overlooked != NO_MOVE) print_to(out, " ");
    if (has_turned) {
        print_to(out, "In theory the game turned at move %d, where %s's %s gave away a %s.", since,
                 names[game_mover(game, since - 1)], cell_name(game->moves[since - 1]).text,
                 before == RESULT_DRAW ? "draw" : "win");
        return true;
    }
    if (!is_proved) print_to(out, "Who stands better is not proved.");
    if (is_proved && !describe_steady_game(&text, since, outcome)) return false;
    if (overlooked != NO_MOVE || (is_proved && since == review->opening)) return true;
    if (!find_costliest_move(review, &costliest)) return false;
    return costliest != NO_MOVE ? print_costliest_move(&text, costliest)
                                : print_other_advice(&text);
}

void wrap_for_terminal(char *text) {
    enum { TERMINAL_COLUMNS = 80 };
    char *last_space = NULL;
    int column = 0, space_column = 0;
    for (char *at = text; *at; at++) {
        const bool continues_character = (*at & 0xC0) == 0x80;
        column += !continues_character;
        if (*at == ' ' || *at == '\n') {
            last_space = at;
            space_column = column;
        }
        if (last_space && (column > TERMINAL_COLUMNS || *at == '\n')) {
            *last_space = '\n';
            last_space = NULL;
            column -= space_column;
        }
    }
}
