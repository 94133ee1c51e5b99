// ttt_ratings and its chart, ttt_head_to_head and ttt_skill. A competitor's moves are graded only
// when SQLite asks for such a column of its row.
//
//     SELECT player, rating, low, high FROM ttt_ratings;
#include "embedded.h"
#include "render/render.h"
#include "tables/league.h"

#include <stdlib.h>

// NULL for a share of nothing.
static bool return_share(Call *call, int64_t part, int64_t whole) {
    return whole > 0 ? return_real(call, (double)part / (double)whole) : true;
}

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
    RATINGS_POOL, // hidden, as are the rest
    RATINGS_FIRST_MOVE,
    RATINGS_DISTINCT_GAMES,
    RATINGS_AHEAD_OF_NEXT,
    RATINGS_WINS,
    RATINGS_DRAWS,
    RATINGS_LOSSES,
    RATINGS_FORFEITS,
};

typedef struct {
    League league;
    Competitor **rows;
} RatingsState;

// By the rules, and then the best first. Competitors lie in the order of their names.
static int compare_ranks(const void *first, const void *second) {
    const Competitor *a = *(Competitor *const *)first;
    const Competitor *b = *(Competitor *const *)second;
    if (compare_texts(a->rules, b->rules) == 0) {
        if ((a->games == 0) != (b->games == 0)) return a->games == 0 ? 1 : -1;
        if (a->rating.rating != b->rating.rating)
            return a->rating.rating > b->rating.rating ? -1 : 1;
    }
    return (a > b) - (a < b);
}

static bool ratings_start(Call *call, void *memory, int *rows) {
    RatingsState *state = memory;
    if (!league_rate(call, &state->league)) return false;
    *rows = state->league.count;
    state->rows = arena_array(&state->league.arena, *rows, sizeof(void *));
    if (!state->rows) return FAIL_MEMORY(&call->fault);
    for (int i = 0; i < *rows; i++) state->rows[i] = &state->league.competitors[i];
    qsort(state->rows, (size_t)*rows, sizeof(void *), compare_ranks);
    return true;
}

// Each state here starts with its league.
static void league_finish(void *state) { arena_free(&((League *)state)->arena); }

static bool return_real_if(Call *call, double number, bool is_known) {
    return is_known ? return_real(call, number) : true;
}

static bool ratings_column(Call *call, void *memory, int index, int column) {
    RatingsState *state = memory;
    Competitor *competitor = state->rows[index];
    const Rating rating = competitor->rating;
    const bool is_rated = rating.pool != NO_POOL;
    const bool needs_grades = column >= RATINGS_CRITICAL && column <= RATINGS_UNGRADED;
    if (needs_grades && !league_grade(call, &state->league, competitor, GRADES_OF_DECISIONS))
        return false;
    const Grades *decisions = competitor->grades;
    switch (column) {
    case RATINGS_RULES: return return_span(call, competitor->rules);
    case RATINGS_PLAYER: return return_span(call, competitor->player);
    case RATINGS_STRATEGY: return return_span(call, competitor->strategy);
    case RATINGS_GAMES: return return_integer(call, competitor->games);
    case RATINGS_RATING: return return_real_if(call, rating.rating, is_rated);
    case RATINGS_LOW: return return_real_if(call, rating.rating - rating.margin, is_rated);
    case RATINGS_HIGH: return return_real_if(call, rating.rating + rating.margin, is_rated);
    case RATINGS_POOL: return is_rated ? return_integer(call, rating.pool) : true;
    case RATINGS_FIRST_MOVE:
        return return_real_if(call, competitor->first_move, competitor->knows_first_move);
    case RATINGS_DISTINCT_GAMES: return return_integer(call, competitor->distinct_games);
    case RATINGS_AHEAD_OF_NEXT:
        return return_real_if(call, rating.ahead_of_next, rating.ahead_of_next > 0);
    case RATINGS_WINS:
    case RATINGS_DRAWS:
    case RATINGS_LOSSES: return return_integer(call, competitor->results[RATINGS_LOSSES - column]);
    case RATINGS_FORFEITS: return return_integer(call, competitor->forfeits);
    case RATINGS_CRITICAL: return return_integer(call, decisions->critical);
    case RATINGS_ACCURACY: return return_share(call, decisions->kept, decisions->critical);
    case RATINGS_CHANCE:
        return return_share(call, decisions->kept_by_chance, decisions->critical * CHANCE_UNIT);
    default: return return_integer(call, decisions->undecided);
    }
}

const ReportTable RATINGS_TABLE = {
    .table =
        {.schema =
             "CREATE TABLE x(rules TEXT, player TEXT, strategy TEXT, games INTEGER, rating REAL,"
             " low REAL, high REAL, critical INTEGER, accuracy REAL, chance REAL,"
             " ungraded INTEGER, arg_games HIDDEN, pool INTEGER HIDDEN, first_move REAL HIDDEN,"
             " distinct_games INTEGER HIDDEN, ahead_of_next REAL HIDDEN, wins INTEGER HIDDEN,"
             " draws INTEGER HIDDEN, losses INTEGER HIDDEN, forfeits INTEGER HIDDEN)",
         .columns = RATINGS_POOL,
         .arguments = 1,
         .optional_arguments = 1,
         .state_size = sizeof(RatingsState),
         .start = ratings_start,
         .column = ratings_column,
         .finish = league_finish},
};

bool sql_ratings_svg(Call *call) {
    enum { TEXT, IS_HEADING, RATING, LOW, HIGH };
    Arena arena = call_arena(call);
    Buffer rows = {.arena = &arena};
    const Parameter games = as_value(call->argc > 0 ? call->argv[0] : NULL);
    sqlite3_stmt *query =
        schema_exists(call) ? db_query(call, SQL_REPORTS_CHART, VALUES(games)) : NULL;
    while (db_next(call, query)) {
        const ChartRow row = {arena_copy(&arena, db_text(call, query, TEXT)),
                              sqlite3_column_int(query, IS_HEADING),
                              sqlite3_column_int(query, RATING), sqlite3_column_int(query, LOW),
                              sqlite3_column_int(query, HIGH)};
        buffer_append(&rows, BYTES_OF(row));
    }
    if (db_close(call, query) && call_check_memory(call, &arena) && rows.size > 0) {
        const Printer out = printer_start();
        chart_print((const ChartRow *)rows.bytes, (int)(rows.size / sizeof(ChartRow)), &out);
        call_require(call, return_printed(call, out));
    }
    arena_free(&arena);
    return !call->failed;
}

enum {
    MEETING_RULES,
    MEETING_PLAYER,
    MEETING_STRATEGY,
    MEETING_OPPONENT,
    MEETING_OPPONENT_STRATEGY,
    MEETING_GAMES,
    MEETING_WINS,
    MEETING_DRAWS,
    MEETING_LOSSES,
    MEETING_SCORE,
    MEETING_SUPERIORITY,
    MEETING_COLUMNS,
};

// All the games of one competitor against another, whoever opened.
typedef struct {
    int32_t player, opponent;
    int32_t wins, draws, losses;
    double superiority;
} Meeting;

typedef struct {
    League league;
    Meeting *meetings;
} HeadToHeadState;

static int compare_meetings(const void *first, const void *second) {
    const Meeting *a = first, *b = second;
    return a->player != b->player ? a->player - b->player : a->opponent - b->opponent;
}

static bool head_to_head_start(Call *call, void *memory, int *rows) {
    HeadToHeadState *state = memory;
    League *league = &state->league;
    if (!league_rate(call, league)) return false;
    const int halves = 2 * league->encounter_count;
    Meeting *meetings = state->meetings = arena_array(&league->arena, halves, sizeof(Meeting));
    if (!meetings) return FAIL_MEMORY(&call->fault);
    for (int i = 0; i < league->encounter_count; i++) {
        const Encounter met = league->encounters[i];
        meetings[2 * i] =
            (Meeting){met.opener, met.responder, met.wins, met.draws, met.losses, met.superiority};
        meetings[2 * i + 1] = (Meeting){met.responder, met.opener, met.losses,
                                        met.draws,     met.wins,   1 - met.superiority};
    }
    qsort(meetings, (size_t)halves, sizeof *meetings, compare_meetings);
    *rows = 0;
    for (int i = 0; i < halves; i++) {
        if (*rows == 0 || compare_meetings(&meetings[*rows - 1], &meetings[i]) != 0) {
            meetings[(*rows)++] = meetings[i];
            continue;
        }
        meetings[*rows - 1].wins += meetings[i].wins;
        meetings[*rows - 1].draws += meetings[i].draws;
        meetings[*rows - 1].losses += meetings[i].losses;
    }
    return true;
}

static bool head_to_head_column(Call *call, void *memory, int row, int column) {
    const HeadToHeadState *state = memory;
    const Meeting *met = &state->meetings[row];
    const Competitor *player = &state->league.competitors[met->player];
    const Competitor *opponent = &state->league.competitors[met->opponent];
    const int games = met->wins + met->draws + met->losses;
    switch (column) {
    case MEETING_RULES: return return_span(call, player->rules);
    case MEETING_PLAYER: return return_span(call, player->player);
    case MEETING_STRATEGY: return return_span(call, player->strategy);
    case MEETING_OPPONENT: return return_span(call, opponent->player);
    case MEETING_OPPONENT_STRATEGY: return return_span(call, opponent->strategy);
    case MEETING_GAMES: return return_integer(call, games);
    case MEETING_WINS: return return_integer(call, met->wins);
    case MEETING_DRAWS: return return_integer(call, met->draws);
    case MEETING_LOSSES: return return_integer(call, met->losses);
    case MEETING_SCORE: return return_real(call, (met->wins + met->draws / 2.0) / games);
    default: return return_real(call, met->superiority);
    }
}

const ReportTable HEAD_TO_HEAD_TABLE = {
    .table = {.schema = "CREATE TABLE x(rules TEXT, player TEXT, strategy TEXT, opponent TEXT,"
                        " opponent_strategy TEXT, games INTEGER, wins INTEGER, draws INTEGER,"
                        " losses INTEGER, score REAL, superiority REAL, arg_games HIDDEN)",
              .columns = MEETING_COLUMNS,
              .arguments = 1,
              .optional_arguments = 1,
              .state_size = sizeof(HeadToHeadState),
              .start = head_to_head_start,
              .column = head_to_head_column,
              .finish = league_finish},
};

enum {
    SKILL_PLAYER,
    SKILL_STRATEGY,
    SKILL_GRADED,
    SKILL_ACCURACY,
    SKILL_MISTAKES,
    SKILL_BLUNDERS,
    SKILL_MISSED_WINS,
    SKILL_MISSED_BLOCKS,
    SKILL_UNGRADED, // hidden, as are the rest
    SKILL_AVERAGE_LOSS,
    SKILL_REFUSED,
    SKILL_WIN_CHANCES,
    SKILL_BLOCK_CHANCES
};

static bool skill_start(Call *call, void *state, int *rows) {
    if (!league_list(call, state)) return false;
    *rows = ((League *)state)->count;
    return true;
}

static bool skill_column(Call *call, void *state, int row, int column) {
    Competitor *competitor = &((League *)state)->competitors[row];
    int64_t refused;
    if (column == SKILL_PLAYER) return return_span(call, competitor->player);
    if (column == SKILL_STRATEGY) return return_span(call, competitor->strategy);
    if (column == SKILL_REFUSED)
        return league_count_refusals(call, state, competitor, &refused) &&
               return_integer(call, refused);
    if (!league_grade(call, state, competitor,
                      column == SKILL_AVERAGE_LOSS ? GRADES_OF_LOSSES : GRADES_OF_VERDICTS))
        return false;
    const Grades *sum = competitor->grades;
    const int64_t graded = sum->accurate + sum->mistakes + sum->blunders;
    switch (column) {
    case SKILL_GRADED: return return_integer(call, graded);
    case SKILL_ACCURACY: return return_share(call, sum->accurate, graded);
    case SKILL_MISTAKES: return return_integer(call, sum->mistakes);
    case SKILL_BLUNDERS: return return_integer(call, sum->blunders);
    case SKILL_MISSED_WINS: return return_integer(call, sum->missed_wins);
    case SKILL_MISSED_BLOCKS: return return_integer(call, sum->missed_blocks);
    case SKILL_WIN_CHANCES: return return_integer(call, sum->win_chances);
    case SKILL_BLOCK_CHANCES: return return_integer(call, sum->block_chances);
    case SKILL_UNGRADED: return return_integer(call, sum->ungraded);
    default: return return_share(call, sum->given_away, sum->estimated * SURE_WIN);
    }
}

const ReportTable SKILL_TABLE = {
    .table = {.schema =
                  "CREATE TABLE x(player TEXT, strategy TEXT, graded INTEGER, accuracy REAL,"
                  " mistakes INTEGER, blunders INTEGER, missed_wins INTEGER, missed_blocks INTEGER,"
                  " arg_games HIDDEN, rules HIDDEN, ungraded INTEGER HIDDEN,"
                  " average_loss REAL HIDDEN, refused INTEGER HIDDEN, win_chances INTEGER HIDDEN,"
                  " block_chances INTEGER HIDDEN)",
              .columns = SKILL_UNGRADED,
              .arguments = 2,
              .optional_arguments = 2,
              .state_size = sizeof(League),
              .start = skill_start,
              .column = skill_column,
              .finish = league_finish},
};
