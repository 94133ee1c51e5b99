// ttt_config: the limits of the search, for this connection.
#include "glue/args.h"
#include "catalog.h"

static bool arg_setting(Call *call, const char *name, int64_t least, int64_t most,
                        int64_t *setting) {
    return !arg_given(call, 1) || (arg_integer(call, 1, name, setting) &&
                                   ((*setting >= least && *setting <= most) ||
                                    FAIL(&call->fault, FAULT_INPUT, "%s runs from %lld to %lld",
                                         name, (long long)least, (long long)most)));
}

static bool sql_config(Call *call) {
    Engine *engine = call_engine(call);
    Span key;
    int64_t setting;
    if (!arg_text(call, 0, &key)) return false;
    if (span_equals(key, span_of("search_limit"))) {
        setting = engine->search_limit;
        if (!arg_setting(call, "search_limit", 0, INT64_MAX, &setting)) return false;
        engine->search_limit = setting;
    } else if (span_equals(key, span_of("cache_mb"))) {
        setting = engine->cache_mb;
        if (!arg_setting(call, "cache_mb", 1, MAX_CACHE_MB, &setting)) return false;
        engine_set_cache_mb(engine, setting);
    } else {
        return FAIL(&call->fault, FAULT_INPUT,
                    "unknown setting %s: use 'search_limit' or 'cache_mb'", span_excerpt(key).text);
    }
    return return_integer(call, setting);
}

const Entry *config_functions(void) {
    static const Entry entries[] = {
        {"ttt_config", "ttt_config(key [, value])", "Reads or sets 'search_limit' or 'cache_mb'.",
         "SELECT ttt_config('cache_mb', 256)", .run = sql_config, TAKES(1) | TAKES(2), 1, DIRECT},
        {0},
    };
    return entries;
}
