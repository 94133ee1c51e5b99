// ttt --match. The jobs take the games in turn, and the games are stored and counted in that
// order, so that neither the file nor the verdict depends on the number of jobs.
#include "cli/match.h"
#include "embedded.h"
#include "rating/pairs.h"

#include <pthread.h>

// Deterministic bots replay a pair whenever an opening comes again, which is no new evidence. So
// such pairs count only once one of them has gone otherwise.
typedef struct {
    Pairs fresh, all;
    int64_t repeats;
    bool has_varied;
    Decision decision;
    int half_points; // of the first game of the pair under way,
    char *moves;     // and its moves
} Evidence;

typedef struct {
    StoredMatch stored;
    FILE *out; // for what is not the table
    int64_t games_per_pair, total, started_at;

    // The rest is guarded by this lock.
    pthread_mutex_t lock;
    sqlite3_stmt *opening_source;
    Texts openings;               // for each pair of games so far
    int first, second;            // the two bots whose games are being handed out,
    int64_t number;               // and the latest of those games
    PlayedGame *oldest, **newest; // a queue of the games that are not yet counted
    int64_t counted, added, stored_at, *half_points;
    Evidence evidence;
} RoundRobin;

// ---- Handing out the games.

// Returns how many there are.
static int64_t read_openings(StoredMatch *match) {
    const Options *options = match->options;
    size_t size;
    char *bytes = read_file(options->openings, &size);
    if (!bytes) fail("cannot read %s: %s", options->openings, strerror(errno));
    sqlite3_stmt *query =
        prepare_query(match->roster->arenas[0], SQL_COMMAND_MATCH_OPENINGS, 3, options->numbering,
                      match->roster->rules, options->openings);
    bind_bytes(query, 4, bytes, size);
    next_row(query);
    const int64_t count = sqlite3_column_int64(query, 1);
    if (count == 0) fail("%s has no openings", options->openings);
    match->openings = lasting_text(column_text(query, 0));
    finish_query(query);
    free(bytes);
    return count;
}

// The given ones come round again when they are used up.
static const char *opening_for(RoundRobin *robin, int64_t number) {
    const int64_t pair = (number - 1) / 2;
    while (robin->openings.count <= pair)
        if (next_row(robin->opening_source))
            texts_add(&robin->openings, column_text(robin->opening_source, 0));
    return robin->openings.at[pair];
}

static bool is_decided(const RoundRobin *robin) {
    enum { MOST_REPLAYS = 200 };
    const Evidence *evidence = &robin->evidence;
    return robin->stored.options->has_sprt &&
           (evidence->decision != DECISION_OPEN ||
            (!evidence->has_varied && evidence->repeats > MOST_REPLAYS));
}

// NULL after the last. The bot that the store knew first has X in the odd games.
static PlayedGame *hand_out_game(RoundRobin *robin) {
    const Bot *bots = robin->stored.roster->bots;
    const int count = robin->stored.roster->count;
    while (robin->second < count &&
           (robin->number == robin->games_per_pair || bots[robin->first].is_left_out ||
            bots[robin->second].is_left_out)) {
        robin->number = 0;
        if (++robin->second == count) robin->second = ++robin->first + 1;
    }
    if (robin->second == count || stop_cause || is_decided(robin)) return NULL;
    const bool first_has_x =
        ++robin->number % 2 == (bots[robin->first].id < bots[robin->second].id);
    PlayedGame *game = must_have(malloc(sizeof *game));
    *game = (PlayedGame){.x = first_has_x ? robin->first : robin->second,
                         .o = first_has_x ? robin->second : robin->first,
                         .number = robin->number};
    *robin->newest = game;
    robin->newest = &game->next;
    return game;
}

// It is left without facts if play is stopped.
static void play_game(const RoundRobin *robin, int job, PlayedGame *game, const char *opening) {
    const Roster *roster = robin->stored.roster;
    sqlite3_stmt *query = prepare_query(
        roster->arenas[job], SQL_COMMAND_MATCH_PLAY, 4, roster->bots[game->x].argument,
        roster->bots[game->o].argument, opening, robin->stored.options->numbering);
    const uint64_t golden_ratio = UINT64_C(0x9E3779B97F4A7C15);
    bind_integer(query, 5,
                 (int64_t)((uint64_t)robin->stored.seed * golden_ratio + (uint64_t)game->number));
    bind_integer(query, 6, robin->stored.options->retries);
    const char *facts[GAME_FACTS] = {0};
    if (next_played_row(query))
        for (int i = MOVES; i <= REASON; i++) facts[i] = column_text(query, i);
    if (facts[RESIGNED]) {
        Program *loser = roster_program(job, *facts[RESIGNED] == 'X' ? game->x : game->o);
        programs_stop(loser, 1, MOMENT_AFTER_A_FORFEIT);
        if (loser->reason) facts[REASON] = loser->reason;
        if (loser->reason) facts[WORDS] = loser->words;
        if (*loser->errors) facts[ERRORS] = loser->errors;
    }
    for (int i = 0; i < GAME_FACTS; i++)
        game->facts[i] = facts[i] ? must_have(strdup(facts[i])) : NULL;
    (void)sqlite3_finalize(query);
}

// ---- Counting them.

static const Pairs *pairs_that_count(const Evidence *evidence) {
    return evidence->has_varied ? &evidence->all : &evidence->fresh;
}

// `half_points` are the first bot's.
static void weigh_game(RoundRobin *robin, int64_t number, const char *moves, int half_points) {
    const Options *options = robin->stored.options;
    Evidence *evidence = &robin->evidence;
    if (number % 2 == 1) {
        free(evidence->moves);
        evidence->moves = must_have(strdup(moves));
        evidence->half_points = half_points;
        return;
    }
    char *replay = take_text(prepare_query(robin->stored.db, SQL_COMMAND_MATCH_PAIR, 3,
                                           opening_for(robin, number), evidence->moves, moves));
    evidence->all.counts[evidence->half_points + half_points]++;
    evidence->fresh.counts[evidence->half_points + half_points] += !replay;
    evidence->repeats += replay != NULL;
    evidence->has_varied |= replay && strcmp(replay, "varied") == 0;
    evidence->decision =
        pairs_decide(pairs_that_count(evidence), options->sprt_low, options->sprt_high);
}

// Stores it, unless this run or one beside it has.
static void count_game(RoundRobin *robin, const PlayedGame *game) {
    enum { ID, STORED_MOVES, WINNER };
    sqlite3_stmt *row = stored_match_find(&robin->stored, game);
    bool is_stored = next_row(row);
    if (!is_stored && game->facts[MOVES]) {
        stored_match_add(&robin->stored, game);
        robin->added++;
        is_stored = next_row(row);
    }
    if (is_stored && column_text(row, WINNER)) {
        const char winner = *column_text(row, WINNER);
        const int of_x = winner == 'X' ? 2 : winner != 'O';
        robin->half_points[game->x] += of_x;
        robin->half_points[game->o] += 2 - of_x;
        robin->counted++;
        run_query(prepare_query(robin->stored.db, "INSERT INTO temp.played VALUES (?1)", 1,
                                column_text(row, ID)));
        if (robin->stored.roster->count == 2 && !stop_cause)
            weigh_game(robin, game->number, column_text(row, STORED_MOVES),
                       game->x < game->o ? of_x : 2 - of_x);
    }
    finish_query(row);
}

static void show_standing(const RoundRobin *robin) {
    const Roster *roster = robin->stored.roster;
    int leader = 0;
    for (int bot = 1; bot < roster->count; bot++)
        if (robin->half_points[bot] > robin->half_points[leader]) leader = bot;
    const int64_t seconds_left = (milliseconds_now() - robin->started_at) *
                                 (robin->total - robin->counted) / (robin->added + 1) / 1000;
    show_progress("%lld of %lld games, %.20s leads with %.1f points, %s %lld:%02lld left",
                  (long long)robin->counted, (long long)robin->total, roster->bots[leader].name,
                  (double)robin->half_points[leader] / 2,
                  robin->stored.options->has_sprt ? "at most" : "about",
                  (long long)seconds_left / 60, (long long)seconds_left % 60);
}

// Games that were started before a verdict came are dropped.
static void count_finished_games(RoundRobin *robin) {
    run_sql(robin->stored.db, "BEGIN IMMEDIATE");
    for (PlayedGame *game; (game = robin->oldest) && game->is_done; free(game)) {
        if (!is_decided(robin)) count_game(robin, game);
        for (int i = 0; i < GAME_FACTS; i++) free(game->facts[i]);
        robin->oldest = game->next;
        if (!game->next) robin->newest = &robin->oldest;
    }
    run_sql(robin->stored.db, "COMMIT");
    robin->stored_at = milliseconds_now();
    show_standing(robin);
}

// ---- The jobs.

typedef struct {
    RoundRobin *robin;
    int number;
    pthread_t thread;
} Job;

// Quick games are stored several at a time, because a commit takes longer than they do.
static void *run_job(void *argument) {
    enum { MS_BETWEEN_COMMITS = 50 };
    const Job *job = argument;
    RoundRobin *robin = job->robin;
    must_succeed(pthread_mutex_lock(&robin->lock));
    for (PlayedGame *game; (game = hand_out_game(robin));) {
        const char *opening = opening_for(robin, game->number);
        const bool is_stored = take_text(stored_match_find(&robin->stored, game));
        must_succeed(pthread_mutex_unlock(&robin->lock));
        if (!is_stored) play_game(robin, job->number, game, opening);
        must_succeed(pthread_mutex_lock(&robin->lock));
        game->is_done = true;
        if (milliseconds_now() - robin->stored_at >= MS_BETWEEN_COMMITS)
            count_finished_games(robin);
    }
    must_succeed(pthread_mutex_unlock(&robin->lock));
    return NULL;
}

// Openings are made on a connection of their own, so that no read of the store stays open.
static void play_games(RoundRobin *robin) {
    const Roster *roster = robin->stored.roster;
    sqlite3 *maker = open_store(":memory:");
    Job *jobs = LASTING_ARRAY(roster->jobs, Job);
    robin->half_points = LASTING_ARRAY(roster->count, int64_t);
    robin->opening_source =
        prepare_query(maker, SQL_COMMAND_MATCH_STARTS, 2, robin->stored.openings, roster->rules);
    bind_integer(robin->opening_source, 3, robin->stored.seed);
    robin->started_at = milliseconds_now();
    for (int i = 0; i < roster->jobs; i++) {
        jobs[i] = (Job){robin, .number = i};
        must_succeed(pthread_create(&jobs[i].thread, NULL, run_job, &jobs[i]));
    }
    for (int i = 0; i < roster->jobs; i++) must_succeed(pthread_join(jobs[i].thread, NULL));
    count_finished_games(robin);
    clear_progress();
    finish_query(robin->opening_source);
    close_store(maker);
    free(robin->evidence.moves);
}

// ---- The results.

static void print_standings(const RoundRobin *robin) {
    const Roster *roster = robin->stored.roster;
    sqlite3 *db = robin->stored.db;
    for (int bot = 0; bot < roster->count; bot++) {
        int64_t time = 0, moves = 0;
        for (int job = 0; job < roster->jobs; job++) {
            time += roster_program(job, bot)->time_taken;
            moves += roster_program(job, bot)->moves;
        }
        sqlite3_stmt *insert = prepare_query(db, "INSERT INTO temp.move_time VALUES (?1, ?2)", 1,
                                             roster->bots[bot].name);
        if (moves > 0) bind_integer(insert, 2, (time + moves / 2) / moves);
        run_query(insert);
    }
    const Texts forfeits = take_texts(prepare_query(db, SQL_COMMAND_MATCH_FORFEITS, 0));
    for (int i = 0; i < forfeits.count; i++) print_line(robin->out, "%s", forfeits.at[i]);
    char *ids = take_text(prepare_query(db, "SELECT json_group_array(game) FROM temp.played", 0));
    Options table = *robin->stored.options;
    table.skips_grading |= table.has_sprt; // the verdict should not wait for thousands of reviews
    print_ratings(db, ids, &table);
}

// Of a match of two bots. False if the first was to be shown stronger, and was not.
static bool print_verdict(const RoundRobin *robin, const char *first, const char *second) {
    static const char *const verdicts[] = {
        [DECISION_OPEN] = "No verdict: these games do not show whether %s is stronger than %s.",
        [DECISION_LOW] = "Failed: %s is not stronger than %s by as much as %g points.",
        [DECISION_HIGH] = "Passed: %s is stronger than %s."};
    const Options *options = robin->stored.options;
    const Evidence *evidence = &robin->evidence;
    const Lead lead = pairs_lead(pairs_that_count(evidence));
    const int64_t replays = evidence->has_varied ? 0 : evidence->repeats;
    fputc('\n', robin->out);
    print_line(robin->out,
               "%s against %s: an estimated %+.0f points, with a 95%% interval of %+.0f to %+.0f, "
               "by %lld pairs of games.",
               first, second, lead.estimate, lead.low, lead.high,
               (long long)(robin->counted / 2 - replays));
    if (replays > 0)
        print_line(robin->out, "%lld more pairs only replayed those, so they do not count.",
                   (long long)replays);
    if (!options->has_sprt) return true;
    const bool allows_a_loss = evidence->decision == DECISION_HIGH && options->sprt_low < 0;
    if (allows_a_loss)
        print_line(robin->out, "Passed: %s is not weaker than %s by as much as %g points.", first,
                   second, -options->sprt_low);
    else
        print_line(robin->out, verdicts[evidence->decision], first, second, options->sprt_high);
    return evidence->decision == DECISION_HIGH;
}

Status command_match(const Options *options) {
    enum { DEFAULT_GAMES = 10, DEFAULT_CAP = 100000 };
    if (options->has_sprt && options->word_count > 2) refuse_call("--sprt compares two bots");
    check_store_file(options->file);
    Roster *roster =
        roster_open(options, options->jobs && sqlite3_threadsafe() ? (int)options->jobs : 1);
    RoundRobin robin = {.stored = {.roster = roster, .options = options},
                        .out = options->format == FORMAT_TEXT ? stdout : stderr,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .second = 1,
                        .newest = &robin.oldest};
    robin.games_per_pair = options->openings ? 2 * read_openings(&robin.stored) : DEFAULT_GAMES;
    if (options->has_sprt) robin.games_per_pair = DEFAULT_CAP;
    if (options->games) robin.games_per_pair = options->games;

    roster_try();
    int64_t players = 0;
    for (int bot = 0; bot < roster->count; bot++) players += !roster->bots[bot].is_left_out;
    robin.total = robin.games_per_pair * players * (players - 1) / 2;
    if (players < 2) fail("fewer than two bots are left, so nothing was played");
    if (!stop_cause) {
        robin.stored.db = open_store(options->file);
        stored_match_open(&robin.stored);
        print_line(robin.out, "Seed %lld", (long long)robin.stored.seed);
        play_games(&robin);
    }
    if (robin.counted > robin.added)
        print_line(robin.out, "Kept %lld games that the file had, and played %lld.",
                   (long long)(robin.counted - robin.added), (long long)robin.added);

    bool has_passed = players == roster->count;
    if (stop_cause == STATUS_TRY_LATER) print_line(stderr, "A program asks to be tried later.");
    if (stop_cause && robin.stored.db)
        print_line(stderr, "The match is stopped. To go on, run it again with --seed %lld.",
                   (long long)robin.stored.seed);
    roster_stop();
    if (!stop_cause) print_standings(&robin);
    if (!stop_cause && roster->count == 2)
        has_passed = print_verdict(&robin, roster->bots[0].name, roster->bots[1].name);
    close_store(robin.stored.db);
    roster_close();
    if (stop_cause) return STATUS_TRY_LATER;
    return has_passed ? STATUS_OK : STATUS_FAILED;
}
