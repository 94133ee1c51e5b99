#include "logs/logs.h"
#include "store/store.h"

#include <stdlib.h>

// The source of a log that is one of a pile of files, which are imported in one transaction.
#define PILE_SOURCE "*"

static sqlite3_int64 add_log(Call *call, Span name) {
    static const char sql[] =
        "WITH RECURSIVE next(id) AS (SELECT coalesce(max(id), 0) + 1 FROM main.ttt_logs UNION ALL"
        " SELECT id + 1 FROM next WHERE EXISTS (SELECT 1 FROM main.ttt_logs WHERE name = 'log ' || "
        "next.id))"
        " INSERT INTO main.ttt_logs (id, name) SELECT max(id), coalesce(?1, 'log ' || max(id)) "
        "FROM next";
    db_run(call, sql, VALUES(as_span(name)));
    return sqlite3_last_insert_rowid(call->connection->db);
}

static int compare_integers(const void *first, const void *second) {
    const int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

// In the order of an index, its pages are visited once each. Returns how many there are.
static int sort_integers(Call *call, const Buffer *integers) {
    if (integers->failed) call_check(call, SQLITE_NOMEM);
    const size_t count = call->failed ? 0 : integers->size / sizeof(int64_t);
    if (count > 0) qsort(integers->bytes, count, sizeof(int64_t), compare_integers);
    return (int)count;
}

bool remember_log(Call *call, sqlite3_int64 log, const LogFingerprints *prints, int added) {
    static const char update[] = "UPDATE main.ttt_logs SET games = games + ?2, id_columns = ?3,"
                                 " twin_share = max(twin_share, ?4 / 1e6) WHERE id = ?1";
    Buffer marks = {.callbacks = &call->connection->callbacks};
    db_run(call, update,
           VALUES(as_integer(log), as_integer(added), as_integer(prints->id_columns),
                  as_integer((int64_t)(1e6 * prints->twin_share))));
    add_marks_to_keep(prints, &marks);
    sqlite3_stmt *insert = db_query(
        call, "INSERT OR IGNORE INTO main.ttt_log_marks (mark, log) VALUES (?1, ?2)", NULL);
    for (int i = 0, count = sort_integers(call, &marks); i < count; i++) {
        db_bind(call, insert,
                VALUES(as_integer(((const int64_t *)marks.bytes)[i]), as_integer(log)));
        db_next(call, insert);
    }
    buffer_free(&marks);
    return db_close(call, insert);
}

// The games that format 3 imported, on their way to being the logs that they came from.
typedef struct {
    Buffer games;  // of Fingerprint
    KeySet places; // which those games have in their log
    uint64_t header;
    int id_columns;
} Adoption;

static void adopt_log(Call *call, Adoption *adoption) {
    static const char sql[] =
        "UPDATE main.ttt_logged SET log = ?2, id_hash = ?3, game_hash = ?4 WHERE game = ?1";
    const int count = (int)(adoption->games.size / sizeof(Fingerprint));
    const LogFingerprints prints = {(Fingerprint *)adoption->games.bytes, count, count,
                                    adoption->id_columns, 0};
    if (adoption->games.failed) call_check(call, SQLITE_NOMEM);
    if (count == 0 || call->failed) return;
    const sqlite3_int64 log = add_log(call, (Span){0});
    sqlite3_stmt *update = db_query(call, sql, NULL);
    for (const Fingerprint *print = prints.games; print < prints.games + count; print++) {
        db_bind(call, update,
                VALUES(as_integer(print->row), as_integer(log), as_integer((int64_t)print->id),
                       as_integer((int64_t)print->game)));
        db_next(call, update);
    }
    db_close(call, update);
    remember_log(call, log, &prints, count);
    adoption->games.size = 0;
    key_set_free(&adoption->places);
}

// A log ends where the header changes, or where an id or a place comes again.
static void adopt_game(Call *call, Adoption *adoption, sqlite3_stmt *games, const Stored *stored) {
    static const char sql[] = "SELECT key, value, id_hash FROM main.ttt_logged, "
                              "json_each(iif(json_valid(fields), fields, '{}'))"
                              " WHERE game = ?1";
    const NamedGame game = {stored->match.game,
                            {store_player(call, games, SIDE_X), store_player(call, games, SIDE_O)},
                            stored->match.ending};
    Fingerprint print = {.row = stored->id};
    uint64_t header = 0, place = (uint64_t)stored->id;
    int id_columns = 0;
    sqlite3_stmt *fields = db_query(call, sql, VALUES(as_integer(stored->id)));
    while (db_next(call, fields)) {
        const Span name = db_text(call, fields, 0), value = db_text(call, fields, 1);
        header += hash_id(name);
        if (sqlite3_column_type(fields, 2) != SQLITE_NULL)
            place = (uint64_t)~sqlite3_column_int64(fields, 2);
        if (!value.at || !field_is_game_id(name)) continue;
        print.id += hash_id(value);
        id_columns++;
    }
    db_close(call, fields);
    if (id_columns > 0) place = print.id;
    if (header != adoption->header || key_set_find(&adoption->places, &place, sizeof place) >= 0)
        adopt_log(call, adoption);
    adoption->header = header;
    adoption->id_columns = id_columns;
    fingerprint_game(&game, &print);
    buffer_append(&adoption->games, &print, sizeof print);
    if (key_set_add(&adoption->places, &place, sizeof place) < 0) call_check(call, SQLITE_NOMEM);
}

static void adopt_games_of_format3(Call *call) {
    const Callbacks *callbacks = &call->connection->callbacks;
    if (!db_integer(call, "SELECT 1 FROM main.ttt_logged WHERE log IS NULL", NULL)) return;
    Adoption adoption = {.games.callbacks = callbacks, .places = key_set_start(callbacks)};
    sqlite3_stmt *games =
        store_query(call, NULL,
                    "WHERE id IN (SELECT game FROM main.ttt_logged WHERE log IS NULL)"
                    " AND ttt_moves_error(moves) IS NULL ORDER BY id");
    for (Stored game; store_next(call, games, &game);) adopt_game(call, &adoption, games, &game);
    adopt_log(call, &adoption);
    db_close(call, games);
    buffer_free(&adoption.games);
    key_set_free(&adoption.places);
}

typedef struct {
    sqlite3_int64 log;
    int hits;
    bool has_clue;
} Candidate;

static int compare_candidates(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    return a->hits != b->hits ? b->hits - a->hits : (a->log < b->log) - (a->log > b->log);
}

// The logs that share marks with this one, those with the most first. A common game is in any
// number of logs, so only the latest few count for it.
static int find_candidates(Call *call, const LogFingerprints *prints, Buffer *candidates) {
    enum { LOGS_PER_MARK = 4 };
    Buffer sought = {.callbacks = candidates->callbacks};
    KeySet logs = key_set_start(candidates->callbacks);
    if (db_integer(call, "SELECT 1 FROM main.ttt_log_marks", NULL))
        add_marks_to_seek(prints, &sought);
    const int count = sort_integers(call, &sought);
    const int64_t *marks = (const int64_t *)sought.bytes;
    sqlite3_stmt *found = db_query(
        call, "SELECT log FROM main.ttt_log_marks WHERE mark = ?1 ORDER BY log DESC", NULL);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && marks[end] == marks[first]) end++;
        db_bind(call, found, VALUES(as_integer(marks[first])));
        for (int i = 0; i < LOGS_PER_MARK + end - first && db_next(call, found); i++) {
            const sqlite3_int64 log = sqlite3_column_int64(found, 0);
            Candidate *candidate =
                key_set_record(&logs, &log, sizeof log, candidates, sizeof *candidate);
            if (!candidate) {
                call_check(call, SQLITE_NOMEM);
                break;
            }
            candidate->log = log;
            candidate->has_clue |= marks[first] & 1;
            candidate->hits += marks[first] & 1 ? 0 : end - first;
        }
    }
    const int found_count = db_close(call, found) && candidates->bytes ? logs.count : 0;
    if (found_count > 0)
        qsort(candidates->bytes, (size_t)found_count, sizeof(Candidate), compare_candidates);
    buffer_free(&sought);
    key_set_free(&logs);
    return found_count;
}

// Fills in all but the games.
static LogFingerprints describe_log(Call *call, sqlite3_int64 log) {
    LogFingerprints prints = {0};
    sqlite3_stmt *row =
        db_query(call, "SELECT games, id_columns, twin_share FROM main.ttt_logs WHERE id = ?1",
                 VALUES(as_integer(log)));
    if (db_next(call, row))
        prints = (LogFingerprints){.legal_count = sqlite3_column_int(row, 0),
                                   .id_columns = sqlite3_column_int(row, 1),
                                   .twin_share = sqlite3_column_double(row, 2)};
    db_close(call, row);
    return prints;
}

static bool compare_with_log(Call *call, Comparison *comparison, sqlite3_int64 log, Buffer *games,
                             LogFingerprints *earlier, Likeness *likeness) {
    static const char sql[] =
        "SELECT game, id_hash, game_hash, text_hash, x_refused + o_refused FROM main.ttt_logged"
        " WHERE log = ?1 AND EXISTS (SELECT 1 FROM main.ttt_games WHERE id = ttt_logged.game) "
        "ORDER BY game";
    sqlite3_stmt *rows = db_query(call, sql, VALUES(as_integer(log)));
    for (games->size = 0; db_next(call, rows);) {
        const Fingerprint print = {.row = sqlite3_column_int64(rows, 0),
                                   .id = (uint64_t)sqlite3_column_int64(rows, 1),
                                   .game = (uint64_t)sqlite3_column_int64(rows, 2),
                                   .text = (uint64_t)sqlite3_column_int64(rows, 3),
                                   .refusals = sqlite3_column_int(rows, 4),
                                   .partner = NO_PARTNER};
        buffer_append(games, &print, sizeof print);
    }
    if (games->failed) call_check(call, SQLITE_NOMEM);
    earlier->games = (Fingerprint *)games->bytes;
    earlier->count = earlier->legal_count = (int)(games->size / sizeof(Fingerprint));
    return db_close(call, rows) && call_require(call, compare_logs(comparison, earlier, likeness));
}

static void refuse_unclear_log(Call *call, sqlite3_int64 log, Likeness likeness) {
    static const char sql[] = "SELECT name, min(game), max(game) FROM main.ttt_logs JOIN "
                              "main.ttt_logged ON log = id WHERE id = ?1";
    sqlite3_stmt *row = db_query(call, sql, VALUES(as_integer(log)));
    if (db_next(call, row)) {
        const Excerpt name = span_excerpt(db_text(call, row, 0));
        call_require(
            call,
            FAIL(&call->fault, FAULT_INPUT,
                 "nothing was stored, because this may be a version of the earlier log %s (games "
                 "%lld to %lld) or another log:"
                 " %d of their games agree and %d differ. If it is the same, give %s as its source."
                 " If it is another, give it a new name as its source",
                 name.text, sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2),
                 likeness.agreeing, likeness.differing + likeness.cut_short, name.text));
    }
    db_close(call, row);
}

// In a pile, a file of one game is the same as an earlier file with an equal game. It is never the
// start or the rest of a file of its own pile.
static Kinship judge_file_of_pile(const Call *call, sqlite3_int64 log, Likeness likeness) {
    const sqlite3_int64 first_log = call->connection->pile.first_log;
    if (likeness.agreeing > likeness.continuing) return LOG_IS_VERSION;
    return first_log > 0 && log >= first_log ? LOG_IS_ANOTHER : LOG_IS_UNCLEAR;
}

// A log may have joined several earlier ones. Some may be too small to tell alone, and these count
// if together they are most of what is left.
static sqlite3_int64 recognise_log(Call *call, Comparison *comparison, bool is_in_pile,
                                   Buffer *games) {
    Buffer found = {.callbacks = games->callbacks};
    const int count = find_candidates(call, &comparison->prints, &found);
    sqlite3_int64 own_log = 0, doubtful_log = 0;
    Likeness likeness, doubt = {0};
    int in_small_logs = 0;
    for (int i = 0; i < count && comparison->unpaired > 0; i++) {
        const Candidate candidate = ((const Candidate *)found.bytes)[i];
        LogFingerprints earlier = describe_log(call, candidate.log);
        if (!candidate.has_clue && !is_worth_comparing(comparison, &earlier, candidate.hits))
            continue;
        if (!compare_with_log(call, comparison, candidate.log, games, &earlier, &likeness)) break;
        if (likeness.kinship == LOG_IS_UNCLEAR && is_in_pile && comparison->prints.count == 1)
            likeness.kinship = judge_file_of_pile(call, candidate.log, likeness);
        if (likeness.kinship == LOG_IS_ANOTHER) {
            dismiss_as_version(comparison, &earlier);
            continue;
        }
        accept_as_version(comparison, &earlier);
        if (!own_log) own_log = candidate.log;
        if (likeness.kinship == LOG_IS_VERSION) continue;
        if (earlier.count > 1) refuse_unclear_log(call, candidate.log, likeness);
        in_small_logs++;
        doubtful_log = candidate.log;
        doubt = likeness;
    }
    if (in_small_logs == 1 || (in_small_logs > 1 && in_small_logs < 3 * comparison->unpaired))
        refuse_unclear_log(call, doubtful_log, doubt);
    buffer_free(&found);
    return own_log;
}

// Equal files of one game are all kept, so those after the first get names by their number.
static Span name_copy_in_pile(Call *call, const Fingerprint *print, char *name, int size) {
    Pile *pile = &call->connection->pile;
    const uint64_t key = print->game + print->id;
    int *copies = key_set_record(&pile->games, &key, sizeof key, &pile->copies, sizeof *copies);
    if (!copies) call_check(call, SQLITE_NOMEM);
    if (!copies || ++*copies == 1) return (Span){0};
    return span_of(
        sqlite3_snprintf(size, name, "copy %d of %016llx", *copies, (sqlite3_uint64)key));
}

bool find_own_log(Call *call, Comparison *comparison, Span source, sqlite3_int64 *log) {
    const LogFingerprints *prints = &comparison->prints;
    const bool is_in_pile = source.at && strcmp(source.at, PILE_SOURCE) == 0;
    Buffer games = {.callbacks = &call->connection->callbacks};
    char name[64];
    adopt_games_of_format3(call);
    if (is_in_pile) source = (Span){0};
    if (is_in_pile && prints->count == 1 && prints->legal_count == 1 && prints->id_columns == 0)
        source = name_copy_in_pile(call, prints->games, name, sizeof name);
    *log = source.at ? db_integer(call, "SELECT id FROM main.ttt_logs WHERE name = ?1",
                                  VALUES(as_span(source)))
                     : recognise_log(call, comparison, is_in_pile, &games);
    if (source.at && *log) {
        LogFingerprints earlier = describe_log(call, *log);
        Likeness likeness;
        if (compare_with_log(call, comparison, *log, &games, &earlier, &likeness))
            accept_as_version(comparison, &earlier);
    }
    buffer_free(&games);
    if (*log || prints->legal_count == 0) return !call->failed;
    *log = add_log(call, source);
    if (is_in_pile && !call->connection->pile.first_log) call->connection->pile.first_log = *log;
    return !call->failed;
}
