// core/rating turns results into strengths, by the Bradley-Terry model: a player who is stronger
// by d wins with the chance 1 / (1 + e^-d). The strengths are those that make the results most
// likely, shown on the Elo scale, where 400 points are odds of ten to one.
//
// A draw is half a win. Each player also has one drawn game against a fixed 1500, which keeps an
// unbeaten player finite.
#ifndef TTT_RATING_H
#define TTT_RATING_H

#include "base/callbacks.h"
#include "base/fault.h"

#include <stdint.h>

// All the games between two different players.
typedef struct {
    int32_t first, second;
    double games, first_score;
} Encounter;

// A pool is the players whom games connect. They are numbered from 1, by their first players.
enum { NO_POOL = 0, LARGEST_EXACT_POOL = 1000 };

typedef struct {
    double rating;
    double margin; // 1.96 standard errors of the lead over the pool's mean
    int32_t pool;  // NO_POOL for a player in no encounter, whose rating says nothing
} Rating;

// Players are numbered from 0.
bool rate_players(const Encounter *encounters, int encounter_count, int player_count,
                  const Callbacks *callbacks, Rating *ratings, Fault *fault);

#endif
