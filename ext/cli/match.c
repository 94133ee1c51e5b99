// ttt --match and ttt --audit.
#include "cli/bots.h"
#include "cli/database.h"
#include "cli/output.h"
#include "cli/ratings.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    sqlite3 *db;
    const Options *options;
    sqlite3_int64 seed;
    sqlite3_str *ids; // of the stored games, each after a comma
    int *half_points; // of each bot against each other
} RoundRobin;

enum { X_PLAYER, MOVES, RESIGNED, WINNER, REASON };

static int *half_points_of(const RoundRobin *robin, int bot, int opponent) {
    return &robin->half_points[bot * robin->options->word_count + opponent];
}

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
    const char *resigned = column_text(game, RESIGNED), *winner = column_text(game, WINNER);
    bind_text(insert, 1, robin->options->words[x]);
    bind_text(insert, 2, robin->options->words[o]);
    bind_text(insert, 3, column_text(game, MOVES));
    bind_text(insert, 4, resigned);
    next_row(insert);
    (void)sqlite3_reset(insert); // the step has reported any error
    const sqlite3_int64 id = sqlite3_last_insert_rowid(robin->db);
    const int half_points_of_x = *winner == 'X' ? 2 : *winner == 'O' ? 0 : 1;
    sqlite3_str_appendf(robin->ids, ",%lld", id);
    *half_points_of(robin, x, o) += half_points_of_x;
    *half_points_of(robin, o, x) += 2 - half_points_of_x;
    if (resigned) report_forfeit(robin, id, *resigned == 'X' ? x : o, column_text(game, REASON));
}

static void play_pair(const RoundRobin *robin, int a, int b) {
    sqlite3_stmt *games = prepare_query(
        robin->db,
        "SELECT x_player, moves, resigned, winner, reason FROM ttt_match(?1, ?2, ?4, ?3, ?5)", 3,
        bot_as_argument(a), bot_as_argument(b), robin->options->rules);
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

static void print_head_to_head(const RoundRobin *robin) {
    const int count = robin->options->word_count;
    TextTable table = {.columns = 1 + count};
    char cell[64];
    puts("\nPoints, with a half for a draw");
    text_table_add(&table, "against");
    for (int bot = 0; bot < count; bot++)
        text_table_add(&table, sqlite3_snprintf(sizeof cell, cell, "%d", bot + 1));
    for (int bot = 0; bot < count; bot++) {
        char *name = must_have(sqlite3_mprintf("%d %s", bot + 1, robin->options->words[bot]));
        text_table_add(&table, name);
        sqlite3_free(name);
        for (int other = 0; other < count; other++) {
            sqlite3_snprintf(sizeof cell, cell, "%.10g-%.10g",
                             *half_points_of(robin, bot, other) / 2.0,
                             *half_points_of(robin, other, bot) / 2.0);
            text_table_add(&table, other == bot ? "" : cell);
        }
    }
    text_table_print(&table);
}

Status command_match(const Options *options) {
    const int count = options->word_count;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            if (strcmp(options->words[a], options->words[b]) == 0)
                refuse_call("%s is named twice", options->words[a]);
    RoundRobin robin = {.db = open_store(options->file), .options = options, .seed = options->seed};
    bots_open(robin.db, options);
    run_sql(robin.db, "SELECT ttt_init()");

    // With one seed for all, a second match would store the same games again.
    uint32_t dice;
    sqlite3_randomness(sizeof dice, &dice);
    if (!options->has_seed) robin.seed = dice;
    printf("Seed %lld\n", robin.seed);
    robin.ids = sqlite3_str_new(NULL);
    robin.half_points = must_have(calloc((size_t)count * (size_t)count, sizeof(int)));
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++) play_pair(&robin, a, b);
    bots_close();

    sqlite3_str_appendall(robin.ids, "]");
    char *ids = must_have(sqlite3_str_finish(robin.ids));
    *ids = '[';
    print_ratings(robin.db, ids, &(Options){.skips_grading = true});
    print_head_to_head(&robin);
    sqlite3_free(ids);
    free(robin.half_points);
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
