// ttt_ratings. A competitor's moves are graded only when SQLite asks for such a column of its row.
#include "glue/table_function.h"
#include "tables/league.h"
#include "tables/seats.h"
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
    Grades decisions;
} LazyGrades;

typedef struct {
    League league;
    LazyGrades *grades; // for each competitor
} RatingsState;

static bool ratings_start(Call *call, void *state, int *rows) {
    RatingsState *ratings = state;
    ratings->grades = NULL;
    if (!league_load(call, call->argv[0], &ratings->league)) return false;
    *rows = ratings->league.keys.count;
    ratings->grades = allocate_zeroed((size_t)*rows * sizeof(LazyGrades) + 1);
    return ratings->grades ? true : FAIL_MEMORY(&call->fault);
}

static void ratings_finish(void *state) {
    RatingsState *ratings = state;
    league_free(&ratings->league);
    sqlite3_free(ratings->grades);
}

static bool grade_competitor(Call *call, const RatingsState *ratings, const Competitor *competitor,
                             LazyGrades *grades) {
    const Seat *seats = (const Seat *)ratings->league.seats.bytes;
    SeatGrader grader;
    bool succeeded = seat_grader_open(call, GRADES_OF_DECISIONS, &grader);
    for (int32_t seat = competitor->last_seat; succeeded && seat != NO_SEAT;
         seat = seats[seat].earlier_seat)
        succeeded = seat_grader_add(call, &grader, seats[seat].game, seat % 2 ? SIDE_O : SIDE_X);
    seat_grader_close(call, &grader);
    *grades = (LazyGrades){succeeded, grader.sum};
    return succeeded;
}

static bool ratings_column(Call *call, void *state, int row, int column) {
    RatingsState *ratings = state;
    const Competitor *competitor = (const Competitor *)ratings->league.competitors.bytes + row;
    const Rating rating = competitor->rating;
    LazyGrades *grades = &ratings->grades[row];
    const Grades *decisions = &grades->decisions;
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
        return return_share(call, decisions->kept_by_chance, decisions->critical * CHANCE_UNIT);
    default: return return_integer(call, decisions->undecided);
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
