// ttt_audit: a row for each position where a bot goes wrong.
#include "play/audit.h"

#include "game/names.h"
#include "glue/args.h"
#include "glue/table_function.h"
#include "tables/bot.h"
#include "tables/tables.h"

enum {
    AUDIT_SYMBOL,
    AUDIT_BOARD,
    AUDIT_MOVES,
    AUDIT_ANSWER,
    AUDIT_PROBLEM,
    AUDIT_BEST_NAME,
    AUDIT_ENDING,
    AUDIT_COLUMNS
};

typedef struct {
    Audit audit;
    Call *call; // the one under way
    Connection *connection;
    SqlBot bot;
    Buffer said; // a sqlite3_value * for each question, which is NULL for no row
} AuditState;

static bool ask_audited_bot(void *context, int question, const Board *board, Side side,
                            Answer *answer, Fault *fault) {
    AuditState *state = context;
    buffer_append(&state->said, &(sqlite3_value *){NULL}, sizeof(sqlite3_value *));
    if (state->said.failed) return FAIL_MEMORY(fault);
    return bot_ask(state->call, &state->bot, board, side, 0, answer,
                   (sqlite3_value **)state->said.bytes + question);
}

static bool audit_rows_start(Call *call, void *memory, int *rows UNUSED) {
    AuditState *state = memory;
    Audit *audit = &state->audit;
    const Callbacks *callbacks = &call->connection->callbacks;
    *state = (AuditState){
        .audit = {.bot = ask_audited_bot,
                  .context = state,
                  .engine = call_engine(call),
                  .callbacks = callbacks,
                  .rules = RULES_3X3,
                  .side = SIDE_X,
                  .last_side = SIDE_O},
        .connection = call->connection,
        .said = {.callbacks = callbacks},
    };
    if (!arg_bot(call, 0, &state->bot)) return false;
    if (arg_given(call, 1) && !arg_side(call, 1, &audit->side)) return false;
    if (arg_given(call, 1)) audit->last_side = audit->side;
    if (arg_given(call, 2) && !arg_rules(call, 2, &audit->rules)) return false;
    audit_start(audit);
    return true;
}

static void audit_rows_finish(void *memory) {
    AuditState *state = memory;
    sqlite3_value **said = (sqlite3_value **)state->said.bytes;
    for (size_t i = 0; i < state->said.size / sizeof(sqlite3_value *); i++)
        sqlite3_value_free(said[i]);
    buffer_free(&state->said);
    bot_close(state->connection, &state->bot);
    audit_free(&state->audit);
}

static bool audit_rows_next(Call *call, void *memory, bool *has_row) {
    AuditState *state = memory;
    state->call = call;
    return audit_next(&state->audit, has_row, &call->fault);
}

static bool return_answer(Call *call, const AuditState *state) {
    if (!state->bot.query) return return_text(call, cell_name(audit_answer(&state->audit)).text);
    sqlite3_value *said = ((sqlite3_value **)state->said.bytes)[state->audit.question];
    if (said) sqlite3_result_value(call->context, said);
    return true;
}

static bool audit_rows_column(Call *call, void *memory, int row UNUSED, int column) {
    AuditState *state = memory;
    Audit *audit = &state->audit;
    Game ending;
    Cell best;
    state->call = call;
    switch (column) {
    case AUDIT_SYMBOL: return return_word(call, side_name(audit->side));
    case AUDIT_BOARD: return return_board(call, &audit->game.board);
    case AUDIT_MOVES: return return_game(call, &audit->game);
    case AUDIT_ANSWER: return return_answer(call, state);
    case AUDIT_PROBLEM: return return_word(call, problem_name(audit->problem));
    case AUDIT_BEST_NAME:
        if (!engine_best_move(audit->engine, &audit->game.board, audit->side, &best, &call->fault))
            return false;
        return return_text(call, cell_name(best).text);
    default:
        if (!audit_ending(audit, &ending, &call->fault)) return false;
        return return_game(call, &ending);
    }
}

static const TableFunction AUDIT = {
    .schema =
        "CREATE TABLE x(symbol TEXT COLLATE NOCASE, board TEXT, moves TEXT, answer, problem TEXT,"
        " best_name TEXT COLLATE NOCASE, ending TEXT, arg_bot HIDDEN, arg_symbol HIDDEN, arg_rules "
        "HIDDEN)",
    .columns = AUDIT_COLUMNS,
    .arguments = 3,
    .optional_arguments = 2,
    .is_slow_to_start = true,
    .is_direct = true,
    .refuses_null = true,
    .state_size = sizeof(AuditState),
    .start = audit_rows_start,
    .next = audit_rows_next,
    .column = audit_rows_column,
    .finish = audit_rows_finish,
};

// The message may be longer than a Fault, so this raises its own error.
static bool sql_assert(Call *call) {
    if (sqlite3_value_double(call->argv[0]) != 0) return return_integer(call, 1);
    const char *message = arg_given(call, 0) ? "the condition is false" : "the condition is NULL";
    if (arg_given(call, 1)) message = (const char *)sqlite3_value_text(call->argv[1]);
    char *error = message ? sqlite3_mprintf("ttt_assert: %s", message) : NULL;
    if (!error) return FAIL_MEMORY(&call->fault);
    sqlite3_result_error(call->context, error, -1);
    sqlite3_free(error);
    return true;
}

const Entry *audit_entries(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_audit",
            .usage = "ttt_audit(bot [, symbol [, rules]])",
            .summary = "A row for each position where a bot goes wrong.",
            .example = "SELECT problem, ending FROM ttt_audit('classic') LIMIT 1",
            .module = table_function_module,
            .details = &AUDIT,
        },
        {
            .name = "ttt_assert",
            .usage = "ttt_assert(condition [, message])",
            .summary = "1, or an error if the condition is false or NULL.",
            .example = "SELECT ttt_assert(count(*) = 0) FROM ttt_audit('perfect')",
            .run = sql_assert,
            .arities = TAKES(1) | TAKES(2),
            .flags = SQLITE_INNOCUOUS, // not deterministic, or SQLite might run it before it is due
        },
        {0},
    };
    return entries;
}
