// ttt_read: a row for each game of a log.
#include "game/names.h"
#include "glue/json_text.h"
#include "glue/table_function.h"
#include "logs/logs.h"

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
    if (!open_log(call, &read->log)) return false;
    *rows = read->log.game_count;
    return true;
}

static void read_finish(void *state) { log_free(&((ReadState *)state)->log); }

bool record_as_json(Call *call, const Table *table, int record, char **json) {
    const Printer out = printer_start();
    if (table->keeps_json && *table_json(table, record).at == '{') {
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

static const TableFunction READ = {
    .schema =
        "CREATE TABLE x(line INTEGER, x_player TEXT, o_player TEXT, moves TEXT, resigned TEXT,"
        " x_refused INTEGER, o_refused INTEGER, error TEXT, fields TEXT,"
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

const Entry *read_tables(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_read",
            .usage = "ttt_read(data [, numbering [, rules [, columns]]])",
            .summary = "A row for each game in a log, with the reason if it is rejected.",
            .example = "SELECT line, moves, error FROM ttt_read('5 1 9', 'from1')",
            .module = table_function_module,
            .details = &READ,
        },
        {0},
    };
    return entries;
}
