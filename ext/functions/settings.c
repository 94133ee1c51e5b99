#include "functions/functions.h"
#include "store/store.h"

// ---- ttt_config: the limits of the search, for this connection.

typedef struct {
    const char *name;
    int64_t least, most;
    size_t offset; // in an Effort
} Setting;

static const Setting SETTINGS[] = {
    {"search_limit", 0, INT64_MAX, offsetof(Effort, search_limit)},
    {"cache_mb", 1, MAX_CACHE_MB, offsetof(Effort, cache_mb)},
    {"book", 0, 1, offsetof(Effort, book)},
};

static bool arg_setting(Call *call, const Setting *setting, int64_t *value) {
    if (!arg_integer(call, 1, setting->name, value)) return false;
    if (*value < setting->least || *value > setting->most)
        return FAIL(&call->fault, FAULT_INPUT, "%s runs from %lld to %lld", setting->name,
                    (long long)setting->least, (long long)setting->most);
    return true;
}

static bool configure_seed(Call *call) {
    Connection *connection = call->connection;
    if (arg_given(call, 1)) {
        if (!arg_integer(call, 1, "seed", &connection->seed)) return false;
        connection->has_seed = true;
        connection->dice = split_mix((uint64_t)connection->seed);
    }
    return !connection->has_seed || return_integer(call, connection->seed);
}

bool sql_config(Call *call) {
    Span key;
    if (!arg_text(call, 0, &key)) return false;
    if (span_equals(key, span_of("seed"))) return configure_seed(call);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + COUNT(SETTINGS); setting++) {
        if (!span_equals(key, span_of(setting->name))) continue;
        Effort effort = engine_effort(call_engine(call));
        int64_t *value = (int64_t *)((char *)&effort + setting->offset);
        if (arg_given(call, 1) && !arg_setting(call, setting, value)) return false;
        engine_set_effort(call_engine(call), effort);
        return return_integer(call, *value);
    }
    return FAIL(&call->fault, FAULT_INPUT,
                "unknown setting %s: use 'search_limit', 'cache_mb', 'book' or 'seed'",
                span_excerpt(key).text);
}

// ---- ttt_grade. No statement is open while it searches, and each game is written by itself.

typedef struct {
    Buffer ids;
    Stored game;
    Review kept, fresh;
    sqlite3_int64 unproved;
} Grading;

static bool list_games_to_grade(Call *call, sqlite3_value *chosen, Grading *grading) {
    sqlite3_stmt *games = store_query(call, chosen, "");
    while (store_next(call, games, &grading->game))
        if (!rules_are_3x3(grading->game.match.game.board.rules) &&
            grading->game.match.game.plies > 0)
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
    grading->kept.game = grading->fresh.game = grading->game.match.game;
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
