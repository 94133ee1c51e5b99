// What the store knows of the logs that it has imported: a row of ttt_logs for each, the marks that
// find it, and its games' hashes in ttt_logged.
#include "embedded.h"
#include "store/store.h"

int64_t store_add_log(Call *call, Span source) {
    db_run(call, "INSERT INTO main.ttt_logs (source) VALUES (?1)", VALUES(as_span(source)));
    return sqlite3_last_insert_rowid(call->connection->db);
}

// The marks are sorted, so that each page of their table is visited once.
bool store_remember_log(Call *call, const LogPrints *log) {
    static const char sql[] = "INSERT OR IGNORE INTO main.ttt_log_marks (mark, log)"
                              " SELECT value, ?2 FROM json_each(?1) ORDER BY 1";
    const Printer marks = printer_start();
    print_marks(log, false, &marks);
    sqlite3_stmt *insert =
        db_query_printed(call, sql, marks, VALUES(as_text(NULL), as_integer(log->id)));
    db_next(call, insert);
    db_close(call, insert);
    return db_run(call, "UPDATE main.ttt_logs SET reading = ?2 WHERE id = ?1",
                  VALUES(as_integer(log->id), as_hash(log->reading)));
}

static uint64_t column_hash(sqlite3_stmt *row, int column) {
    return (uint64_t)sqlite3_column_int64(row, column);
}

static void load_fingerprints(Call *call, LogPrints *log, int most) {
    enum { ROW, KEY, RECORD, GAME, MOVES, REFUSALS };
    sqlite3_stmt *rows = db_query(call, SQL_STORE_FINGERPRINTS, VALUES(as_integer(log->id)));
    while (log->count < most && db_next(call, rows))
        log->games[log->count++] =
            (Fingerprint){.row = sqlite3_column_int64(rows, ROW),
                          .hashes = {[HASH_KEY] = column_hash(rows, KEY),
                                     [HASH_RECORD] = column_hash(rows, RECORD),
                                     [HASH_GAME] = column_hash(rows, GAME),
                                     [HASH_MOVES] = hash_moves(db_text(call, rows, MOVES),
                                                               column_hash(rows, GAME))},
                          .refusals = sqlite3_column_int(rows, REFUSALS)};
    db_close(call, rows);
}

bool store_find_logs(Call *call, Comparison *comparison, Span source, int64_t before,
                     Buffer *logs) {
    enum { ID, READING, GAMES };
    if (!db_integer(call, "SELECT 1 FROM main.ttt_logs", NULL)) return !call->failed;
    const Printer marks = printer_start();
    print_marks(&comparison->prints, true, &marks);
    sqlite3_stmt *rows =
        db_query_printed(call, SQL_STORE_EARLIER_LOGS, marks,
                         VALUES(as_text(NULL), as_integer(before), as_span(source)));
    while (db_next(call, rows)) {
        const int games = sqlite3_column_int(rows, GAMES);
        LogPrints log = {sqlite3_column_int64(rows, ID), column_hash(rows, READING),
                         .games = arena_array(&comparison->arena, games, sizeof(Fingerprint))};
        if (log.games) load_fingerprints(call, &log, games);
        if (log.count > 0) buffer_append(logs, &log, sizeof log);
        if (!log.games || logs->failed) call_check(call, SQLITE_NOMEM);
    }
    return db_close(call, rows);
}

// ---- Formats 3 and 4 knew a game by other hashes. These are made anew from its fields and moves.

typedef struct {
    int64_t log;    // or 0 for games of format 3, which had no logs
    Buffer prints;  // of that log's games so far
    KeySet keys;    // their ids or places
    uint64_t names; // a hash of their columns' names
} LogMigration;

static void finish_migrated_log(Call *call, LogMigration *migration) {
    static const char sql[] =
        "UPDATE main.ttt_logged"
        " SET log = ?2, id_hash = ?3, text_hash = ?4, game_hash = ?5 WHERE game = ?1";
    LogPrints log = {migration->log, .games = (Fingerprint *)migration->prints.bytes,
                     .count = (int)(migration->prints.size / sizeof(Fingerprint))};
    if (log.count == 0) return;
    if (!log.id) log.id = store_add_log(call, (Span){0});
    hash_runs(&log);
    if (!number_repeated_ids(&log, migration->prints.callbacks)) call_check(call, SQLITE_NOMEM);
    sqlite3_stmt *update = db_query(call, sql, NULL);
    for (const Fingerprint *print = log.games; print < log.games + log.count; print++) {
        db_bind(call, update,
                VALUES(as_integer(print->row), as_integer(log.id), as_hash(print->hashes[HASH_KEY]),
                       as_hash(print->hashes[HASH_RECORD]), as_hash(print->hashes[HASH_GAME])));
        db_next(call, update);
    }
    db_close(call, update);
    store_remember_log(call, &log);
    migration->prints.size = 0;
    key_set_free(&migration->keys);
}

// In format 3 a log ends where the columns change, or where an id or a place comes again.
bool store_migrate_logs(Call *call) {
    enum { FIELDS = STORED_COLUMNS, LOG, GAME_HASH, PLACE };
    Buffer scratch = {.callbacks = &call->connection->callbacks};
    LogMigration migration = {.prints = scratch, .keys = key_set_start(scratch.callbacks)};
    sqlite3_stmt *rows =
        db_query_format(call, "%s WHERE ttt_moves_error(moves) IS NULL ORDER BY +l.log, l.game",
                        SQL_STORE_LOGGED_GAMES);
    for (Stored stored; store_next(call, rows, &stored);) {
        const NamedGame game = store_named_game(call, rows, &stored);
        const RecordHashes record = hash_json_record(db_text(call, rows, FIELDS), true, &scratch);
        const int64_t log = sqlite3_column_int64(rows, LOG);
        const uint64_t key = record.ids ? record.ids : column_hash(rows, PLACE);
        const bool starts_again =
            record.names != migration.names || key_set_find(&migration.keys, &key, sizeof key) >= 0;
        if (log != migration.log || (!log && starts_again)) finish_migrated_log(call, &migration);
        migration.log = log;
        migration.names = record.names;

        Fingerprint print = {{[HASH_KEY] = record.ids, [HASH_RECORD] = record.fields},
                             .row = stored.id};
        fingerprint_game(&game, &print);
        // Format 4 has the game as it was imported, and the user may have renamed a player since.
        if (log) print.hashes[HASH_GAME] = column_hash(rows, GAME_HASH);
        buffer_append(&migration.prints, &print, sizeof print);
        if (key_set_add(&migration.keys, &key, sizeof key) < 0 || migration.prints.failed ||
            scratch.failed)
            call_check(call, SQLITE_NOMEM);
    }
    finish_migrated_log(call, &migration);
    buffer_free(&scratch);
    buffer_free(&migration.prints);
    key_set_free(&migration.keys);
    return db_close(call, rows);
}
