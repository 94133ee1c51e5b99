// ttt_read shows the games of a log, and ttt_format writes one for other programs.
//
//     SELECT moves, error FROM ttt_read('5 1 9', 'from1');
#include "logs/logs.h"

enum { ARG_DATA, ARG_NUMBERING, ARG_RULES, ARG_COLUMNS };

static bool arg_bytes(Call *call, int index, Span *bytes) {
    sqlite3_value *value = call->argv[index];
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_NULL)
        return FAIL(&call->fault, FAULT_INPUT,
                    "the log is NULL, as readfile gives for a file that it cannot read");
    const char *start =
        type == SQLITE_BLOB ? sqlite3_value_blob(value) : (const void *)sqlite3_value_text(value);
    const int size = sqlite3_value_bytes(value);
    if (!start && (size > 0 || type != SQLITE_BLOB)) return FAIL_MEMORY(&call->fault);
    *bytes = start ? (Span){start, start + size} : span_of("");
    return true;
}

static bool find_field_role(Call *call, Span key, FieldRole *role) {
    for (*role = 0; *role < FIELD_ROLES; ++*role)
        if (span_equals(key, span_of(field_role_name(*role)))) return true;
    return FAIL(
        &call->fault, FAULT_INPUT,
        "columns: %s is not a role: use moves, cell, row, col, game, order, mover, mark, legal, "
        "x_player, o_player, opener or winner",
        span_excerpt(key).text);
}

// The names are kept in `names`, which has room for them all, so that they do not move.
static bool add_named_column(Call *call, sqlite3_stmt *members, NamedColumns *named,
                             Buffer *names) {
    const Span key = db_text(call, members, 0), name = db_text(call, members, 1);
    if (named->count == MAX_NAMED_COLUMNS)
        return FAIL(&call->fault, FAULT_INPUT, "columns: too many names");
    if (!find_field_role(call, key, &named->at[named->count].role)) return false;
    const char *start = names->bytes + names->size;
    buffer_append(names, name.at, span_size(name));
    named->at[named->count++].name =
        span_size(name) ? (Span){start, start + span_size(name)} : (Span){0};
    return true;
}

static bool arg_named_columns(Call *call, NamedColumns *named, Buffer *names) {
    static const char sql[] =
        "SELECT role.key, iif(role.type = 'array', name.value, role.value) FROM json_each(?1) AS "
        "role"
        " LEFT JOIN json_each(iif(role.type = 'array', role.value, '[]')) AS name";
    Span json;
    named->count = 0;
    if (!arg_given(call, ARG_COLUMNS)) return true;
    if (!arg_text(call, ARG_COLUMNS, &json)) return false;
    if (span_peek(span_trim(json)) != '{')
        return FAIL(&call->fault, FAULT_INPUT,
                    "columns must be a JSON object, such as '{\"moves\": \"Play\"}'");
    // A number such as 1e9 grows when it is written out.
    if (!buffer_reserve(names, span_size(json) + 32 * MAX_NAMED_COLUMNS))
        return FAIL_MEMORY(&call->fault);
    sqlite3_stmt *members = db_query(call, sql, VALUES(as_span(json)));
    while (db_next(call, members))
        call_require(call, add_named_column(call, members, named, names));
    return db_close(call, members) ||
           (call->code == SQLITE_ERROR && FAIL_AT(&call->fault, "columns"));
}

bool open_log(Call *call, Log *log, bool *has_arguments) {
    const Callbacks *callbacks = &call->connection->callbacks;
    LogOptions options = {.settings.rules = RULES_3X3, .read_json = json_log_read, .context = call};
    Buffer names = {.callbacks = callbacks};
    Span bytes;
    options.has_rules = arg_given(call, ARG_RULES);
    log_start(log, callbacks);
    *has_arguments = arg_bytes(call, ARG_DATA, &bytes) &&
                     arg_numbering(call, ARG_NUMBERING, &options.settings.numbering) &&
                     (!options.has_rules || arg_rules(call, ARG_RULES, &options.settings.rules)) &&
                     arg_named_columns(call, &options.named, &names);
    const bool succeeded = *has_arguments && log_read(log, bytes, &options, &call->fault);
    buffer_free(&names);
    return succeeded;
}

// ---- ttt_read: a row for each game of a log.

enum {
    READ_LINE,
    READ_X_PLAYER,
    READ_O_PLAYER,
    READ_MOVES,
    READ_RESIGNED,
    READ_X_REFUSED,
    READ_O_REFUSED,
    READ_ERROR,
    READ_FIELDS,
    READ_COLUMNS,
};

typedef struct {
    Log log;
    int row; // that `game` is, or -1
    LoggedGame game;
} ReadState;

static bool read_start(Call *call, void *state, int *rows) {
    ReadState *read = state;
    read->row = -1;
    if (!open_log(call, &read->log, &(bool){false})) return false;
    *rows = read->log.game_count;
    return true;
}

static void read_finish(void *state) { log_free(&((ReadState *)state)->log); }

bool record_as_json(Call *call, const Table *table, int record, char **json) {
    const Printer out = printer_start();
    if (table_has_object(table, record)) {
        print_span(&out, table_json(table, record));
        return printer_finish(call, out, json);
    }
    Span fields[MAX_COLUMNS];
    table_fields(table, record, table->names.count, fields);
    for (int column = 0; column < table->names.count; column++) {
        print_span(&out, span_of(column == 0 ? "{" : ","));
        print_json_string(&out, table_name(table, column));
        print_span(&out, span_of(":"));
        print_json_string(&out, fields[column]);
    }
    print_span(&out, span_of("}"));
    return printer_finish(call, out, json);
}

static bool return_fields(Call *call, const Table *table, int record) {
    char *json;
    if (!record_as_json(call, table, record, &json)) return false;
    return return_allocated_if(call, json, true) && return_as_json(call);
}

static bool read_column(Call *call, void *state, int row, int column) {
    ReadState *read = state;
    const LoggedGame *game = &read->game;
    if (read->row != row) log_game(&read->log, row, NULL, &read->game);
    read->row = row;
    switch (column) {
    case READ_LINE: return return_integer(call, game->line);
    case READ_X_PLAYER: return return_span(call, game->named.players[SIDE_X]);
    case READ_O_PLAYER: return return_span(call, game->named.players[SIDE_O]);
    case READ_MOVES: return game->is_rejected ? true : return_game(call, &game->named.game);
    case READ_RESIGNED:
        return return_word(call, ending_name(game->is_rejected ? ENDING_NONE : game->named.ending));
    case READ_X_REFUSED: return return_integer(call, game->refusals[SIDE_X]);
    case READ_O_REFUSED: return return_integer(call, game->refusals[SIDE_O]);
    case READ_ERROR: return game->is_rejected ? return_text(call, game->fault.message) : true;
    default: return return_fields(call, &read->log.table, game->record);
    }
}

const TableFunction READ_TABLE = {
    .schema = "CREATE TABLE x(line INTEGER, x_player TEXT, o_player TEXT, moves TEXT,"
              " resigned TEXT, x_refused INTEGER, o_refused INTEGER, error TEXT, fields TEXT,"
              " arg_data HIDDEN, arg_numbering HIDDEN, arg_rules HIDDEN, arg_columns HIDDEN)",
    .columns = READ_COLUMNS,
    .arguments = 4,
    .optional_arguments = 3,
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
        Span name = {0};
        if (arg_given(call, index) && !arg_text(call, index, &name)) return false;
        named->players[side] = name.at == name.end ? (Span){0} : name;
    }
    named->ending = ENDING_NONE;
    if (!arg_given(call, FORMAT_RESIGNED)) return true;
    if (board_is_over(&named->game.board))
        return FAIL(&call->fault, FAULT_INPUT, "resigned is set, but the moves finish the game");
    return arg_ending(call, FORMAT_RESIGNED, &named->ending);
}

bool sql_format(Call *call) {
    NamedGame game;
    Span format;
    if (!arg_named_game(call, &game) || !arg_text(call, FORMAT_NAME, &format)) return false;
    const Printer out = printer_start();
    const bool is_written = write_game(&game, format, &out, &call->fault);
    char *text;
    return printer_finish(call, out, &text) && return_allocated_if(call, text, is_written);
}
