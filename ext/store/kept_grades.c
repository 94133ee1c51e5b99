#include "store/kept_grades.h"

#include "base/fnv.h"
#include "base/split_mix.h"
#include "engine/review_text.h"
#include "glue/statement.h"
#include "text/game_text.h"

// Below 2^53, so that it survives a client that reads numbers as doubles.
static sqlite3_int64 grade_checksum(const char *moves, int64_t effort, Span findings) {
    const uint64_t hash =
        fnv_add(fnv_add(FNV_START, moves, strlen(moves)), findings.at, span_size(findings));
    return (sqlite3_int64)(split_mix(hash + (uint64_t)effort) >> 11);
}

static bool read_sound_row(Call *call, sqlite3_stmt *rows, const char *moves, Review *review,
                           int64_t *effort) {
    Span findings;
    if (!statement_bind_text(call, rows, 1, span_of(moves))) return false;
    for (bool has_row; statement_step(call, rows, &has_row);) {
        if (!has_row) return true;
        if (!statement_text(call, rows, 0, &findings)) return false;
        const int64_t kept_effort = sqlite3_column_int64(rows, 1);
        if (sqlite3_column_int64(rows, 2) == grade_checksum(moves, kept_effort, findings) &&
            review_read(review, findings.at)) {
            *effort = kept_effort;
            return true;
        }
    }
    return false;
}

bool kept_grades_recall(Call *call, Review *review, int64_t *effort) {
    static const char sql[] = "SELECT findings, effort, checksum FROM main.ttt_grades WHERE moves "
                              "= ?1 ORDER BY effort DESC";
    char moves[GAME_TEXT_SIZE];
    sqlite3_stmt *rows;
    *effort = 0;
    if (!statement_prepare(call, sql, &rows)) {
        if (call->code != SQLITE_ERROR) return false;
        call->code = SQLITE_OK; // there is no such table
        return true;
    }
    game_write(&review->game, moves);
    const bool succeeded = read_sound_row(call, rows, moves, review, effort);
    statement_close(call->connection, rows);
    return succeeded;
}

static bool run_for_grade(Call *call, const char *sql, const char *moves, int64_t effort,
                          Span findings) {
    sqlite3_stmt *statement;
    bool has_row;
    if (!statement_prepare(call, sql, &statement)) return false;
    bool succeeded = statement_bind_text(call, statement, 1, span_of(moves)) &&
                     call_check(call, sqlite3_bind_int64(statement, 2, effort));
    if (succeeded && findings.at)
        succeeded = statement_bind_text(call, statement, 3, findings) &&
                    call_check(call, sqlite3_bind_int64(statement, 4,
                                                        grade_checksum(moves, effort, findings)));
    if (succeeded) succeeded = statement_step(call, statement, &has_row);
    statement_close(call->connection, statement);
    return succeeded;
}

bool kept_grades_keep(Call *call, const Review *review, int64_t effort) {
    static const char add[] =
        "INSERT OR REPLACE INTO main.ttt_grades (moves, effort, findings, checksum)"
        " VALUES (?1, ?2, ?3, ?4)";
    static const char drop_older[] = "DELETE FROM main.ttt_grades WHERE moves = ?1 AND effort < ?2";
    char moves[GAME_TEXT_SIZE], *findings;
    const Printer out = printer_start();
    game_write(&review->game, moves);
    review_write(review, &out);
    if (!printer_finish(call, out, &findings)) return false;
    const bool succeeded = run_for_grade(call, add, moves, effort, span_of(findings)) &&
                           run_for_grade(call, drop_older, moves, effort, (Span){0});
    sqlite3_free(findings);
    return succeeded;
}
