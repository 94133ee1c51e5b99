// ttt --match and ttt --audit.
#include "cli/bots.h"
#include "cli/database.h"
#include "cli/output.h"
#include "cli/ratings.h"

#include <string.h>

typedef struct {
    sqlite3 *db;
    sqlite3 *arena; // where games are played, so that no read of the store stays open meanwhile
    const Options *options;
    sqlite3_int64 seed;
    sqlite3_str *ids; // of the stored games, each after a comma
} RoundRobin;

enum { X_PLAYER, MOVES, RESIGNED, REASON };

static void report_forfeit(const RoundRobin *robin, sqlite3_int64 id, int bot, const char *reason) {
    printf("Game %lld: ", id);
    print_safely(stdout, robin->options->words[bot]);
    fputs(" forfeits: ", stdout);
    print_safely(stdout, bot_trouble(bot) ? bot_trouble(bot) : reason);
    putchar('\n');
    bot_stop(bot);
}

static void keep_game(const RoundRobin *robin, sqlite3_stmt *game, sqlite3_stmt *insert, int x,
                      int o) {
    const char *resigned = column_text(game, RESIGNED);
    bind_text(insert, 1, robin->options->words[x]);
    bind_text(insert, 2, robin->options->words[o]);
    bind_text(insert, 3, column_text(game, MOVES));
    bind_text(insert, 4, resigned);
    next_row(insert);
    (void)sqlite3_reset(insert); // the step has reported any error
    const sqlite3_int64 id = sqlite3_last_insert_rowid(robin->db);
    sqlite3_str_appendf(robin->ids, ",%lld", id);
    if (resigned) report_forfeit(robin, id, *resigned == 'X' ? x : o, column_text(game, REASON));
}

static void play_pair(const RoundRobin *robin, int a, int b) {
    sqlite3_stmt *games = prepare_query(
        robin->arena, "SELECT x_player, moves, resigned, reason FROM ttt_match(?1, ?2, ?4, ?3, ?5)",
        3, bot_as_argument(a), bot_as_argument(b), robin->options->rules);
    sqlite3_stmt *insert = prepare_query(
        robin->db,
        "INSERT INTO ttt_games (x_player, o_player, moves, resigned) VALUES (?1, ?2, ?3, ?4)", 0);
    if (robin->options->games) bind_integer(games, 4, robin->options->games);
    bind_integer(games, 5, robin->seed);
    while (next_row(games)) {
        const bool a_is_x = strcmp(column_text(games, X_PLAYER), bot_as_argument(a)) == 0;
        keep_game(robin, games, insert, a_is_x ? a : b, a_is_x ? b : a);
    }
    finish_query(insert);
    finish_query(games);
}

Status command_match(const Options *options) {
    const int count = options->word_count;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            if (strcmp(options->words[a], options->words[b]) == 0)
                refuse_call("%s is named twice", options->words[a]);
    RoundRobin robin = {.db = open_store(options->file),
                        .arena = open_store(":memory:"),
                        .options = options,
                        .seed = options->seed};
    bots_open(robin.arena, options);
    run_sql(robin.db, "SELECT ttt_init()");

    // With one seed for all, a second match would store the same games again.
    uint32_t dice;
    sqlite3_randomness(sizeof dice, &dice);
    if (!options->has_seed) robin.seed = dice;
    printf("Seed %lld\n", robin.seed);
    robin.ids = sqlite3_str_new(NULL);
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++) play_pair(&robin, a, b);
    bots_close();

    sqlite3_str_appendall(robin.ids, "]");
    char *ids = must_have(sqlite3_str_finish(robin.ids));
    *ids = '[';
    print_ratings(robin.db, ids, &(Options){.skips_grading = true});
    sqlite3_free(ids);
    close_store(robin.arena);
    close_store(robin.db);
    return STATUS_OK;
}

Status command_audit(const Options *options) {
    sqlite3 *db = open_store(":memory:");
    int count = 0;
    bots_open(db, options);
    sqlite3_stmt *faults = prepare_query(db,
                                         "SELECT printf('%s by %s%s: %s', problem, symbol, "
                                         "iif(answer IS NULL, '', ' with ' || answer),"
                                         " printf('%s was better, after %Q', best_name, moves)) "
                                         "FROM ttt_audit(?1, NULL, ?2) LIMIT 10",
                                         2, bot_as_argument(0), options->rules);
    for (; next_row(faults); count++) {
        print_safely(stdout, column_text(faults, 0));
        if (bot_trouble(0)) printf(" (%s)", bot_trouble(0));
        putchar('\n');
    }
    finish_query(faults);
    bots_close();
    close_store(db);
    if (count == 0) puts("It has no faults.");
    return count == 0 ? STATUS_OK : STATUS_FAILED;
}
