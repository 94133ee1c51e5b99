// What the store knows of the logs that it has imported: a row of ttt_logs for each, the marks that
// find it, and its games' hashes in ttt_logged.
#include "embedded.h"
#include "store/store.h"

#include <stdlib.h>

int64_t store_add_log(Call *call, Span source) {
    db_run(call, "INSERT INTO main.ttt_logs (source) VALUES (?1)", VALUES(as_span(source)));
    return sqlite3_last_insert_rowid(call->connection->db);
}

// ---- Marks spare an import from looking at all logs. Each kind finds those for which one part of
// the rule in core/log/comparison.c can hold. To change how they are made needs a new format.

typedef enum {
    MARK_KEYED_MOVES,
    MARK_RUN,
    MARK_SAMPLE,       // for games in another order and under other keys
    MARK_GAMES,        // all of them in any order, or the first or the last two
    MARK_RECORDS,      // all of them in any order, under whatever settings
    MARK_OUTER_RECORD, // one of the first or the last, under whatever settings
    MARK_OUTER_GAME,   // likewise, in whatever columns
    MARK_OUTER_KEY,    // where a log was cut off inside a game
    MARK_OPEN_KEY,     // of an unfinished game, which any game of a later log may continue
    MARK_KINDS,
} MarkKind;

// Its upper half is that of `near`, so that the marks of a game share a page of their table.
// Its lowest two bits are the equal games that it stands for.
static void add_mark(Buffer *marks, MarkKind kind, uint64_t hash, uint64_t near) {
    static const uint8_t equal_games[MARK_KINDS] = {
        [MARK_KEYED_MOVES] = 1, [MARK_RUN] = 2, [MARK_SAMPLE] = 2, [MARK_GAMES] = 2};
    const uint64_t upper_half = near & 0xFFFFFFFF00000000;
    const uint64_t mark = upper_half | (split_mix(hash + kind) & 0xFFFFFFFC) | equal_games[kind];
    if (hash) buffer_append(marks, BYTES_OF(mark));
}

// The sample is the games whose moves have the least hashes. A short game is in other logs by
// chance, so it is marked together with the one before it.
static void mark_sample(const LogPrints *log, Buffer *marks) {
    enum { GAMES_IN_SAMPLE = 32, PLIES_OF_A_RARE_GAME = 15 };
    const Fingerprint none = {0}, *sample[GAMES_IN_SAMPLE + 2] = {&none}; // the last drops out
    int size = 0;
    for (const Fingerprint *print = log->games; print < log->games + log->count; print++) {
        int below = size;
        while (sample[below]->hashes[HASH_MOVES] > print->hashes[HASH_MOVES]) below--;
        if (sample[below]->hashes[HASH_MOVES] == print->hashes[HASH_MOVES]) continue;
        for (int i = size; i > below; i--) sample[i + 1] = sample[i];
        sample[below + 1] = print;
        if (size < GAMES_IN_SAMPLE) size++;
    }
    for (int i = 1; i <= size; i++) {
        const Fingerprint *partner = sample[sample[i]->plies < PLIES_OF_A_RARE_GAME ? i - 1 : i];
        add_mark(marks, MARK_SAMPLE, partner->hashes[HASH_MOVES], sample[i]->hashes[HASH_MOVES]);
    }
}

static void list_marks(const LogPrints *log, bool are_sought, Buffer *marks) {
    enum { OUTER_GAMES = 2 };
    uint64_t games = 0, records = 0;
    for (int i = 0; i < log->count; i++) {
        const Fingerprint *print = &log->games[i];
        const uint64_t *hashes = print->hashes;
        const uint64_t record = hashes[HASH_RECORD], moves = hashes[HASH_MOVES];
        const uint64_t key = hashes[HASH_KEY] + (log->has_ids ? 0 : print->x_name);
        const bool is_outer = i < OUTER_GAMES || i >= log->count - OUTER_GAMES;
        games += hashes[HASH_GAME];
        records += record;
        const uint64_t pair = hashes[HASH_GAME] + (i > 0 ? print[-1].hashes[HASH_GAME] : 0);
        const bool ends_outer_pair = i > 0 && (i == 1 || i == log->count - 1);
        // The first game is also sought alone, since the log may have grown from it.
        if (ends_outer_pair || (i == 0 && are_sought)) add_mark(marks, MARK_GAMES, pair, pair);
        if (is_outer) {
            add_mark(marks, MARK_OUTER_RECORD, record, record);
            add_mark(marks, MARK_OUTER_GAME, key ^ hashes[HASH_GAME], moves);
            add_mark(marks, MARK_OUTER_KEY, key, key);
        }
        if (are_sought || print->is_open) add_mark(marks, MARK_OPEN_KEY, key, key);
        if (!hashes[HASH_GAME] || print->change == CHANGE_NONE) continue;
        add_mark(marks, MARK_KEYED_MOVES, hashes[HASH_KEY] ^ moves, moves);
        add_mark(marks, MARK_RUN, hashes[HASH_RUN], moves);
    }
    add_mark(marks, MARK_GAMES, games, games);
    add_mark(marks, MARK_RECORDS, records, records);
    mark_sample(log, marks);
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
    static const char add[] =
        "INSERT OR IGNORE INTO main.ttt_log_marks (mark, log) SELECT value, ?2 FROM json_each(?1)";
    db_run(call, add, VALUES(as_marks(call, log, false), as_integer(log->id)));
    return db_run(call, "UPDATE main.ttt_logs SET reading = ?2 WHERE id = ?1",
                  VALUES(as_integer(log->id), as_hash(log->reading)));
}

// ---- The earlier logs that one is compared with.

static uint64_t column_hash(sqlite3_stmt *row, int column) {
    return (uint64_t)sqlite3_column_int64(row, column);
}

// A game of 3x3 is in many logs by chance. With no more in common, a log matters only if it is the
// same log, so it is left without games if its first shows that it is not.
static void load_fingerprints(Call *call, const Comparison *comparison, bool may_be_similar,
                              LogPrints *log) {
    enum { ROW_ID, KEY, RECORD, GAME, MOVES, REFUSALS, ENDS_ON_BOARD };
    Buffer games = {.arena = &comparison->log->arena};
    sqlite3_stmt *rows = db_query(call, SQL_STORE_FINGERPRINTS, VALUES(as_integer(log->id)));
    while (db_next(call, rows)) {
        Fingerprint print = {.row = sqlite3_column_int64(rows, ROW_ID)};
        print.refusals = sqlite3_column_int(rows, REFUSALS);
        print.ends_on_board = sqlite3_column_int(rows, ENDS_ON_BOARD);
        print.hashes[HASH_KEY] = column_hash(rows, KEY);
        print.hashes[HASH_RECORD] = column_hash(rows, RECORD);
        print.hashes[HASH_GAME] = column_hash(rows, GAME);
        print.hashes[HASH_MOVES] = hash_moves(db_text(call, rows, MOVES), print.hashes[HASH_GAME]);
        if (!may_be_similar && !games.size && starts_differently(&comparison->prints, log, &print))
            break;
        buffer_append(&games, BYTES_OF(print));
    }
    db_close(call, rows);
    log->games = (Fingerprint *)games.bytes;
    log->count = (int)(games.size / sizeof(Fingerprint));
}

LogPrints *store_find_logs(Call *call, const Comparison *comparison, Span source, int64_t before,
                           int *count) {
    enum { ID, READING, MAY_BE_SIMILAR };
    Buffer logs = {.arena = &comparison->log->arena};
    if (!db_integer(call, "SELECT 1 FROM main.ttt_logs", NULL)) return NULL;
    sqlite3_stmt *rows = db_query(
        call, SQL_STORE_EARLIER_LOGS,
        VALUES(as_marks(call, &comparison->prints, true), as_integer(before), as_span(source)));
    while (db_next(call, rows)) {
        LogPrints log = {sqlite3_column_int64(rows, ID), .reading = column_hash(rows, READING)};
        load_fingerprints(call, comparison, sqlite3_column_int(rows, MAY_BE_SIMILAR), &log);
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
