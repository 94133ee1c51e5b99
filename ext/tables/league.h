// The stored games as a league: who has played whom, and how strong that makes each of them.
#ifndef TTT_LEAGUE_H
#define TTT_LEAGUE_H

#include "rating/rating.h"
#include "tables/tables.h"

// A player and a strategy, under one set of rules or under all. A NULL has no text.
typedef struct {
    Span rules, player, strategy;
    int games, distinct_games; // that count towards the rating
    Rating rating;
    bool knows_first_move;
    double first_move;
    int32_t last_seat; // or NO_SEAT
    Grades *grades;    // once some have been asked for
    bool is_graded[GRADE_KINDS];
} Competitor;

// One side of one game. Seats 2n and 2n + 1 are X and O of the same game.
enum { NO_SEAT = -1 };
typedef struct {
    sqlite3_int64 game;
    int32_t earlier_seat; // of the same competitor
} Seat;

typedef struct {
    KeySet keys; // which the competitors' texts lie in
    Buffer seats;
    Arena arena;
    Competitor *competitors; // by their rules and names
    int count;
    Encounter *encounters; // between those competitors
    int encounter_count;
} League;

// The call's arguments choose the games, by their ids and their rules. Free the league even if
// these fail. Listing reads no moves, so it does not tell the rules apart.
bool league_list(Call *call, League *league);
bool league_rate(Call *call, League *league);
void league_free(League *league);

// Sums up a competitor's moves, seat by seat, unless that has been done.
bool league_grade(Call *call, League *league, Competitor *competitor, GradeKind kind);
bool league_count_refusals(Call *call, const League *league, const Competitor *competitor,
                           int64_t *count);

// As memcmp does, with NULL first as in SQL.
int compare_texts(Span a, Span b);

#endif
