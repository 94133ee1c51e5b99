// ttt_ratings. A competitor's moves are graded only when SQLite asks for such a column of its row.
#include "engine/review.h"
#include "glue/statement.h"
#include "glue/table_function.h"
#include "store/store.h"
#include "tables/league.h"
#include "tables/tables.h"

enum {
    RATINGS_RULES,
    RATINGS_PLAYER,
    RATINGS_STRATEGY,
    RATINGS_GAMES,
    RATINGS_RATING,
    RATINGS_LOW,
    RATINGS_HIGH,
    RATINGS_CRITICAL,
    RATINGS_ACCURACY,
    RATINGS_CHANCE,
    RATINGS_UNGRADED,
    RATINGS_POOL, // hidden
};

typedef struct {
    bool graded;
    Decisions decisions;
} Grades;

typedef struct {
    League league;
    Grades *grades; // for each competitor
    Review review;
} RatingsState;

static bool ratings_start(Call *call, void *state, int *rows) {
    RatingsState *ratings = state;
    ratings->grades = NULL;
    if (!league_load(call, call->argv[0], &ratings->league)) return false;
    *rows = ratings->league.keys.count;
    ratings->grades = allocate_zeroed((size_t)*rows * sizeof(Grades) + 1);
    return ratings->grades ? true : FAIL_MEMORY(&call->fault);
}

static void ratings_finish(void *state) {
    RatingsState *ratings = state;
    league_free(&ratings->league);
    sqlite3_free(ratings->grades);
}

static bool grade_seat(Call *call, RatingsState *ratings, sqlite3_stmt *by_id, int32_t seat,
                       Decisions *decisions) {
    const Seat *seats = (const Seat *)ratings->league.seats.bytes;
    Stored game;
    bool found;
    statement_rewind(by_id);
    if (!call_check(call, sqlite3_bind_int64(by_id, 1, seats[seat].game))) return false;
    if (!store_next(call, by_id, &game, &found)) return false;
    if (!found) return true;
    ratings->review.game = game.match.game;
    review_start(&ratings->review);
    return review_decisions(&ratings->review, call_engine(call), seat % 2 ? SIDE_O : SIDE_X,
                            decisions, &call->fault);
}

static bool grade_competitor(Call *call, RatingsState *ratings, const Competitor *competitor,
                             Grades *grades) {
    const Seat *seats = (const Seat *)ratings->league.seats.bytes;
    sqlite3_stmt *by_id;
    if (!store_query(call, "WHERE id = ?1", &by_id)) return false;
    *grades = (Grades){.graded = true};
    for (int32_t seat = competitor->last_seat; by_id && grades->graded && seat != NO_SEAT;
         seat = seats[seat].earlier_seat)
        grades->graded = grade_seat(call, ratings, by_id, seat, &grades->decisions);
    statement_close(call->connection, by_id);
    return grades->graded;
}

static bool return_share(Call *call, double part, double whole) {
    return whole > 0 ? return_real(call, part / whole) : true;
}

static bool ratings_column(Call *call, void *state, int row, int column) {
    RatingsState *ratings = state;
    const Competitor *competitor = (const Competitor *)ratings->league.competitors.bytes + row;
    const Rating rating = competitor->rating;
    Grades *grades = &ratings->grades[row];
    const Decisions *decisions = &grades->decisions;
    const bool is_of_rating =
        column == RATINGS_POOL || (column >= RATINGS_RATING && column <= RATINGS_HIGH);
    if (is_of_rating && rating.pool == NO_POOL) return true;
    if (column >= RATINGS_CRITICAL && column <= RATINGS_UNGRADED && !grades->graded &&
        !grade_competitor(call, ratings, competitor, grades))
        return false;
    switch (column) {
    case RATINGS_RULES: return return_span(call, competitor->rules);
    case RATINGS_PLAYER: return return_span(call, competitor->player);
    case RATINGS_STRATEGY: return return_span(call, competitor->strategy);
    case RATINGS_GAMES: return return_integer(call, competitor->games);
    case RATINGS_RATING: return return_real(call, rating.rating);
    case RATINGS_LOW: return return_real(call, rating.rating - rating.margin);
    case RATINGS_HIGH: return return_real(call, rating.rating + rating.margin);
    case RATINGS_POOL: return return_integer(call, rating.pool);
    case RATINGS_CRITICAL: return return_integer(call, decisions->critical);
    case RATINGS_ACCURACY: return return_share(call, decisions->kept, decisions->critical);
    case RATINGS_CHANCE:
        return return_share(call, (double)decisions->kept_by_chance / CHANCE_UNIT,
                            decisions->critical);
    default: return return_integer(call, decisions->ungraded);
    }
}

static const TableFunction RATINGS = {
    .schema =
        "CREATE TABLE x(rules TEXT, player TEXT, strategy TEXT, games INTEGER, rating REAL,"
        " low REAL, high REAL, critical INTEGER, accuracy REAL, chance REAL, ungraded INTEGER,"
        " arg_games HIDDEN, pool INTEGER HIDDEN)",
    .columns = RATINGS_POOL,
    .arguments = 1,
    .optional_arguments = 1,
    .is_report = true,
    .is_slow_to_start = true,
    .state_size = sizeof(RatingsState),
    .start = ratings_start,
    .column = ratings_column,
    .finish = ratings_finish,
};

const Entry *rating_tables(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_ratings",
            .usage = "ttt_ratings [(games)]",
            .summary = "Each player's rating with its interval, best first.",
            .example = "SELECT player, round(rating), round(low), round(high) FROM ttt_ratings",
            .module = table_function_module,
            .details = &RATINGS,
        },
        {0},
    };
    return entries;
}
