// ttt --match and ttt --audit.
#include "cli/command.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    sqlite3 *db;
    sqlite3 *arena; // where games are played, so that no read of the store stays open meanwhile
    const Options *options;
    sqlite3_int64 seed;
    sqlite3_str *ids; // of the match's games, each after a comma, or NULL while they are played
    pid_t parent;     // of a job, or 0
} RoundRobin;

// The columns of the query for a pair's games.
enum { NUMBER, MOVES, RESIGNED, REASON, OPENING, CAUSE, NEXT_PLY };

// A stored game's seed tells its match and its number, so a match knows the games that it has.
enum { GAMES_PER_SEED = 1 << 20 };
static sqlite3_int64 first_game_seed(const RoundRobin *robin) {
    const uint64_t seed = (uint64_t)robin->seed, mixed = (seed >> 32) * UINT64_C(0x9E3779B9) + seed;
    return (sqlite3_int64)(uint32_t)mixed * GAMES_PER_SEED;
}

static void run_query(sqlite3_stmt *query) {
    next_row(query);
    finish_query(query);
}

static void keep_forfeit(const RoundRobin *robin, sqlite3_stmt *game, sqlite3_int64 id, int bot) {
    if (strcmp(bot_reason(bot), "illegal move") == 0) {
        sqlite3_stmt *insert = prepare_query(
            robin->db,
            "INSERT INTO ttt_refusals (side, text, cause, ply, game) VALUES (?1, ?2, ?3, ?4, ?5)",
            4, column_text(game, RESIGNED), bot_answer(bot), column_text(game, CAUSE),
            column_text(game, NEXT_PLY));
        bind_integer(insert, 5, id);
        run_query(insert);
    }
    FILE *out = robin->options->as_csv ? stderr : stdout;
    fprintf(out, "Game %lld: ", id);
    print_safely(out, bot_name(bot));
    fputs(" forfeits: ", out);
    print_safely(out, bot_trouble(bot) ? bot_trouble(bot) : column_text(game, REASON));
    fputc('\n', out);
    flush_output();
}

static void keep_game(const RoundRobin *robin, sqlite3_stmt *game, int x, int o) {
    const char *resigned = column_text(game, RESIGNED);
    const int loser = resigned && *resigned == 'X' ? x : o;
    run_sql(robin->db, "BEGIN IMMEDIATE");
    sqlite3_stmt *insert =
        prepare_query(robin->db,
                      "INSERT INTO ttt_games (x_player, o_player, moves, "
                      "resigned, seed) VALUES (?1, ?2, ?3, ?4, ?5)",
                      4, bot_name(x), bot_name(o), column_text(game, MOVES), resigned);
    bind_integer(insert, 5, first_game_seed(robin) + sqlite3_column_int(game, NUMBER));
    run_query(insert);
    const sqlite3_int64 id = sqlite3_last_insert_rowid(robin->db);
    run_query(prepare_query(
        robin->db,
        "INSERT INTO ttt_details (game, opening, reason) VALUES (last_insert_rowid(), ?1, ?2)", 2,
        column_text(game, OPENING), resigned ? bot_reason(loser) : NULL));
    if (resigned) keep_forfeit(robin, game, id, loser);
    run_sql(robin->db, "COMMIT");
    if (resigned) bot_stop(loser);
}

// The pair's stored games of this match, as a JSON array of their numbers. The first bot is X in
// the odd games, so the two are swapped if they were named the other way round before.
static char *list_stored_games(const RoundRobin *robin, int *a, int *b) {
    enum { DEFAULT_GAMES = 10 };
    sqlite3_stmt *stored = prepare_query(
        robin->db,
        "SELECT json_group_array(seed - ?4), group_concat(id), max((x_player = ?1) <> (seed - ?4) "
        "% 2)"
        " FROM ttt_games WHERE seed BETWEEN ?4 + 1 AND ?4 + ?5 AND (x_player, o_player) IN (VALUES "
        "(?1, ?2), (?2, ?1))"
        " AND ttt_rules(moves) = ttt_rules(coalesce(?3, '3x3k3') || ':')",
        3, bot_name(*a), bot_name(*b), robin->options->rules);
    bind_integer(stored, 4, first_game_seed(robin));
    bind_integer(stored, 5, robin->options->games ? robin->options->games : DEFAULT_GAMES);
    next_row(stored);
    char *numbers = must_have(sqlite3_mprintf("%s", column_text(stored, 0)));
    if (robin->ids && column_text(stored, 1))
        sqlite3_str_appendf(robin->ids, ",%s", column_text(stored, 1));
    const int first = sqlite3_column_int(stored, 2) ? *b : *a;
    *b = first == *a ? *b : *a;
    *a = first;
    finish_query(stored);
    return numbers;
}

static void play_pair(const RoundRobin *robin, int a, int b) {
    char *stored = list_stored_games(robin, &a, &b);
    sqlite3_stmt *games = prepare_query(
        robin->arena,
        "SELECT number, moves, resigned, reason, opening, cause, ttt_plies(moves) + 1"
        " FROM ttt_match(?1, ?2, ?5, ?3, ?6) WHERE number NOT IN (SELECT value FROM json_each(?4))",
        4, bot_as_argument(a), bot_as_argument(b), robin->options->rules, stored);
    if (robin->options->games) bind_integer(games, 5, robin->options->games);
    bind_integer(games, 6, robin->seed);
    while ((!robin->parent || getppid() == robin->parent) && next_row(games)) {
        const bool a_is_x = sqlite3_column_int(games, NUMBER) % 2;
        keep_game(robin, games, a_is_x ? a : b, a_is_x ? b : a);
    }
    finish_query(games);
    sqlite3_free(stored);
}

// With one seed for all, a second match would have nothing left to play. So each gets a new one,
// unless it is an earlier match of these bots, with a latecomer who has no games yet.
static sqlite3_int64 choose_seed(const RoundRobin *robin) {
    sqlite3_int64 seed = 0, latest = 0;
    bool has_latecomer = false;
    for (int bot = 0; bot < robin->options->word_count; bot++) {
        sqlite3_stmt *last =
            prepare_query(robin->db,
                          "SELECT id, seed FROM ttt_games JOIN ttt_details ON game = id WHERE ?1 "
                          "IN (x_player, o_player)"
                          " AND ttt_rules(moves) = ttt_rules(coalesce(?2, '3x3k3') || ':') AND id "
                          "NOT IN (SELECT game FROM ttt_logged)"
                          " ORDER BY id DESC",
                          2, bot_name(bot), robin->options->rules);
        has_latecomer |= !next_row(last);
        if (sqlite3_data_count(last) > 0 && sqlite3_column_int64(last, 0) > latest) {
            latest = sqlite3_column_int64(last, 0);
            seed = sqlite3_column_int64(last, 1) / GAMES_PER_SEED;
        }
        finish_query(last);
    }
    uint32_t dice;
    sqlite3_randomness(sizeof dice, &dice);
    return has_latecomer && latest > 0 ? seed : dice;
}

static void play_share_of_pairs(RoundRobin *robin, int job, int jobs) {
    robin->db = open_store(robin->options->file);
    run_sql(robin->db, "SELECT ttt_init()"); // one in memory is new again
    for (int a = 0, pair = 0; a < robin->options->word_count; a++)
        for (int b = a + 1; b < robin->options->word_count; b++)
            if (pair++ % jobs == job) play_pair(robin, a, b);
}

// Each further job is a process with bots of its own. No connection to a file may cross a fork.
static void play_pairs(RoundRobin *robin) {
    const bool is_in_memory = !*sqlite3_db_filename(robin->db, "main");
    const int jobs = robin->options->jobs > 1 && !is_in_memory ? (int)robin->options->jobs : 1;
    const pid_t parent = getpid();
    pid_t *others = must_have(calloc((size_t)jobs, sizeof *others));
    close_store(robin->db);
    flush_output();
    for (int job = 1; job < jobs; job++) {
        if ((others[job] = fork()) < 0) fail("cannot start a job");
        if (others[job] > 0) continue;
        robin->parent = parent;
        play_share_of_pairs(robin, job, jobs);
        close_store(robin->db);
        exit(STATUS_OK);
    }
    play_share_of_pairs(robin, 0, jobs);
    for (int job = 1; job < jobs; job++)
        if (wait_for(others[job]) != STATUS_OK)
            fail("a job failed: run the match again with --seed %lld", robin->seed);
    free(others);
}

Status command_match(const Options *options) {
    RoundRobin robin = {.arena = open_store(":memory:"), .options = options};
    bots_open(robin.arena, options);
    bots_try(robin.arena, options);
    robin.db = open_store(options->file);
    run_sql(robin.db, "SELECT ttt_init()");
    robin.seed = options->has_seed ? options->seed : choose_seed(&robin);
    fprintf(options->as_csv ? stderr : stdout, "Seed %lld\n", robin.seed);
    play_pairs(&robin);

    robin.ids = sqlite3_str_new(NULL);
    for (int a = 0; a < options->word_count; a++)
        for (int b = a + 1; b < options->word_count; b++)
            sqlite3_free(list_stored_games(&robin, &(int){a}, &(int){b}));
    run_sql(robin.db, "CREATE TEMP TABLE move_time (name PRIMARY KEY, mean)");
    for (int bot = 0; bot < options->word_count; bot++) {
        sqlite3_stmt *insert = prepare_query(
            robin.db, "INSERT INTO temp.move_time VALUES (?1, nullif(?2, -1))", 1, bot_name(bot));
        bind_integer(insert, 2, bot_mean_time(bot));
        run_query(insert);
    }
    bots_close();
    sqlite3_str_appendall(robin.ids, "]");
    char *ids = must_have(sqlite3_str_finish(robin.ids));
    *ids = '[';
    print_ratings(robin.db, ids, &(Options){.skips_grading = true, .as_csv = options->as_csv});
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
