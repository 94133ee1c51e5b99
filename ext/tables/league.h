// The stored games as a league: who has played whom, and how strong that makes each of them.
#ifndef TTT_LEAGUE_H
#define TTT_LEAGUE_H

#include "base/key_set.h"
#include "glue/call.h"
#include "rating/rating.h"

// A player and a strategy, under one set of rules. A NULL has no text.
typedef struct {
    Span rules, player, strategy;
    int games, distinct_games; // that count towards the rating
    Rating rating;
    bool knows_first_move;
    double first_move;
    int32_t last_seat; // or NO_SEAT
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

// `ids` is as in glue/choice.h. Free the league even if this fails.
bool league_load(Call *call, sqlite3_value *ids, League *league);
void league_free(League *league);

// As memcmp does, with NULL first as in SQL.
int compare_texts(Span a, Span b);

#endif
