// ttt_config: the limits of the search and the seed, for this connection.
//
//     SELECT ttt_config('cache_mb', 256);
#include "functions/functions.h"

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
        return FAIL_INPUT(&call->fault, "%s runs from %lld to %lld", setting->name,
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
    return FAIL_INPUT(&call->fault,
                      "unknown setting %s: use 'search_limit', 'cache_mb', 'book' or 'seed'",
                      EXCERPT(key));
}
