// Plays the attempts of a game as they are read, and works out who made each.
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
    return span_size(known) > 0 && (same_bytes(name, known) || span_equals(name, known));
}

// Of two names that nothing ties to a side, the first to appear has the side that opens. A colour
// that opens has its usual side, and leaves the other to the next, even where red plays black.
static bool set_mover_by_appearance(Transcript *transcript, Span name) {
    const Span *movers = transcript->movers;
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        if (is_same_name(name, movers[side])) return transcript_set_side(transcript, side);
    const Colour colour = (transcript->movers_are_names ? colour_spelled : colour_or_initial)(name);
    for (Side side = SIDE_X; colour != COLOUR_NONE && side <= SIDE_O; side++)
        if (transcript->colours[side] == colour) return transcript_set_side(transcript, side);
    const Side usual = colour == COLOUR_NONE || transcript->opened ? game_turn(transcript->game)
                                                                   : colour_usual_side(colour);
    const Side side = movers[usual].at ? side_other(usual) : usual;
    if (movers[side].at) return FAIL_FOR(transcript->fault, name, "is a third player");
    transcript->movers[side] = name;
    transcript->colours[side] = colour;
    return transcript_set_side(transcript, side);
}

static bool set_side_of_mover(Transcript *transcript, Span mover) {
    const bool is_x = is_same_name(mover, transcript->players[SIDE_X]);
    const bool is_o = is_same_name(mover, transcript->players[SIDE_O]);
    Side side;
    int32_t number;
    if (is_x && is_o) return transcript_set_side(transcript, game_turn(transcript->game));
    if (is_x || is_o) return transcript_set_side(transcript, is_x ? SIDE_X : SIDE_O);
    if (span_integer(mover, &number) && (number == 1 || number == 2 || number == -1))
        return transcript_set_side(transcript, number == 1 ? SIDE_X : SIDE_O);
    if (side_spelled(mover, &side)) return transcript_set_side(transcript, side);
    return set_mover_by_appearance(transcript, mover);
}

bool is_no_mover(Span mover) {
    return span_size(mover) == 0 ||
           (span_size(mover) > 3 && span_is_one_of(mover, "null none book opening"));
}

bool transcript_set_mover(Transcript *transcript, Span mover) {
    if (is_no_mover(mover) && !is_same_name(mover, transcript->players[SIDE_X]) &&
        !is_same_name(mover, transcript->players[SIDE_O])) {
        if (!transcript->labels[SIDE_X].at && !transcript->labels[SIDE_O].at)
            transcript->book_plies = transcript->game->plies + 1;
        return true;
    }
    if (!set_side_of_mover(transcript, mover)) return false;
    transcript->labels[game_turn(transcript->game)] = mover;
    return true;
}

// The fault says why the attempt failed. Returns whether reading goes on.
static bool refuse_attempt(Transcript *transcript, Span text, Refusal cause) {
    const Game *game = transcript->game;
    const bool is_foul = cause == REFUSAL_FORBIDDEN && rules_are_renju(game->board.rules);
    const bool is_excused = transcript->allows_refusals && (transcript->has_mover || is_foul) &&
                            transcript->fault->kind == FAULT_RULE && !board_is_over(&game->board);
    transcript->fault_line = transcript->line;
    transcript->has_mover = false;
    transcript->was_refused = is_excused;
    transcript->was_foul = is_foul;
    if (!is_excused) return false;
    transcript->refusals[game_turn(game)]++;
    if (transcript->written.at) text = transcript->written;
    if (transcript->listener.note)
        transcript->listener.note(transcript->listener.context, game, text, cause);
    return true;
}

static bool attempt_cell(Transcript *transcript, Cell cell, Span text) {
    Game *game = transcript->game;
    transcript->announced = false;
    transcript->opened = true;
    if (transcript->padded)
        return FAIL_INPUT(transcript->fault, "%s comes after padding or an empty field",
                          cell_name(cell).text);
    if (transcript->was_refused && !transcript->has_mover) return false;
    if (transcript->is_marked_illegal && board_is_playable(&game->board, game_turn(game), cell))
        return false; // and transcript_end_marked refuses it
    if (!game_play(game, game_turn(game), cell, transcript->fault))
        return refuse_attempt(transcript, text, refusal_at(&game->board, cell));
    transcript->has_mover = transcript->was_refused = transcript->was_foul = false;
    return true;
}

// A program that drops into a full column may log the row above the board.
static Refusal refusal_off_board(const Board *board, int32_t column) {
    const bool is_full = rules_have_gravity(board->rules) &&
                         rules_contain(board->rules, 0, column) &&
                         !board_is_free(board, board_landing(board, column));
    return is_full ? REFUSAL_TAKEN : REFUSAL_OFF_BOARD;
}

bool transcript_play_at(Transcript *transcript, int32_t row, int32_t column, Span text) {
    const Board *board = &transcript->game->board;
    Cell cell;
    if (!cell_locate(board->rules, row, column, text, &cell, transcript->fault))
        return refuse_attempt(transcript, text, refusal_off_board(board, column));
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
    const Numbering *numbering = transcript->numbering;
    const Board *board = &transcript->game->board;
    const bool is_pair = numbering->order == BY_PAIRS;
    char text[sizeof "-2147483648,-2147483648"] = "";
    Cell cell;
    Span written = {text, text};
    if (transcript->listener.note)
        written.end +=
            snprintf(text, sizeof text, is_pair ? "%d,%d" : "%d", is_pair ? row : number, number);
    if (numbering_cell(numbering, board, row, number, &cell, transcript->fault))
        return attempt_cell(transcript, cell, written);
    const bool is_placeholder = number == -1 && (row == -1 || !is_pair);
    const Refusal cause = refusal_off_board(board, number - numbering->base);
    return refuse_attempt(transcript, written, is_placeholder ? REFUSAL_UNREADABLE : cause);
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

bool is_truth(Span text) { return span_is_one_of(text, "1 y yes t true"); }

// A name such as "illegal" turns the truth round. Any text that is no truth value is a cause.
void transcript_start_marked(Transcript *transcript, Span name, Span value) {
    static const char no_causes[] = "valid legal ok validmove legalmove success accepted null none";
    const PlainName key = plain_name(name), cause = plain_name(value);
    const bool asks_if_illegal = name_contains(&key, "illegal invalid error");
    const bool is_cause = *cause.text && !span_is_one_of(span_of(cause.text), no_causes);
    const bool is_truth_value = is_truth(value) || span_is_one_of(value, "0 n no f false");
    transcript->is_marked_illegal = is_truth_value ? is_truth(value) == asks_if_illegal : is_cause;
    transcript->marked_cause = name_contains(&cause, "taken occupied full") ? REFUSAL_TAKEN
                               : name_contains(&cause, "bound range off")   ? REFUSAL_OFF_BOARD
                                                                            : REFUSAL_UNREADABLE;
    transcript->has_mover = true; // whoever is to move
}

// The board's own cause for refusing the attempt comes before the log's.
bool transcript_end_marked(Transcript *transcript, bool was_read) {
    if (!transcript->is_marked_illegal || transcript->needs_numbering) return was_read;
    transcript->is_marked_illegal = transcript->has_row = false;
    if (!transcript->has_mover) return transcript->was_refused;
    fault_write(transcript->fault, FAULT_RULE, "the log marks the attempt as illegal");
    return refuse_attempt(transcript, span_of(""), transcript->marked_cause);
}
