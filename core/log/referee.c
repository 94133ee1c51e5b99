// Referees one game of a log: its moves, its players and its result.
#include "log/log.h"

#include <stdio.h>

typedef struct {
    const Log *log;
    LoggedGame *game;
    Transcript transcript;
    Span *fields; // of the current record
    Span winner, result, kind, reason;
    Span unknown_opener;
    bool is_resumed;
    Span mover; // of the previous row
    bool shares_orders;
    char pair[256]; // the row and the column of the current attempt, as text
} GameReader;

// It has no text if the log has no such column, or the field is empty.
static Span field_of(const GameReader *reader, FieldRole role) {
    const int column = reader->log->columns.of_role[role];
    if (column == NO_COLUMN || span_size(reader->fields[column]) == 0) return (Span){0};
    return reader->fields[column];
}

// Where the players have seats, and nothing else in the log goes by them, the one who opens is X.
static bool may_swap_seats(const GameReader *reader, const SideNames *sides, Span opener) {
    const Columns *columns = &reader->log->columns;
    const Span moves = field_of(reader, FIELD_MOVES), winner = reader->winner;
    return columns->players_are_seats && !columns->is_row_per_move && !span_count(moves, "{:") &&
           sides->names[SIDE_O].at && span_equals(opener, sides->names[SIDE_O]) &&
           (!winner.at || span_equals(winner, opener) || span_is_one_of(winner, "draw tie") ||
            (sides->names[SIDE_X].at && span_equals(winner, sides->names[SIDE_X])));
}

static bool read_opener(GameReader *reader, Span opener) {
    Transcript *transcript = &reader->transcript;
    const Span x = transcript->players[SIDE_X], o = transcript->players[SIDE_O];
    const bool is_from_zero = reader->log->columns.opener_from_zero;
    const SideNames sides = {{x, o},
                             {span_of(is_from_zero ? "0" : "1"), span_of(is_from_zero ? "1" : "2")},
                             {transcript->colours[SIDE_X], transcript->colours[SIDE_O]},
                             .opener = SIDE_X};
    Result side =
        x.at && span_equals(opener, x) ? RESULT_X : result_spelled(opener, &sides, &(Reason){0});
    if (side == RESULT_O && may_swap_seats(reader, &sides, opener)) {
        memcpy(transcript->players, (Span[]){o, x}, sizeof transcript->players);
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
    reader->transcript.line = reader->transcript.fault_line = place->line;
    table_fields(table, record, reader->log->columns.used, reader->fields);
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        if (!reader->transcript.players[side].at)
            reader->transcript.players[side] =
                field_of(reader, side == SIDE_X ? FIELD_X_PLAYER : FIELD_O_PLAYER);
    if (field_of(reader, FIELD_WINNER).at) reader->winner = field_of(reader, FIELD_WINNER);
    if (field_of(reader, FIELD_RESULT).at) reader->result = field_of(reader, FIELD_RESULT);
    if (field_of(reader, FIELD_KIND).at) reader->kind = field_of(reader, FIELD_KIND);
    if (field_of(reader, FIELD_REASON).at) reader->reason = field_of(reader, FIELD_REASON);
    if (field_of(reader, FIELD_OPENING).at &&
        !span_integer(field_of(reader, FIELD_OPENING), &reader->game->opening))
        return FAIL(&reader->game->fault, FAULT_INPUT, "opening_plies is not a number");

    if (place->damage != DAMAGE_NONE)
        return FAIL(&reader->game->fault, FAULT_INPUT, "%s", record_error_text(place->damage));
    const Span opener = field_of(reader, FIELD_OPENER);
    if (table->keeps_json || place->fields <= table->names.count)
        return !opener.at || reader->transcript.opened || read_opener(reader, opener);
    return FAIL(&reader->game->fault, FAULT_INPUT,
                "it has %d fields and the header %d: put a field with a separator in it in quotes",
                place->fields, table->names.count);
}

static bool read_moves_field(Transcript *transcript, Span field) {
    if (span_size(field) == 0) return transcript_pad(transcript);
    return game_read_part(transcript,
                          *field.at == '"' || *field.at == '\'' ? span_unquote(field) : field);
}

static bool read_row_per_game(GameReader *reader, int record) {
    const ColumnList *moves = &reader->log->columns.moves;
    if (!open_record(reader, record)) return false;
    for (int i = 0; i < moves->count; i++)
        if (!read_moves_field(&reader->transcript, reader->fields[moves->at[i]])) return false;
    return true;
}

// Where one column has the side, another may have the name, or some other label.
static bool read_mover(GameReader *reader) {
    const Columns *columns = &reader->log->columns;
    Transcript *transcript = &reader->transcript;
    const Span mark = field_of(reader, FIELD_MARK), mover = field_of(reader, FIELD_MOVER);
    const Span side = mark.at ? mark : mover;
    int32_t number;
    if (!has_role(columns, FIELD_MARK) && !has_role(columns, FIELD_MOVER)) return true;
    if (columns->movers_from_zero && span_integer(side, &number) && (number == 0 || number == 1)) {
        if (!transcript_set_side(transcript, number == 0 ? SIDE_X : SIDE_O)) return false;
        transcript->labels[number] = side;
    } else if (!transcript_set_mover(transcript, side)) {
        return false;
    }
    if (!mark.at || !mover.at) return true;
    const Side turn = game_turn(transcript->game);
    if (span_integer(mover, &number) || side_spelled(mover, &(Side){0}))
        transcript->labels[turn] = mover;
    else if (!transcript->players[turn].at)
        transcript->players[turn] = mover;
    return true;
}

static bool read_attempt(GameReader *reader) {
    const int *of_role = reader->log->columns.of_role;
    Transcript *transcript = &reader->transcript;
    const int plies = transcript->game->plies;
    if (of_role[FIELD_CELL] == NO_COLUMN) {
        const Span row = reader->fields[of_role[FIELD_ROW]],
                   column = reader->fields[of_role[FIELD_COL]];
        if (transcript->listener.note) {
            snprintf(reader->pair, sizeof reader->pair, "%s,%s", row.at, column.at);
            transcript->written = span_of(reader->pair);
        }
        return read_row_and_column(transcript, row, column);
    }
    const Span cell = transcript->written = reader->fields[of_role[FIELD_CELL]];
    const bool may_be_prose = span_size(cell) > 1 && strpbrk(cell.at, ".!?*`:[<{");
    if (!read_moves_field(transcript, may_be_prose ? reply_move(cell, &transcript->game->board,
                                                                transcript->numbering)
                                                   : cell))
        return false;
    if (transcript->game->plies <= plies + 1) return true;
    game_rewind(transcript->game, plies);
    return FAIL(transcript->fault, FAULT_INPUT, "%s is more than one move",
                span_excerpt(cell).text);
}

// A log that has been rotated may start in the middle of a game.
static bool check_game_starts(const GameReader *reader, double order) {
    const Log *log = reader->log;
    if (!orders_count_moves(log->orders) || order <= log->first_order) return true;
    reader->game->missing_moves = (int)order - log->first_order;
    return FAIL(&reader->game->fault, FAULT_INPUT,
                "it starts at order %d, so its first moves are missing", (int)order);
}

// A missing or repeated row would hand later moves to the wrong side. Where movers are named, rows
// may share a number. And if one row is missing between two movers, it was a refused attempt.
static bool check_order(GameReader *reader, const Attempt *attempt, bool is_first) {
    Fault *fault = &reader->game->fault;
    const Span mark = field_of(reader, FIELD_MARK);
    const Span mover = mark.at ? mark : field_of(reader, FIELD_MOVER), previous = reader->mover;
    reader->mover = mover;
    if (attempt->order == NO_ORDER)
        return FAIL(fault, FAULT_INPUT, "order %s is not a number",
                    span_excerpt(reader->fields[reader->log->columns.of_role[FIELD_ORDER]]).text);
    if (is_first) return reader->is_resumed || check_game_starts(reader, attempt->order);
    const double step = attempt->order - attempt[-1].order;
    reader->shares_orders |= step == 0;
    if (step == 0 && !mover.at)
        return FAIL(fault, FAULT_INPUT, "order %.15g is repeated", attempt->order);
    if (step == 2 && !reader->shares_orders && mover.at && previous.at &&
        !span_equals(mover, previous))
        return true;
    return check_no_gap(reader->log->orders, attempt[-1].order, attempt->order, fault);
}

static bool read_row_per_move(GameReader *reader, int index) {
    const int legal = reader->log->columns.of_role[FIELD_LEGAL];
    Transcript *transcript = &reader->transcript;
    int count, refused_line = 0;
    const Attempt *attempts = attempts_of_game(reader->log, index, &count);
    LoggedGame *game = reader->game;
    game->record = attempts[0].record;
    for (int i = 1; i < count; i++)
        if (attempts[i].record < game->record) game->record = attempts[i].record;

    for (int i = 0; i < count; i++) {
        if (!open_record(reader, attempts[i].record)) return false;
        if (!check_order(reader, &attempts[i], i == 0)) return false;
        if (!read_mover(reader)) {
            if (transcript->was_refused) transcript->fault_line = refused_line;
            return false;
        }
        if (legal != NO_COLUMN)
            transcript_start_marked(transcript, table_name(&reader->log->table, legal),
                                    reader->fields[legal]);
        if (!transcript_end_marked(transcript, read_attempt(reader))) return false;
        // A first row with neither a mover nor a move is the empty board.
        if (i == 0 && game->named.game.plies == 0) {
            transcript->padded = false;
            transcript->book_plies = 0;
        }
        refused_line = transcript->line;
    }
    return true;
}

static SideNames name_sides(const GameReader *reader) {
    const Columns *columns = &reader->log->columns;
    const Transcript *transcript = &reader->transcript;
    SideNames sides = {.opener = reader->game->named.game.first};
    if (reader->log->table.is_of_game_records) return sides; // whose winners are marks
    const bool has_1_and_2 = columns->winner_has_1_and_2 && sides.opener == SIDE_X;
    sides.may_be_score = columns->winner_has_losses;
    sides.takes_initials = columns->winner_has_initials;
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        sides.names[side] = reader->game->named.players[side];
        sides.colours[side] = transcript->colours[side];
        if (!columns->winner_is_side) continue;
        if (transcript->labels[side].at)
            sides.labels[side] = transcript->labels[side];
        else if (columns->movers_from_zero)
            sides.labels[side] = span_of(side == SIDE_X ? "0" : "1");
        else if (has_1_and_2)
            sides.labels[side] = span_of(side == SIDE_X ? "1" : "2");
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
                    span_excerpt(text).text, known == RESULT_DRAW ? "a " : "a win for ",
                    result_name(known));
    game->named.ending = ending_with(claimed);
    return true;
}

// A second column may say "draw" where the first has no winner, or be one such as is_draw.
static bool apply_second_result(const GameReader *reader) {
    LoggedGame *game = reader->game;
    const Span unknown = game->unknown_result;
    if (!reader->result.at || named_game_result(&game->named) != RESULT_OPEN) return true;
    const PlainName name =
        plain_name(table_name(&reader->log->table, reader->log->columns.of_role[FIELD_RESULT]));
    const bool asks_if_drawn = field_fit(&name, FIELD_RESULT) == FIT_SURE;
    if (asks_if_drawn && !is_truth(reader->result)) return true;
    if (!apply_result(reader, asks_if_drawn ? span_of("draw") : reader->result)) return false;
    if (unknown.at) game->unknown_result = game->named.ending == ENDING_NONE ? unknown : (Span){0};
    return true;
}

static void name_players(const GameReader *reader) {
    const Transcript *transcript = &reader->transcript;
    const bool are_marks = has_role(&reader->log->columns, FIELD_MARK);
    Span *players = reader->game->named.players;
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        players[side] = transcript->players[side].at || are_marks ? transcript->players[side]
                                                                  : transcript->movers[side];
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
    if (game->unknown_result.at && has_players)
        return FAIL(&game->fault, FAULT_INPUT, "the result %s is not understood",
                    span_excerpt(game->unknown_result).text);
    if (game->named.ending == ENDING_NONE || !has_players)
        return FAIL(&game->fault, FAULT_INPUT, "the game has no moves%s",
                    has_moves(&reader->log->columns) ? ""
                    : has_players                    ? " and no result"
                                                     : ", and lacks a player");
    if (game->reason == REASON_UNKNOWN || !has_moves(&reader->log->columns))
        game->reason = REASON_NOT_RECORDED;
    return true;
}

static bool finish_game(const GameReader *reader) {
    const Transcript *transcript = &reader->transcript;
    LoggedGame *game = reader->game;
    const int plies = game->named.game.plies;
    if (reader->unknown_opener.at && !transcript->labels[SIDE_X].at &&
        !transcript->labels[SIDE_O].at)
        return FAIL(&game->fault, FAULT_INPUT, "the opener %s is neither player",
                    span_excerpt(reader->unknown_opener).text);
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
                span_excerpt(reader->kind).text, rules_name(rules).text);
    if (is_known_kind(reader->kind) || reader->log->table.is_of_game_records)
        fault_add(&game->fault, ": give the rules to read it by");
    return FAIL_AT(&game->fault, "line %d, ply 1", game->line);
}

bool referee_logged_game(const Log *log, int index, LogSettings settings,
                         const RefereeOptions *options, LoggedGame *game) {
    Span fields[MAX_COLUMNS];
    GameReader reader = {
        .log = log,
        .game = game,
        .transcript = {.game = &game->named.game,
                       .numbering = settings.numbering,
                       .fault = &game->fault,
                       .allows_refusals = true,
                       .movers_are_names = log->columns.movers_are_names,
                       .absent_roles = log->absent_roles,
                       .colours = {log->columns.colours[SIDE_X], log->columns.colours[SIDE_O]}},
        .fields = fields,
    };
    Transcript *transcript = &reader.transcript;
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
    const bool was_read = log->columns.is_row_per_move ? read_row_per_move(&reader, index)
                                                       : read_row_per_game(&reader, index);
    game->needs_numbering = transcript->needs_numbering;
    game->line = table_record(&log->table, game->record)->line;
    memcpy(game->refusals, transcript->refusals, sizeof game->refusals);
    name_players(&reader);
    const int plies = game->named.game.plies;
    const bool is_legal = was_read && finish_game(&reader);
    if (!is_legal)
        fault_locate(&game->fault, "line %d, ply %d",
                     was_read ? transcript->line : transcript->fault_line,
                     was_read && plies > 0 ? plies : plies + 1);
    drop_colours_as_names(transcript, game->named.players);
    return check_kind(&reader) && is_legal;
}

static Excerpt player_excerpt(Span name) { return name.at ? span_excerpt(name) : (Excerpt){"?"}; }

void log_game(const Log *log, int index, const RefereeOptions *options, LoggedGame *game) {
    game->is_rejected = !referee_logged_game(log, index, log->settings, options, game);
    if (!game->is_rejected) return;
    game->cause_size = (int)strlen(game->fault.message) - game->fault.cause_at;
    // The line is not enough where the whole file is one.
    fault_add(&game->fault, " (game %d", index + 1);
    if (game->named.players[SIDE_X].at || game->named.players[SIDE_O].at)
        fault_add(&game->fault, ", %s against %s", player_excerpt(game->named.players[SIDE_X]).text,
                  player_excerpt(game->named.players[SIDE_O]).text);
    fault_add(&game->fault, ")");
    if (*log->better.names && !log->better.rules && !game->other_kind.at)
        fault_add(&game->fault, "; more of the games are legal under %s", log->better.names);
}
