// Sums up one competitor's moves, seat by seat. A seat is one side of one stored game.
#ifndef TTT_TABLES_SEATS_H
#define TTT_TABLES_SEATS_H

#include "engine/grades.h"
#include "glue/call.h"

typedef struct {
    GradeKind kind;
    Grades sum;
    sqlite3_stmt *by_id, *opening;
} SeatGrader;

// Close it even if this fails.
bool seat_grader_open(Call *call, GradeKind kind, SeatGrader *grader);
bool seat_grader_add(Call *call, SeatGrader *grader, sqlite3_int64 game, Side side);
void seat_grader_close(Call *call, SeatGrader *grader);

// NULL for a share of nothing.
bool return_share(Call *call, int64_t part, int64_t whole);

#endif
