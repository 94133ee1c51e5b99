// ttt_read shows the games of a log, and ttt_format writes one for other programs.
//
//     SELECT moves, error FROM ttt_read('5 1 9', 'from1');
#include "embedded.h"
#include "logs/logs.h"

enum { ARG_DATA, ARG_NUMBERING, ARG_RULES, ARG_COLUMNS };

static bool arg_bytes(Call *call, int index, Span *bytes) {
    sqlite3_value *value = call->argv[index];
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_NULL)
        return FAIL_INPUT(&call->fault,
                          "the log is NULL, as readfile gives for a file that it cannot read");
    const char *start =
        type == SQLITE_BLOB ? sqlite3_value_blob(value) : (const void *)sqlite3_value_text(value);
    const int size = sqlite3_value_bytes(value);
    if (!start && (size > 0 || type != SQLITE_BLOB)) return FAIL_MEMORY(&call->fault);
    *bytes = start ? (Span){start, start + size} : span_of("");
    return true;
}

static bool add_named_column(Log *log, Span key, Span name, Fault *fault) {
    static const char roles[] = "moves, cell, row, col, game, order, mover, mark, legal, x_player, "
                                "o_player, opener or winner";
    NamedColumns *named = &log->named;
    FieldRole role = 0;
    while (role < FIELD_ROLES && !span_equals(key, span_of(field_role_name(role)))) role++;
    if (named->count == MAX_NAMED_COLUMNS) return FAIL_INPUT(fault, "columns: too many names");
    if (role == FIELD_ROLES)
        return FAIL_INPUT(fault, "columns: %s is not a role: use %s", EXCERPT(key), roles);
    if (!name.at) log->absent_roles |= 1U << role | (role == FIELD_MOVER ? 1U << FIELD_MARK : 0);
    named->at[named->count].role = role;
    named->at[named->count++].name = arena_copy(&log->arena, name);
    return arena_check(&log->arena, fault);
}

static bool arg_named_columns(Call *call, Log *log) {
    Span json;
    if (!arg_text(call, ARG_COLUMNS, &json)) return false;
    if (span_peek(span_trim(json)) != '{')
        return FAIL_INPUT(&call->fault,
                          "columns must be a JSON object, such as '{\"moves\": \"Play\"}'");
    sqlite3_stmt *names = db_query(call, SQL_LOGS_NAMED_COLUMNS, VALUES(as_span(json)));
    while (db_next(call, names))
        call_require(call, add_named_column(log, db_text(call, names, 0), db_text(call, names, 1),
                                            &call->fault));
    return db_close(call, names) ||
           (call->code == SQLITE_ERROR && FAIL_AT(&call->fault, "columns"));
}

bool args_log(Call *call, Log *log, Span *bytes) {
    *log = (Log){call_arena(call), {.rules = RULES_3X3}, .has_rules = arg_given(call, ARG_RULES)};
    return arg_bytes(call, ARG_DATA, bytes) &&
           arg_numbering(call, ARG_NUMBERING, &log->settings.numbering) &&
           (!log->has_rules || arg_rules(call, ARG_RULES, &log->settings.rules)) &&
           (!arg_given(call, ARG_COLUMNS) || arg_named_columns(call, log));
}

Printer print_record(const Table *table, int record) {
    const Printer out = printer_start();
    const Span object = table_json_object(table, record);
    Span fields[MAX_COLUMNS];
    print_span(&out, object.at ? object : span_of("{"));
    if (object.at) return out;
    table_fields(table, record, 0, table->names.count, fields);
    for (int column = 0; column < table->names.count; column++)
        print_json(&out, ",?:?",
                   VALUES(as_span(table_name(table, column)), as_span(fields[column])));
    print_span(&out, span_of("}"));
    return out;
}

// ---- ttt_read: a row for each game of a log.

typedef struct {
    Log log;
    int row; // that `game` is, or -1
    LoggedGame game;
} ReadState;

static bool read_start(Call *call, void *state, int *rows) {
    ReadState *read = state;
    Span bytes;
    read->row = -1;
    if (!args_log(call, &read->log, &bytes) ||
        !log_read(&read->log, bytes, json_log_read, call, &call->fault))
        return false;
    *rows = read->log.game_count;
    return true;
}

static void read_finish(void *state) { arena_free(&((ReadState *)state)->log.arena); }

static bool read_column(Call *call, void *state, int row, int column) {
    enum { LINE, X_PLAYER, O_PLAYER, MOVES, RESIGNED, X_REFUSED, O_REFUSED, ERROR, FIELDS };
    ReadState *read = state;
    const LoggedGame *game = &read->game;
    if (read->row != row) log_game(&read->log, row, NULL, &read->game);
    read->row = row;
    switch (column) {
    case LINE: return return_integer(call, game->line);
    case X_PLAYER: return return_span(call, game->named.players[SIDE_X]);
    case O_PLAYER: return return_span(call, game->named.players[SIDE_O]);
    case MOVES: return game->is_rejected ? true : return_game(call, &game->named.game);
    case RESIGNED: return game->is_rejected || return_word(call, ending_name(game->named.ending));
    case X_REFUSED: return return_integer(call, game->refusals[SIDE_X]);
    case O_REFUSED: return return_integer(call, game->refusals[SIDE_O]);
    case ERROR: return game->is_rejected ? return_text(call, game->fault.message) : true;
    default: return return_json(call, print_record(&read->log.table, game->record));
    }
}

const TableFunction READ_TABLE = {
    .schema = "CREATE TABLE x(line INTEGER, x_player TEXT, o_player TEXT, moves TEXT,"
              " resigned TEXT, x_refused INTEGER, o_refused INTEGER, error TEXT, fields TEXT,"
              " arg_data HIDDEN, arg_numbering HIDDEN, arg_rules HIDDEN, arg_columns HIDDEN)",
    .columns = 9,
    .arguments = {1, 4},
    .is_slow_to_start = true,
    .state_size = sizeof(ReadState),
    .start = read_start,
    .column = read_column,
    .finish = read_finish,
};

// ---- ttt_format: a game for other programs.

enum { FORMAT_MOVES, FORMAT_NAME, FORMAT_X_PLAYER, FORMAT_O_PLAYER, FORMAT_RESIGNED };

static bool arg_named_game(Call *call, NamedGame *named) {
    if (!arg_game(call, FORMAT_MOVES, &named->game)) return false;
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const int index = side == SIDE_X ? FORMAT_X_PLAYER : FORMAT_O_PLAYER;
        if (!arg_text_or_empty(call, index, &named->players[side])) return false;
        if (span_size(named->players[side]) == 0) named->players[side] = (Span){0};
    }
    named->ending = ENDING_NONE;
    if (!arg_given(call, FORMAT_RESIGNED)) return true;
    if (board_is_over(&named->game.board))
        return FAIL_INPUT(&call->fault, "resigned is set, but the moves finish the game");
    return arg_ending(call, FORMAT_RESIGNED, &named->ending);
}

bool sql_format(Call *call) {
    NamedGame game;
    Span format;
    if (!arg_named_game(call, &game) || !arg_text(call, FORMAT_NAME, &format)) return false;
    const Printer out = printer_start();
    return return_printed_if(call, out, write_game(&game, format, &out, &call->fault));
}
