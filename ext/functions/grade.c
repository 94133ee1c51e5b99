// ttt_grade reviews the stored games once, and keeps what it finds. No statement is open while it
// searches, and each game is written by itself.
//
//     SELECT ttt_grade();
#include "functions/functions.h"
#include "store/store.h"

typedef struct {
    Buffer ids;
    Stored game;
    Review kept, fresh;
    sqlite3_int64 unproved;
} Grading;

static bool list_games_to_grade(Call *call, sqlite3_value *chosen, Grading *grading) {
    sqlite3_stmt *games = store_query(call, chosen, "");
    while (store_next(call, games, &grading->game))
        if (!rules_are_3x3(grading->game.state.game.board.rules) &&
            grading->game.state.game.plies > 0)
            buffer_append(&grading->ids, &grading->game.id, sizeof grading->game.id);
    if (grading->ids.failed) call_check(call, SQLITE_NOMEM);
    return db_close(call, games);
}

static bool grade_game(Call *call, Grading *grading, sqlite3_int64 id) {
    const int64_t limit = engine_effort(call_engine(call)).search_limit;
    const int64_t effort = limit == 0 ? INT64_MAX : limit;
    Review *review = &grading->kept;
    int64_t kept_effort;
    int format;
    if (!store_find(call, id, &grading->game)) return !call->failed;
    grading->kept.game = grading->fresh.game = grading->game.state.game;
    review_start(review);
    if (!kept_grades_recall(call, review, &kept_effort)) return false;
    if (kept_effort == 0 || (kept_effort < effort && review_has_gaps(review))) {
        review = &grading->fresh;
        review_start(review);
        if (!schema_has_table(call, "ttt_grades") && !schema_ensure(call, &format)) return false;
        if (!review_complete(review, call_engine(call), kept_effort ? &grading->kept : NULL,
                             &call->fault))
            return false;
        if (!kept_grades_keep(call, review, effort)) return false;
    }
    grading->unproved += review_count_unproved(review);
    return true;
}

bool sql_grade(Call *call) {
    sqlite3_value *chosen = call->argc > 0 ? call->argv[0] : NULL;
    Grading *grading = allocate_zeroed(sizeof *grading);
    if (!grading) return FAIL_MEMORY(&call->fault);
    grading->ids.callbacks = &call->connection->callbacks;
    bool succeeded = validate_game_ids(call, chosen) && list_games_to_grade(call, chosen, grading);
    const sqlite3_int64 *ids = (const sqlite3_int64 *)grading->ids.bytes;
    for (size_t i = 0; succeeded && i < grading->ids.size / sizeof *ids; i++)
        succeeded = grade_game(call, grading, ids[i]);
    if (succeeded) return_integer(call, grading->unproved);
    buffer_free(&grading->ids);
    sqlite3_free(grading);
    return succeeded;
}
