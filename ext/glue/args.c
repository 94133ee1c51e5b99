// Reads a call's arguments as the core's types.
#include "glue/glue.h"

enum { MAX_TEXT_BYTES = 64 * 1024 };

bool arg_given(const Call *call, int index) {
    return index < call->argc && call->argv[index] &&
           sqlite3_value_type(call->argv[index]) != SQLITE_NULL;
}

bool args_lack_value(const Call *call, int count) {
    for (int i = 0; i < count && i < call->argc; i++)
        if (!arg_given(call, i)) return true;
    return false;
}

bool arg_text(Call *call, int index, Span *text) {
    sqlite3_value *value = call->argv[index];
    const char *bytes = (const char *)sqlite3_value_text(value);
    if (!bytes && arg_given(call, index)) return FAIL_MEMORY(&call->fault);
    if (!bytes) return FAIL_INPUT(&call->fault, "the text is NULL");
    int size = sqlite3_value_bytes(value);
    if (size > MAX_TEXT_BYTES)
        return FAIL_INPUT(&call->fault, "text of %d bytes is over the limit of 64 KiB", size);
    // Some drivers bind every number as a float.
    if (size > 2 && bytes[size - 1] == '0' && bytes[size - 2] == '.' &&
        sqlite3_value_type(value) == SQLITE_FLOAT)
        size -= 2;
    *text = (Span){bytes, bytes + size};
    return true;
}

bool arg_text_or_empty(Call *call, int index, Span *text) {
    if (arg_given(call, index)) return arg_text(call, index, text);
    *text = span_of("");
    return true;
}

bool arg_integer(Call *call, int index, const char *what, int64_t *number) {
    sqlite3_value *value = call->argv[index];
    if (sqlite3_value_type(value) == SQLITE_INTEGER) {
        *number = sqlite3_value_int64(value);
        return true;
    }
    Span text;
    if (!arg_text(call, index, &text)) return false;
    const Excerpt written = span_excerpt(text); // before the value is converted
    const int type = sqlite3_value_numeric_type(value);
    *number = sqlite3_value_int64(value);
    if (type == SQLITE_INTEGER) return true;
    if (type == SQLITE_FLOAT && (double)*number == sqlite3_value_double(value)) return true;
    return FAIL_INPUT(&call->fault, "%s %s is not a whole number", what, written.text);
}

bool arg_side(Call *call, int index, Side *side) {
    Span text;
    return arg_text(call, index, &text) && side_read(text, side, &call->fault);
}

bool arg_ending(Call *call, int index, Ending *ending) {
    Span text;
    Side side;
    if (!arg_text(call, index, &text)) return false;
    if (side_read(text, &side, &call->fault))
        *ending = resignation_of(side);
    else if (span_is_one_of(span_trim(text), "draw"))
        *ending = ENDING_AGREED_DRAW;
    else
        return FAIL_INPUT(&call->fault, "resigned must be X, O, draw or NULL");
    return true;
}

bool arg_rules(Call *call, int index, Rules *rules) {
    Span text;
    return arg_text(call, index, &text) && rules_read(text, rules, &call->fault);
}

bool arg_cell(Call *call, int index, Rules rules, Cell *cell) {
    Span text;
    return arg_text(call, index, &text) && cell_read(text, rules, cell, &call->fault);
}

bool arg_move(Call *call, int index, const Board *board, Cell *cell) {
    Span text;
    return arg_text(call, index, &text) && move_read_any(text, board, NULL, cell, &call->fault);
}

// A game's id, its moves and its board are easily taken for one another.
OUT_OF_LINE static bool suggest_stored_column(Call *call, int index, const char *wanted,
                                              const char *column) {
    if (sqlite3_value_type(call->argv[index]) != SQLITE_INTEGER) return false;
    const Fault cause = call->fault;
    return FAIL(&call->fault, cause.kind,
                "expected %s: for a stored game, pass (SELECT %s FROM ttt_games WHERE id = %lld). "
                "Otherwise, %.190s",
                wanted, column, sqlite3_value_int64(call->argv[index]), cause.message);
}

OUT_OF_LINE static bool explain_no_board(Call *call, int index, Span text) {
    Game game;
    Fault other;
    if (!game_read(text, NULL, &game, &other) || game.plies == 0)
        return suggest_stored_column(call, index, "a board", "board");
    return FAIL_INPUT(&call->fault, "expected a board, but %s is a game: pass ttt_board_at(moves)",
                      EXCERPT(text));
}

OUT_OF_LINE static bool explain_no_game(Call *call, int index, Span text) {
    Board board;
    Fault other;
    if (span_count(text, ".") == 0 || !board_read(text, NULL, &board, &other))
        return suggest_stored_column(call, index, "moves", "moves");
    return FAIL_INPUT(&call->fault,
                      "expected moves such as 'B2 A1', as in the column moves, but %s is a board",
                      EXCERPT(text));
}

bool arg_board(Call *call, int index, Board *board) {
    Span text;
    if (!arg_text(call, index, &text)) return false;
    return board_read(text, NULL, board, &call->fault) || explain_no_board(call, index, text);
}

bool arg_game(Call *call, int index, Game *game) {
    Span text;
    if (!arg_text(call, index, &text)) return false;
    return game_read(text, NULL, game, &call->fault) || explain_no_game(call, index, text);
}

bool arg_strategy(Call *call, int index, Strategy *strategy) {
    Span text;
    return arg_text(call, index, &text) && strategy_read(text, strategy, &call->fault);
}

bool arg_numbering(Call *call, int index, const Numbering **numbering) {
    Span text;
    *numbering = NULL;
    if (!arg_given(call, index)) return true;
    return arg_text(call, index, &text) && numbering_read(text, numbering, &call->fault);
}

bool args_players(Call *call, int index, Players *players) {
    *players = (Players){0};
    for (Side side = SIDE_X; side <= SIDE_O; side++, index++)
        if (arg_given(call, index) && !arg_strategy(call, index, &players->strategies[side]))
            return false;
    if (!arg_given(call, index)) return true;
    return arg_integer(call, index, "seed", &players->seed);
}

bool call_has_bad_input(const Call *call) {
    return !call->code && (call->fault.kind == FAULT_INPUT || call->fault.kind == FAULT_RULE);
}

bool return_cause(Call *call, bool succeeded) {
    if (succeeded) return true;
    return call_has_bad_input(call) && return_text(call, call->fault.message);
}
