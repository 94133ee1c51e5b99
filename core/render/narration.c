#include "render/narration.h"

#include "game/names.h"
#include "game/tactics.h"
#include "render/ascii.h"

// Only where one person plays is there a "you" and a "computer".
static bool is_solo(const Match *match) {
    return match_is_person(match, SIDE_X) != match_is_person(match, SIDE_O);
}

static const char *subject(const Match *match, Side side) {
    if (!is_solo(match)) return side_name(side);
    return match_is_person(match, side) ? "You" : "The computer";
}

void narrate_match(const Match *match, const Printer *out) {
    static const char *const reminders[VARIANTS] = {
        [VARIANT_PLAIN] = "",
        [VARIANT_GRAVITY] = " A column is enough.",
        [VARIANT_MISERE] = " A line loses.",
        [VARIANT_EXACT] = " A line that is too long does not win.",
        [VARIANT_RENJU] = " X may not make a double three, a double four or an overline.",
    };
    const Game *game = &match->game;
    const Rules rules = game->board.rules;
    const Side turn = game_turn(game), last = side_other(turn);
    const Result result = match_result(match);
    ascii_print_game(game, out);
    print_to(out, "\n");
    if (match->ending == ENDING_AGREED_DRAW)
        print_to(out, "The game was not played out. ");
    else if (match->ending != ENDING_NONE)
        print_to(out, "%s %s. ", subject(match, side_other((Side)result)),
                 reason_verb(match->reason));
    else if (game->plies && is_solo(match) && !match_is_person(match, last))
        print_to(out, "The computer played %s. ", cell_name(game->moves[game->plies - 1]).text);

    if (result == RESULT_DRAW)
        print_to(out, "It is a draw.");
    else if (result != RESULT_OPEN)
        print_to(out, "%s won.", subject(match, (Side)result));
    else if (is_solo(match) && match_is_person(match, turn))
        print_to(out, "Your move (%s).", side_name(turn));
    else
        print_to(out, "%s to move.", side_name(turn));
    if (result == RESULT_OPEN && game->plies < 2) print_to(out, "%s", reminders[rules.variant]);
}

bool narrate_hint(const Match *match, Engine *engine, const Printer *out, Fault *fault) {
    static const char *const ideas[] = {
        [IDEA_WIN] = ", to win",  [IDEA_BLOCK] = ", to block",
        [IDEA_FORK] = ", a fork", [IDEA_THREAT] = ", a threat",
        [IDEA_NONE] = "",
    };
    if (match_result(match) != RESULT_OPEN) return true;
    const Board *board = &match->game.board;
    const Side turn = game_turn(&match->game);
    Advice advice;
    if (!engine_advise(engine, board, turn, &advice, fault)) return false;
    print_to(out, "\nHint: %s%s. ", cell_name(advice.cell).text,
             ideas[idea_of(board, turn, advice.cell)]);
    if (!advice.proved)
        print_to(out, "The outcome is not proved.");
    else if (advice.value == VALUE_DRAW)
        print_to(out, "Best play ends in a draw.");
    else
        print_to(out, "With best play %s wins.", result_name(value_result(advice.value, turn)));
    return true;
}
