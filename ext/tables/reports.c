#include "embedded.h"
#include "tables/tables.h"

#include <stdlib.h>

// ---- Sums up one competitor's moves, seat by seat. A seat is one side of one stored game.

typedef struct {
    GradeKind kind;
    Grades sum;
    sqlite3_stmt *by_id, *opening;
} SeatGrader;

// Close it even if this fails.
static bool seat_grader_open(Call *call, GradeKind kind, SeatGrader *grader) {
    *grader = (SeatGrader){.kind = kind};
    grader->by_id = store_query(call, NULL, "WHERE id = ?1");
    if (schema_has_table(call, "ttt_details"))
        grader->opening = db_query(
            call, "SELECT min(max(opening, 0), 1000) FROM main.ttt_details WHERE game = ?1", NULL);
    return !call->failed;
}

static bool seat_grader_add(Call *call, SeatGrader *grader, sqlite3_int64 game, Side side) {
    Stored stored;
    Review review;
    db_bind(call, grader->by_id, VALUES(as_integer(game)));
    db_bind(call, grader->opening, VALUES(as_integer(game)));
    if (!store_next(call, grader->by_id, &stored)) return !call->failed;
    review.game = stored.match.game;
    if (!start_review_from_store(call, &review)) return false;
    if (db_next(call, grader->opening)) review.opening = sqlite3_column_int(grader->opening, 0);
    return !call->failed &&
           grades_add(&grader->sum, grader->kind, &review, call_engine(call), side, &call->fault);
}

static void seat_grader_close(Call *call, SeatGrader *grader) {
    db_close(call, grader->by_id);
    db_close(call, grader->opening);
}

// NULL for a share of nothing.
static bool return_share(Call *call, int64_t part, int64_t whole) {
    return whole > 0 ? return_real(call, (double)part / (double)whole) : true;
}

// ---- ttt_ratings and ttt_head_to_head. A competitor's moves are graded only when SQLite asks for
// such a column of its row.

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
};

typedef struct {
    const Competitor *competitor;
    bool is_graded;
    Grades decisions;
} RatingRow;

typedef struct {
    League league;
    RatingRow *rows;
} RatingsState;

// By the rules, and then the best first. Competitors lie in the order of their names.
static int compare_ranks(const void *first, const void *second) {
    const Competitor *a = ((const RatingRow *)first)->competitor;
    const Competitor *b = ((const RatingRow *)second)->competitor;
    if (compare_texts(a->rules, b->rules) == 0) {
        if ((a->games == 0) != (b->games == 0)) return a->games == 0 ? 1 : -1;
        if (a->rating.rating != b->rating.rating)
            return a->rating.rating > b->rating.rating ? -1 : 1;
    }
    return (a > b) - (a < b);
}

static bool ratings_start(Call *call, void *memory, int *rows) {
    RatingsState *state = memory;
    if (!league_load(call, call->argv[0], &state->league)) return false;
    *rows = state->league.count;
    state->rows = arena_array(&state->league.arena, *rows, sizeof(RatingRow));
    if (!state->rows) return FAIL_MEMORY(&call->fault);
    for (int i = 0; i < *rows; i++) state->rows[i].competitor = &state->league.competitors[i];
    qsort(state->rows, (size_t)*rows, sizeof(RatingRow), compare_ranks);
    return true;
}

// Each state here starts with its league.
static void league_finish(void *state) { league_free(state); }

static bool grade_competitor(Call *call, const League *league, RatingRow *row) {
    const Seat *seats = (const Seat *)league->seats.bytes;
    SeatGrader grader;
    bool succeeded = seat_grader_open(call, GRADES_OF_DECISIONS, &grader);
    for (int32_t seat = row->competitor->last_seat; succeeded && seat != NO_SEAT;
         seat = seats[seat].earlier_seat)
        succeeded = seat_grader_add(call, &grader, seats[seat].game, seat % 2 ? SIDE_O : SIDE_X);
    seat_grader_close(call, &grader);
    row->is_graded = succeeded;
    row->decisions = grader.sum;
    return succeeded;
}

static bool return_real_if(Call *call, double number, bool is_known) {
    return is_known ? return_real(call, number) : true;
}

static bool ratings_column(Call *call, void *memory, int index, int column) {
    const RatingsState *state = memory;
    RatingRow *row = &state->rows[index];
    const Competitor *competitor = row->competitor;
    const Rating rating = competitor->rating;
    const Grades *decisions = &row->decisions;
    const bool is_rated = rating.pool != NO_POOL;
    const bool needs_grades = column >= RATINGS_CRITICAL && column <= RATINGS_UNGRADED;
    if (needs_grades && !row->is_graded && !grade_competitor(call, &state->league, row))
        return false;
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
        " arg_games HIDDEN, pool INTEGER HIDDEN, first_move REAL HIDDEN,"
        " distinct_games INTEGER HIDDEN, ahead_of_next REAL HIDDEN)",
    .columns = RATINGS_POOL,
    .arguments = 1,
    .optional_arguments = 1,
    .is_report = true,
    .is_slow_to_start = true,
    .state_size = sizeof(RatingsState),
    .start = ratings_start,
    .column = ratings_column,
    .finish = league_finish,
};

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
    if (!league_load(call, call->argv[0], league)) return false;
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

static const TableFunction HEAD_TO_HEAD = {
    .schema = "CREATE TABLE x(rules TEXT, player TEXT, strategy TEXT, opponent TEXT,"
              " opponent_strategy TEXT, games INTEGER, wins INTEGER, draws INTEGER, losses INTEGER,"
              " score REAL, superiority REAL, arg_games HIDDEN)",
    .columns = MEETING_COLUMNS,
    .arguments = 1,
    .optional_arguments = 1,
    .is_report = true,
    .is_slow_to_start = true,
    .state_size = sizeof(HeadToHeadState),
    .start = head_to_head_start,
    .column = head_to_head_column,
    .finish = league_finish,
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
        {
            .name = "ttt_head_to_head",
            .usage = "ttt_head_to_head [(games)]",
            .summary = "Each player's results against each opponent, and who is the stronger.",
            .example = "SELECT player, opponent, score, superiority FROM ttt_head_to_head",
            .module = table_function_module,
            .details = &HEAD_TO_HEAD,
        },
        {0},
    };
    return entries;
}

// ---- ttt_skill. A competitor's moves are graded only when SQLite asks for a figure of its row.

enum {
    SKILL_GRADED = 2,
    SKILL_ACCURACY,
    SKILL_MISTAKES,
    SKILL_BLUNDERS,
    SKILL_MISSED_WINS,
    SKILL_MISSED_BLOCKS,
    SKILL_IDS,
    SKILL_UNGRADED,
    SKILL_AVERAGE_LOSS,
    SKILL_REFUSED,
    SKILL_WIN_CHANCES,
    SKILL_BLOCK_CHANCES,
};

typedef struct {
    bool is_known[GRADE_KINDS];
    Grades sums[GRADE_KINDS];
} SkillFigures;

static bool grade_listed_seats(Call *call, sqlite3_value *seats, GradeKind kind, Grades *sum) {
    const char *seat = (const char *)sqlite3_value_text(seats);
    if (!seat) return FAIL_MEMORY(&call->fault);
    SeatGrader grader;
    bool succeeded = seat_grader_open(call, kind, &grader);
    for (char *end; succeeded && *seat; seat = end + (*end == ' '))
        succeeded = seat_grader_add(call, &grader, strtoll(seat + 1, &end, 10),
                                    *seat == 'X' ? SIDE_X : SIDE_O);
    seat_grader_close(call, &grader);
    *sum = grader.sum;
    return succeeded;
}

static bool return_refused(Call *call, sqlite3_value *seats) {
    const char *seat = (const char *)sqlite3_value_text(seats);
    sqlite3_int64 sum = 0;
    if (!seat) return FAIL_MEMORY(&call->fault);
    // Format 3 kept only the counts, and a match's refusals have no row in ttt_logged.
    sqlite3_stmt *count = db_query_format(
        call, "SELECT coalesce(%s, %s)",
        schema_has_table(call, "ttt_logged")
            ? "(SELECT iif(?2 = 'X', x_refused, o_refused) FROM main.ttt_logged WHERE game = ?1)"
            : "iif(?1, NULL, NULL)",
        schema_has_table(call, "ttt_refusals")
            ? "(SELECT count(*) FROM main.ttt_refusals WHERE game = ?1 AND side = ?2)"
            : "0 * length(?2)");
    for (char *end; *seat; seat = end + (*end == ' ')) {
        db_bind(call, count,
                VALUES(as_integer(strtoll(seat + 1, &end, 10)), as_span((Span){seat, seat + 1})));
        if (db_next(call, count)) sum += sqlite3_column_int64(count, 0);
    }
    return db_close(call, count) && return_integer(call, sum);
}

static bool skill_figure(Call *call, sqlite3_value *seats, void *state, int column) {
    if (column == SKILL_REFUSED) return return_refused(call, seats);
    SkillFigures *figures = state;
    const GradeKind kind = column == SKILL_AVERAGE_LOSS ? GRADES_OF_LOSSES : GRADES_OF_VERDICTS;
    Grades *sum = &figures->sums[kind];
    if (!figures->is_known[kind] && !grade_listed_seats(call, seats, kind, sum)) return false;
    figures->is_known[kind] = true;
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

static const QueryTable SKILL = {
    .schema = "CREATE TABLE x(player TEXT, strategy TEXT, graded INTEGER, accuracy REAL,"
              " mistakes INTEGER, blunders INTEGER, missed_wins INTEGER, missed_blocks INTEGER,"
              " arg_games HIDDEN, ungraded INTEGER HIDDEN, average_loss REAL HIDDEN,"
              " refused INTEGER HIDDEN, win_chances INTEGER HIDDEN, block_chances INTEGER HIDDEN)",
    .ids_column = SKILL_IDS,
    .query = SQL_REPORTS_SKILL,
    .find_tables = schema_exists,
    .filters = {{.name = "player", .column = 0}, {.name = "strategy", .column = 1}},
    .key_columns = 2,
    .figure = skill_figure,
    .figures_size = sizeof(SkillFigures),
};

const Entry *skill_tables(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_skill",
            .usage = "ttt_skill [(games)]",
            .summary = "Accuracy and errors of each player and strategy.",
            .example = "SELECT * FROM ttt_skill ORDER BY accuracy DESC",
            .module = query_table_module,
            .details = &SKILL,
        },
        {0},
    };
    return entries;
}

// ---- The reports. Their queries are in sql/reports/.

static const QueryTable SCOREBOARD = {
    .schema =
        "CREATE TABLE x(player TEXT, strategy TEXT, games INTEGER, wins INTEGER, draws INTEGER,"
        " losses INTEGER, unfinished INTEGER, arg_games HIDDEN)",
    .ids_column = 7,
    .query = SQL_REPORTS_SCOREBOARD,
    .find_tables = schema_exists,
    .filters = {{.name = "player", .column = 0}, {.name = "strategy", .column = 1}},
    .key_columns = 2,
};

static const char *define_details(Call *call) {
    return schema_has_table(call, "ttt_details")
               ? ", details AS NOT MATERIALIZED (SELECT * FROM main.ttt_details)"
               : ", details(game, opening) AS (VALUES (NULL, 0))";
}

static const QueryTable MISTAKES = {
    .more_tables = define_details,
    .schema = "CREATE TABLE x(game INTEGER, ply INTEGER, player TEXT, strategy TEXT, board TEXT,"
              " name TEXT COLLATE NOCASE, best_name TEXT COLLATE NOCASE, verdict TEXT,"
              " arg_games HIDDEN)",
    .ids_column = 8,
    .query = SQL_REPORTS_MISTAKES,
    .find_tables = schema_exists,
    .filters = {{.name = "player", .column = 2}, {.name = "strategy", .column = 3}},
    .is_by_game = true,
    .key_columns = 2,
};

static const QueryTable EXPLORER = {
    .schema = "CREATE TABLE x(board TEXT, mover TEXT COLLATE NOCASE, name TEXT COLLATE NOCASE,"
              " outcome TEXT, games INTEGER, x_wins INTEGER, o_wins INTEGER, draws INTEGER,"
              " arg_games HIDDEN)",
    .ids_column = 8,
    .query = SQL_REPORTS_EXPLORER,
    .find_tables = schema_exists,
    .filters = {{.name = "board", .column = 0}},
    .key_columns = 3,
};

static const QueryTable POSITIONS = {
    .schema = "CREATE TABLE x(board TEXT, turn TEXT, winner TEXT, outcome TEXT, distance INTEGER,"
              " best_cell INTEGER)",
    .query = SQL_REPORTS_POSITIONS,
    .filters = {{.name = "board", .column = 0}},
    .key_columns = 1,
};

const Entry *report_tables(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_scoreboard",
            .usage = "ttt_scoreboard [(games)]",
            .summary = "Wins, draws and losses of each player and strategy.",
            .example = "SELECT * FROM ttt_scoreboard ORDER BY wins DESC",
            .module = query_table_module,
            .details = &SCOREBOARD,
        },
        {
            .name = "ttt_mistakes",
            .usage = "ttt_mistakes [(games)]",
            .summary = "Every mistake and blunder in the stored games.",
            .example = "SELECT * FROM ttt_mistakes WHERE game = 1",
            .module = query_table_module,
            .details = &MISTAKES,
        },
        {
            .name = "ttt_explorer",
            .usage = "ttt_explorer [(games)]",
            .summary = "What was played in each position, and how it went.",
            .example = "SELECT * FROM ttt_explorer WHERE board = ttt_board()",
            .module = query_table_module,
            .details = &EXPLORER,
        },
        {
            .name = "ttt_positions",
            .usage = "ttt_positions",
            .summary = "The 5,478 positions of 3x3 games that X opens, solved.",
            .example = "SELECT outcome, count(*) FROM ttt_positions GROUP BY outcome",
            .module = query_table_module,
            .details = &POSITIONS,
        },
        {0},
    };
    return entries;
}
