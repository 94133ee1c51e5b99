#include "store/kept_grades.h"

#include "base/fnv.h"
#include "base/split_mix.h"
#include "engine/review_text.h"
#include "glue/db.h"
#include "text/game_text.h"

// Below 2^53, so that it survives a client that reads numbers as doubles.
static sqlite3_int64 grade_checksum(const char *moves, int64_t effort, Span findings) {
    const uint64_t hash =
        fnv_add(fnv_add(FNV_START, moves, strlen(moves)), findings.at, span_size(findings));
    return (sqlite3_int64)(split_mix(hash + (uint64_t)effort) >> 11);
}

bool kept_grades_recall(Call *call, Review *review, int64_t *effort) {
    static const char sql[] = "SELECT coalesce(findings, ''), effort, checksum FROM "
                              "main.ttt_grades WHERE moves = ?1 ORDER BY effort DESC";
    char moves[GAME_TEXT_SIZE];
    game_write(&review->game, moves);
    sqlite3_stmt *rows = db_query(call, sql, VALUES(as_text(moves)));
    if (!rows) db_forgive_error(call); // there is no such table
    for (*effort = 0; *effort == 0 && db_next(call, rows);) {
        const Span findings = db_text(call, rows, 0);
        const int64_t kept_effort = sqlite3_column_int64(rows, 1);
        if (sqlite3_column_int64(rows, 2) == grade_checksum(moves, kept_effort, findings) &&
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
           "INSERT OR REPLACE INTO main.ttt_grades (moves, effort, findings, checksum) VALUES (?1, "
           "?2, ?3, ?4)",
           VALUES(as_text(moves), as_integer(effort), as_text(findings),
                  as_integer(grade_checksum(moves, effort, span_of(findings)))));
    sqlite3_free(findings);
    return db_run(call, "DELETE FROM main.ttt_grades WHERE moves = ?1 AND effort < ?2",
                  VALUES(as_text(moves), as_integer(effort)));
}
