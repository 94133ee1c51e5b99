// ttt_config: the limits of the search, for this connection.
#include "functions/functions.h"
#include "glue/args.h"

typedef struct {
    const char *name;
    int64_t least, most;
    int64_t (*get)(const Engine *engine);
    void (*set)(Engine *engine, int64_t value);
} Setting;

static const Setting SETTINGS[] = {
    {"search_limit", 0, INT64_MAX, engine_search_limit, engine_set_search_limit},
    {"cache_mb", 1, MAX_CACHE_MB, engine_cache_mb, engine_set_cache_mb},
};

static bool change_setting(Call *call, const Setting *setting) {
    int64_t value;
    if (!arg_integer(call, 1, setting->name, &value)) return false;
    if (value < setting->least || value > setting->most)
        return FAIL(&call->fault, FAULT_INPUT, "%s runs from %lld to %lld", setting->name,
                    (long long)setting->least, (long long)setting->most);
    setting->set(call_engine(call), value);
    return true;
}

static bool sql_config(Call *call) {
    Span key;
    if (!arg_text(call, 0, &key)) return false;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + COUNT(SETTINGS); setting++) {
        if (!span_equals(key, span_of(setting->name))) continue;
        if (arg_given(call, 1) && !change_setting(call, setting)) return false;
        return return_integer(call, setting->get(call_engine(call)));
    }
    return FAIL(&call->fault, FAULT_INPUT, "unknown setting %s: use 'search_limit' or 'cache_mb'",
                span_excerpt(key).text);
}

const Entry *config_functions(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_config",
            .usage = "ttt_config(key [, value])",
            .summary = "Reads or sets 'search_limit' or 'cache_mb'.",
            .example = "SELECT ttt_config('cache_mb', 256)",
            .run = sql_config,
            .arities = TAKES(1) | TAKES(2),
            .required = 1,
            .flags = DIRECT,
        },
        {0},
    };
    return entries;
}
