#include "tables/seats.h"

#include "glue/statement.h"
#include "store/kept_grades.h"
#include "store/store.h"

bool seat_grader_open(Call *call, GradeKind kind, SeatGrader *grader) {
    *grader = (SeatGrader){.kind = kind};
    return store_query(call, "WHERE id = ?1", &grader->by_id);
}

bool seat_grader_add(Call *call, SeatGrader *grader, sqlite3_int64 game, Side side) {
    Stored stored;
    Review review;
    bool found;
    if (!grader->by_id) return true;
    statement_rewind(grader->by_id);
    if (!call_check(call, sqlite3_bind_int64(grader->by_id, 1, game))) return false;
    if (!store_next(call, grader->by_id, &stored, &found)) return false;
    if (!found) return true;
    review.game = stored.match.game;
    return start_review_from_store(call, &review) &&
           grades_add(&grader->sum, grader->kind, &review, call_engine(call), side, &call->fault);
}

void seat_grader_close(Call *call, SeatGrader *grader) {
    statement_close(call->connection, grader->by_id);
}

bool return_share(Call *call, int64_t part, int64_t whole) {
    return whole > 0 ? return_real(call, (double)part / (double)whole) : true;
}
