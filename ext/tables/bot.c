#include "tables/bot.h"

#include "game/names.h"
#include "glue/args.h"
#include "glue/running_sql.h"
#include "glue/statement.h"
#include "text/board_text.h"

#include <string.h>

static bool bind_if_used(Call *call, sqlite3_stmt *query, const char *name, const char *text) {
    const int parameter = sqlite3_bind_parameter_index(query, name);
    if (parameter == 0) return true;
    return call_check(call, sqlite3_bind_text(query, parameter, text, -1, SQLITE_TRANSIENT));
}

// A SELECT can still write through a function. Ours refuse to, and others are found out.
static bool run_bot_query(Call *call, sqlite3_stmt *query, sqlite3_value **said) {
    Connection *connection = call->connection;
    const int changes = sqlite3_total_changes(connection->db);
    bool has_row;
    connection->bots_running++;
    bool succeeded = statement_step(call, query, &has_row);
    connection->bots_running--;
    if (has_row) succeeded = call_copy_argument(call, sqlite3_column_value(query, 0), said);
    statement_rewind(query);
    if (succeeded && sqlite3_total_changes(connection->db) != changes)
        return FAIL(&call->fault, FAULT_INPUT,
                    "the bot wrote to the database, but it may only read");
    return succeeded;
}

bool bot_ask(Call *call, const SqlBot *bot, const Board *board, Side side, int64_t seed,
             Answer *answer, sqlite3_value **said) {
    const Players players = {.strategies = {bot->strategy, bot->strategy}, .seed = seed};
    char text[BOARD_TEXT_SIZE];
    Call reply;
    *answer = (Answer){.cause = REFUSAL_UNREADABLE};
    *said = NULL;
    if (!bot->query)
        return strategy_move(call_engine(call), &players, board, side, &answer->cell, &call->fault);
    board_write(board, text);
    if (!bind_if_used(call, bot->query, ":board", text)) return false;
    if (!bind_if_used(call, bot->query, ":symbol", side_name(side))) return false;
    if (!run_bot_query(call, bot->query, said))
        return call->code == SQLITE_ERROR ? FAIL_AT(&call->fault, "on '%s'", text) : false;

    call_start(&reply, call->connection, NULL, 1, said);
    if (!arg_given(&reply, 0)) {
        answer->problem = PROBLEM_NO_MOVE;
    } else if (!arg_move(&reply, 0, board, &answer->cell)) {
        if (!call_has_bad_input(&reply)) return FAIL_MEMORY(&call->fault);
        answer->problem = PROBLEM_ILLEGAL;
        if (reply.fault.kind == FAULT_RULE) answer->cause = REFUSAL_OFF_BOARD;
    } else if (!board_is_playable(board, side, answer->cell)) {
        answer->problem = PROBLEM_ILLEGAL;
        answer->cause = refusal_at(board, answer->cell);
    }
    return true;
}

static bool check_parameters(Call *call, sqlite3_stmt *query) {
    for (int i = 1; i <= sqlite3_bind_parameter_count(query); i++) {
        const char *name = sqlite3_bind_parameter_name(query, i);
        if (!name || (strcmp(name, ":board") != 0 && strcmp(name, ":symbol") != 0))
            return FAIL(&call->fault, FAULT_INPUT, "a bot may use :board and :symbol, but not %s",
                        span_excerpt(span_of(name ? name : "?")).text);
    }
    return true;
}

// The first word is checked before the statement is prepared, because that is when a PRAGMA acts.
static bool prepare_bot(Call *call, const char *sql, sqlite3_stmt **query) {
    const char *rest;
    if (sql_starts_query(sql)) {
        if (!call_check(call, sqlite3_prepare_v2(call->connection->db, sql, -1, query, &rest)))
            return false;
        if (sqlite3_stmt_readonly(*query) && sql_is_blank(rest) &&
            sqlite3_column_count(*query) == 1)
            return check_parameters(call, *query);
    }
    return FAIL(&call->fault, FAULT_INPUT,
                "a bot is a strategy's name, or one SELECT of one column that only reads");
}

bool arg_bot(Call *call, int index, SqlBot *bot) {
    Span text;
    if (!arg_given(call, index)) return FAIL(&call->fault, FAULT_INPUT, "the bot is NULL");
    if (!arg_text(call, index, &text)) return false;
    const bool is_one_word = span_count(span_trim(text), " \t\n(") == 0;
    if (is_one_word) return strategy_read(text, &bot->strategy, &call->fault);
    return prepare_bot(call, text.at, &bot->query);
}

void bot_close(Connection *connection, SqlBot *bot) { statement_close(connection, bot->query); }
