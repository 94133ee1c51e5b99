// ttt_match: a row for each game between two bots.
#include "glue/args.h"
#include "glue/table_function.h"
#include "play/openings.h"
#include "tables/bot.h"
#include "tables/tables.h"

enum {
    MATCH_X_PLAYER,
    MATCH_O_PLAYER,
    MATCH_MOVES,
    MATCH_RESIGNED,
    MATCH_WINNER,
    MATCH_REASON,
    MATCH_NUMBER, // hidden, as are the rest
    MATCH_OPENING,
    MATCH_CAUSE,
};
enum { MATCH_ARG_GAMES = 2, MATCH_ARG_RULES, MATCH_ARG_SEED, MATCH_ARGUMENTS };

typedef struct {
    Connection *connection;
    SqlBot bots[2];
    sqlite3_value *names[2]; // the arguments, which last as long as the rows
    int64_t games, played, seed;
    Openings openings;
    Game opening, game;
    Ending ending;
    Fault reason; // for that ending
    Refusal cause;
} MatchState;

static bool match_rows_start(Call *call, void *memory, int *rows UNUSED) {
    enum { DEFAULT_GAMES = 10, MOST_GAMES = 1000000000 };
    MatchState *state = memory;
    Rules rules = RULES_3X3;
    *state = (MatchState){.connection = call->connection,
                          .names = {call->argv[0], call->argv[1]},
                          .games = DEFAULT_GAMES};
    state->openings = openings_start(rules, 0, &call->connection->callbacks);
    if (!arg_bot(call, 0, &state->bots[0]) || !arg_bot(call, 1, &state->bots[1])) return false;
    if (arg_given(call, MATCH_ARG_GAMES) &&
        !arg_integer(call, MATCH_ARG_GAMES, "games", &state->games))
        return false;
    if (state->games < 0 || state->games > MOST_GAMES)
        return FAIL(&call->fault, FAULT_INPUT, "games runs from 0 to %d", MOST_GAMES);
    if (arg_given(call, MATCH_ARG_RULES) && !arg_rules(call, MATCH_ARG_RULES, &rules)) return false;
    if (arg_given(call, MATCH_ARG_SEED) && !arg_integer(call, MATCH_ARG_SEED, "seed", &state->seed))
        return false;
    state->openings = openings_start(rules, state->seed, &call->connection->callbacks);
    return true;
}

static void match_rows_finish(void *memory) {
    MatchState *state = memory;
    for (int i = 0; i < COUNT(state->bots); i++) bot_close(state->connection, &state->bots[i]);
    openings_free(&state->openings);
}

// In the first game of each pair, the first bot is X.
static int bot_with(const MatchState *state, Side side) {
    return (int)((state->played - 1 + side) % 2);
}

static bool forfeit(Call *call, MatchState *state, sqlite3_value *said, Answer answer) {
    state->cause = answer.cause;
    state->ending = resignation_of(game_turn(&state->game));
    if (answer.problem == PROBLEM_NO_MOVE) {
        fault_write(&state->reason, FAULT_RULE, "no move");
        return true;
    }
    const char *text = (const char *)sqlite3_value_text(said);
    if (!text && sqlite3_value_bytes(said) > 0) return FAIL_MEMORY(&call->fault);
    fault_write(&state->reason, FAULT_RULE, "illegal move %s",
                span_excerpt(span_of(text ? text : "")).text);
    return true;
}

static bool play_bot_move(Call *call, MatchState *state) {
    Game *game = &state->game;
    const Side side = game_turn(game);
    const uint64_t seed = state->openings.dice + (uint64_t)state->played;
    sqlite3_value *said;
    Answer answer;
    bool succeeded = bot_ask(call, &state->bots[bot_with(state, side)], &game->board, side,
                             (int64_t)seed, &answer, &said);
    if (succeeded)
        succeeded = answer.problem == PROBLEM_NONE
                        ? game_play(game, side, answer.cell, &call->fault)
                        : forfeit(call, state, said, answer);
    sqlite3_value_free(said);
    return succeeded;
}

static bool match_rows_next(Call *call, void *memory, bool *has_row) {
    MatchState *state = memory;
    *has_row = state->played < state->games;
    if (!*has_row) return true;
    if (state->played++ % 2 == 0 &&
        !openings_next(&state->openings, call_engine(call), &state->opening, &call->fault))
        return false;
    state->game = state->opening;
    state->ending = ENDING_NONE;
    return true;
}

// A game is played when a column needs it, so that a query can pass over games by their number.
static bool match_rows_column(Call *call, void *memory, int row UNUSED, int column) {
    MatchState *state = memory;
    if (column == MATCH_NUMBER) return return_integer(call, state->played);
    while (result_of(&state->game.board, state->ending) == RESULT_OPEN)
        if (!play_bot_move(call, state)) {
            if (call->fault.kind == FAULT_LIMIT)
                call->fault.kind = FAULT_INPUT; // an error, and no NULL
            return false;
        }
    switch (column) {
    case MATCH_X_PLAYER:
    case MATCH_O_PLAYER:
        sqlite3_result_value(
            call->context,
            state->names[bot_with(state, column == MATCH_X_PLAYER ? SIDE_X : SIDE_O)]);
        return true;
    case MATCH_OPENING: return return_integer(call, state->opening.plies);
    case MATCH_CAUSE:
        return return_word(call, state->ending == ENDING_NONE ? NULL : refusal_name(state->cause));
    case MATCH_MOVES: return return_game(call, &state->game);
    case MATCH_RESIGNED: return return_word(call, ending_name(state->ending));
    case MATCH_WINNER:
        return return_word(call, result_name(result_of(&state->game.board, state->ending)));
    default: return state->ending == ENDING_NONE ? true : return_text(call, state->reason.message);
    }
}

static const TableFunction MATCH = {
    .schema = "CREATE TABLE x(x_player TEXT, o_player TEXT, moves TEXT, resigned TEXT, winner TEXT,"
              " reason TEXT, arg_a HIDDEN, arg_b HIDDEN, arg_games HIDDEN, arg_rules HIDDEN, "
              "arg_seed HIDDEN, number INTEGER HIDDEN, opening INTEGER HIDDEN, cause TEXT HIDDEN)",
    .columns = MATCH_NUMBER,
    .arguments = MATCH_ARGUMENTS,
    .optional_arguments = 3,
    .is_slow_to_start = true,
    .is_direct = true,
    .refuses_null = true,
    .state_size = sizeof(MatchState),
    .start = match_rows_start,
    .next = match_rows_next,
    .column = match_rows_column,
    .finish = match_rows_finish,
};

const Entry *match_tables(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_match",
            .usage = "ttt_match(a, b [, games [, rules [, seed]]])",
            .summary = "A row for each game of a match between two bots.",
            .example = "SELECT x_player, winner FROM ttt_match('easy', 'hard', 4)",
            .module = table_function_module,
            .details = &MATCH,
        },
        {0},
    };
    return entries;
}
