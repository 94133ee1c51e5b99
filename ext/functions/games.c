// Scalar functions of a game's moves, and the aggregate that joins them.
//
//     SELECT ttt_board_at('B2 A1 C3', 2);
#include "functions/functions.h"

#include <stdlib.h>

static bool read_numbered_game(Call *call, Game *game) {
    Span text;
    const Numbering *numbering;
    if (!arg_text(call, 0, &text)) return false;
    return arg_numbering(call, 1, &numbering) && game_read(text, numbering, game, &call->fault);
}

bool sql_moves(Call *call) {
    Game game;
    return read_numbered_game(call, &game) && return_game(call, &game);
}

bool sql_moves_error(Call *call) {
    Game game;
    return return_cause(call, read_numbered_game(call, &game));
}

bool sql_board_at(Call *call) {
    Game game;
    if (!arg_game(call, 0, &game)) return false;
    int64_t ply = game.plies;
    if (arg_given(call, 1) && !arg_integer(call, 1, "ply", &ply)) return false;
    if (ply < 0) ply += game.plies;
    if (ply < 0 || ply > game.plies) return true;
    game_rewind(&game, (int)ply);
    return return_board(call, &game.board);
}

bool sql_plies(Call *call) {
    Game game;
    return arg_game(call, 0, &game) && return_integer(call, game.plies);
}

bool sql_first(Call *call) {
    Game game;
    return arg_game(call, 0, &game) && return_word(call, side_name(game.first));
}

// Text that states no rules is read whole, so that not just any text passes for 3x3.
bool sql_rules(Call *call) {
    Span text;
    Game game;
    Rules rules = RULES_3X3;
    Fault as_game, as_board;
    if (!arg_text(call, 0, &text)) return false;
    if (!rules_scan(&(Span){text.at, text.end}, &rules, &call->fault)) return false;
    if (!rules_are_3x3(rules)) return return_text(call, rules_name(rules).text);
    if (!game_read(text, NULL, &game, &as_game) && !board_read(text, NULL, &game.board, &as_board))
        return FAIL_INPUT(&call->fault, "this is neither a game (%.140s) nor a board (%.140s)",
                          as_game.message, as_board.message);
    return return_text(call, rules_name(game.board.rules).text);
}

bool sql_continue(Call *call) {
    Game game;
    Players players;
    if (!arg_game(call, 0, &game) || !args_players(call, 1, &players)) return false;
    if (!strategy_continue(call_engine(call), &players, &game, &call->fault)) return false;
    return return_game(call, &game);
}

// ---- ttt_group_moves: an aggregate that sorts for itself, as SQLite before 3.44 cannot.

// Room for the longest game, its rules and padding.
enum { MAX_LOGGED_ROWS = 4 * MAX_CELLS };

typedef struct {
    double order;
    int64_t whole_order; // tells apart large integers, such as timestamps, that round to one double
    Span text;
} LoggedMove;

typedef struct {
    Arena arena;
    LoggedMove rows[MAX_LOGGED_ROWS];
    int count;
    bool has_move, failed;
    const Numbering *numbering;
} MoveLog;

static bool arg_order(Call *call, int index, LoggedMove *row) {
    sqlite3_value *value = call->argv[index];
    Span text;
    if (!arg_given(call, index)) return FAIL_INPUT(&call->fault, "a move's order is NULL");
    if (!arg_text(call, index, &text)) return false;
    const int type = sqlite3_value_numeric_type(value);
    if (type != SQLITE_INTEGER && type != SQLITE_FLOAT)
        return FAIL_INPUT(&call->fault, "order %s is not a number", EXCERPT(text));
    row->order = sqlite3_value_double(value);
    row->whole_order = sqlite3_value_int64(value);
    return true;
}

static bool log_row(Call *call, MoveLog *log) {
    const Numbering *numbering;
    LoggedMove row;
    Span text;
    if (!arg_order(call, 0, &row) || !arg_text_or_empty(call, 1, &text)) return false;
    if (!arg_numbering(call, 2, &numbering)) return false;
    if (log->count && numbering != log->numbering)
        return FAIL_INPUT(&call->fault, "the numbering changes within one game");
    if (log->count == MAX_LOGGED_ROWS)
        return FAIL_INPUT(&call->fault, "over %d rows for one game: is a GROUP BY missing?",
                          MAX_LOGGED_ROWS);
    log->arena.callbacks = &call->connection->callbacks;
    row.text = arena_copy(&log->arena, text);
    log->rows[log->count++] = row;
    log->numbering = numbering;
    log->has_move |= arg_given(call, 1);
    return arena_check(&log->arena, &call->fault);
}

bool sql_group_moves_step(Call *call) {
    if (!arg_given(call, 0) && !arg_given(call, 1)) return true; // as a LEFT JOIN gives
    MoveLog *log = sqlite3_aggregate_context(call->context, sizeof *log);
    if (!log) return FAIL_MEMORY(&call->fault);
    log->failed = !log_row(call, log);
    return !log->failed;
}

static int compare_orders(const void *first, const void *second) {
    const LoggedMove *a = first, *b = second;
    if (a->order != b->order) return a->order < b->order ? -1 : 1;
    return (a->whole_order > b->whole_order) - (a->whole_order < b->whole_order);
}

static bool return_logged_game(Call *call, MoveLog *log) {
    Span texts[MAX_LOGGED_ROWS];
    Game game;
    OrderSurvey survey = {0};
    qsort(log->rows, (size_t)log->count, sizeof *log->rows, compare_orders);
    for (int i = 0; i < log->count; i++)
        order_survey_add(&survey, i ? log->rows[i - 1].order : 0, log->rows[i].order);
    for (int i = 0; i < log->count; i++) {
        const LoggedMove *row = &log->rows[i];
        if (i && compare_orders(row - 1, row) == 0)
            return FAIL_INPUT(&call->fault, "order %.17g is repeated", row->order);
        if (i && span_size(row->text) &&
            !check_no_gap(survey, row[-1].order, row->order, &call->fault))
            return false;
        texts[i] = row->text;
    }
    if (!game_read_rows(texts, log->count, log->numbering, &game, &call->fault)) return false;
    return return_game(call, &game);
}

// SQLite also calls this to clean up after a step has failed.
bool sql_group_moves_finish(Call *call) {
    MoveLog *log = sqlite3_aggregate_context(call->context, 0);
    if (!log) return true;
    const bool succeeded = !log->has_move || log->failed || return_logged_game(call, log);
    arena_free(&log->arena);
    return succeeded;
}
