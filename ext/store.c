#include "store.h"

#include "args.h"
#include "board_text.h"
#include "game_text.h"
#include "names.h"
#include "schema.h"
#include "statement.h"

#define SELECT_GAMES                                                                               \
    "SELECT id, coalesce(moves, ''), nullif(resigned, ''), x_strategy, o_strategy,"                \
    " nullif(seed, '') FROM main.ttt_games "

enum {
    STORED_ID,
    STORED_MOVES,
    STORED_RESIGNED,
    STORED_PLAYERS,
    STORED_COLUMNS = STORED_PLAYERS + 3
};

bool store_query(Call *call, StoreQuery query, sqlite3_stmt **statement) {
    static const char *const queries[] = {
        [STORE_ALL] = SELECT_GAMES "ORDER BY id",
        [STORE_BY_ID] = SELECT_GAMES "WHERE id = ?1",
        [STORE_RESUMABLE] = SELECT_GAMES "WHERE winner IS NULL"
                                         " AND (x_strategy IS NULL) <> (o_strategy IS NULL)"
                                         " ORDER BY id DESC",
    };
    bool exists;
    *statement = NULL;
    return schema_check(call, &exists) &&
           (!exists || statement_prepare(call, queries[query], statement));
}

// The columns go through the same readers as arguments. That is safe for values from
// sqlite3_column_value here, because SQLite holds the connection's mutex while it calls us.
static bool read_stored(Call *call, sqlite3_stmt *statement, Stored *game) {
    sqlite3_value *columns[STORED_COLUMNS];
    for (int i = 0; i < STORED_COLUMNS; i++) columns[i] = sqlite3_column_value(statement, i);
    Call row;
    call_start(&row, call->connection, NULL, STORED_COLUMNS, columns);
    Match *match = &game->match;
    game->id = sqlite3_value_int64(columns[STORED_ID]);
    match->resigned = arg_given(&row, STORED_RESIGNED);
    if (arg_game(&row, STORED_MOVES, &match->game) &&
        (!match->resigned || arg_side(&row, STORED_RESIGNED, &match->resigner)) &&
        args_players(&row, STORED_PLAYERS, &match->players))
        return true;
    if (!call_has_bad_input(&row)) return FAIL_MEMORY(&call->fault);
    // Not FAULT_RULE, which OR IGNORE would pass over.
    return FAIL(&call->fault, FAULT_INPUT, "game %lld is damaged: %s", game->id, row.fault.message);
}

bool store_next(Call *call, sqlite3_stmt *statement, Stored *game, bool *found) {
    *found = false;
    return !statement || (statement_step(call, statement, found) &&
                          (!*found || read_stored(call, statement, game)));
}

// The statement is closed before any write, which would otherwise get SQLITE_BUSY without waiting.
bool store_find(Call *call, StoreQuery query, sqlite3_int64 id, Stored *game, bool *found) {
    sqlite3_stmt *statement;
    const bool succeeded = store_query(call, query, &statement) &&
                           (!statement || query != STORE_BY_ID ||
                            call_check(call, sqlite3_bind_int64(statement, 1, id))) &&
                           store_next(call, statement, game, found);
    statement_close(statement);
    return succeeded;
}

bool store_load(Call *call, sqlite3_int64 id, Stored *game) {
    bool found;
    return store_find(call, STORE_BY_ID, id, game, &found) &&
           (found || FAIL(&call->fault, FAULT_INPUT, "there is no game %lld", id));
}

bool store_find_current(Call *call, Stored *game, bool *found) {
    const Connection *connection = call->connection;
    *found = false;
    if (!connection->current.chosen) return true;
    if (!store_find(call, STORE_BY_ID, connection->current.id, game, found)) return false;
    *found = *found && game->match.players.seed == connection->current.seed;
    return true;
}

bool store_load_current(Call *call, Stored *game) {
    bool found;
    return store_find_current(call, game, &found) &&
           (found || FAIL(&call->fault, FAULT_INPUT,
                          "no current game: start one with ttt_new_game() or ttt_resume()"));
}

void store_make_current(Call *call, const Stored *game) {
    call->connection->current.chosen = true;
    call->connection->current.id = game->id;
    call->connection->current.seed = game->match.players.seed;
}

// Both writes number their parameters alike: the texts below from ?1, then the seed and an id.
static bool write_match(Call *call, const char *sql, const Match *match, const Stored *before,
                        bool *written) {
    char moves[GAME_TEXT_SIZE], moves_before[GAME_TEXT_SIZE] = "", board[BOARD_TEXT_SIZE];
    game_write(&match->game, moves);
    board_write(&match->game.board, board);
    if (before) game_write(&before->match.game, moves_before);
    const Result result = match_result(match);
    const char *const texts[] = {
        moves,
        board,
        result == RESULT_OPEN ? side_name(game_turn(&match->game)) : NULL,
        result_name(result),
        strategy_name(match->players.strategies[SIDE_X]),
        strategy_name(match->players.strategies[SIDE_O]),
        moves_before,
    };
    const int count = sizeof texts / sizeof *texts;

    sqlite3_stmt *statement;
    bool succeeded = statement_prepare(call, sql, &statement), has_row;
    for (int i = 0; succeeded && i < count; i++)
        succeeded =
            call_check(call, sqlite3_bind_text(statement, i + 1, texts[i], -1, SQLITE_STATIC));
    succeeded =
        succeeded &&
        call_check(call, sqlite3_bind_int64(statement, count + 1, match->players.seed)) &&
        (!before || call_check(call, sqlite3_bind_int64(statement, count + 2, before->id))) &&
        statement_step(call, statement, &has_row);
    statement_close(statement);
    *written = sqlite3_changes(call->connection->db) > 0;
    return succeeded;
}

bool store_insert(Call *call, Stored *game, const Stored *model) {
    static const char sql[] =
        "INSERT INTO main.ttt_games"
        " (moves, board, turn, winner, x_strategy, o_strategy, seed, x_player, o_player)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?8, (SELECT x_player FROM main.ttt_games WHERE id = ?9),"
        " (SELECT o_player FROM main.ttt_games WHERE id = ?9))";
    bool written;
    if (!schema_ensure(call) || !write_match(call, sql, &game->match, model, &written))
        return false;
    game->id = sqlite3_last_insert_rowid(call->connection->db);
    return written || FAIL(&call->fault, FAULT_RULE, "a trigger on ttt_games ignored the new game");
}

bool store_update(Call *call, const Stored *before, const Match *after) {
    static const char sql[] =
        "UPDATE main.ttt_games"
        " SET moves = ?1, board = ?2, turn = ?3, winner = ?4, updated_at = CURRENT_TIMESTAMP"
        " WHERE id = ?9 AND ttt_moves(coalesce(moves, '')) = ?7 AND coalesce(resigned, '') = ''";
    bool written;
    return write_match(call, sql, after, before, &written) &&
           (written ||
            FAIL(&call->fault, FAULT_RULE,
                 "game %lld changed in the meantime, or a trigger ignored the move", before->id));
}
