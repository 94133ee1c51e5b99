// ttt_import stores the legal games of a log that the store lacks, all or none. ttt_inspect takes
// the same steps, and leaves out the writing.
//
//     SELECT ttt_import(readfile('games.csv'), 'from1');
#include "embedded.h"
#include "logs/logs.h"
#include "store/store.h"

enum { ARG_SOURCE = 4, ARG_IF_SIMILAR };

// A statement that fires triggers is costly to start, so new games are added a run at a time.
enum { GAMES_IN_RUN = 64, VALUES_IN_ROW = 8 };
#define FOUR(rows) rows ", " rows ", " rows ", " rows
#define ONE_ROW "(?, ?, ?, ?, ?, ?, ?, ?)"
#define INSERT_ROWS(count, head) ((count) == 1 ? head ONE_ROW : head FOUR(FOUR(FOUR(ONE_ROW))))

// The source of a log that is one of a batch of files, which are imported in one transaction.
#define BATCH_SOURCE "*"

typedef enum { IF_SIMILAR_ASK, IF_SIMILAR_ADD, IF_SIMILAR_REPLACE } IfSimilar;

typedef struct {
    Comparison comparison; // first, so that it leads back here
    Call *call;
    bool writes;
    Span source;
    IfSimilar if_similar;
    Log log;
    LogPrints *earlier;
    int earlier_count;

    bool is_in_batch;
    int *copies; // how many files of the batch have had this log's only game, or NULL

    sqlite3_int64 game_id;     // that is being written
    sqlite3_stmt *stored_game; // which holds the texts of the game that was loaded last
    LoggedGame run[GAMES_IN_RUN];
    RowBuffer texts[GAMES_IN_RUN][2];
    bool has_written;
    Tally tally;
    char *answer;
} Import;

static bool load_stored_game(Comparison *comparison, int64_t id, NamedGame *game, Span *fields) {
    Import *import = (Import *)comparison;
    Call *call = import->call;
    Stored stored;
    if (!import->stored_game)
        import->stored_game = db_query_format(call, "%s WHERE l.game = ?1", SQL_STORE_LOGGED_GAMES);
    db_bind(call, import->stored_game, VALUES(as_integer(id)));
    if (!store_next(call, import->stored_game, &stored))
        return CALL_FAIL(call, FAULT_RULE, "a trigger deleted game %lld", (long long)id);
    *game = store_named_game(call, import->stored_game, &stored);
    *fields = db_text(call, import->stored_game, STORED_COLUMNS);
    return !call->failed;
}

// ---- Comparing.

// The files of a batch that have one game and no id are games of their own, even if they are equal.
// So they are not compared with each other, and copies after the first get a source by their
// number. Returns the id of the first log that is not compared.
static int64_t place_in_batch(Call *call, Import *import) {
    const LogPrints *log = &import->comparison.prints;
    ImportBatch *batch = &call->connection->batch;
    if (!import->is_in_batch || log->count != 1 || log->has_ids) return INT64_MAX;
    const uint64_t *hashes = log->games[0].hashes, file = hashes[HASH_RECORD] + hashes[HASH_GAME];
    Buffer name = {.arena = &import->log.arena};
    import->copies = key_set_record(&batch->copies, key_set_add(&batch->copies, BYTES_OF(file)));
    if (call_check_memory(call, &batch->arena) && *import->copies > 0) {
        buffer_print(&name, "copy %d of %016llx", *import->copies + 1,
                     (sqlite3_uint64)hashes[HASH_GAME]);
        import->source = buffered_text(&name);
    }
    return batch->first_log ? batch->first_log : INT64_MAX;
}

static void compare_with_store(Call *call, Import *import) {
    const int64_t before = place_in_batch(call, import);
    import->earlier =
        store_find_logs(call, &import->comparison, import->source, before, &import->earlier_count);
    compare_logs(&import->comparison, import->earlier, import->earlier_count,
                 import->if_similar != IF_SIMILAR_ADD);
    call_check_memory(call, &import->log.arena);
}

// ---- Writing the games of a run. One that is not plainly new is a run of its own.

// False also if a user's trigger ignores the write.
static bool write_game_rows(Call *call, Import *import, Fingerprint *prints, int count) {
    const bool is_new = prints->change == CHANGE_ADD;
    const char *add = INSERT_ROWS(count, "INSERT INTO main.ttt_games (moves, resigned, board, "
                                         "turn, winner, x_player, o_player, seed) VALUES ");
    sqlite3_stmt *write = db_query(call, is_new ? add : SQL_LOGS_CHANGE_GAME, NULL);
    for (int i = 0; i < count; i++) {
        const NamedGame *game = &import->run[i].named;
        const GameState state = {.game = game->game, .ending = game->ending};
        db_bind_next(call, write,
                     store_bind_game(call, write, i * VALUES_IN_ROW, &state, import->texts[i]),
                     VALUES(as_span(game->players[SIDE_X]), as_span(game->players[SIDE_O]),
                            as_integer(is_new ? store_new_seed(call) : prints->row)));
    }
    if (!is_new)
        db_bind_next(call, write, VALUES_IN_ROW,
                     VALUES(as_integer(prints->change == CHANGE_EXTEND)));
    if (!db_write(call, write)) return false;
    for (int i = 0; is_new && i < count; i++)
        prints[i].row = sqlite3_last_insert_rowid(call->connection->db) - (count - 1 - i);
    return true;
}

static void write_records(Call *call, const Import *import, const Fingerprint *prints, int count) {
    const char *add =
        INSERT_ROWS(count, "REPLACE INTO main.ttt_logged (game, log, id_hash, game_hash, "
                           "text_hash, x_refused, o_refused, fields) VALUES ");
    sqlite3_stmt *write = db_query(call, add, NULL);
    for (int i = 0; i < count; i++) {
        const uint64_t *hashes = prints[i].hashes;
        const int *refusals = import->run[i].refusals;
        db_bind_next(call, write, i * VALUES_IN_ROW,
                     VALUES(as_integer(prints[i].row), as_integer(import->comparison.prints.id),
                            as_hash(hashes[HASH_KEY]), as_hash(hashes[HASH_GAME]),
                            as_hash(hashes[HASH_RECORD]), as_integer(refusals[SIDE_X]),
                            as_integer(refusals[SIDE_O]),
                            as_printed(print_record(&import->log.table, import->run[i].record))));
    }
    db_write(call, write);
}

static void write_refusal(void *context, const Game *game, Span text, Refusal cause) {
    const Import *import = context;
    db_run(import->call, SQL_LOGS_ADD_REFUSAL,
           VALUES(as_integer(import->game_id), as_integer(game->plies + 1),
                  as_text(side_name(game_turn(game))), as_span(text),
                  as_text(refusal_name(cause))));
}

static void write_details(Call *call, Import *import, int index, RefereeOptions options,
                          LoggedGame *game) {
    const Fingerprint *print = &import->comparison.prints.games[index];
    const Parameter id = as_integer(import->game_id = print->row);
    if (print->change != CHANGE_ADD)
        db_run(call, SQL_LOGS_CLEAR_REFUSALS,
               VALUES(id, as_integer(options.resumed_at),
                      as_integer(print->missing_moves - options.resumed_at)));
    if (print->change != CHANGE_ADD || game->opening > 0 || game->reason != REASON_UNKNOWN)
        store_write_details(call, print->row, game->opening, game->reason);
    options.listener = (RefusalListener){write_refusal, import};
    if (game->refusals[SIDE_X] + game->refusals[SIDE_O] > 0)
        log_game(&import->log, index, &options, game);
    if (options.start)
        db_run(call, SQL_LOGS_RESUME_RECORD, VALUES(id, as_hash(print->hashes[HASH_GAME])));
    import->has_written = true;
}

static void import_run(Call *call, Import *import, int first, int count) {
    Fingerprint *print = &import->comparison.prints.games[first];
    LoggedGame *game = import->run;
    RefereeOptions options = {0};
    NamedGame start;
    if (print->missing_moves > 0 && print->change != CHANGE_ADD) {
        if (!load_stored_game(&import->comparison, print->row, &start, &(Span){0})) return;
        options = (RefereeOptions){&start, .resumed_at = print->resumed_at};
    }
    for (int i = 0; i < count; i++) log_game(&import->log, first + i, &options, &game[i]);
    const bool is_written = import->writes && !game->is_rejected && print->change != CHANGE_NONE;
    if (is_written && options.start) fingerprint_game(&game->named, print);
    if (is_written && print->change != CHANGE_RECORD &&
        !write_game_rows(call, import, print, count)) {
        fault_write(&game->fault, FAULT_RULE, "a trigger ignored the game");
        game->cause_size = strlen(game->fault.message);
        game->is_rejected = !FAIL_AT(&game->fault, "line %d", game->line);
    }
    for (int i = 0; i < count; i++) tally_game(&import->tally, &game[i], print->change);
    if (!is_written || game->is_rejected) return;
    if (!options.start) write_records(call, import, print, count);
    for (int i = 0; i < count; i++) write_details(call, import, first + i, options, &game[i]);
}

// In a run, a row that the user's triggers or constraints skip could not be told from the others.
static void import_games(Call *call, Import *import) {
    const LogPrints *log = &import->comparison.prints;
    const bool takes_runs = import->writes && log->count >= GAMES_IN_RUN &&
                            !db_integer(call, SQL_LOGS_HAS_USER_RULES, NULL);
    for (int first = 0, count; first < log->count && !call->failed; first += count) {
        const Fingerprint *games = log->games + first; // of which a rejected one has no hash
        for (count = 0; takes_runs && count < GAMES_IN_RUN && first + count < log->count; count++)
            if (games[count].change != CHANGE_ADD || !games[count].hashes[HASH_GAME]) break;
        if (count < GAMES_IN_RUN) count = 1;
        if (call_require(call, table_poll(&import->log.table, 0, &call->fault)))
            import_run(call, import, first, count);
    }
}

// ---- The whole log.

static void start_writing(Call *call, Import *import) {
    LogPrints *log = &import->comparison.prints;
    ImportBatch *batch = &call->connection->batch;
    if (!log->id && import->comparison.unknown > 0) {
        log->id = store_add_log(call, import->source);
        if (import->is_in_batch && !batch->first_log) batch->first_log = log->id;
    }
    if (import->copies) ++*import->copies;
    const LogPrints *end = import->earlier + import->earlier_count;
    for (const LogPrints *old = import->earlier; old < end; old++)
        for (int i = 0; old->is_similar && i < old->count; i++)
            if (old->games[i].change == CHANGE_ADD) // it is replaced by nothing
                db_run(call, "DELETE FROM main.ttt_games WHERE id = ?1",
                       VALUES(as_integer(old->games[i].row)));
}

// An import raises the error that an inspection reports.
static bool write_answer(Call *call, Import *import, const Fault *refusal, bool is_stored) {
    enum { FACTS, SENTENCE, REFUSAL };
    sqlite3_stmt *row =
        db_query(call, SQL_LOGS_ANSWER,
                 VALUES(as_printed(print_facts(&import->tally, &import->comparison, refusal)),
                        as_integer(is_stored)));
    if (db_next(call, row) && import->writes && !is_stored)
        CALL_FAIL(call, FAULT_INPUT, "%s", db_text(call, row, REFUSAL).at);
    if (!call->failed)
        import->answer = sqlite3_mprintf("%s", db_text(call, row, is_stored ? SENTENCE : FACTS).at);
    if (!import->answer) call_check(call, SQLITE_NOMEM);
    return db_close(call, row) && call_check_memory(call, &import->log.arena);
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
    Span word = {0};
    if (arg_given(call, ARG_SOURCE) && !arg_text(call, ARG_SOURCE, &import->source)) return false;
    if (arg_given(call, ARG_IF_SIMILAR) && !arg_text(call, ARG_IF_SIMILAR, &word)) return false;
    import->is_in_batch = same_bytes(import->source, span_of(BATCH_SOURCE));
    if (import->is_in_batch) import->source = (Span){0};
    if (word.at)
        import->if_similar = span_is_one_of(word, "add") ? IF_SIMILAR_ADD : IF_SIMILAR_REPLACE;
    return !word.at || span_is_one_of(word, "add replace") ||
           FAIL_INPUT(&call->fault, "if_similar is 'add' or 'replace', and not %s", EXCERPT(word));
}

// To inspect a log, an older store is migrated for the time of a trial.
static bool run_import(Call *call, Import *import) {
    Log *log = &import->log;
    Span bytes;
    if (!args_log(call, log, &bytes) || !read_own_arguments(call, import)) return false;
    if (!log_read(log, bytes, json_log_read, call, &call->fault) ||
        !check_settings_fit(log, &call->fault)) {
        call->failed = import->writes || !call_has_bad_input(call);
        return !call->failed && write_answer(call, import, &call->fault, false);
    }
    if (!fingerprint_log(&import->comparison, &call->fault)) return false;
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
    import->call = call;
    import->writes = writes;
    import->comparison = (Comparison){&import->log, .load = load_stored_game};
    import->tally = tally_start(&import->log.arena);
    const bool succeeded = run_import(call, import);
    return_allocated_if(call, import->answer, succeeded);
    arena_free(&import->log.arena);
    sqlite3_free(import);
    return succeeded;
}

bool sql_import(Call *call) {
    static const char refusal[] =
        "it cannot run inside a statement that writes: use SELECT, or insert from ttt_read";
    if (running_write(call->connection->db)) return FAIL_INPUT(&call->fault, refusal);
    return import_or_inspect(call, true);
}

bool sql_inspect(Call *call) { return import_or_inspect(call, false) && return_as_json(call); }
