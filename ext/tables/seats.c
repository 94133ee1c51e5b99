#include "tables/seats.h"

#include "glue/statement.h"
#include "store/kept_grades.h"
#include "store/schema.h"
#include "store/store.h"

bool seat_grader_open(Call *call, GradeKind kind, SeatGrader *grader) {
    *grader = (SeatGrader){.kind = kind};
    grader->by_id = store_query(call, NULL, "WHERE id = ?1");
    if (schema_has_table(call, "ttt_details"))
        grader->opening = db_query(
            call, "SELECT min(max(opening, 0), 1000) FROM main.ttt_details WHERE game = ?1", NULL);
    return !call->failed;
}

bool seat_grader_add(Call *call, SeatGrader *grader, sqlite3_int64 game, Side side) {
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

void seat_grader_close(Call *call, SeatGrader *grader) {
    db_close(call, grader->by_id);
    db_close(call, grader->opening);
}

bool return_share(Call *call, int64_t part, int64_t whole) {
    return whole > 0 ? return_real(call, (double)part / (double)whole) : true;
}
