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
    enum { RULES, PLAYER, STRATEGY, GAMES, RATING, LOW, HIGH };
    enum { CRITICAL = HIGH + 1, ACCURACY, CHANCE, UNGRADED };
    enum {
        POOL = UNGRADED + 1,
        FIRST_MOVE,
        DISTINCT_GAMES,
        AHEAD_OF_NEXT
    }; // hidden, as are the rest
    enum { WINS = AHEAD_OF_NEXT + 1, DRAWS, LOSSES, FORFEITS };
    RatingsState *state = memory;
    Competitor *competitor = state->rows[index];
    const Rating rating = competitor->rating;
    const bool is_rated = rating.pool != NO_POOL;
    const bool needs_grades = column >= CRITICAL && column <= UNGRADED;
    if (needs_grades && !league_grade(call, &state->league, competitor, GRADES_OF_DECISIONS))
        return false;
    const Grades *decisions = competitor->grades;
    switch (column) {
    case RULES: return return_span(call, competitor->rules);
    case PLAYER: return return_span(call, competitor->player);
    case STRATEGY: return return_span(call, competitor->strategy);
    case GAMES: return return_integer(call, competitor->games);
    case RATING: return return_real_if(call, rating.rating, is_rated);
    case LOW: return return_real_if(call, rating.rating - rating.margin, is_rated);
    case HIGH: return return_real_if(call, rating.rating + rating.margin, is_rated);
    case POOL: return is_rated ? return_integer(call, rating.pool) : true;
    case FIRST_MOVE:
        return return_real_if(call, competitor->first_move, competitor->knows_first_move);
    case DISTINCT_GAMES: return return_integer(call, competitor->distinct_games);
    case AHEAD_OF_NEXT: return return_real_if(call, rating.ahead_of_next, rating.ahead_of_next > 0);
    case WINS:
    case DRAWS:
    case LOSSES: return return_integer(call, competitor->results[LOSSES - column]);
    case FORFEITS: return return_integer(call, competitor->forfeits);
    case CRITICAL: return return_integer(call, decisions->critical);
    case ACCURACY: return return_share(call, decisions->kept, decisions->critical);
    case CHANCE:
        return return_share(call, decisions->kept_by_chance, decisions->critical * CHANCE_UNIT);
    default: return return_integer(call, decisions->undecided);
    }
}

const ReportTable RATINGS_TABLE = {
    .table.schema =
        "CREATE TABLE x(rules TEXT, player TEXT, strategy TEXT, games INTEGER, rating REAL,"
        " low REAL, high REAL, critical INTEGER, accuracy REAL, chance REAL,"
        " ungraded INTEGER, arg_games HIDDEN, pool INTEGER HIDDEN, first_move REAL HIDDEN,"
        " distinct_games INTEGER HIDDEN, ahead_of_next REAL HIDDEN, wins INTEGER HIDDEN,"
        " draws INTEGER HIDDEN, losses INTEGER HIDDEN, forfeits INTEGER HIDDEN)",
    .table.columns = 11,
    .table.arguments = {0, 1},
    .table.state_size = sizeof(RatingsState),
    .table.start = ratings_start,
    .table.column = ratings_column,
    .table.finish = league_finish,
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
    enum { RULES, PLAYER, STRATEGY, OPPONENT, OPPONENT_STRATEGY };
    enum { GAMES = OPPONENT_STRATEGY + 1, WINS, DRAWS, LOSSES, SCORE, SUPERIORITY };
    const HeadToHeadState *state = memory;
    const Meeting *met = &state->meetings[row];
    const Competitor *player = &state->league.competitors[met->player];
    const Competitor *opponent = &state->league.competitors[met->opponent];
    const int games = met->wins + met->draws + met->losses;
    switch (column) {
    case RULES: return return_span(call, player->rules);
    case PLAYER: return return_span(call, player->player);
    case STRATEGY: return return_span(call, player->strategy);
    case OPPONENT: return return_span(call, opponent->player);
    case OPPONENT_STRATEGY: return return_span(call, opponent->strategy);
    case GAMES: return return_integer(call, games);
    case WINS: return return_integer(call, met->wins);
    case DRAWS: return return_integer(call, met->draws);
    case LOSSES: return return_integer(call, met->losses);
    case SCORE: return return_real(call, (met->wins + met->draws / 2.0) / games);
    default: return return_real(call, met->superiority);
    }
}

const ReportTable HEAD_TO_HEAD_TABLE = {
    .table.schema = "CREATE TABLE x(rules TEXT, player TEXT, strategy TEXT, opponent TEXT,"
                    " opponent_strategy TEXT, games INTEGER, wins INTEGER, draws INTEGER,"
                    " losses INTEGER, score REAL, superiority REAL, arg_games HIDDEN)",
    .table.columns = 11,
    .table.arguments = {0, 1},
    .table.state_size = sizeof(HeadToHeadState),
    .table.start = head_to_head_start,
    .table.column = head_to_head_column,
    .table.finish = league_finish,
};

static bool skill_start(Call *call, void *state, int *rows) {
    if (!league_list(call, state)) return false;
    *rows = ((League *)state)->count;
    return true;
}

static bool skill_column(Call *call, void *state, int row, int column) {
    enum { PLAYER, STRATEGY, GRADED, ACCURACY, MISTAKES, BLUNDERS, MISSED_WINS, MISSED_BLOCKS };
    enum {
        UNGRADED = MISSED_BLOCKS + 1,
        AVERAGE_LOSS,
        REFUSED,
        WIN_CHANCES,
        BLOCK_CHANCES
    }; // hidden
    Competitor *competitor = &((League *)state)->competitors[row];
    int64_t refused;
    if (column == PLAYER) return return_span(call, competitor->player);
    if (column == STRATEGY) return return_span(call, competitor->strategy);
    if (column == REFUSED)
        return league_count_refusals(call, state, competitor, &refused) &&
               return_integer(call, refused);
    if (!league_grade(call, state, competitor,
                      column == AVERAGE_LOSS ? GRADES_OF_LOSSES : GRADES_OF_VERDICTS))
        return false;
    const Grades *sum = competitor->grades;
    const int64_t graded = sum->accurate + sum->mistakes + sum->blunders;
    switch (column) {
    case GRADED: return return_integer(call, graded);
    case ACCURACY: return return_share(call, sum->accurate, graded);
    case MISTAKES: return return_integer(call, sum->mistakes);
    case BLUNDERS: return return_integer(call, sum->blunders);
    case MISSED_WINS: return return_integer(call, sum->missed_wins);
    case MISSED_BLOCKS: return return_integer(call, sum->missed_blocks);
    case WIN_CHANCES: return return_integer(call, sum->win_chances);
    case BLOCK_CHANCES: return return_integer(call, sum->block_chances);
    case UNGRADED: return return_integer(call, sum->ungraded);
    default: return return_share(call, sum->given_away, sum->estimated * SURE_WIN);
    }
}

const ReportTable SKILL_TABLE = {
    .table.schema =
        "CREATE TABLE x(player TEXT, strategy TEXT, graded INTEGER, accuracy REAL,"
        " mistakes INTEGER, blunders INTEGER, missed_wins INTEGER, missed_blocks INTEGER,"
        " arg_games HIDDEN, rules HIDDEN, ungraded INTEGER HIDDEN,"
        " average_loss REAL HIDDEN, refused INTEGER HIDDEN, win_chances INTEGER HIDDEN,"
        " block_chances INTEGER HIDDEN)",
    .table.columns = 8,
    .table.arguments = {0, 2},
    .table.state_size = sizeof(League),
    .table.start = skill_start,
    .table.column = skill_column,
    .table.finish = league_finish,
};
