// What the store knows of the logs that it has imported: a row of ttt_logs for each, the marks that
// find it, and its games' hashes in ttt_logged.
#include "embedded.h"
#include "store/store.h"

#include <stdlib.h>

int64_t store_add_log(Call *call, Span source) {
    db_run(call, "INSERT INTO main.ttt_logs (source) VALUES (?1)", VALUES(as_span(source)));
    return sqlite3_last_insert_rowid(call->connection->db);
}

static int compare_marks(const void *first, const void *second) {
    const int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

// As a JSON array. They are sorted, so that each page of their table is visited once.
static Parameter as_marks(Call *call, const LogPrints *log, bool are_sought) {
    const Printer out = printer_start();
    Arena arena = call_arena(call);
    Buffer marks = {.arena = &arena};
    list_marks(log, are_sought, &marks);
    const size_t count = marks.size / sizeof(int64_t);
    if (count > 0) qsort(marks.bytes, count, sizeof(int64_t), compare_marks);
    print_to(&out, "[");
    for (size_t i = 0; i < count; i++)
        print_to(&out, i > 0 ? ",%lld" : "%lld", ((sqlite3_int64 *)marks.bytes)[i]);
    print_to(&out, "]");
    call_check_memory(call, &arena);
    arena_free(&arena);
    return as_printed(out);
}

bool store_remember_log(Call *call, const LogPrints *log) {
    db_run(
        call,
        "INSERT OR IGNORE INTO main.ttt_log_marks (mark, log) SELECT value, ?2 FROM json_each(?1)",
        VALUES(as_marks(call, log, false), as_integer(log->id)));
    return db_run(call, "UPDATE main.ttt_logs SET reading = ?2 WHERE id = ?1",
                  VALUES(as_integer(log->id), as_hash(log->reading)));
}

static uint64_t column_hash(sqlite3_stmt *row, int column) {
    return (uint64_t)sqlite3_column_int64(row, column);
}

static void load_fingerprints(Call *call, LogPrints *log, int most) {
    enum { ROW_ID, KEY, RECORD, GAME, MOVES, REFUSALS, ENDS_ON_BOARD };
    sqlite3_stmt *rows = db_query(call, SQL_STORE_FINGERPRINTS, VALUES(as_integer(log->id)));
    while (log->count < most && db_next(call, rows)) {
        Fingerprint *print = &log->games[log->count++];
        print->row = sqlite3_column_int64(rows, ROW_ID);
        print->refusals = sqlite3_column_int(rows, REFUSALS);
        print->ends_on_board = sqlite3_column_int(rows, ENDS_ON_BOARD);
        print->hashes[HASH_KEY] = column_hash(rows, KEY);
        print->hashes[HASH_RECORD] = column_hash(rows, RECORD);
        print->hashes[HASH_GAME] = column_hash(rows, GAME);
        print->hashes[HASH_MOVES] =
            hash_moves(db_text(call, rows, MOVES), print->hashes[HASH_GAME]);
    }
    db_close(call, rows);
}

LogPrints *store_find_logs(Call *call, const Comparison *comparison, Span source, int64_t before,
                           int *count) {
    enum { ID, READING, GAMES };
    Buffer logs = {.arena = &comparison->log->arena};
    if (!db_integer(call, "SELECT 1 FROM main.ttt_logs", NULL)) return NULL;
    sqlite3_stmt *rows = db_query(
        call, SQL_STORE_EARLIER_LOGS,
        VALUES(as_marks(call, &comparison->prints, true), as_integer(before), as_span(source)));
    while (db_next(call, rows)) {
        const int games = sqlite3_column_int(rows, GAMES);
        LogPrints log = {sqlite3_column_int64(rows, ID), column_hash(rows, READING),
                         .games = arena_array(logs.arena, games, sizeof(Fingerprint))};
        if (log.games) load_fingerprints(call, &log, games);
        if (log.count > 0) buffer_append(&logs, BYTES_OF(log));
    }
    *count = db_close(call, rows) ? (int)(logs.size / sizeof(LogPrints)) : 0;
    return (LogPrints *)logs.bytes;
}

// ---- Formats 3 and 4 knew a game by other hashes. These are made anew from its fields and moves.

// `id` is 0 for games of format 3, which had no logs.
static void finish_migrated_log(Call *call, int64_t id, Buffer *prints) {
    static const char sql[] = "UPDATE main.ttt_logged SET log = ?2, id_hash = ?3, text_hash = ?4, "
                              "game_hash = ?5 WHERE game = ?1";
    LogPrints log = {id, .games = (Fingerprint *)prints->bytes,
                     .count = (int)(prints->size / sizeof(Fingerprint))};
    if (log.count == 0) return;
    if (!log.id) log.id = store_add_log(call, (Span){0});
    hash_runs(&log);
    number_repeated_ids(&log, prints->arena);
    for (const Fingerprint *print = log.games; print < log.games + log.count; print++)
        db_run(call, sql,
               VALUES(as_integer(print->row), as_integer(log.id), as_hash(print->hashes[HASH_KEY]),
                      as_hash(print->hashes[HASH_RECORD]), as_hash(print->hashes[HASH_GAME])));
    store_remember_log(call, &log);
    prints->size = 0;
}

// In format 3 a log ends where the columns change, or where an id or a place comes again.
bool store_migrate_logs(Call *call) {
    enum { FIELDS = STORED_COLUMNS, LOG, GAME_HASH, PLACE };
    Arena arena = call_arena(call);
    Buffer prints = {.arena = &arena}, scratch = prints; // of the games of one log so far,
    KeySet keys = key_set_start(&arena, 0);              // with their ids or places,
    uint64_t names = 0;                                  // and a hash of their columns' names
    int64_t log = 0;
    db_start_keeping(call->connection);
    sqlite3_stmt *rows =
        db_query_format(call, "%s WHERE ttt_moves_error(moves) IS NULL ORDER BY +l.log, l.game",
                        SQL_STORE_LOGGED_GAMES);
    for (Stored stored; store_next(call, rows, &stored);) {
        const NamedGame game = store_named_game(call, rows, &stored);
        const RecordHashes record = hash_json_record(db_text(call, rows, FIELDS), true, &scratch);
        const uint64_t key = record.ids ? record.ids : column_hash(rows, PLACE);
        const bool starts_again = record.names != names || key_set_find(&keys, BYTES_OF(key)) >= 0;
        if (sqlite3_column_int64(rows, LOG) != log || (!log && starts_again)) {
            finish_migrated_log(call, log, &prints);
            keys = key_set_start(&arena, 0);
        }
        log = sqlite3_column_int64(rows, LOG);
        names = record.names;
        Fingerprint print = {{[HASH_KEY] = record.ids, [HASH_RECORD] = record.fields},
                             .row = stored.id};
        fingerprint_game(&game, &print);
        // Format 4 has the game as it was imported, and the user may have renamed a player since.
        if (log) print.hashes[HASH_GAME] = column_hash(rows, GAME_HASH);
        buffer_append(&prints, BYTES_OF(print));
        key_set_add(&keys, BYTES_OF(key));
    }
    finish_migrated_log(call, log, &prints);
    call_check_memory(call, &arena);
    db_close(call, rows);
    db_stop_keeping(call->connection);
    arena_free(&arena);
    return !call->failed;
}
