#include "logs/log_rows.h"

#include "glue/statement.h"
#include "logs/logs.h"
#include "store/game_row.h"

enum { GAME_ID = 8 };
enum { LOGGED_FIELDS = 1, LOGGED_NUMBERS, LOGGED_ORIGIN = 6, LOGGED_RECORDS, LOGGED_PLACE };

bool log_rows_open(Call *call, const LogIdentity *identity, LogRows *rows) {
    static const char add_game[] =
        "INSERT INTO main.ttt_games (moves, resigned, board, turn, winner, x_player, o_player)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)";
    static const char update_game[] =
        "UPDATE main.ttt_games SET moves = ?1, resigned = ?2, board = ?3, turn = ?4, winner = ?5,"
        " x_player = coalesce(x_player, ?6), o_player = coalesce(o_player, ?7) WHERE id = ?8";
    static const char add_logged[] =
        "INSERT OR REPLACE INTO main.ttt_logged"
        " (fields, game, x_refused, o_refused, content, origin, log_records, place)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)";
    static const char update_logged[] = "UPDATE main.ttt_logged SET fields = ?1, x_refused = ?3,"
                                        " o_refused = ?4, content = ?5 WHERE game = ?2";
    *rows = (LogRows){.identity = identity};
    return statement_prepare(call, add_game, &rows->add_game) &&
           statement_prepare(call, update_game, &rows->update_game) &&
           statement_prepare(call, add_logged, &rows->add_logged) &&
           statement_prepare(call, update_logged, &rows->update_logged);
}

void log_rows_close(Call *call, LogRows *rows) {
    statement_close(call->connection, rows->add_game);
    statement_close(call->connection, rows->update_game);
    statement_close(call->connection, rows->add_logged);
    statement_close(call->connection, rows->update_logged);
}

static bool bind_number(Call *call, sqlite3_stmt *statement, int parameter, sqlite3_int64 number) {
    return call_check(call, sqlite3_bind_int64(statement, parameter, number));
}

static bool run_and_rewind(Call *call, sqlite3_stmt *statement) {
    bool has_row;
    const bool succeeded = statement_step(call, statement, &has_row);
    statement_rewind(statement);
    return succeeded;
}

static bool write_game_row(Call *call, sqlite3_stmt *statement, const LoggedGame *game,
                           bool *written) {
    static const RowColumn columns[] = {ROW_MOVES, ROW_RESIGNED, ROW_BOARD, ROW_TURN, ROW_WINNER};
    const Match match = {.game = game->game, .ending = game->ending};
    RowBuffer buffers[COUNT(columns)];
    for (int i = 0; i < COUNT(columns); i++) {
        const char *text = row_text(&match, columns[i], &buffers[i]);
        if (!statement_bind_text(call, statement, i + 1, text ? span_of(text) : (Span){0}))
            return false;
    }
    for (int side = SIDE_X; side <= SIDE_O; side++)
        if (!statement_bind_text(call, statement, COUNT(columns) + 1 + side, game->players[side]))
            return false;
    if (!run_and_rewind(call, statement)) return false;
    *written = sqlite3_changes(call->connection->db) > 0;
    return true;
}

static bool write_logged_row(Call *call, sqlite3_stmt *statement, const Log *log, sqlite3_int64 id,
                             const LoggedGame *game) {
    const sqlite3_int64 numbers[] = {id, game->refusals[SIDE_X], game->refusals[SIDE_O],
                                     (sqlite3_int64)identity_content(game)};
    char *fields;
    for (int i = 0; i < COUNT(numbers); i++)
        if (!bind_number(call, statement, LOGGED_NUMBERS + i, numbers[i])) return false;
    if (!record_as_json(call, &log->table, game->record, &fields)) return false;
    const bool succeeded = statement_bind_text(call, statement, LOGGED_FIELDS, span_of(fields)) &&
                           run_and_rewind(call, statement);
    sqlite3_free(fields);
    return succeeded;
}

static bool bind_origin(Call *call, const LogRows *rows, int index, const LoggedGame *game) {
    const LogIdentity *identity = rows->identity;
    sqlite3_stmt *statement = rows->add_logged;
    if (identity->has_ids)
        return bind_number(call, statement, LOGGED_ORIGIN,
                           (sqlite3_int64)identity_origin(identity, game));
    if (identity->records == 0) return true;
    const uint64_t origin = identity_of_start(identity, identity->records);
    return bind_number(call, statement, LOGGED_ORIGIN, (sqlite3_int64)origin) &&
           bind_number(call, statement, LOGGED_RECORDS, identity->records) &&
           bind_number(call, statement, LOGGED_PLACE, index);
}

bool log_rows_add(Call *call, const LogRows *rows, int index, const LoggedGame *game,
                  bool *written) {
    if (!write_game_row(call, rows->add_game, game, written)) return false;
    if (!*written) return true;
    const sqlite3_int64 id = sqlite3_last_insert_rowid(call->connection->db);
    return bind_origin(call, rows, index, game) &&
           write_logged_row(call, rows->add_logged, rows->identity->log, id, game);
}

bool log_rows_update(Call *call, const LogRows *rows, sqlite3_int64 id, const LoggedGame *game,
                     bool *written) {
    if (!bind_number(call, rows->update_game, GAME_ID, id)) return false;
    if (!write_game_row(call, rows->update_game, game, written)) return false;
    return !*written || write_logged_row(call, rows->update_logged, rows->identity->log, id, game);
}
