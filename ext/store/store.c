// Reads and writes the rows of ttt_games, and the grades that are kept for them.
#include "store/store.h"
#include "embedded.h"

_Static_assert((int)BOARD_TEXT_SIZE <= (int)GAME_TEXT_SIZE, "a RowBuffer holds either text");

const char *row_column_name(RowColumn column) {
    static const char *const names[ROW_COLUMNS] = {
        "moves", "resigned", "x_strategy", "o_strategy", "seed",
        "board", "turn",     "winner",     "started_at", "updated_at"};
    return names[column];
}

bool row_has(const Call *row, RowColumn column) {
    if ((int)column >= row->argc) return false;
    sqlite3_value *value = row->argv[column];
    const int type = sqlite3_value_type(value);
    return type == SQLITE_TEXT ? sqlite3_value_bytes(value) > 0 : type != SQLITE_NULL;
}

// Keeps the code that a trigger's own RAISE would give.
static bool refuse_column(Call *row, const char *message) {
    if (!call_has_bad_input(row)) return false;
    row->code = SQLITE_CONSTRAINT_TRIGGER;
    return FAIL(&row->fault, FAULT_RULE, "%s", message);
}

static bool read_ending(Call *row, GameState *state) {
    Ending ending;
    if (!arg_ending(row, ROW_RESIGNED, &ending))
        return refuse_column(row, "resigned must be X, O, draw or NULL");
    return state_end(state, ending, &row->fault) ||
           refuse_column(row, "resigned is set, but the moves finish the game");
}

bool row_read_state(Call *row, GameState *state) {
    Span moves;
    if (!arg_text_or_empty(row, ROW_MOVES, &moves)) return false;
    if (!game_read(moves, NULL, &state->game, &row->fault)) return false;

    state->players = (Players){0};
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const int column = side == SIDE_X ? ROW_X_STRATEGY : ROW_O_STRATEGY;
        if (arg_given(row, column) && !arg_strategy(row, column, &state->players.strategies[side]))
            return false;
    }
    if (row_has(row, ROW_SEED) && !arg_integer(row, ROW_SEED, "seed", &state->players.seed))
        return refuse_column(row, "seed must be a whole number");

    state->ending = ENDING_NONE;
    state->reason = REASON_UNKNOWN;
    state->opening = 0;
    return row_has(row, ROW_RESIGNED) ? read_ending(row, state) : true;
}

const char *row_text(const GameState *state, RowColumn column, RowBuffer *buffer) {
    switch (column) {
    case ROW_MOVES: game_write(&state->game, buffer->text); return buffer->text;
    case ROW_RESIGNED: return ending_name(state->ending);
    case ROW_X_STRATEGY: return strategy_name(state->players.strategies[SIDE_X]);
    case ROW_O_STRATEGY: return strategy_name(state->players.strategies[SIDE_O]);
    case ROW_BOARD: board_write(&state->game.board, buffer->text); return buffer->text;
    case ROW_TURN:
        return state_result(state) == RESULT_OPEN ? side_name(game_turn(&state->game)) : NULL;
    case ROW_WINNER: return result_name(state_result(state));
    default: return NULL;
    }
}

bool validate_game_ids(Call *call, sqlite3_value *ids) {
    static const char sql[] =
        "SELECT 1 WHERE json_type(?1) = 'array'"
        " AND NOT EXISTS (SELECT 1 FROM json_each(?1) WHERE type <> 'integer')";
    if (!ids ||
        (sqlite3_value_type(ids) == SQLITE_TEXT && db_integer(call, sql, VALUES(as_value(ids)))))
        return true;
    if (call->failed && call->code != SQLITE_ERROR) return false; // which is for malformed JSON
    return FAIL_INPUT(
        &call->fault,
        "the games must be a JSON array of ids, such as '[1, 2]' or json_group_array(id)");
}

const char *chosen_games(const sqlite3_value *ids) {
    return ids ? "(SELECT * FROM main.ttt_games WHERE id IN (SELECT value FROM json_each(:ids)))"
               : "main.ttt_games";
}

#define STORED_NAMES "moves, resigned, x_strategy, o_strategy, seed, id, x_player, o_player"

sqlite3_stmt *store_query(Call *call, const sqlite3_value *ids, const char *clauses) {
    if (!schema_exists(call)) return NULL;
    sqlite3_stmt *games =
        db_query_format(call, "SELECT " STORED_NAMES " FROM %s %s", chosen_games(ids), clauses);
    db_bind_name(call, games, ":ids", as_value(ids));
    return games;
}

sqlite3_stmt *store_query_with_details(Call *call, const sqlite3_value *ids) {
    if (!schema_exists(call)) return NULL;
    sqlite3_stmt *games = db_query_format(
        call,
        "SELECT " STORED_NAMES ", d.opening, d.reason FROM %s LEFT JOIN %s AS d ON d.game = id",
        chosen_games(ids), store_details_table(call));
    db_bind_name(call, games, ":ids", as_value(ids));
    return games;
}

// The columns go through the same readers as arguments. That is safe for values from
// sqlite3_column_value here, because SQLite holds the connection's mutex while it calls us.
bool store_next(Call *call, sqlite3_stmt *games, Stored *game) {
    sqlite3_value *columns[STORED_ID];
    Call row;
    if (!db_next(call, games)) return false;
    for (int i = 0; i < STORED_ID; i++) columns[i] = sqlite3_column_value(games, i);
    call_start(&row, call->connection, NULL, STORED_ID, columns);
    game->id = sqlite3_column_int64(games, STORED_ID);
    if (row_read_state(&row, &game->state)) return true;
    if (row.fault.kind == FAULT_MEMORY) return call_check(call, SQLITE_NOMEM);
    // Not FAULT_RULE, which OR IGNORE would pass over.
    return CALL_FAIL(call, FAULT_INPUT, "game %lld is damaged: %s", game->id, row.fault.message);
}

NamedGame store_named_game(Call *call, sqlite3_stmt *games, const Stored *game) {
    return (NamedGame){
        game->state.game,
        {db_text(call, games, STORED_X_PLAYER), db_text(call, games, STORED_O_PLAYER)},
        game->state.ending};
}

// The statement is closed before any write, which would otherwise get SQLITE_BUSY without waiting.
bool store_find(Call *call, sqlite3_int64 id, Stored *game) {
    sqlite3_stmt *games = store_query(call, NULL, "WHERE id = ?1");
    db_bind(call, games, VALUES(as_integer(id)));
    const bool is_found = store_next(call, games, game);
    return db_close(call, games) && is_found &&
           (game->state.ending == ENDING_NONE || store_load_details(call, game));
}

bool store_load(Call *call, sqlite3_int64 id, Stored *game) {
    return store_find(call, id, game) || CALL_FAIL(call, FAULT_INPUT, "there is no game %lld", id);
}

void store_read_details(Call *call, sqlite3_stmt *row, int column, GameState *state) {
    const sqlite3_int64 opening = sqlite3_column_int64(row, column);
    if (opening > 0)
        state->opening = opening < state->game.plies ? (int)opening : state->game.plies;
    if (state->ending == ENDING_NONE) return;
    const Span reason = db_text(call, row, column + 1);
    for (Reason known = REASON_RESIGNATION; reason.at && known < REASONS; known++)
        if (span_equals(reason, span_of(reason_name(known)))) state->reason = known;
}

// An imported game is called a resignation only if its log said so.
bool store_load_details(Call *call, Stored *game) {
    static const char sql[] = "SELECT opening, reason FROM main.ttt_details WHERE game = ?1";
    GameState *state = &game->state;
    if (state->ending != ENDING_NONE && schema_has_table(call, "ttt_logged") &&
        db_integer(call, "SELECT 1 FROM main.ttt_logged WHERE game = ?1",
                   VALUES(as_integer(game->id))))
        state->reason = REASON_UNKNOWN;
    if (!schema_has_table(call, "ttt_details")) return !call->failed;
    sqlite3_stmt *row = db_query(call, sql, VALUES(as_integer(game->id)));
    if (db_next(call, row)) store_read_details(call, row, 0, state);
    return db_close(call, row);
}

const char *store_details_table(Call *call) {
    return schema_has_table(call, "ttt_details")
               ? "main.ttt_details"
               : "(SELECT NULL AS game, 0 AS opening, NULL AS reason)";
}

bool store_write_details(Call *call, sqlite3_int64 id, int opening, Reason reason) {
    return db_run(call, "REPLACE INTO main.ttt_details (game, opening, reason) VALUES (?, ?, ?)",
                  VALUES(as_integer(id), as_integer(opening), as_text(reason_name(reason))));
}

// A finished game has no winner in its row if the triggers were gone when it was written.
bool store_find_resumable(Call *call, Stored *game) {
    sqlite3_stmt *games = store_query(
        call, NULL,
        "WHERE winner IS NULL AND (x_strategy IS NULL) <> (o_strategy IS NULL) ORDER BY id DESC");
    bool is_found = false;
    while (!is_found && store_next(call, games, game))
        is_found = state_result(&game->state) == RESULT_OPEN;
    return db_close(call, games) && is_found;
}

bool store_find_current(Call *call, Stored *game) {
    const Connection *connection = call->connection;
    return connection->current.chosen && store_find(call, connection->current.id, game) &&
           game->state.players.seed == connection->current.seed;
}

bool store_load_current(Call *call, Stored *game) {
    static const char advice[] = "start one with ttt_new_game() or ttt_resume()";
    return store_find_current(call, game) ||
           CALL_FAIL(call, FAULT_INPUT, "no current game: %s", advice);
}

void store_make_current(Call *call, const Stored *game) {
    call->connection->current.chosen = true;
    call->connection->current.id = game->id;
    call->connection->current.seed = game->state.players.seed;
}

// Below 2^53, so that clients which read numbers as doubles get it exactly.
int64_t store_new_seed(const Call *call) {
    uint64_t bits = split_mix(call->connection->dice++);
    if (!call->connection->has_seed) sqlite3_randomness(sizeof bits, &bits);
    return (int64_t)(bits >> 11);
}

int store_bind_game(Call *call, sqlite3_stmt *write, int bound, const GameState *state,
                    RowBuffer texts[2]) {
    return db_bind_next(call, write, bound,
                        VALUES(as_text(row_text(state, ROW_MOVES, &texts[0])),
                               as_text(ending_name(state->ending)),
                               as_text(row_text(state, ROW_BOARD, &texts[1])),
                               as_text(row_text(state, ROW_TURN, NULL)),
                               as_text(row_text(state, ROW_WINNER, NULL))));
}

bool store_insert(Call *call, Stored *game, const Stored *model) {
    const GameState *state = &game->state;
    const Strategy *strategies = state->players.strategies;
    RowBuffer texts[2];
    if (!schema_ensure(call)) return false;
    sqlite3_stmt *insert = db_query(call, SQL_STORE_NEW_GAME, NULL);
    db_bind_next(call, insert, store_bind_game(call, insert, 0, state, texts),
                 VALUES(as_text(strategy_name(strategies[SIDE_X])),
                        as_text(strategy_name(strategies[SIDE_O])), as_integer(state->players.seed),
                        model ? as_integer(model->id) : as_text(NULL)));
    if (!db_write(call, insert))
        return CALL_FAIL(call, FAULT_RULE, "a trigger on ttt_games ignored the new game");
    game->id = sqlite3_last_insert_rowid(call->connection->db);
    if (state->opening > 0 && schema_has_table(call, "ttt_details"))
        store_write_details(call, game->id, state->opening, REASON_UNKNOWN);
    return !call->failed;
}

// A move leaves `resigned` out, so that it fires none of a user's triggers on that column.
bool store_update(Call *call, const Stored *before, const GameState *after,
                  sqlite3_value *updated_at) {
    RowBuffer moves, texts[2];
    sqlite3_stmt *update =
        db_query(call, after->ending == ENDING_NONE ? SQL_STORE_MOVE : SQL_STORE_RESIGN, NULL);
    db_bind_next(call, update, store_bind_game(call, update, 0, after, texts),
                 VALUES(as_value(updated_at), as_integer(before->id),
                        as_text(row_text(&before->state, ROW_MOVES, &moves))));
    return db_write(call, update) ||
           CALL_FAIL(call, FAULT_RULE,
                     "game %lld changed in the meantime, or a trigger ignored the move",
                     before->id);
}

bool store_copy_updated_at(Call *call, sqlite3_int64 id, sqlite3_value **updated_at) {
    sqlite3_stmt *row = db_query(call, "SELECT updated_at FROM main.ttt_games WHERE id = ?1",
                                 VALUES(as_integer(id)));
    *updated_at = NULL;
    if (db_next(call, row))
        call_require(call, call_copy_value(call, sqlite3_column_value(row, 0), updated_at));
    return db_close(call, row);
}

// ---- The table ttt_grades.

// Below 2^53, so that it survives a client that reads numbers as doubles. A row whose estimates are
// from another network fails it, and is graded again.
static sqlite3_int64 grade_checksum(const Review *review, const char *moves, int64_t effort,
                                    Span findings) {
    const uint64_t start = FNV_START ^ review_edition(review);
    const uint64_t hash =
        fnv_add(fnv_add(start, moves, strlen(moves)), findings.at, span_size(findings));
    return (sqlite3_int64)(split_mix(hash + (uint64_t)effort) >> 11);
}

bool kept_grades_recall(Call *call, Review *review, int64_t *effort) {
    static const char sql[] = "SELECT coalesce(findings, ''), effort, checksum FROM "
                              "main.ttt_grades WHERE moves = ?1 ORDER BY effort DESC";
    char moves[GAME_TEXT_SIZE];
    game_write(&review->game, moves);
    sqlite3_stmt *rows =
        schema_has_table(call, "ttt_grades") ? db_query(call, sql, VALUES(as_text(moves))) : NULL;
    for (*effort = 0; *effort == 0 && db_next(call, rows);) {
        const Span findings = db_text(call, rows, 0);
        const int64_t kept_effort = sqlite3_column_int64(rows, 1);
        if (sqlite3_column_int64(rows, 2) == grade_checksum(review, moves, kept_effort, findings) &&
            review_read(review, findings.at))
            *effort = kept_effort;
    }
    return db_close(call, rows);
}

bool kept_grades_keep(Call *call, const Review *review, int64_t effort) {
    char moves[GAME_TEXT_SIZE], *findings;
    const Printer out = printer_start();
    game_write(&review->game, moves);
    review_write(review, &out);
    if (!printer_finish(call, out, &findings)) return false;
    db_run(call,
           "REPLACE INTO main.ttt_grades (moves, effort, findings, checksum) VALUES (?, ?, ?, ?)",
           VALUES(as_text(moves), as_integer(effort), as_text(findings),
                  as_integer(grade_checksum(review, moves, effort, span_of(findings)))));
    sqlite3_free(findings);
    return db_run(call, "DELETE FROM main.ttt_grades WHERE moves = ?1 AND effort < ?2",
                  VALUES(as_text(moves), as_integer(effort)));
}
