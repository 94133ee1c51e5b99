// ttt_grade reviews the stored games once, and keeps what it finds. No statement is open while it
// searches, and each game is written by itself.
//
//     SELECT ttt_grade();
#include "functions/functions.h"
#include "store/store.h"

typedef struct {
    Stored game;
    Review kept, fresh;
    sqlite3_int64 unproved;
} Grading;

static bool grade_game(Call *call, Grading *grading, sqlite3_int64 id) {
    const int64_t limit = engine_effort(call_engine(call)).search_limit;
    const int64_t effort = limit == 0 ? INT64_MAX : limit;
    Review *review = &grading->kept;
    int64_t kept_effort;
    if (!store_find(call, id, &grading->game)) return !call->failed;
    grading->kept.game = grading->fresh.game = grading->game.state.game;
    review_start(review, call_engine(call), &call->fault);
    if (!kept_grades_recall(call, review, &kept_effort)) return false;
    if (kept_effort == 0 || (kept_effort < effort && review_has_gaps(review))) {
        review = &grading->fresh;
        review_start(review, call_engine(call), &call->fault);
        if (!schema_has_table(call, "ttt_grades") && !schema_ensure(call)) return false;
        if (!review_complete(review, kept_effort ? &grading->kept : NULL)) return false;
        if (!kept_grades_keep(call, review, effort)) return false;
    }
    grading->unproved += review_count_unproved(review);
    return true;
}

bool sql_grade(Call *call) {
    sqlite3_value *chosen = call->argc > 0 ? call->argv[0] : NULL;
    if (!validate_game_ids(call, chosen)) return false;
    Arena arena = call_arena(call);
    Buffer ids = {.arena = &arena};
    Grading *grading = arena_array(&arena, 1, sizeof *grading);
    if (!grading) return FAIL_MEMORY(&call->fault);
    const Game *game = &grading->game.state.game;
    sqlite3_stmt *games = store_query(call, chosen, "");
    while (store_next(call, games, &grading->game))
        if (!rules_are_3x3(game->board.rules) && game->plies > 0)
            buffer_append(&ids, BYTES_OF(grading->game.id));
    db_close(call, games);
    for (size_t i = 0; call_check_memory(call, &arena) && i < ids.size / sizeof(sqlite3_int64); i++)
        call_require(call, grade_game(call, grading, ((sqlite3_int64 *)ids.bytes)[i]));
    if (!call->failed) return_integer(call, grading->unproved);
    arena_free(&arena);
    return !call->failed;
}
