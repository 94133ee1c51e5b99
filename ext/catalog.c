#include "catalog.h"

#include "functions/functions.h"
#include "glue/glue.h"
#include "logs/logs.h"
#include "tables/tables.h"

#include <stddef.h>

const Section *catalog_sections(void) {
    static const Section sections[] = {
        {"boards", board_functions},
        {"boards", position_tables},
        {"pictures", picture_functions},
        {"games", game_functions},
        {"games", group_moves_functions},
        {"games", grading_entries},
        {"play", prompt_functions},
        {"play", sheet_tables},
        {"store", move_functions},
        {"store", cells_tables},
        {"store", trigger_functions},
        {"reports", grade_functions},
        {"reports", report_tables},
        {"reports", skill_tables},
        {"reports", rating_tables},
        {"logs", read_tables},
        {"logs", import_functions},
        {"logs", format_functions},
        {"bots", audit_entries},
        {"bots", match_tables},
        {"settings", config_functions},
        {"about", help_entries},
        {0},
    };
    return sections;
}

// One block for a connection. Every registration holds a reference, because a program may replace
// any of them, or load ttt again.
typedef struct {
    Connection connection;
    int references;
    Binding bindings[];
} Registry;
_Static_assert(offsetof(Registry, connection) == 0, "a connection leads back to its registry");

// Counted from 0. NULL past the last.
static const Entry *catalog_entry(int index) {
    for (const Section *section = catalog_sections(); section->topic; section++)
        for (const Entry *entry = section->entries(); entry->name; entry++)
            if (index-- == 0) return entry;
    return NULL;
}

static int catalog_size(void) {
    int size = 0;
    while (catalog_entry(size)) size++;
    return size;
}

static void registry_release(Registry *registry) {
    if (--registry->references) return;
    connection_close(&registry->connection);
    sqlite3_free(registry);
}

static void binding_release(void *binding) {
    registry_release((Registry *)((Binding *)binding)->connection);
}

static void run_function(sqlite3_context *context, int argc, sqlite3_value **argv) {
    const Binding *binding = sqlite3_user_data(context);
    Call call;
    call_start(&call, binding->connection, context, argc, argv);
    // A NULL fails in its reader, so only a failed call pays for looking for one.
    const Entry *entry = binding->entry;
    if (!entry->run(&call) && !args_lack_value(&call, entry->required))
        call_raise(&call, entry->speaks_as ? entry->speaks_as : entry->name);
}

static void run_direct_function(sqlite3_context *context, int argc, sqlite3_value **argv) {
    const Binding *binding = sqlite3_user_data(context);
    if (binding->connection->bots_running == 0) {
        run_function(context, argc, argv);
        return;
    }
    Call call;
    call_start(&call, binding->connection, context, argc, argv);
    fault_write(&call.fault, FAULT_INPUT, "a bot may only read, so it cannot call this");
    call_raise(&call, binding->entry->name);
}

static void finish_aggregate(sqlite3_context *context) {
    const Binding *binding = sqlite3_user_data(context);
    Call call;
    call_start(&call, binding->connection, context, 0, NULL);
    if (!binding->entry->finish(&call)) call_raise(&call, binding->entry->name);
}

// SQLite calls binding_release when a registration fails, too.
static int register_entry(Registry *registry, Binding *binding) {
    const Entry *entry = binding->entry;
    sqlite3 *db = registry->connection.db;
    int code = SQLITE_OK;
    if (entry->module) {
        registry->references++;
        code = sqlite3_create_module_v2(db, entry->name, entry->module(), binding, binding_release);
    }
    void (*run)(sqlite3_context *, int, sqlite3_value **) =
        entry->flags & DIRECT ? run_direct_function : run_function;
    for (int argc = 0; code == SQLITE_OK && entry->arities >> argc; argc++) {
        if (!(entry->arities & TAKES(argc))) continue;
        registry->references++;
        code = sqlite3_create_function_v2(
            db, entry->name, argc, SQLITE_UTF8 | entry->flags, binding, entry->finish ? NULL : run,
            entry->finish ? run : NULL, entry->finish ? finish_aggregate : NULL, binding_release);
    }
    return code;
}

// SQLite unloads a library that fails to load, so nothing of ours may stay registered. This is done
// on the way out with an error, and there is no more to do about one of its own.
static void unregister_entry(sqlite3 *db, const Entry *entry) {
    if (entry->module) (void)sqlite3_create_module(db, entry->name, NULL, NULL);
    for (int argc = 0; entry->arities >> argc; argc++)
        if (entry->arities & TAKES(argc))
            (void)sqlite3_create_function(db, entry->name, argc, SQLITE_UTF8, NULL, NULL, NULL,
                                          NULL);
}

int catalog_register(sqlite3 *db) {
    const int size = catalog_size();
    Registry *registry = sqlite3_malloc64(sizeof *registry + (size_t)size * sizeof(Binding));
    if (!registry) return SQLITE_NOMEM;
    if (!connection_open(&registry->connection, db)) {
        sqlite3_free(registry);
        return SQLITE_NOMEM;
    }
    registry->references = 1;
    int code = SQLITE_OK, count = 0;
    for (; code == SQLITE_OK && count < size; count++) {
        registry->bindings[count] = (Binding){catalog_entry(count), &registry->connection};
        code = register_entry(registry, &registry->bindings[count]);
    }
    // A running statement, such as SELECT load_extension(...), keeps a ttt that is loaded already.
    if (code == SQLITE_BUSY && count == 1) code = SQLITE_OK;
    while (code != SQLITE_OK && count > 0) unregister_entry(db, catalog_entry(--count));
    registry_release(registry);
    return code;
}
