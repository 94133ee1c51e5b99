// ttt_skill. A competitor's moves are graded only when SQLite asks for a figure of its row.
#include "embedded.h"
#include "glue/query_table.h"
#include "glue/statement.h"
#include "store/schema.h"
#include "tables/seats.h"
#include "tables/tables.h"

#include <stdlib.h>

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
