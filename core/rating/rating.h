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

typedef struct {
    double rating;
    double margin; // 1.96 standard errors, from this player's own Fisher information
} Rating;

// Players are numbered from 0.
bool rate_players(const Encounter *encounters, int encounter_count, int player_count,
                  const Callbacks *callbacks, Rating *ratings, Fault *fault);

#endif
