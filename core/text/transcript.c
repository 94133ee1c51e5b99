#include "text/text.h"

#include <stdio.h>

bool transcript_set_side(Transcript *transcript, Side side) {
    Game *game = transcript->game;
    if (!transcript->opened && !check_may_open(game->board.rules, side, transcript->fault))
        return false;
    if (!transcript->opened) game->first = side;
    transcript->opened = transcript->has_mover = true;
    if (side == game_turn(game)) return true;
    if (transcript->was_refused) return false; // with the fault of that attempt
    transcript->fault_line = transcript->line;
    if (!check_game_goes_on(&game->board, transcript->fault)) return false;
    return FAIL(transcript->fault, FAULT_RULE, "it is not %s's turn", side_name(side));
}

static bool is_same_name(Span name, Span known) {
    if (!known.at || span_size(known) == 0) return false;
    if (span_size(name) == span_size(known) && memcmp(name.at, known.at, span_size(name)) == 0)
        return true;
    return span_equals(name, known);
}

// Of two names that nothing ties to a side, the first to appear has the side that opens. A colour
// that opens has its usual side, and leaves the other to the next, even where red plays black.
static bool set_mover_by_appearance(Transcript *transcript, Span name) {
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        if (is_same_name(name, transcript->movers[side]))
            return transcript_set_side(transcript, side);
    const Colour colour = colour_or_initial(name);
    for (Side side = SIDE_X; colour != COLOUR_NONE && side <= SIDE_O; side++)
        if (transcript->colours[side] == colour) return transcript_set_side(transcript, side);

    const bool goes_by_colour = colour != COLOUR_NONE && !transcript->opened;
    Side side = goes_by_colour ? colour_usual_side(colour) : game_turn(transcript->game);
    if (transcript->movers[side].at) side = side_other(side);
    if (transcript->movers[side].at)
        return FAIL(transcript->fault, FAULT_INPUT, "%s is a third player",
                    span_excerpt(name).text);
    transcript->movers[side] = name;
    transcript->colours[side] = colour;
    return transcript_set_side(transcript, side);
}

static bool set_side_of_mover(Transcript *transcript, Span mover) {
    const int first = span_size(mover) == 1 ? *mover.at : ' ';
    const bool is_x = is_same_name(mover, transcript->players[SIDE_X]);
    const bool is_o = is_same_name(mover, transcript->players[SIDE_O]);
    Side side;
    int32_t number;
    if (is_x && is_o) return transcript_set_side(transcript, game_turn(transcript->game));
    if (is_x || is_o) return transcript_set_side(transcript, is_x ? SIDE_X : SIDE_O);
    if (first == 'X' || first == '1') return transcript_set_side(transcript, SIDE_X);
    if (first == 'O' || first == '2') return transcript_set_side(transcript, SIDE_O);
    if (span_size(mover) <= sizeof "\\u274c\\ufe0f" && side_spelled(mover, &side))
        return transcript_set_side(transcript, side);
    if (span_integer(mover, &number) && (number == 1 || number == 2 || number == -1))
        return transcript_set_side(transcript, number == 1 ? SIDE_X : SIDE_O);
    return set_mover_by_appearance(transcript, mover);
}

bool transcript_set_mover(Transcript *transcript, Span mover) {
    if (!set_side_of_mover(transcript, mover)) return false;
    transcript->labels[game_turn(transcript->game)] = mover;
    return true;
}

// The fault says why the attempt failed. Returns whether reading goes on.
static bool refuse_attempt(Transcript *transcript, Span text, Refusal cause) {
    const bool is_foul =
        cause == REFUSAL_FORBIDDEN && rules_are_renju(transcript->game->board.rules);
    const bool is_excused = transcript->allows_refusals && (transcript->has_mover || is_foul) &&
                            transcript->fault->kind == FAULT_RULE &&
                            !board_is_over(&transcript->game->board);
    transcript->fault_line = transcript->line;
    transcript->has_mover = false;
    transcript->was_refused = is_excused;
    transcript->was_foul = is_foul;
    if (!is_excused) return false;
    transcript->refusals[game_turn(transcript->game)]++;
    if (transcript->listener.note)
        transcript->listener.note(transcript->listener.context, transcript->game,
                                  transcript->written.at ? transcript->written : text, cause);
    return true;
}

static bool attempt_cell(Transcript *transcript, Cell cell, Span text) {
    Game *game = transcript->game;
    transcript->announced = false;
    transcript->opened = true;
    if (transcript->padded)
        return FAIL(transcript->fault, FAULT_INPUT, "%s comes after padding or an empty field",
                    cell_name(cell).text);
    if (transcript->was_refused && !transcript->has_mover) return false;
    if (!game_play(game, game_turn(game), cell, transcript->fault))
        return refuse_attempt(transcript, text, refusal_at(&game->board, cell));
    transcript->has_mover = transcript->was_refused = transcript->was_foul = false;
    return true;
}

bool transcript_play_at(Transcript *transcript, int32_t row, int32_t column, Span text) {
    Cell cell;
    if (!cell_locate(transcript->game->board.rules, row, column, text, &cell, transcript->fault))
        return refuse_attempt(transcript, text, REFUSAL_OFF_BOARD);
    return attempt_cell(transcript, cell, text);
}

bool transcript_play_name(Transcript *transcript, int32_t row, int32_t column, Span text) {
    const Board *board = &transcript->game->board;
    const int32_t row_from_bottom = board->rules.height - 1 - row;
    if (transcript->numbering && transcript->numbering->order == BY_NAMES_UP)
        return transcript_play_at(transcript, row_from_bottom, column, text);
    const bool floats_above_floor = rules_have_gravity(board->rules) && row == 0 &&
                                    transcript->game->plies == 0 && column < board->rules.width;
    const bool goes_on = transcript_play_at(transcript, row, column, text);
    if (floats_above_floor && transcript->game->plies == 0)
        fault_add(transcript->fault,
                  "; if rows count from the bottom, give the numbering 'bottom-up'");
    return goes_on;
}

bool transcript_drop(Transcript *transcript, int32_t column, Span text) {
    const Board *board = &transcript->game->board;
    const int row = column < board->rules.width ? cell_row(board_landing(board, column)) : 0;
    return transcript_play_at(transcript, row, column, text);
}

// Programs write -1 for an answer in which they found no move.
bool transcript_play_number(Transcript *transcript, int32_t row, int32_t number) {
    assert(transcript->numbering);
    char text[sizeof "-2147483648,-2147483648"] = "";
    Cell cell;
    if (transcript->listener.note && transcript->numbering->order == BY_PAIRS)
        snprintf(text, sizeof text, "%d,%d", row, number);
    else if (transcript->listener.note)
        snprintf(text, sizeof text, "%d", number);
    if (numbering_cell(transcript->numbering, &transcript->game->board, row, number, &cell,
                       transcript->fault))
        return attempt_cell(transcript, cell, span_of(text));
    const bool is_placeholder =
        number == -1 && (row == -1 || transcript->numbering->order != BY_PAIRS);
    return refuse_attempt(transcript, span_of(text),
                          is_placeholder ? REFUSAL_UNREADABLE : REFUSAL_OFF_BOARD);
}

bool transcript_pad(Transcript *transcript) {
    if (transcript->allows_refusals && transcript->has_mover &&
        !board_is_over(&transcript->game->board)) {
        fault_write(transcript->fault, FAULT_RULE, "the attempt does not name a cell of the board");
        return refuse_attempt(transcript, span_of(""), REFUSAL_UNREADABLE);
    }
    transcript->padded = true;
    return true;
}
