// Referees one game of a log: its moves, its players and its result.
#include "log/log.h"

#include <stdio.h>

enum { PAIR_SIZE = 256 };

typedef struct {
    const Log *log;
    const Columns *columns;
    LoggedGame *game;
    Fault *fault;
    Span *fields; // of the current record
    char *pair;   // the row and the column of the current attempt, as text
    Transcript transcript;
    Span winner, result, kind, reason; // the latest that any of its records has
    Span unknown_opener;
    Span mover; // its mark, or else its name, in the latest row
    bool is_resumed, shares_orders;
} GameReader;

// It has no text if the log has no such column, or the field is empty.
static Span field_of(const GameReader *reader, FieldRole role) {
    const int column = reader->columns->of_role[role];
    return column == NO_COLUMN || span_size(reader->fields[column]) == 0 ? (Span){0}
                                                                         : reader->fields[column];
}

static Span first_given(Span first, Span second) { return first.at ? first : second; }

// Where the players have seats, and nothing else in the log goes by them, the one who opens is X.
static bool may_swap_seats(const GameReader *reader, Span opener) {
    const Span winner = reader->winner, *names = reader->transcript.players;
    return reader->columns->players_are_seats && !reader->columns->is_row_per_move &&
           !span_count(field_of(reader, FIELD_MOVES), "{:") && span_equals(opener, names[SIDE_O]) &&
           (!winner.at || span_equals(winner, opener) || span_is_one_of(winner, "draw tie") ||
            span_equals(winner, names[SIDE_X]));
}

static bool read_opener(GameReader *reader, Span opener) {
    Transcript *transcript = &reader->transcript;
    const Span x = transcript->players[SIDE_X], o = transcript->players[SIDE_O];
    SideNames sides = {{x, o},
                       .colours = {transcript->colours[SIDE_X], transcript->colours[SIDE_O]}};
    number_sides(&sides, reader->columns->opener_from_zero);
    Result side = span_equals(opener, x) ? RESULT_X : result_spelled(opener, &sides, &(Reason){0});
    if (side == RESULT_O && may_swap_seats(reader, opener)) {
        transcript->players[SIDE_X] = o;
        transcript->players[SIDE_O] = x;
        side = RESULT_X;
    }
    if (side > RESULT_O) reader->unknown_opener = opener;
    if (side <= RESULT_O && !transcript_set_side(transcript, (Side)side)) return false;
    transcript->has_mover = false;
    return true;
}

static bool open_record(GameReader *reader, int record) {
    const Table *table = &reader->log->table;
    const Record *place = table_record(table, record);
    Span *players = reader->transcript.players;
    reader->transcript.line = reader->transcript.fault_line = place->line;
    table_fields(table, record, 0, reader->columns->used, reader->fields);
    players[SIDE_X] = first_given(players[SIDE_X], field_of(reader, FIELD_X_PLAYER));
    players[SIDE_O] = first_given(players[SIDE_O], field_of(reader, FIELD_O_PLAYER));
    reader->winner = first_given(field_of(reader, FIELD_WINNER), reader->winner);
    reader->result = first_given(field_of(reader, FIELD_RESULT), reader->result);
    reader->kind = first_given(field_of(reader, FIELD_KIND), reader->kind);
    reader->reason = first_given(field_of(reader, FIELD_REASON), reader->reason);
    const Span opening = field_of(reader, FIELD_OPENING), opener = field_of(reader, FIELD_OPENER);
    if (opening.at && !span_integer(opening, &reader->game->opening))
        return FAIL_INPUT(reader->fault, "opening_plies is not a number");
    if (place->damage) return FAIL_INPUT(reader->fault, "%s", place->damage);
    if (place->fields <= table->names.count)
        return !opener.at || reader->transcript.opened || read_opener(reader, opener);
    return FAIL_INPUT(
        reader->fault,
        "it has %d fields and the header %d: put a field with a separator in it in quotes",
        place->fields, table->names.count);
}

static bool read_moves_field(Transcript *transcript, Span field) {
    if (span_size(field) == 0) return transcript_pad(transcript);
    return game_read_part(transcript, strchr("\"'", *field.at) ? span_unquote(field) : field);
}

static bool read_row_per_game(GameReader *reader, int record) {
    const ColumnList *moves = &reader->columns->moves;
    if (!open_record(reader, record)) return false;
    for (int i = 0; i < moves->count; i++)
        if (!read_moves_field(&reader->transcript, reader->fields[moves->at[i]])) return false;
    return true;
}

// Where one column has the side, another may have the name, or some other label.
static bool read_mover(GameReader *reader) {
    const Columns *columns = reader->columns;
    Transcript *transcript = &reader->transcript;
    const Span side = reader->mover, mover = field_of(reader, FIELD_MOVER);
    int32_t number;
    if (!has_role(columns, FIELD_MARK) && !has_role(columns, FIELD_MOVER)) return true;
    if (columns->movers_from_zero && span_integer(side, &number) && (number == 0 || number == 1)) {
        if (!transcript_set_side(transcript, number == 0 ? SIDE_X : SIDE_O)) return false;
        transcript->labels[number] = side;
    } else if (!transcript_set_mover(transcript, side)) {
        return false;
    }
    if (!mover.at || mover.at == side.at) return true;
    const Side turn = game_turn(transcript->game);
    if (span_integer(mover, &number) || side_spelled(mover, &(Side){0}))
        transcript->labels[turn] = mover;
    else if (!transcript->players[turn].at)
        transcript->players[turn] = mover;
    return true;
}

static bool read_attempt(GameReader *reader) {
    const int *of_role = reader->columns->of_role;
    Transcript *transcript = &reader->transcript;
    Game *game = transcript->game;
    const int plies = game->plies;
    if (of_role[FIELD_CELL] == NO_COLUMN) {
        const Span row = reader->fields[of_role[FIELD_ROW]],
                   col = reader->fields[of_role[FIELD_COL]];
        *reader->pair = 0;
        if (transcript->listener.note) snprintf(reader->pair, PAIR_SIZE, "%s,%s", row.at, col.at);
        transcript->written = span_of(reader->pair);
        return read_row_and_column(transcript, row, col);
    }
    const Span cell = transcript->written = reader->fields[of_role[FIELD_CELL]];
    const bool may_be_prose = span_size(cell) > 1 && strpbrk(cell.at, ".!?*`:[<{");
    const Span move = may_be_prose ? reply_move(cell, &game->board, transcript->numbering) : cell;
    if (!read_moves_field(transcript, move)) return false;
    if (game->plies <= plies + 1) return true;
    game_rewind(game, plies);
    return FAIL_FOR(reader->fault, cell, "is more than one move");
}

// A missing or repeated row would hand later moves to the wrong side. Where movers are named, rows
// may share a number. And if one row is missing between two movers, it was a refused attempt.
static bool check_order(GameReader *reader, const Attempt *attempt, bool is_first) {
    const Log *log = reader->log;
    const Span previous = reader->mover;
    const Span mover = reader->mover =
        first_given(field_of(reader, FIELD_MARK), field_of(reader, FIELD_MOVER));
    const double order = attempt->order;
    if (order == NO_ORDER)
        return FAIL_INPUT(reader->fault, "order %s is not a number",
                          EXCERPT(field_of(reader, FIELD_ORDER)));
    if (is_first) { // a log that has been rotated may start in the middle of a game
        if (reader->is_resumed || !orders_count_moves(log->orders) || order <= log->first_order)
            return true;
        reader->game->missing_moves = (int)order - log->first_order;
        return FAIL_INPUT(reader->fault, "it starts at order %d, so its first moves are missing",
                          (int)order);
    }
    const double step = order - attempt[-1].order;
    reader->shares_orders |= step == 0;
    if (step == 0 && !mover.at) return FAIL_INPUT(reader->fault, "order %.15g is repeated", order);
    const bool mover_changes =
        step == 2 && mover.at && previous.at && !span_equals(mover, previous);
    return (mover_changes && !reader->shares_orders) ||
           check_no_gap(log->orders, attempt[-1].order, order, reader->fault);
}

static bool read_row_per_move(GameReader *reader, int index) {
    const Log *log = reader->log;
    const int legal = reader->columns->of_role[FIELD_LEGAL];
    const Attempt *first = log->attempts + log->starts[index],
                  *end = log->attempts + log->starts[index + 1];
    Transcript *transcript = &reader->transcript;
    for (const Attempt *attempt = first; attempt < end; attempt++)
        if (attempt == first || attempt->record < reader->game->record)
            reader->game->record = attempt->record;
    for (const Attempt *attempt = first; attempt < end; attempt++) {
        const int line_before = transcript->line;
        if (!open_record(reader, attempt->record) ||
            !check_order(reader, attempt, attempt == first))
            return false;
        if (transcript->was_refused) transcript->fault_line = line_before; // if the mover changes
        if (!read_mover(reader)) return false;
        transcript->fault_line = transcript->line;
        if (legal != NO_COLUMN)
            transcript_start_marked(transcript, table_name(&log->table, legal),
                                    reader->fields[legal]);
        if (!transcript_end_marked(transcript, read_attempt(reader))) return false;
        // A first row with neither a mover nor a move is the empty board.
        if (attempt == first && transcript->game->plies == 0)
            transcript->book_plies = transcript->padded = false;
    }
    return true;
}

static SideNames name_sides(const GameReader *reader) {
    SideNames sides = reader->columns->sides;
    sides.opener = reader->game->named.game.first;
    if (reader->log->table.is_of_game_records)
        return (SideNames){.opener = sides.opener}; // whose winners are marks
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        sides.names[side] = reader->game->named.players[side];
        sides.colours[side] = reader->transcript.colours[side];
        if (sides.opener == SIDE_O && !reader->columns->movers_from_zero)
            sides.labels[side] = (Span){0};
        if (reader->columns->winner_is_side)
            sides.labels[side] = first_given(reader->transcript.labels[side], sides.labels[side]);
    }
    return sides;
}

static bool apply_result(const GameReader *reader, Span text) {
    LoggedGame *game = reader->game;
    if (!text.at) return true;
    const SideNames sides = name_sides(reader);
    const Result claimed = result_spelled(text, &sides, &game->reason);
    const Result known = result_of(&game->named.game.board, game->named.ending);
    if (claimed == RESULT_OPEN) game->unknown_result = text;
    if (claimed == RESULT_OPEN || claimed == known) return true;
    if (known != RESULT_OPEN)
        return FAIL(&game->fault, FAULT_RULE, "the log says %s, but the moves end in %s%s",
                    EXCERPT(text), known == RESULT_DRAW ? "a " : "a win for ", result_name(known));
    game->named.ending = ending_with(claimed);
    return true;
}

// A second column may say "draw" where the first has no winner, or be one such as is_draw.
static bool apply_second_result(const GameReader *reader) {
    LoggedGame *game = reader->game;
    const Span unknown = game->unknown_result;
    if (!reader->result.at || named_game_result(&game->named) != RESULT_OPEN) return true;
    const PlainName name =
        plain_name(table_name(&reader->log->table, reader->columns->of_role[FIELD_RESULT]));
    const bool asks_if_drawn = field_fit(&name, FIELD_RESULT) == FIT_SURE;
    if (asks_if_drawn && !is_truth(reader->result)) return true;
    if (!apply_result(reader, asks_if_drawn ? span_of("draw") : reader->result)) return false;
    if (unknown.at) game->unknown_result = game->named.ending == ENDING_NONE ? unknown : (Span){0};
    return true;
}

// Someone called White may play Smith, but black against white names nobody.
static void drop_colours_as_names(const Transcript *transcript, Span players[2]) {
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const bool is_mover = !transcript->players[side].at && !transcript->movers_are_names;
        if (players[side].at && !(is_mover ? colour_or_initial : colour_spelled)(players[side]))
            return;
    }
    players[SIDE_X] = players[SIDE_O] = (Span){0};
}

static void settle_reason(const GameReader *reader) {
    LoggedGame *game = reader->game;
    const Ending ending = game->named.ending;
    const Reason stated = reader->reason.at ? reason_spelled(reader->reason) : REASON_UNKNOWN;
    if (stated != REASON_UNKNOWN) game->reason = stated;
    const bool loser_was_refused =
        reader->transcript.was_refused && ending == resignation_of(game_turn(&game->named.game));
    if (loser_was_refused &&
        (game->reason == REASON_UNKNOWN || reader->log->table.is_of_game_records))
        game->reason = REASON_ILLEGAL_MOVE;
    if (ending == ENDING_NONE ||
        (ending == ENDING_AGREED_DRAW) != (game->reason == REASON_AGREEMENT))
        game->reason = REASON_UNKNOWN;
}

// A game without moves counts if the log says who played it and how it ended.
static bool check_result_alone(const GameReader *reader) {
    LoggedGame *game = reader->game;
    const Span *players = game->named.players;
    const bool has_players =
        reader->log->table.is_of_game_records || (players[SIDE_X].at && players[SIDE_O].at);
    const char *lack = has_players ? " and no result" : ", and lacks a player";
    if (game->unknown_result.at && has_players)
        return FAIL_INPUT(&game->fault, "the result %s is not understood",
                          EXCERPT(game->unknown_result));
    if (game->named.ending == ENDING_NONE || !has_players)
        return FAIL_INPUT(&game->fault, "the game has no moves%s",
                          has_moves(reader->columns) ? "" : lack);
    if (game->reason == REASON_UNKNOWN || !has_moves(reader->columns))
        game->reason = REASON_NOT_RECORDED;
    return true;
}

static bool finish_game(const GameReader *reader) {
    const Transcript *transcript = &reader->transcript;
    LoggedGame *game = reader->game;
    const int plies = game->named.game.plies;
    if (reader->unknown_opener.at && !transcript->labels[SIDE_X].at &&
        !transcript->labels[SIDE_O].at)
        return FAIL_INPUT(&game->fault, "the opener %s is neither player",
                          EXCERPT(reader->unknown_opener));
    if (transcript->was_foul) game->named.ending = ENDING_X_RESIGNED;
    if (!apply_result(reader, transcript->score) || !apply_result(reader, reader->winner) ||
        !apply_second_result(reader))
        return false;
    if (game->opening == 0 && transcript->book_plies < plies)
        game->opening = transcript->book_plies;
    if (game->opening < 0 || game->opening > plies) game->opening = game->opening < 0 ? 0 : plies;
    settle_reason(reader);
    return plies + game->refusals[SIDE_X] + game->refusals[SIDE_O] > 0 ||
           check_result_alone(reader);
}

// This comes before any fault in the moves, which mean something else in another game.
static bool check_kind(const GameReader *reader) {
    LoggedGame *game = reader->game;
    const Rules rules = game->named.game.board.rules;
    if (!reader->kind.at || is_kind_of(reader->kind, rules)) return true;
    game->other_kind = reader->kind;
    game->needs_numbering = false;
    fault_write(&game->fault, FAULT_INPUT, "it is a game of %s, and not of %s",
                EXCERPT(reader->kind), rules_name(rules).text);
    if (rules_of_kind(reader->kind).k > 0 || reader->log->table.is_of_game_records)
        fault_add(&game->fault, ": give the rules to read it by");
    return FAIL_AT(&game->fault, "line %d, ply 1", game->line);
}

bool referee_logged_game(const Log *log, int index, LogSettings settings,
                         const RefereeOptions *options, LoggedGame *game) {
    Span fields[MAX_COLUMNS];
    const Columns *columns = &log->columns;
    char pair[PAIR_SIZE];
    GameReader reader = {log,
                         columns,
                         game,
                         &game->fault,
                         fields,
                         pair,
                         .transcript = {&game->named.game, settings.numbering, &game->fault,
                                        .allows_refusals = true}};
    Transcript *transcript = &reader.transcript;
    transcript->movers_are_names = columns->movers_are_names;
    transcript->absent_roles = log->absent_roles;
    memcpy(transcript->colours, columns->sides.colours, sizeof transcript->colours);
    game->record = index;
    game->missing_moves = game->opening = 0;
    game->reason = REASON_UNKNOWN;
    game->named.ending = ENDING_NONE;
    game->unknown_result = game->other_kind = (Span){0};
    game_start(&game->named.game, settings.rules, SIDE_X);
    if (options) transcript->listener = options->listener;
    if (options && options->start) {
        game->named.game = options->start->game;
        game_rewind(&game->named.game, options->resumed_at);
        memcpy(transcript->movers, options->start->players, sizeof transcript->movers);
        reader.is_resumed = transcript->opened = true;
    }
    const bool was_read =
        (columns->is_row_per_move ? read_row_per_move : read_row_per_game)(&reader, index);
    game->needs_numbering = transcript->needs_numbering;
    game->line = table_record(&log->table, game->record)->line;
    memcpy(game->refusals, transcript->refusals, sizeof game->refusals);
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const Span mover = has_role(columns, FIELD_MARK) ? (Span){0} : transcript->movers[side];
        game->named.players[side] = first_given(transcript->players[side], mover);
    }
    const int plies = game->named.game.plies;
    const bool is_legal = was_read && finish_game(&reader);
    if (!is_legal)
        fault_locate(&game->fault, "line %d, ply %d",
                     was_read ? transcript->line : transcript->fault_line,
                     was_read && plies > 0 ? plies : plies + 1);
    drop_colours_as_names(transcript, game->named.players);
    return check_kind(&reader) && is_legal;
}

void log_game(const Log *log, int index, const RefereeOptions *options, LoggedGame *game) {
    game->is_rejected = !referee_logged_game(log, index, log->settings, options, game);
    if (!game->is_rejected) return;
    game->cause_size = strlen(game->fault.message + game->fault.cause_at);
    // The line is not enough where the whole file is one.
    fault_add(&game->fault, " (game %d", index + 1);
    const Span x = game->named.players[SIDE_X], o = game->named.players[SIDE_O];
    if (x.at || o.at)
        fault_add(&game->fault, ", %s against %s", x.at ? EXCERPT(x) : "?",
                  o.at ? EXCERPT(o) : "?");
    fault_add(&game->fault, ")");
    if (*log->better.names && !log->better.rules && !game->other_kind.at)
        fault_add(&game->fault, "; more of the games are legal under %s", log->better.names);
}
