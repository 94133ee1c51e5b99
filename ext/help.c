// What ttt says about itself.
#include "catalog.h"
#include "glue/table_function.h"
#include "ttt.h"

static bool help_start(Call *call UNUSED, void *state UNUSED, int *rows) {
    *rows = catalog_size();
    return true;
}

static bool help_column(Call *call, void *state UNUSED, int row, int column) {
    const Entry *entry = catalog_entry(row);
    const char *const texts[] = {entry->name, entry->usage, entry->summary, entry->example};
    return return_word(call, texts[column]);
}

static const TableFunction HELP = {
    .schema = "CREATE TABLE x(name TEXT PRIMARY KEY, usage TEXT, summary TEXT, example TEXT) "
              "WITHOUT ROWID",
    .columns = 4,
    .start = help_start,
    .column = help_column,
};

static bool sql_version(Call *call) { return return_word(call, TTT_VERSION); }

const Entry *help_entries(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_help",
            .usage = "ttt_help",
            .summary = "Every function and table, with an example.",
            .example = "SELECT usage, summary FROM ttt_help WHERE name = 'ttt_play'",
            .module = table_function_module,
            .details = &HELP,
        },
        {
            .name = "ttt_version",
            .usage = "ttt_version()",
            .summary = "The version of the extension.",
            .example = "SELECT ttt_version()",
            .run = sql_version,
            .arities = TAKES(0),
            .flags = PURE,
        },
        {0},
    };
    return entries;
}
