// What ttt says about itself. ttt_help is both a table and a function that prints it for a
// terminal.
#include "catalog.h"
#include "glue/glue.h"
#include "text/text.h"
#include "ttt.h"

#include <string.h>

enum { MAX_ENTRIES = 100 };

typedef struct {
    int count;
    const Entry *entries[MAX_ENTRIES];
} HelpRows;

static bool contains_text(const char *name, Span part) {
    const size_t size = span_size(part);
    for (; strlen(name) >= size; name++)
        if (span_equals((Span){name, name + size}, part)) return true;
    return false;
}

// The entries of the topic in the first argument, and those with it in their name. The name of a
// game gives those that take rules.
static bool find_entries(Call *call, HelpRows *rows) {
    Span wanted;
    if (!arg_text_or_empty(call, 0, &wanted)) return false;
    wanted = span_trim(wanted);
    Rules rules;
    Fault no_rules;
    const bool is_game = rules_read(wanted, &rules, &no_rules);
    rows->count = 0;
    for (const Section *section = catalog_sections(); section->topic; section++)
        for (const Entry *entry = section->entries(); entry->name; entry++) {
            assert(rows->count < MAX_ENTRIES);
            if (span_size(wanted) == 0 || span_equals(wanted, span_of(section->topic)) ||
                contains_text(entry->name, wanted) || (is_game && strstr(entry->usage, "rules")))
                rows->entries[rows->count++] = entry;
        }
    return true;
}

static bool help_start(Call *call, void *state, int *rows) {
    if (!find_entries(call, state)) return false;
    *rows = ((HelpRows *)state)->count;
    return true;
}

static bool help_column(Call *call, void *state, int row, int column) {
    const Entry *entry = ((HelpRows *)state)->entries[row];
    const char *const texts[] = {entry->name, entry->usage, entry->summary, entry->example};
    return return_word(call, texts[column]);
}

static const TableFunction HELP = {
    .schema = "CREATE TABLE x(name TEXT, usage TEXT, summary TEXT, example TEXT, arg_topic HIDDEN)",
    .columns = 4,
    .arguments = 1,
    .optional_arguments = 1,
    .state_size = sizeof(HelpRows),
    .start = help_start,
    .column = help_column,
};

static void print_topics(const Printer *out) {
    const char *last = "";
    print_to(out, "Try ttt_help('play'). It takes a part of a name, or one of these topics:\n ");
    for (const Section *section = catalog_sections(); section->topic; section++) {
        if (strcmp(section->topic, last) != 0) print_to(out, " %s", section->topic);
        last = section->topic;
    }
}

static bool sql_help(Call *call) {
    HelpRows rows = {0};
    if (arg_given(call, 0) && !find_entries(call, &rows)) return false;
    const Printer out = printer_start();
    for (int i = 0; i < rows.count; i++) {
        const Entry *entry = rows.entries[i];
        print_to(&out, "%s%s\n  %s\n  %s", i > 0 ? "\n" : "", entry->usage, entry->summary,
                 entry->example);
    }
    if (rows.count == 0) print_topics(&out);
    return return_printed(call, out);
}

static bool sql_version(Call *call) { return return_word(call, TTT_VERSION); }

const Entry *help_entries(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_help",
            .usage = "ttt_help([topic])",
            .summary = "The functions and tables of a topic, as text or as a table.",
            .example = "SELECT ttt_help('play')",
            .run = sql_help,
            .arities = TAKES(0) | TAKES(1),
            .flags = PURE,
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
