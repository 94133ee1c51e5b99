// The stored games as a league: who has played whom, and how strong that makes each of them.
#ifndef TTT_LEAGUE_H
#define TTT_LEAGUE_H

#include "rating/rating.h"
#include "tables/tables.h"

// A player and a strategy, under one set of rules or under all. A NULL has no text.
typedef struct {
    Span rules, player, strategy;
    int games, distinct_games; // that count towards the rating
    int results[3], forfeits;  // of those, by their Value less VALUE_LOSS
    Rating rating;
    bool knows_first_move;
    double first_move;
    int32_t last_seat; // or NO_SEAT
    Grades *grades;    // once some have been asked for
    bool is_graded[GRADE_KINDS];
} Competitor;

// What grading needs of a game, so that the store is read only once. Each side of it is a seat:
// seats 2n and 2n + 1 are X and O of game n.
enum { NO_SEAT = -1 };
typedef struct {
    sqlite3_int64 id;
    size_t first_move; // in the league's `moves`
    Rules rules;
    int16_t first, plies, opening;
    int32_t earlier_seats[2]; // of the same competitors
} LeagueGame;

typedef struct {
    Arena arena;
    KeySet keys; // which the competitors' texts lie in
    Buffer games, moves;
    GradeMemo *memos[GRADE_KINDS]; // or NULL
    Competitor *competitors;       // by their rules and names
    int count;
    Encounter *encounters; // between those competitors
    int encounter_count;
} League;

// The call's arguments choose the games, by their ids and their rules. Free its arena even if
// these fail. Listing does not tell the rules apart.
bool league_list(Call *call, League *league);
bool league_rate(Call *call, League *league);

// Sums up a competitor's moves, seat by seat, unless that has been done.
bool league_grade(Call *call, League *league, Competitor *competitor, GradeKind kind);
bool league_count_refusals(Call *call, const League *league, const Competitor *competitor,
                           int64_t *count);

// As memcmp does, with NULL first as in SQL.
int compare_texts(Span a, Span b);

#endif
