// ttt_config: the limits of the search and the seed, for this connection.
//
//     SELECT ttt_config('cache_mb', 256);
#include "functions/functions.h"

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
    Effort effort = engine_effort(call_engine(call));
    const struct {
        const char *name;
        int64_t *value, least, most;
    } limits[] = {{"search_limit", &effort.search_limit, 0, INT64_MAX},
                  {"cache_mb", &effort.cache_mb, 1, MAX_CACHE_MB},
                  {"book", &effort.book, 0, 1}};
    Span key;
    if (!arg_text(call, 0, &key)) return false;
    if (span_equals(key, span_of("seed"))) return configure_seed(call);
    for (int i = 0; i < COUNT(limits); i++) {
        int64_t *value = limits[i].value;
        if (!span_equals(key, span_of(limits[i].name))) continue;
        if (arg_given(call, 1) && !arg_integer(call, 1, limits[i].name, value)) return false;
        if (*value < limits[i].least || *value > limits[i].most)
            return FAIL_INPUT(&call->fault, "%s runs from %lld to %lld", limits[i].name,
                              (long long)limits[i].least, (long long)limits[i].most);
        engine_set_effort(call_engine(call), effort);
        return return_integer(call, *value);
    }
    return FAIL_INPUT(&call->fault,
                      "unknown setting %s: use 'search_limit', 'cache_mb', 'book' or 'seed'",
                      EXCERPT(key));
}
