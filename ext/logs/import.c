// ttt_import: stores the legal games of a log that the store lacks, all or none.
#include "logs/logs.h"
#include "pointers.h"
#include "store/store.h"

enum { ARG_SOURCE = 4 };

typedef struct {
    Call *call;
    Span source;
    ImportListener *listener; // or NULL
    Log log;
    Comparison comparison;
    sqlite3_int64 log_id, game_id;
    sqlite3_stmt *stored_game; // which holds the names of the game that was loaded last
    bool has_written;
    Tally tally;
    char *summary;
} Import;

static bool load_stored_game(void *context, int64_t id, NamedGame *game) {
    Import *import = context;
    Call *call = import->call;
    Stored stored;
    if (!import->stored_game) import->stored_game = store_query(call, NULL, "WHERE id = ?1");
    db_bind(call, import->stored_game, VALUES(as_integer(id)));
    if (!store_next(call, import->stored_game, &stored))
        return !call->failed &&
               FAIL(&call->fault, FAULT_RULE, "a trigger deleted game %lld", (long long)id);
    game->game = stored.match.game;
    game->ending = stored.match.ending;
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        game->players[side] = store_player(call, import->stored_game, side);
    return !call->failed;
}

static void write_refusal(void *context, const Game *game, Span text, Refusal cause) {
    const Import *import = context;
    db_run(
        import->call,
        "INSERT INTO main.ttt_refusals (game, ply, side, text, cause) VALUES (?1, ?2, ?3, ?4, ?5)",
        VALUES(as_integer(import->game_id), as_integer(game->plies + 1),
               as_text(side_name(game_turn(game))), as_span(text), as_text(refusal_name(cause))));
}

// False also if a user's trigger ignores the write. A game that has only gone on keeps any names
// that the user has given its players.
static bool write_game_row(Call *call, const NamedGame *game, Fingerprint *print) {
    static const char insert[] =
        "INSERT INTO main.ttt_games (moves, resigned, board, turn, winner, x_player, o_player)"
        " VALUES (?1, ?2, ?3, ?4, ?5, :x, :o)";
    static const char update[] =
        "UPDATE main.ttt_games SET moves = ?1, resigned = ?2, board = ?3, turn = ?4, winner = ?5,"
        " x_player = coalesce(iif(:keeps_names, x_player, NULL), :x),"
        " o_player = coalesce(iif(:keeps_names, o_player, NULL), :o) WHERE id = :id";
    const Match match = {.game = game->game, .ending = game->ending};
    sqlite3_stmt *write = db_query(call, print->change == CHANGE_ADD ? insert : update, NULL);
    db_bind_name(call, write, ":x", as_span(game->players[SIDE_X]));
    db_bind_name(call, write, ":o", as_span(game->players[SIDE_O]));
    if (print->change != CHANGE_ADD) {
        db_bind_name(call, write, ":keeps_names", as_integer(print->change == CHANGE_EXTEND));
        db_bind_name(call, write, ":id", as_integer(print->row));
    }
    if (!store_write(call, write, &match)) return false;
    if (print->change == CHANGE_ADD) print->row = sqlite3_last_insert_rowid(call->connection->db);
    return true;
}

// A game that is resumed keeps its first record, its opening and its earlier refusals.
static void write_logged_rows(Import *import, int index, RefereeOptions *options,
                              LoggedGame *game) {
    static const char insert[] = "INSERT OR REPLACE INTO main.ttt_logged"
                                 " (game, log, id_hash, game_hash, text_hash, fields, x_refused, "
                                 "o_refused) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)";
    static const char resume[] =
        "UPDATE main.ttt_logged SET game_hash = ?2, text_hash = NULL, (x_refused, o_refused) ="
        " (SELECT total(side = 'X'), total(side = 'O') FROM main.ttt_refusals WHERE game = ?1) "
        "WHERE game = ?1";
    Call *call = import->call;
    const Fingerprint *print = &import->comparison.prints.games[index];
    const Parameter id = as_integer(import->game_id = print->row);
    char *fields;
    if (print->change != CHANGE_ADD)
        db_run(call, "DELETE FROM main.ttt_refusals WHERE game = ?1 AND ply > ?2",
               VALUES(id, as_integer(options->resumed_at)));
    if (print->change != CHANGE_ADD || game->opening > 0 || game->reason != REASON_UNKNOWN)
        store_write_details(call, print->row, game->opening, game->reason);
    options->listener = (RefusalListener){write_refusal, import};
    if (game->refusals[SIDE_X] + game->refusals[SIDE_O] > 0)
        log_game(&import->log, index, options, game);
    if (options->start) {
        db_run(call, resume, VALUES(id, as_integer((int64_t)print->game)));
    } else if (call_require(call,
                            record_as_json(call, &import->log.table, game->record, &fields))) {
        db_run(call, insert,
               VALUES(id, as_integer(import->log_id), as_integer((int64_t)print->id),
                      as_integer((int64_t)print->game), as_integer((int64_t)print->text),
                      as_text(fields), as_integer(game->refusals[SIDE_X]),
                      as_integer(game->refusals[SIDE_O])));
        sqlite3_free(fields);
    }
    import->has_written = true;
}

static void import_game(Call *call, Import *import, int index) {
    Fingerprint *print = &import->comparison.prints.games[index];
    RefereeOptions options = {0};
    NamedGame start;
    LoggedGame game;
    if (print->is_fragment && print->change != CHANGE_ADD) {
        if (!call_require(call, load_stored_game(import, print->row, &start))) return;
        options = (RefereeOptions){&start, .resumed_at = print->resumed_at};
    }
    log_game(&import->log, index, &options, &game);
    if (game.is_rejected && print->change == CHANGE_REINTERPRET) {
        db_run(call, "DELETE FROM main.ttt_games WHERE id = ?1", VALUES(as_integer(print->row)));
        import->tally.removed++;
    }
    const bool is_left_alone =
        game.is_rejected || print->change == CHANGE_NONE || print->change == CHANGE_WITHHOLD;
    if (!is_left_alone && print->is_fragment) fingerprint_game(&game.named, print);
    if (!is_left_alone && print->change != CHANGE_HASHES &&
        !write_game_row(call, &game.named, print)) {
        fault_write(&game.fault, FAULT_RULE, "a trigger ignored the game");
        game.cause_size = (int)strlen(game.fault.message);
        fault_locate(&game.fault, "line %d", game.line);
        game.is_rejected = true;
    }
    if (game.is_rejected) {
        if (import->listener)
            import->listener->note_rejection(import->listener->context, game.fault.message,
                                             game.fault.message + game.fault.cause_at,
                                             game.cause_size);
        tally_rejection(&import->tally, &game);
        return;
    }
    tally_game(&import->tally, &game, print);
    if (!is_left_alone) write_logged_rows(import, index, &options, &game);
}

// The summary is written before the commit, since nothing may fail after that.
static bool store_games(Call *call, void *context) {
    Import *import = context;
    if (!schema_update(call)) return false;
    // This makes ttt_cells take part in the transaction, so that statements are kept until it ends.
    db_run(call, "UPDATE main.ttt_cells SET mark = NULL WHERE 0", NULL);
    find_own_log(call, &import->comparison, import->source, &import->log_id);
    for (int index = 0; !call->failed && index < import->log.game_count; index++)
        if (call_require(call, table_poll(&import->log.table, 0, &call->fault)))
            import_game(call, import, index);
    if (import->has_written)
        remember_log(call, import->log_id, &import->comparison.prints, import->tally.stored);
    if (import->has_written && import->comparison.has_mixed_ids)
        db_run(call, "UPDATE main.ttt_logs SET id_columns = 0 WHERE id = ?1",
               VALUES(as_integer(import->log_id)));
    if (!db_close(call, import->stored_game)) return false;
    const Printer out = printer_start();
    tally_print(&import->tally, &import->log, &out);
    return printer_finish(call, out, &import->summary);
}

static bool read_source(Call *call, Import *import) {
    if (call->argc > ARG_SOURCE)
        import->listener = sqlite3_value_pointer(call->argv[ARG_SOURCE], IMPORT_POINTER_TYPE);
    if (import->listener) import->source = span_of(import->listener->source);
    return !arg_given(call, ARG_SOURCE) || arg_text(call, ARG_SOURCE, &import->source);
}

bool sql_import(Call *call) {
    if (running_write(call->connection->db))
        return FAIL(
            &call->fault, FAULT_INPUT,
            "it cannot run inside a statement that writes: use SELECT, or insert from ttt_read");
    Import *import = allocate_zeroed(sizeof *import); // too large for a small stack
    if (!import) return FAIL_MEMORY(&call->fault);
    import->call = call;
    import->comparison =
        (Comparison){&import->log, load_stored_game, import,
                     .arena.callbacks = &call->connection->callbacks, .fault = &call->fault};
    const bool succeeded = open_log(call, &import->log) && read_source(call, import) &&
                           check_settings_fit(&import->log, &call->fault) &&
                           comparison_start(&import->comparison) &&
                           db_transaction(call, store_games, import);
    if (succeeded && import->listener)
        import->listener->legal_games += import->log.game_count - import->tally.rejected;
    return_allocated_if(call, import->summary, succeeded);
    arena_free(&import->comparison.arena);
    log_free(&import->log);
    sqlite3_free(import);
    return succeeded;
}
