// The entry points. Loading registers names and touches no database.
#include "ttt.h"

#include "tables/tables.h"

#include <stdatomic.h>

SQLITE_EXTENSION_INIT1

// One block for a connection. Every registration holds a reference, because a program may replace
// any of them, or load ttt again.
typedef struct {
    Connection connection;
    int references;
    Binding bindings[];
} Registry;
_Static_assert(offsetof(Registry, connection) == 0, "a connection leads back to its registry");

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
    if (entry->function.run(&call) || args_lack_value(&call, entry->function.required)) return;
    call_raise(&call, strcmp(entry->topic, "triggers") == 0 ? "ttt_games" : entry->name);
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
    if (!binding->entry->function.finish(&call)) call_raise(&call, binding->entry->name);
}

static const sqlite3_module *module_of(const Entry *entry) {
    if (entry->table) return &TABLE_FUNCTION_MODULE;
    if (entry->report) return &REPORT_TABLE_MODULE;
    return entry->moves ? &MOVE_TABLE_MODULE : NULL;
}

// SQLite calls binding_release when a registration fails, too.
static int register_entry(Registry *registry, Binding *binding) {
    const Entry *entry = binding->entry;
    sqlite3 *db = registry->connection.db;
    int code = SQLITE_OK;
    if (module_of(entry)) {
        registry->references++;
        code =
            sqlite3_create_module_v2(db, entry->name, module_of(entry), binding, binding_release);
    }
    void (*run)(sqlite3_context *, int, sqlite3_value **) =
        entry->function.flags & DIRECT ? run_direct_function : run_function;
    for (int argc = 0; code == SQLITE_OK && entry->function.arities >> argc; argc++) {
        if (!(entry->function.arities & TAKES(argc, argc))) continue;
        registry->references++;
        code = sqlite3_create_function_v2(
            db, entry->name, argc, SQLITE_UTF8 | entry->function.flags, binding,
            entry->function.finish ? NULL : run, entry->function.finish ? run : NULL,
            entry->function.finish ? finish_aggregate : NULL, binding_release);
    }
    return code;
}

// SQLite unloads a library that fails to load, so nothing of ours may stay registered. This is done
// on the way out with an error, and there is no more to do about one of its own.
static void unregister_entry(sqlite3 *db, const Entry *entry) {
    if (module_of(entry)) (void)sqlite3_create_module(db, entry->name, NULL, NULL);
    for (int argc = 0; entry->function.arities >> argc; argc++)
        if (entry->function.arities & TAKES(argc, argc))
            (void)sqlite3_create_function(db, entry->name, argc, SQLITE_UTF8, NULL, NULL, NULL,
                                          NULL);
}

static int register_catalog(sqlite3 *db) {
    const Entry *entries = catalog_entries();
    int size = 0;
    while (entries[size].name) size++;
    Registry *registry = sqlite3_malloc64(sizeof *registry + (size_t)size * sizeof(Binding));
    if (!registry) return SQLITE_NOMEM;
    if (!connection_open(&registry->connection, db)) {
        sqlite3_free(registry);
        return SQLITE_NOMEM;
    }
    registry->references = 1;
    int code = SQLITE_OK, count = 0;
    for (; code == SQLITE_OK && count < size; count++) {
        registry->bindings[count] = (Binding){&entries[count], &registry->connection};
        code = register_entry(registry, &registry->bindings[count]);
    }
    // A running statement, such as SELECT load_extension(...), keeps a ttt that is loaded already.
    if (code == SQLITE_BUSY && count == 1) code = SQLITE_OK;
    while (code != SQLITE_OK && count > 0) unregister_entry(db, &entries[--count]);
    registry_release(registry);
    return code;
}

// This is SQLITE_EXTENSION_INIT2, except that it does not write while other threads may be reading.
static void keep_routines(const sqlite3_api_routines *api UNUSED) {
#ifndef SQLITE_CORE
    static atomic_flag busy = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&busy)) continue;
    if (sqlite3_api != api) sqlite3_api = api;
    atomic_flag_clear(&busy);
#endif
}

enum { OLDEST_SQLITE = 3035000 };

// Static, because with two copies of ttt in a process a call to an exported name goes to the first.
static int load_into(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    keep_routines(api);
    if (sqlite3_libversion_number() < OLDEST_SQLITE) {
        if (error)
            *error =
                sqlite3_mprintf("ttt needs SQLite 3.35 or later, not %s", sqlite3_libversion());
        return SQLITE_ERROR;
    }
    return register_catalog(db);
}

int sqlite3_ttt_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    return load_into(db, error, api);
}

#ifndef SQLITE_CORE
// SQLite derives the name above from the file's name. This one lets a renamed file load.
TTT_API int sqlite3_extension_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    return load_into(db, error, api);
}
#endif
