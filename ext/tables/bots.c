// The tables that put a bot to the test, and ttt_assert.
//
//     SELECT problem, ending FROM ttt_audit('classic');
#include "tables/tables.h"

// ---- A bot as ttt_audit and ttt_match take it: a strategy's name, or one SELECT that only reads.

typedef struct {
    Strategy strategy;
    sqlite3_stmt *query; // if it is no strategy
    const Numbering *numbering;
    int64_t retries; // after an illegal or unreadable answer
} SqlBot;

// A SELECT can still write through a function. Ours refuse to, and others are found out.
static bool run_bot_query(Call *call, sqlite3_stmt *query, sqlite3_value **said) {
    Connection *connection = call->connection;
    const int changes = sqlite3_total_changes(connection->db);
    connection->bots_running++;
    const bool has_row = db_next(call, query);
    connection->bots_running--;
    const bool succeeded =
        has_row ? call_copy_argument(call, sqlite3_column_value(query, 0), said) : !call->failed;
    db_bind(call, query, NULL);
    if (succeeded && sqlite3_total_changes(connection->db) != changes)
        return FAIL_INPUT(&call->fault, "the bot wrote to the database, but it may only read");
    return succeeded;
}

// `said` is what a query gave, or NULL. Free it with sqlite3_value_free, even if this fails.
static bool bot_ask(Call *call, const SqlBot *bot, const Board *board, Side side, int64_t seed,
                    Answer *answer, sqlite3_value **said) {
    const Players players = {.strategies = {bot->strategy, bot->strategy}, .seed = seed};
    char text[BOARD_TEXT_SIZE];
    Call reply;
    Span move;
    *answer = (Answer){.cause = REFUSAL_UNREADABLE};
    *said = NULL;
    if (!bot->query)
        return strategy_move(call_engine(call), &players, board, side, &answer->cell, &call->fault);
    board_write(board, text);
    db_bind_name(call, bot->query, ":board", as_text(text));
    db_bind_name(call, bot->query, ":symbol", as_text(side_name(side)));
    if (!run_bot_query(call, bot->query, said))
        return call->code == SQLITE_ERROR ? FAIL_AT(&call->fault, "on '%s'", text) : false;

    call_start(&reply, call->connection, NULL, 1, said);
    if (!arg_given(&reply, 0)) {
        answer->problem = PROBLEM_NO_MOVE;
    } else if (!arg_text(&reply, 0, &move) ||
               !move_read_any(move, board, bot->numbering, &answer->cell, &reply.fault)) {
        if (!call_has_bad_input(&reply)) return FAIL_MEMORY(&call->fault);
        answer->problem = PROBLEM_ILLEGAL;
        if (reply.fault.kind == FAULT_RULE) answer->cause = REFUSAL_OFF_BOARD;
    } else if (!board_is_playable(board, side, answer->cell)) {
        answer->problem = PROBLEM_ILLEGAL;
        answer->cause = (uint8_t)refusal_at(board, answer->cell);
    }
    return true;
}

static bool check_parameters(Call *call, sqlite3_stmt *query) {
    for (int i = 1; i <= sqlite3_bind_parameter_count(query); i++) {
        const char *name = sqlite3_bind_parameter_name(query, i);
        if (!name || (strcmp(name, ":board") != 0 && strcmp(name, ":symbol") != 0))
            return FAIL_INPUT(&call->fault, "a bot may use :board and :symbol, but not %s",
                              EXCERPT(span_of(name ? name : "?")));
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
    return FAIL_INPUT(&call->fault,
                      "a bot is a strategy's name, or one SELECT of one column that only reads");
}

// `bot` starts as zeros. Close it even if this fails.
static bool arg_bot(Call *call, int index, SqlBot *bot) {
    Span text;
    if (!arg_given(call, index)) return FAIL_INPUT(&call->fault, "the bot is NULL");
    if (!arg_text(call, index, &text)) return false;
    const bool is_one_word = span_count(span_trim(text), " \t\n(") == 0;
    if (is_one_word) return strategy_read(text, &bot->strategy, &call->fault);
    return prepare_bot(call, text.at, &bot->query);
}

// The numbering at that index, and the retries after it.
static bool args_bot_manners(Call *call, int index, SqlBot *bot) {
    enum { MOST_RETRIES = 100 };
    if (!arg_numbering(call, index, &bot->numbering)) return false;
    if (arg_given(call, index + 1) && !arg_integer(call, index + 1, "retries", &bot->retries))
        return false;
    return (bot->retries >= 0 && bot->retries <= MOST_RETRIES) ||
           FAIL_INPUT(&call->fault, "retries must be from 0 to %d", MOST_RETRIES);
}

// ---- ttt_audit: a row for each position where a bot goes wrong.

typedef struct {
    Arena arena;
    Audit audit;
    Call *call; // the one under way
    Connection *connection;
    SqlBot bot;
    Buffer said; // a sqlite3_value * for each question, which is NULL for no row
} AuditState;

static bool ask_audited_bot(void *context, const Board *board, Side side, Answer *answer,
                            Fault *fault) {
    AuditState *state = context;
    sqlite3_value **said = (sqlite3_value **)buffer_reserve(&state->said, sizeof(void *));
    if (!said) return FAIL_MEMORY(fault);
    state->said.size += sizeof(void *);
    for (int64_t retries = state->bot.retries;; retries--) {
        if (!bot_ask(state->call, &state->bot, board, side, 0, answer, said)) return false;
        if (answer->problem != PROBLEM_ILLEGAL || retries == 0) return true;
        sqlite3_value_free(*said);
    }
}

static bool audit_rows_start(Call *call, void *memory, int *rows UNUSED) {
    AuditState *state = memory;
    Audit *audit = &state->audit;
    *state =
        (AuditState){call_arena(call), .connection = call->connection, .said.arena = &state->arena};
    *audit = (Audit){ask_audited_bot, state, call_engine(call), &state->arena, .rules = RULES_3X3};
    audit->last_side = SIDE_O;
    if (!arg_bot(call, 0, &state->bot) || !args_bot_manners(call, 3, &state->bot)) return false;
    if (arg_given(call, 1) && !arg_side(call, 1, &audit->side)) return false;
    if (arg_given(call, 1)) audit->last_side = audit->side;
    if (arg_given(call, 2) && !arg_rules(call, 2, &audit->rules)) return false;
    audit_start(audit);
    return true;
}

static void audit_rows_finish(void *memory) {
    AuditState *state = memory;
    for (size_t i = 0; i < state->said.size / sizeof(void *); i++)
        sqlite3_value_free(((sqlite3_value **)state->said.bytes)[i]);
    db_release(state->connection, state->bot.query);
    arena_free(&state->arena);
}

static bool audit_rows_next(Call *call, void *memory, bool *has_row) {
    AuditState *state = memory;
    state->call = call;
    return audit_next(&state->audit, has_row, &call->fault);
}

static bool return_answer(Call *call, const AuditState *state) {
    if (!state->bot.query) return return_cell_name(call, audit_answer(&state->audit));
    return return_value(call, ((sqlite3_value **)state->said.bytes)[state->audit.question]);
}

static bool audit_rows_column(Call *call, void *memory, int row UNUSED, int column) {
    enum { SYMBOL, BOARD, MOVES, ANSWER, PROBLEM, BEST_NAME, ENDING };
    AuditState *state = memory;
    Audit *audit = &state->audit;
    Game ending;
    Cell best;
    state->call = call;
    switch (column) {
    case SYMBOL: return return_word(call, side_name(audit->side));
    case BOARD: return return_board(call, &audit->game.board);
    case MOVES: return return_game(call, &audit->game);
    case ANSWER: return return_answer(call, state);
    case PROBLEM: return return_word(call, problem_name(audit->problem));
    case BEST_NAME:
        return engine_best_move(audit->engine, &audit->game.board, audit->side, &best,
                                &call->fault) &&
               return_cell_name(call, best);
    default: return audit_ending(audit, &ending, &call->fault) && return_game(call, &ending);
    }
}

const TableFunction AUDIT_TABLE = {
    .schema = "CREATE TABLE x(symbol TEXT COLLATE NOCASE, board TEXT, moves TEXT, answer,"
              " problem TEXT, best_name TEXT COLLATE NOCASE, ending TEXT, arg_bot HIDDEN,"
              " arg_symbol HIDDEN, arg_rules HIDDEN, arg_numbering HIDDEN, arg_retries HIDDEN)",
    .columns = 7,
    .arguments = {1, 5},
    .is_slow_to_start = true,
    .runs_bots = true,
    .state_size = sizeof(AuditState),
    .start = audit_rows_start,
    .next = audit_rows_next,
    .column = audit_rows_column,
    .finish = audit_rows_finish,
};

// The message may be longer than a Fault, so this raises its own error.
bool sql_assert(Call *call) {
    if (sqlite3_value_double(call->argv[0]) != 0) return return_integer(call, 1);
    const char *message = arg_given(call, 0) ? "the condition is false" : "the condition is NULL";
    if (arg_given(call, 1)) message = (const char *)sqlite3_value_text(call->argv[1]);
    char *error = message ? sqlite3_mprintf("ttt_assert: %s", message) : NULL;
    if (!error) return FAIL_MEMORY(&call->fault);
    sqlite3_result_error(call->context, error, -1);
    sqlite3_free(error);
    return true;
}

// ---- ttt_match: a row for each game between two bots.

typedef struct {
    Arena arena;
    Connection *connection;
    SqlBot bots[2];
    sqlite3_value *names[2]; // the arguments, which last as long as the rows
    int64_t games, played, seed;
    Openings openings;
    Game opening, game;
    bool has_set_opening;
    Ending ending;
    Fault reason; // for that ending
    Refusal cause;
    int64_t retries;  // of the move under way
    Printer refusals; // of the game, as a JSON array that is still open
} MatchState;

// The rules, or a game from which all are to start. Rules alone have no colon.
static bool arg_rules_or_opening(Call *call, int index, MatchState *state, Rules *rules) {
    Span text;
    if (!arg_text(call, index, &text)) return false;
    state->has_set_opening = span_count(text, ":") > 0;
    if (!state->has_set_opening) return arg_rules(call, index, rules);
    return arg_game(call, index, &state->opening) &&
           check_game_goes_on(&state->opening.board, &call->fault);
}

static bool match_rows_start(Call *call, void *memory, int *rows UNUSED) {
    enum { GAMES = 2, RULES, SEED, NUMBERING }; // the arguments
    enum { DEFAULT_GAMES = 10, MOST_GAMES = 1000000000 };
    MatchState *state = memory;
    Rules rules = RULES_3X3;
    *state =
        (MatchState){call_arena(call), call->connection, .names = {call->argv[0], call->argv[1]},
                     .games = DEFAULT_GAMES, .refusals = printer_start()};
    if (!arg_bot(call, 0, &state->bots[0]) || !arg_bot(call, 1, &state->bots[1])) return false;
    if (arg_given(call, GAMES) && !arg_integer(call, GAMES, "games", &state->games)) return false;
    if (state->games < 0 || state->games > MOST_GAMES)
        return FAIL_INPUT(&call->fault, "games must be from 0 to %d", MOST_GAMES);
    if (arg_given(call, RULES) && !arg_rules_or_opening(call, RULES, state, &rules)) return false;
    for (int i = 0; i < COUNT(state->bots); i++)
        if (!args_bot_manners(call, NUMBERING, &state->bots[i])) return false;
    if (arg_given(call, SEED) && !arg_integer(call, SEED, "seed", &state->seed)) return false;
    state->openings = openings_start(rules, state->seed, &state->arena);
    return true;
}

static void match_rows_finish(void *memory) {
    MatchState *state = memory;
    for (int i = 0; i < COUNT(state->bots); i++)
        db_release(state->connection, state->bots[i].query);
    sqlite3_free(sqlite3_str_finish(state->refusals.context));
    arena_free(&state->arena);
}

// In the first game of each pair, the first bot is X.
static int bot_with(const MatchState *state, Side side) {
    return (int)((state->played - 1 + side) % 2);
}

// A bot forfeits if it gives no answer, or has used up its retries.
static bool refuse_answer(Call *call, MatchState *state, sqlite3_value *said, Answer answer) {
    const Side side = game_turn(&state->game);
    state->cause = answer.cause;
    if (answer.problem == PROBLEM_NO_MOVE || state->retries++ == state->bots->retries)
        state->ending = resignation_of(side);
    if (answer.problem == PROBLEM_NO_MOVE) {
        fault_write(&state->reason, FAULT_RULE, "no move");
        return true;
    }
    const char *text = (const char *)sqlite3_value_text(said);
    if (!text && sqlite3_value_bytes(said) > 0) return FAIL_MEMORY(&call->fault);
    const Span answered = span_of(text ? text : "");
    fault_write(&state->reason, FAULT_RULE, "illegal move %s", EXCERPT(answered));
    print_json(&state->refusals, ",{'ply':?,'side':?,'cause':?,'text':?}",
               VALUES(as_integer(state->game.plies + 1), as_text(side_name(side)),
                      as_text(refusal_name(state->cause)), as_span(answered)));
    return true;
}

static bool return_refusals(Call *call, const MatchState *state) {
    const Printer out = printer_start();
    print_to(&out, "%s]", sqlite3_str_value(state->refusals.context));
    return return_json(call, out) && call_check(call, sqlite3_str_errcode(state->refusals.context));
}

static bool play_bot_move(Call *call, MatchState *state) {
    Game *game = &state->game;
    const Side side = game_turn(game);
    const uint64_t seed = state->openings.dice + (uint64_t)state->played;
    sqlite3_value *said;
    Answer answer;
    const SqlBot *bot = &state->bots[bot_with(state, side)];
    const bool succeeded =
        bot_ask(call, bot, &game->board, side, (int64_t)seed, &answer, &said) &&
        (answer.problem == PROBLEM_NONE ? game_play(game, side, answer.cell, &call->fault)
                                        : refuse_answer(call, state, said, answer));
    if (answer.problem == PROBLEM_NONE) state->retries = 0;
    sqlite3_value_free(said);
    return succeeded;
}

static bool match_rows_next(Call *call, void *memory, bool *has_row) {
    MatchState *state = memory;
    *has_row = state->played < state->games;
    if (!*has_row) return true;
    if (state->played++ % 2 == 0 && !state->has_set_opening &&
        !openings_next(&state->openings, call_engine(call), &state->opening, &call->fault))
        return false;
    state->game = state->opening;
    state->ending = ENDING_NONE;
    state->retries = 0;
    sqlite3_str_reset(state->refusals.context);
    print_to(&state->refusals, "[");
    return true;
}

// A game is played when a column needs it, so that a query can pass over games by their number.
static bool match_rows_column(Call *call, void *memory, int row UNUSED, int column) {
    enum { X_PLAYER, O_PLAYER, MOVES, RESIGNED, WINNER, REASON, NUMBER, OPENING, CAUSE, REFUSALS };
    MatchState *state = memory;
    if (column == NUMBER) return return_integer(call, state->played);
    while (result_of(&state->game.board, state->ending) == RESULT_OPEN)
        if (!play_bot_move(call, state)) {
            if (call->fault.kind == FAULT_LIMIT) call->fault.kind = FAULT_INPUT; // to give no NULL
            return false;
        }
    switch (column) {
    case X_PLAYER: return return_value(call, state->names[bot_with(state, SIDE_X)]);
    case O_PLAYER: return return_value(call, state->names[bot_with(state, SIDE_O)]);
    case OPENING: return return_integer(call, state->opening.plies);
    case CAUSE:
        return return_word(call, state->ending == ENDING_NONE ? NULL : refusal_name(state->cause));
    case REFUSALS: return return_refusals(call, state);
    case MOVES: return return_game(call, &state->game);
    case RESIGNED: return return_word(call, ending_name(state->ending));
    case WINNER:
        return return_word(call, result_name(result_of(&state->game.board, state->ending)));
    default: return state->ending == ENDING_NONE ? true : return_text(call, state->reason.message);
    }
}

const TableFunction MATCH_TABLE = {
    .schema = "CREATE TABLE x(x_player TEXT, o_player TEXT, moves TEXT, resigned TEXT,"
              " winner TEXT, reason TEXT, arg_a HIDDEN, arg_b HIDDEN, arg_games HIDDEN,"
              " arg_rules HIDDEN, arg_seed HIDDEN, arg_numbering HIDDEN, arg_retries HIDDEN,"
              " number INTEGER HIDDEN, opening INTEGER HIDDEN, cause TEXT HIDDEN,"
              " refusals TEXT HIDDEN)",
    .columns = 6,
    .arguments = {2, 7},
    .is_slow_to_start = true,
    .runs_bots = true,
    .state_size = sizeof(MatchState),
    .start = match_rows_start,
    .next = match_rows_next,
    .column = match_rows_column,
    .finish = match_rows_finish,
};
