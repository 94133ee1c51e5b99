#include "store/store.h"

#include "glue/choice.h"
#include "glue/statement.h"
#include "store/game_row.h"
#include "store/schema.h"

// The query gives a row's columns up to the seed, and then these.
enum { STORED_ID = ROW_SEED + 1, STORED_X_PLAYER, STORED_O_PLAYER };

bool store_query_among(Call *call, sqlite3_value *ids, const char *clauses,
                       sqlite3_stmt **statement) {
    bool exists;
    *statement = NULL;
    if (!schema_check(call, &exists)) return false;
    if (!exists) return true;
    if (!statement_prepare_format(
            call, statement,
            "%s SELECT moves, resigned, x_strategy, o_strategy, seed, id, x_player, o_player"
            " FROM %s %s",
            ids ? choice_clause(ids) : "", ids ? "chosen_games" : "main.ttt_games", clauses))
        return false;
    return choice_bind(call, *statement, ids);
}

bool store_query(Call *call, const char *clauses, sqlite3_stmt **statement) {
    return store_query_among(call, NULL, clauses, statement);
}

// The columns go through the same readers as arguments. That is safe for values from
// sqlite3_column_value here, because SQLite holds the connection's mutex while it calls us.
static bool read_stored(Call *call, sqlite3_stmt *statement, Stored *game) {
    sqlite3_value *columns[STORED_ID];
    for (int i = 0; i < STORED_ID; i++) columns[i] = sqlite3_column_value(statement, i);
    Call row;
    call_start(&row, call->connection, NULL, STORED_ID, columns);
    game->id = sqlite3_column_int64(statement, STORED_ID);
    if (row_read_match(&row, &game->match)) return true;
    if (row.fault.kind == FAULT_MEMORY) return FAIL_MEMORY(&call->fault);
    // Not FAULT_RULE, which OR IGNORE would pass over.
    return FAIL(&call->fault, FAULT_INPUT, "game %lld is damaged: %s", game->id, row.fault.message);
}

bool store_next(Call *call, sqlite3_stmt *statement, Stored *game, bool *found) {
    *found = false;
    if (!statement) return true;
    if (!statement_step(call, statement, found)) return false;
    return *found ? read_stored(call, statement, game) : true;
}

bool store_player(Call *call, sqlite3_stmt *statement, Side side, Span *name) {
    const int column = side == SIDE_X ? STORED_X_PLAYER : STORED_O_PLAYER;
    *name = (Span){0};
    if (sqlite3_column_type(statement, column) == SQLITE_NULL) return true;
    return statement_text(call, statement, column, name);
}

// The statement is closed before any write, which would otherwise get SQLITE_BUSY without waiting.
bool store_find(Call *call, sqlite3_int64 id, Stored *game, bool *found) {
    sqlite3_stmt *statement;
    *found = false;
    if (!store_query(call, "WHERE id = ?1", &statement)) return false;
    if (!statement) return true;
    const bool succeeded = call_check(call, sqlite3_bind_int64(statement, 1, id)) &&
                           store_next(call, statement, game, found);
    statement_close(call->connection, statement);
    return succeeded;
}

bool store_load(Call *call, sqlite3_int64 id, Stored *game) {
    bool found;
    if (!store_find(call, id, game, &found)) return false;
    if (!found) return FAIL(&call->fault, FAULT_INPUT, "there is no game %lld", id);
    return true;
}

// A finished game has no winner in its row if the triggers were gone when it was written.
bool store_find_resumable(Call *call, Stored *game, bool *found) {
    sqlite3_stmt *statement;
    if (!store_query(call,
                     "WHERE winner IS NULL AND (x_strategy IS NULL) <> (o_strategy IS NULL)"
                     " ORDER BY id DESC",
                     &statement))
        return false;
    bool succeeded;
    do succeeded = store_next(call, statement, game, found);
    while (succeeded && *found && match_result(&game->match) != RESULT_OPEN);
    statement_close(call->connection, statement);
    return succeeded;
}

bool store_find_current(Call *call, Stored *game, bool *found) {
    const Connection *connection = call->connection;
    *found = false;
    if (!connection->current.chosen) return true;
    if (!store_find(call, connection->current.id, game, found)) return false;
    *found = *found && game->match.players.seed == connection->current.seed;
    return true;
}

bool store_load_current(Call *call, Stored *game) {
    bool found;
    if (!store_find_current(call, game, &found)) return false;
    if (found) return true;
    return FAIL(&call->fault, FAULT_INPUT,
                "no current game: start one with ttt_new_game() or ttt_resume()");
}

void store_make_current(Call *call, const Stored *game) {
    call->connection->current.chosen = true;
    call->connection->current.id = game->id;
    call->connection->current.seed = game->match.players.seed;
}

// Both writes number their parameters alike: the row's columns from ?1, and then these.
enum { PARAMETER_ID = 9, PARAMETER_MOVES_BEFORE, PARAMETER_UPDATED_AT };
_Static_assert(PARAMETER_ID == ROW_WINNER + 2, "the id follows the row's columns");

static bool bind_row_text(Call *call, sqlite3_stmt *statement, int parameter, const Match *match,
                          RowColumn column) {
    RowBuffer buffer;
    const char *text = row_text(match, column, &buffer);
    return call_check(call, sqlite3_bind_text(statement, parameter, text, -1, SQLITE_TRANSIENT));
}

// Binds the match and the other game's id, runs the statement, and says if it wrote a row.
static bool write_match(Call *call, sqlite3_stmt *statement, const Match *match,
                        const Stored *other, bool *written) {
    for (RowColumn column = ROW_MOVES; column <= ROW_WINNER; column++)
        if (column != ROW_SEED && !bind_row_text(call, statement, (int)column + 1, match, column))
            return false;
    if (!call_check(call, sqlite3_bind_int64(statement, ROW_SEED + 1, match->players.seed)))
        return false;
    if (other && !call_check(call, sqlite3_bind_int64(statement, PARAMETER_ID, other->id)))
        return false;
    bool has_row;
    if (!statement_step(call, statement, &has_row)) return false;
    *written = sqlite3_changes(call->connection->db) > 0;
    return true;
}

bool store_insert(Call *call, Stored *game, const Stored *model) {
    static const char sql[] =
        "INSERT INTO main.ttt_games"
        " (moves, resigned, x_strategy, o_strategy, seed, board, turn, winner, x_player, o_player)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8,"
        " (SELECT x_player FROM main.ttt_games WHERE id = ?9),"
        " (SELECT o_player FROM main.ttt_games WHERE id = ?9))";
    sqlite3_stmt *statement;
    int format;
    bool written;
    if (!schema_ensure(call, &format) || !statement_prepare(call, sql, &statement)) return false;
    const bool succeeded = write_match(call, statement, &game->match, model, &written);
    statement_close(call->connection, statement);
    if (!succeeded) return false;
    if (!written)
        return FAIL(&call->fault, FAULT_RULE, "a trigger on ttt_games ignored the new game");
    game->id = sqlite3_last_insert_rowid(call->connection->db);
    return true;
}

bool store_update(Call *call, const Stored *before, const Match *after, sqlite3_value *updated_at) {
    // A move leaves `resigned` out, so that it fires none of a user's triggers on that column.
    static const char sql[] =
        "UPDATE main.ttt_games SET %s, board = ?6, turn = ?7, winner = ?8,"
        " updated_at = coalesce(?11, CURRENT_TIMESTAMP)"
        " WHERE id = ?9 AND ttt_moves(coalesce(moves, '')) = ?10 AND coalesce(resigned, '') = ''";
    sqlite3_stmt *statement;
    bool written;
    if (!statement_prepare_format(call, &statement, sql,
                                  after->ending == ENDING_NONE ? "moves = ?1" : "resigned = ?2"))
        return false;
    bool succeeded =
        bind_row_text(call, statement, PARAMETER_MOVES_BEFORE, &before->match, ROW_MOVES);
    if (succeeded && updated_at)
        succeeded =
            call_check(call, sqlite3_bind_value(statement, PARAMETER_UPDATED_AT, updated_at));
    if (succeeded) succeeded = write_match(call, statement, after, before, &written);
    statement_close(call->connection, statement);
    if (!succeeded) return false;
    if (written) return true;
    return FAIL(&call->fault, FAULT_RULE,
                "game %lld changed in the meantime, or a trigger ignored the move", before->id);
}

bool store_copy_updated_at(Call *call, sqlite3_int64 id, sqlite3_value **updated_at) {
    sqlite3_stmt *statement;
    bool has_row = false;
    *updated_at = NULL;
    if (!statement_prepare(call, "SELECT updated_at FROM main.ttt_games WHERE id = ?1", &statement))
        return false;
    bool succeeded = call_check(call, sqlite3_bind_int64(statement, 1, id)) &&
                     statement_step(call, statement, &has_row);
    if (has_row) succeeded = call_copy_value(call, sqlite3_column_value(statement, 0), updated_at);
    statement_close(call->connection, statement);
    return succeeded;
}
