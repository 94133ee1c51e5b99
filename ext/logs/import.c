// ttt_import stores the legal games of a log that the store lacks, all or none. ttt_inspect takes
// the same steps, and leaves out the writing.
//
//     SELECT ttt_import(readfile('games.csv'), 'from1');
#include "embedded.h"
#include "logs/logs.h"
#include "store/store.h"

enum { ARG_SOURCE = 4, ARG_IF_SIMILAR };
enum { GAMES_IN_RUN = 32 };

// The source of a log that is one of a batch of files, which are imported in one transaction.
#define BATCH_SOURCE "*"

typedef enum { IF_SIMILAR_ASK, IF_SIMILAR_ADD, IF_SIMILAR_REPLACE } IfSimilar;

typedef struct {
    Call *call;
    bool writes;
    Span source;
    IfSimilar if_similar;
    Log log;
    Comparison comparison;
    Buffer earlier; // of LogPrints

    bool is_in_batch;
    int *copies; // how many files of the batch have had this log's only game, or NULL
    char copy_name[64];

    sqlite3_int64 game_id;     // that is being written
    sqlite3_stmt *stored_game; // which holds the texts of the game that was loaded last
    LoggedGame run[GAMES_IN_RUN];
    bool has_written;
    Tally tally;
    char *answer;
} Import;

static bool load_stored_game(void *context, int64_t id, StoredGame *game) {
    Import *import = context;
    Call *call = import->call;
    Stored stored;
    if (!import->stored_game)
        import->stored_game = db_query_format(call, "%s WHERE l.game = ?1", SQL_STORE_LOGGED_GAMES);
    db_bind(call, import->stored_game, VALUES(as_integer(id)));
    if (!store_next(call, import->stored_game, &stored))
        return !call->failed &&
               call_require(call, FAIL(&call->fault, FAULT_RULE, "a trigger deleted game %lld",
                                       (long long)id));
    game->named = store_named_game(call, import->stored_game, &stored);
    game->fields = db_text(call, import->stored_game, STORED_COLUMNS);
    return !call->failed;
}

// ---- Comparing.

// The files of a batch that have one game and no id are games of their own, even if they are equal.
// So they are not compared with each other, and copies after the first get a source by their
// number.
static int64_t place_in_batch(Call *call, Import *import) {
    const LogPrints *log = &import->comparison.prints;
    ImportBatch *batch = &call->connection->batch;
    if (!import->is_in_batch || log->count != 1 || log->has_ids) return INT64_MAX;
    const uint64_t *hashes = log->games[0].hashes, file = hashes[HASH_RECORD] + hashes[HASH_GAME];
    import->copies = key_set_record(&batch->games, &file, sizeof file, &batch->copies, sizeof(int));
    if (!import->copies) call_check(call, SQLITE_NOMEM);
    if (import->copies && *import->copies > 0)
        import->source = span_of(sqlite3_snprintf(sizeof import->copy_name, import->copy_name,
                                                  "copy %d of %016llx", *import->copies + 1,
                                                  (sqlite3_uint64)hashes[HASH_GAME]));
    return batch->first_log ? batch->first_log : INT64_MAX;
}

static int count_earlier_logs(const Import *import) {
    return (int)(import->earlier.size / sizeof(LogPrints));
}

static void compare_with_store(Call *call, Import *import) {
    const int64_t before = place_in_batch(call, import);
    if (store_find_logs(call, &import->comparison, import->source, before, &import->earlier))
        call_require(call, compare_logs(&import->comparison, (LogPrints *)import->earlier.bytes,
                                        count_earlier_logs(import),
                                        import->if_similar != IF_SIMILAR_ADD));
}

// ---- Writing.

static void write_refusal(void *context, const Game *game, Span text, Refusal cause) {
    const Import *import = context;
    db_run(
        import->call,
        "INSERT INTO main.ttt_refusals (game, ply, side, text, cause) VALUES (?1, ?2, ?3, ?4, ?5)",
        VALUES(as_integer(import->game_id), as_integer(game->plies + 1),
               as_text(side_name(game_turn(game))), as_span(text), as_text(refusal_name(cause))));
}

// False also if a user's trigger ignores the write.
static bool write_game_row(Call *call, const NamedGame *game, Fingerprint *print) {
    const GameState state = {.game = game->game, .ending = game->ending};
    sqlite3_stmt *write = db_query(
        call, print->change == CHANGE_ADD ? SQL_LOGS_ADD_GAME : SQL_LOGS_CHANGE_GAME, NULL);
    db_bind_name(call, write, ":x", as_span(game->players[SIDE_X]));
    db_bind_name(call, write, ":o", as_span(game->players[SIDE_O]));
    if (print->change != CHANGE_ADD) {
        db_bind_name(call, write, ":keeps_names", as_integer(print->change == CHANGE_EXTEND));
        db_bind_name(call, write, ":id", as_integer(print->row));
    }
    if (!store_write(call, write, &state)) return false;
    if (print->change == CHANGE_ADD) print->row = sqlite3_last_insert_rowid(call->connection->db);
    return true;
}

static void write_logged_rows(Import *import, int index, RefereeOptions *options,
                              LoggedGame *game) {
    Call *call = import->call;
    const Fingerprint *print = &import->comparison.prints.games[index];
    const Parameter id = as_integer(import->game_id = print->row);
    char *fields;
    if (print->change != CHANGE_ADD)
        db_run(call, SQL_LOGS_CLEAR_REFUSALS,
               VALUES(id, as_integer(options->resumed_at),
                      as_integer(print->missing_moves - options->resumed_at)));
    if (print->change != CHANGE_ADD || game->opening > 0 || game->reason != REASON_UNKNOWN)
        store_write_details(call, print->row, game->opening, game->reason);
    options->listener = (RefusalListener){write_refusal, import};
    if (game->refusals[SIDE_X] + game->refusals[SIDE_O] > 0)
        log_game(&import->log, index, options, game);
    if (options->start) {
        db_run(call, SQL_LOGS_RESUME_RECORD, VALUES(id, as_hash(print->hashes[HASH_GAME])));
    } else if (call_require(call,
                            record_as_json(call, &import->log.table, game->record, &fields))) {
        db_run(call, SQL_LOGS_ADD_RECORD,
               VALUES(id, as_integer(import->comparison.prints.id),
                      as_hash(print->hashes[HASH_KEY]), as_hash(print->hashes[HASH_GAME]),
                      as_hash(print->hashes[HASH_RECORD]), as_text(fields),
                      as_integer(game->refusals[SIDE_X]), as_integer(game->refusals[SIDE_O])));
        sqlite3_free(fields);
    }
    import->has_written = true;
}

static void import_game(Call *call, Import *import, int index) {
    Fingerprint *print = &import->comparison.prints.games[index];
    RefereeOptions options = {0};
    StoredGame start;
    LoggedGame game;
    if (print->missing_moves > 0 && print->change != CHANGE_ADD) {
        if (!load_stored_game(import, print->row, &start)) return;
        options = (RefereeOptions){&start.named, .resumed_at = print->resumed_at};
    }
    log_game(&import->log, index, &options, &game);
    const bool is_written = import->writes && !game.is_rejected && print->change != CHANGE_NONE;
    if (is_written && print->missing_moves > 0) fingerprint_game(&game.named, print);
    if (is_written && print->change != CHANGE_RECORD && !write_game_row(call, &game.named, print)) {
        fault_write(&game.fault, FAULT_RULE, "a trigger ignored the game");
        game.cause_size = (int)strlen(game.fault.message);
        fault_locate(&game.fault, "line %d", game.line);
        game.is_rejected = true;
    }
    tally_game(&import->tally, &game, print->change);
    if (is_written && !game.is_rejected) write_logged_rows(import, index, &options, &game);
}

// ---- A statement that fires triggers is costly to start, so new games are added many at a time.

// A rejected game has no hash.
static bool is_plainly_new(const Fingerprint *print) {
    return print->change == CHANGE_ADD && print->hashes[HASH_GAME] != 0 &&
           print->missing_moves == 0;
}

static bool starts_run(const Import *import, int first) {
    const LogPrints *log = &import->comparison.prints;
    int end = first;
    while (end < log->count && end < first + GAMES_IN_RUN && is_plainly_new(&log->games[end]))
        end++;
    return end == first + GAMES_IN_RUN;
}

// NULL if the user's triggers or constraints might skip a row, which could not be told from the
// others.
static sqlite3_stmt *prepare_run(Call *call) {
    if (db_integer(call, SQL_LOGS_HAS_USER_RULES, NULL)) return NULL;
    const Printer rows = printer_start();
    char *values;
    for (int i = 0; i < GAMES_IN_RUN; i++)
        print_to(&rows, "%s(?, ?, ?, ?, ?, ?, ?, ?)", i ? ", " : "");
    if (!call_require(call, printer_finish(call, rows, &values))) return NULL;
    sqlite3_stmt *insert = db_query_format(call,
                                           "INSERT INTO main.ttt_games (moves, resigned, board, "
                                           "turn, winner, x_player, o_player, seed) VALUES %s",
                                           values);
    sqlite3_free(values);
    return insert;
}

static void add_run(Call *call, Import *import, sqlite3_stmt *insert, int first) {
    static const RowColumn columns[] = {ROW_MOVES, ROW_RESIGNED, ROW_BOARD, ROW_TURN, ROW_WINNER};
    RowBuffer buffer;
    int parameter = 0;
    db_bind(call, insert, NULL);
    for (int i = 0; i < GAMES_IN_RUN; i++) {
        LoggedGame *game = &import->run[i];
        log_game(&import->log, first + i, &(RefereeOptions){0}, game);
        assert(!game->is_rejected);
        tally_game(&import->tally, game, CHANGE_ADD);
        const GameState state = {.game = game->named.game, .ending = game->named.ending};
        for (int column = 0; column < COUNT(columns); column++)
            db_bind_copy(call, insert, ++parameter,
                         span_or_none(row_text(&state, columns[column], &buffer)));
        for (Side side = SIDE_X; side <= SIDE_O; side++)
            db_bind_copy(call, insert, ++parameter, game->named.players[side]);
        call_check(call, sqlite3_bind_int64(insert, ++parameter, store_new_seed(call)));
    }
    db_next(call, insert);
    const sqlite3_int64 last_id = sqlite3_last_insert_rowid(call->connection->db);
    for (int i = 0; i < GAMES_IN_RUN && !call->failed; i++) {
        import->comparison.prints.games[first + i].row = last_id - (GAMES_IN_RUN - 1 - i);
        write_logged_rows(import, first + i, &(RefereeOptions){0}, &import->run[i]);
    }
}

static void import_games(Call *call, Import *import) {
    const int count = import->log.game_count;
    sqlite3_stmt *insert = import->writes && count >= GAMES_IN_RUN ? prepare_run(call) : NULL;
    for (int index = 0; index < count && !call->failed;) {
        if (!call_require(call, table_poll(&import->log.table, 0, &call->fault))) break;
        if (insert && starts_run(import, index)) {
            add_run(call, import, insert, index);
            index += GAMES_IN_RUN;
        } else {
            import_game(call, import, index++);
        }
    }
    db_close(call, insert);
}

// ---- The whole log.

static void remove_replaced_games(Call *call, const LogPrints *log) {
    for (int i = 0; log->is_similar && i < log->count; i++)
        if (log->games[i].change == CHANGE_ADD)
            db_run(call, "DELETE FROM main.ttt_games WHERE id = ?1",
                   VALUES(as_integer(log->games[i].row)));
}

static void start_writing(Call *call, Import *import) {
    LogPrints *log = &import->comparison.prints;
    ImportBatch *batch = &call->connection->batch;
    if (!log->id && import->comparison.unknown > 0) {
        log->id = store_add_log(call, import->source);
        if (import->is_in_batch && !batch->first_log) batch->first_log = log->id;
    }
    if (import->copies) ++*import->copies;
    for (int i = 0; i < count_earlier_logs(import); i++)
        remove_replaced_games(call, (const LogPrints *)import->earlier.bytes + i);
}

// An import raises the error that an inspection reports.
static bool write_answer(Call *call, Import *import, const Fault *refusal, bool is_stored) {
    sqlite3_stmt *row = query_answer(call, &import->tally, &import->comparison, refusal, is_stored);
    if (db_next(call, row) && import->writes && !is_stored) {
        call_require(call,
                     FAIL(&call->fault, FAULT_INPUT, "%s", db_text(call, row, ANSWER_ERROR).at));
    } else if (!call->failed) {
        import->answer =
            sqlite3_mprintf("%s", db_text(call, row, is_stored ? ANSWER_SENTENCE : ANSWER_JSON).at);
        if (!import->answer) call_check(call, SQLITE_NOMEM);
    }
    return db_close(call, row);
}

// The answer is written before the commit, since nothing may fail after that.
static bool take_games(Call *call, Import *import) {
    const bool asks = import->comparison.similar.games > 0 && import->if_similar == IF_SIMILAR_ASK;
    if (import->writes && !asks) start_writing(call, import);
    if (!asks) import_games(call, import);
    if (import->has_written) store_remember_log(call, &import->comparison.prints);
    return db_close(call, import->stored_game) &&
           write_answer(call, import, NULL, import->writes && !asks);
}

static bool compare_and_take_games(Call *call, void *context) {
    Import *import = context;
    if (!schema_update(call)) return false;
    // A batch lasts until the user's transaction ends, which SQLite tells only to a table that
    // takes part in it.
    if (import->writes && import->is_in_batch)
        db_run(call, "UPDATE main.ttt_cells SET mark = NULL WHERE 0", NULL);
    db_start_keeping(call->connection);
    compare_with_store(call, import);
    const bool succeeded = take_games(call, import);
    db_stop_keeping(call->connection);
    return succeeded;
}

// ---- The two functions.

static bool read_own_arguments(Call *call, Import *import) {
    Span word;
    if (arg_given(call, ARG_SOURCE) && !arg_text(call, ARG_SOURCE, &import->source)) return false;
    import->is_in_batch = import->source.at && strcmp(import->source.at, BATCH_SOURCE) == 0;
    if (import->is_in_batch) import->source = (Span){0};
    if (!arg_given(call, ARG_IF_SIMILAR)) return true;
    if (!arg_text(call, ARG_IF_SIMILAR, &word)) return false;
    import->if_similar = span_is_one_of(word, "add") ? IF_SIMILAR_ADD : IF_SIMILAR_REPLACE;
    return span_is_one_of(word, "add replace") ||
           FAIL(&call->fault, FAULT_INPUT, "if_similar is 'add' or 'replace', and not %s",
                span_excerpt(word).text);
}

// To inspect a log, an older store is migrated for the time of a trial.
static bool run_import(Call *call, Import *import) {
    bool has_arguments;
    if (!open_log(call, &import->log, &has_arguments) ||
        !check_settings_fit(&import->log, &call->fault))
        return !import->writes && has_arguments && call_has_bad_input(call) &&
               write_answer(call, import, &call->fault, false);
    if (!read_own_arguments(call, import) || !fingerprint_log(&import->comparison)) return false;
    if (import->writes)
        return db_transaction(call, TRANSACTION_WRITE, compare_and_take_games, import);
    if (schema_is_up_to_date(call))
        compare_with_store(call, import);
    else if (!call->failed && schema_has_table(call, "ttt_logged"))
        return db_transaction(call, TRANSACTION_TRIAL, compare_and_take_games, import);
    return take_games(call, import);
}

static bool import_or_inspect(Call *call, bool writes) {
    Import *import = allocate_zeroed(sizeof *import); // too large for a small stack
    if (!import) return FAIL_MEMORY(&call->fault);
    const Callbacks *callbacks = &call->connection->callbacks;
    import->call = call;
    import->writes = writes;
    import->comparison = (Comparison){&import->log,
                                      load_stored_game,
                                      import,
                                      .arena.callbacks = callbacks,
                                      .scratch.callbacks = callbacks,
                                      .fault = &call->fault};
    import->earlier.callbacks = callbacks;
    TextCount *lists = import->tally.lists;
    for (int i = 0; i < LISTS; i++)
        lists[i] = (TextCount){key_set_start(callbacks), {.callbacks = callbacks}};
    const bool succeeded = run_import(call, import);
    return_allocated_if(call, import->answer, succeeded);
    for (int i = 0; i < LISTS; i++) {
        key_set_free(&lists[i].texts);
        buffer_free(&lists[i].mentions);
    }
    buffer_free(&import->earlier);
    arena_free(&import->comparison.arena);
    buffer_free(&import->comparison.scratch);
    log_free(&import->log);
    sqlite3_free(import);
    return succeeded;
}

bool sql_import(Call *call) {
    if (running_write(call->connection->db))
        return FAIL(
            &call->fault, FAULT_INPUT,
            "it cannot run inside a statement that writes: use SELECT, or insert from ttt_read");
    return import_or_inspect(call, true);
}

bool sql_inspect(Call *call) { return import_or_inspect(call, false) && return_as_json(call); }
